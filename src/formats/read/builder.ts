// Turns meanings into the tiles, costs and ends of a maze.
import type { MarkedGrid, Position } from '../../maze/maze';
import { isCost, kindForCost, ROUGH } from '../../maze/terrain';
import { checkSize, errorAt } from './errors';

const MAX_GOALS = 10000;

// A meaning is a kind of tile, one of these ends, or COSTING plus the cost of rough ground.
export const START = 8;
export const GOAL = 9;
const COSTING = 16;

/** The meaning "ground with this cost", if a tile can have it. */
export function costing(cost: unknown): number | undefined {
  if (typeof cost !== 'number' || cost === Infinity || !isCost(cost)) return undefined;
  return kindForCost(cost) === ROUGH ? COSTING + cost : kindForCost(cost);
}

/** The grid that a reader is filling in. It starts as all floor. */
export class MazeBuilder {
  readonly grid: MarkedGrid & { costs?: Uint8Array; start?: Position; goals: Position[] };
  private startLine = 0;

  constructor(width: number, height: number) {
    checkSize(width, height);
    this.grid = { width, height, tiles: new Uint8Array(width * height), goals: [] };
  }

  /** The line is for messages. */
  set(x: number, y: number, meaning: number, line: number = 0): void {
    const { grid } = this;
    if (meaning === START) {
      if (grid.start)
        throw errorAt(line, `a second start; the first is on line ${this.startLine}. Keep one.`);
      [grid.start, this.startLine] = [{ x, y }, line];
    } else if (meaning === GOAL) {
      if (grid.goals.push({ x, y }) > MAX_GOALS)
        throw errorAt(line, `more than ${MAX_GOALS} goals, which is the limit.`);
    } else if (meaning > COSTING) {
      grid.tiles[y * grid.width + x] = ROUGH;
      (grid.costs ??= new Uint8Array(grid.tiles.length))[y * grid.width + x] = meaning - COSTING;
    } else grid.tiles[y * grid.width + x] = meaning;
  }
}
