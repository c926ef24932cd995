export interface CorePath {
  /** Both ends included. */
  path: ArrayLike<number>;
  /** The number of tiles that the search took. */
  expanded: number;
}

/** What is left of a grid without its dead ends, studied so that it can be searched quickly. */
export interface Core {
  /** The best path between two of its tiles that are in one region. */
  join(from: number, to: number): CorePath;
}
