// For the tables that name generators, solvers, themes and the like.

/** The keys of a table, in its order. */
export function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}

/** The item some places on from `item`, going round at the ends. An unknown one counts as the first. */
export function nextOf<T>(items: readonly T[], item: T, by: number = 1): T {
  return items[(Math.max(0, items.indexOf(item)) + by + items.length) % items.length];
}
