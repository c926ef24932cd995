import type { MarkedGrid } from '../../maze/maze';

/** What the user says that a file's symbols mean: characters, or values with commas between. */
export interface ReadOptions {
  wall?: string;
  floor?: string;
}

/** A maze as a file gave it. */
export interface Reading extends MarkedGrid {
  /** Sentences on how the file was read, where that is not plain. */
  readonly notes?: readonly string[];
}
