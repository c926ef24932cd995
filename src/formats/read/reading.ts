import type { MarkedGrid, Position } from '../../maze/maze';

/** What the user says that a file's symbols mean: characters, or values with commas between. */
export interface ReadOptions {
  wall?: string;
  floor?: string;
  /** The symbols that mark the ends. */
  startSymbol?: string;
  goalSymbol?: string;
  /** Ends that are given by position, which overrule those that a caption states. */
  start?: Position;
  goal?: Position;
  /** Notes show positions as row,column. */
  rowFirst?: boolean;
}

/** A row that stops before the right edge. The tiles that it lacks are floor. */
export interface ShortRow {
  y: number;
  length: number;
  line: number;
}

/** The same file with its wall and its floor the other way round. */
export interface Swap {
  /** The symbol that we took for wall, and the one that we took for floor. */
  wall: string;
  floor: string;
  /** Whether the look of the file speaks for swapping them. */
  isLikely: boolean;
  /** There is enough wall for it to be the passages of a maze. */
  isDense: boolean;
  read(): Reading;
}

/** A maze as a file gave it, with what is in doubt about it. */
export interface Reading extends MarkedGrid {
  /** Sentences on how the file was read, where that is not plain. */
  readonly notes?: readonly string[];
  /** A sentence on lines outside the maze that give its ends, or may. */
  readonly endsNote?: string;
  /** Why those lines cannot be obeyed. A game may choose other ends, but an answer may not. */
  readonly endsError?: string;
  readonly shortRows?: readonly ShortRow[];
  readonly swap?: Swap;
}
