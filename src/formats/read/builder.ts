import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { MAX_SIDE, type MarkedGrid, type Position } from '../../maze/maze';
import { plural } from '../../maze/wording';
import { kindForCost, MAX_COST, ROUGH } from '../../maze/terrain';

const MAX_GOALS = 10000;

// What a character can mean besides a kind of tile.
export const START = 8;
export const GOAL = 9;
const COSTING = 16;

/** The meaning "ground with this cost", if a tile can have it. */
export function costing(cost: unknown): number | undefined {
  if (typeof cost !== 'number' || !Number.isInteger(cost) || cost < 1 || cost > MAX_COST) return;
  const kind = kindForCost(cost);
  return kind === ROUGH ? COSTING + cost : kind;
}

export const COST_REMEDY = `A cost is a whole number from 1 to ${MAX_COST}.`;

export function errorAt(line: number, column: number | undefined, problem: string): MazeError {
  return new MazeError(
    `line ${line}${column === undefined ? '' : `, column ${column}`}: ${problem}`,
  );
}

export function strayAt(
  line: number,
  column: number | undefined,
  stray: string,
  remedy: string,
): MazeError {
  if (stray.includes('\ufffd'))
    return errorAt(line, column, 'a character here is not UTF-8. Save the file as UTF-8.');
  const name =
    stray === '\t'
      ? 'a tab'
      : /^[\s\p{Cf}]$/u.test(stray)
        ? 'an invisible character'
        : quoted(stray);
  return errorAt(line, column, `${name} does not belong in this maze. ${remedy}`);
}

export function raggedRow(line: number, count: number, usual: number): MazeError {
  return errorAt(
    line,
    undefined,
    `this row has ${plural(count, 'value')}, but others have ${usual}. Give every row the same number.`,
  );
}

export function noMaze(): MazeError {
  return new MazeError(
    'found no maze in it, since its lines are no grid. Write rows of # and spaces, a 0/1 matrix or a +--+ drawing.',
  );
}

export function tooLarge(side: 'wide' | 'tall'): MazeError {
  return new MazeError(
    `the maze is more than ${MAX_SIDE} tiles ${side}, which is the limit. Use a smaller one.`,
  );
}

/** The grid that a reader is filling in. It starts as all floor. */
export class MazeBuilder {
  private readonly tiles: Uint8Array;
  private costs: Uint8Array | undefined;
  private start: (Position & { line: number }) | undefined;
  private readonly goals: Position[] = [];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    if (width > MAX_SIDE) throw tooLarge('wide');
    if (height > MAX_SIDE) throw tooLarge('tall');
    this.tiles = new Uint8Array(width * height);
  }

  /** Sets a kind of tile, a cost, START or GOAL. The line is for messages. */
  set(x: number, y: number, meaning: number, line: number = 0): void {
    if (meaning === START) {
      if (this.start)
        throw errorAt(
          line,
          undefined,
          `a second start; the first is on line ${this.start.line}. Keep one.`,
        );
      this.start = { x, y, line };
    } else if (meaning === GOAL) {
      if (this.goals.push({ x, y }) > MAX_GOALS)
        throw errorAt(line, undefined, `more than ${MAX_GOALS} goals, which is the limit.`);
    } else if (meaning > COSTING) {
      this.tiles[y * this.width + x] = ROUGH;
      (this.costs ??= new Uint8Array(this.tiles.length))[y * this.width + x] = meaning - COSTING;
    } else {
      this.tiles[y * this.width + x] = meaning;
    }
  }

  grid(): MarkedGrid {
    const { width, height, tiles, costs, goals } = this;
    const start = this.start && { x: this.start.x, y: this.start.y };
    return { width, height, tiles, ...(costs && { costs }), start, goals };
  }
}
