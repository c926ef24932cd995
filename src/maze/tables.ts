// For the tables that name generators, solvers, themes and the like.

/** The keys of a table, in its order. */
export function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}

/** The item after `item`, or the first after the last. */
export function nextOf<T>(items: readonly T[], item: T): T {
  return items[(items.indexOf(item) + 1) % items.length];
}
