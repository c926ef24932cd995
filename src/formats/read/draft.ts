import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { MAX_SIDE, type MarkedGrid, type Position } from '../../maze/maze';
import { kindCosting, MAX_COST, ROUGH } from '../../maze/terrain';

const MAX_GOALS = 10000;

// What a character can mean besides a kind of tile.
export const START = 8;
export const GOAL = 9;
const COSTING = 16;

/** The meaning "ground with this cost", if a tile can have it. */
export function costing(cost: unknown): number | undefined {
  if (typeof cost !== 'number' || !Number.isInteger(cost) || cost < 1 || cost > MAX_COST) return;
  const kind = kindCosting(cost);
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
  const hidden = /^[\s\p{Cf}]$/u.test(stray);
  const code = `U+${stray.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  const name =
    stray === '\t' ? 'a tab' : hidden ? `the invisible character ${code}` : quoted(stray);
  if (stray !== '\ufffd')
    return errorAt(line, column, `${name} does not belong in this maze. ${remedy}`);
  return errorAt(line, column, 'a character here is not UTF-8. Save the file as UTF-8.');
}

/** The whole character at an index, even if it takes two code units. */
export function characterAt(text: string, index: number): string {
  return String.fromCodePoint(text.codePointAt(index) ?? 32);
}

export function tooLarge(side: 'wide' | 'tall'): MazeError {
  return new MazeError(
    `the maze is more than ${MAX_SIDE} tiles ${side}, which is the limit. Use a smaller one.`,
  );
}

/** What character codes mean. Tile by tile, codes are quicker to look up than characters. */
export function codeMeanings(
  entries: [characters: string, meaning: number][],
): Map<number, number> {
  return new Map(
    entries.flatMap(([characters, meaning]) =>
      [...characters].map((c) => [c.charCodeAt(0), meaning] as const),
    ),
  );
}

/** The grid that a reader is filling in. It starts as all floor. */
export class Draft {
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

  /** Sets a kind of tile, a cost, START or GOAL. The line and column are for messages. */
  set(x: number, y: number, meaning: number, line: number = 0, column?: number): void {
    if (meaning === START) {
      if (this.start) {
        throw errorAt(
          line,
          column,
          `a second start; the first is on line ${this.start.line}. Keep one.`,
        );
      }
      this.start = { x, y, line };
    } else if (meaning === GOAL) {
      if (this.goals.push({ x, y }) > MAX_GOALS) {
        throw errorAt(
          line,
          column,
          `more than ${MAX_GOALS} goals, which is the limit. Keep fewer.`,
        );
      }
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
