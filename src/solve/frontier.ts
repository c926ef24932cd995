/**
 * The open list: tiles by lowest priority, and among equals the newest or the oldest first.
 * A tile whose priority improves is pushed again; the search skips the entry left behind.
 */
export interface Frontier {
  push(tile: number, priority: number, tieBreak: number): void;
  /** Must not be called when the frontier is empty. */
  pop(): number;
  /** The entries in the order in which they would be popped. */
  entries(): Iterable<number>;
}

export function doubled<T extends Int32Array | Float64Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(2 * array.length);
  larger.set(array);
  return larger;
}
