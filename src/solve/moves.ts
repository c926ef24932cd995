import type { Direction, Ways } from '../maze/steps';

/** A tile has a move in each of the eight directions at most, and one more. */
export const MAX_MOVES = 9;

/** Takes the place of single steps in a search: leaps, portals or whole corridors. */
export abstract class Moves {
  /** By direction, where each move ends and what it costs, from the tile that was asked last. */
  readonly ends = new Int32Array(MAX_MOVES);
  readonly costs = new Float64Array(MAX_MOVES);

  /** Finds the moves from a tile that the search reached in direction `came`, or -1 at the start. */
  abstract from(tile: number, came: Direction): Ways;

  /** Adds the tiles between the ends of a move to a path that runs backwards. */
  abstract passed(from: number, direction: Direction, to: number, path: number[]): void;
}
