// Rows of symbols as a file lays them out, and what each symbol means as far as that is known.
import type { MarkedGrid } from '../../maze/maze';
import { FLOOR } from '../../maze/terrain';
import { boxOf, ringOf } from '../mask';
import { MazeBuilder } from './builder';
import { checkSize, noMaze } from './errors';
import type { Line } from './lines';
import type { ShortRow } from './reading';

export const BLANK = ' ';
const MAX_SYMBOLS = 1000;

/** A symbol, with how often and where first it occurs. */
export interface Entry {
  readonly symbol: string;
  readonly index: number;
  readonly line: number;
  readonly x: number;
  readonly y: number;
  count: number;
  meaning?: number;
}

/** The lines above and below the rows, and sentences on a layout that was in doubt. */
export interface Context {
  captions: Line[];
  notes: string[];
}

export class Table {
  /** Each tile is an index into `entries`. */
  readonly rows: { line: number; tiles: Uint16Array }[] = [];
  readonly entries: Entry[] = [];
  readonly shortRows: ShortRow[] = [];
  /** The format has said what is wall, so nothing is guessed but the ends. */
  hasFixedWalls = false;
  /** It is a wall drawing, whose cells are the tiles at odd places. */
  hasCells = false;
  /** The file has values between separators, as our own matrix has. */
  hasSeparators = false;
  private readonly bySymbol = new Map<string, Entry>();

  constructor(
    readonly width: number,
    readonly context: Context = { captions: [], notes: [] },
  ) {
    checkSize(width, 0);
  }

  get height(): number {
    return this.rows.length;
  }

  /** A short row ends in blanks. */
  add(line: number, symbols: ArrayLike<string>): void {
    checkSize(this.width, this.height + 1);
    const tiles = new Uint16Array(this.width);
    for (let x = 0; x < tiles.length; x++) {
      const symbol = symbols[x] ?? BLANK;
      let entry = this.bySymbol.get(symbol);
      if (!entry) {
        entry = { symbol, index: this.entries.length, line, x, y: this.height, count: 0 };
        if (this.entries.push(entry) > MAX_SYMBOLS) throw noMaze();
        this.bySymbol.set(symbol, entry);
      }
      entry.count++;
      tiles[x] = entry.index;
    }
    this.rows.push({ line, tiles });
  }

  /** The entry of a tile, counted in reading order. */
  at(tile: number): Entry {
    return this.entries[this.rows[Math.floor(tile / this.width)].tiles[tile % this.width]];
  }

  /** Undefined outside the table. */
  symbolAt(x: number, y: number): string | undefined {
    return this.entries[this.rows[y]?.tiles[x]]?.symbol;
  }

  /** How often any of these symbols occurs. */
  count(...symbols: string[]): number {
    return symbols.reduce((sum, symbol) => sum + (this.bySymbol.get(symbol)?.count ?? 0), 0);
  }

  /** The symbols that have this meaning, the commonest first. */
  symbolsFor(meaning: number | undefined): string[] {
    const entries = this.entries.filter((entry) => entry.meaning === meaning);
    return entries.sort((a, b) => b.count - a.count).map(({ symbol }) => symbol);
  }

  /** The symbols that have no meaning yet, the commonest first. */
  get unknown(): string[] {
    return this.symbolsFor(undefined);
  }

  /** Gives a meaning to those of the symbols that have none yet. */
  assign(symbols: readonly string[], meaning: number | undefined): void {
    for (const entry of this.entries) if (symbols.includes(entry.symbol)) entry.meaning ??= meaning;
  }

  /** The symbols of the outermost tiles. A table with no inside has none. */
  rim(): string[] {
    const ring = Math.min(this.width, this.height) < 3 ? [] : ringOf(boxOf(this), this.width);
    return ring.map((tile) => this.at(tile).symbol);
  }

  /** The symbol that the border is made of, but for some gaps. */
  border(): string | undefined {
    const [symbol, count] = tally(this.rim())[0] ?? [];
    return count >= 0.75 * this.rim().length ? symbol : undefined;
  }

  /** The maze, with a few meanings changed. A symbol that has none is floor. */
  toGrid(changes: Map<string, number> = new Map()): MarkedGrid {
    const meanings = this.entries.map((each) => changes.get(each.symbol) ?? each.meaning ?? FLOOR);
    const builder = new MazeBuilder(this.width, this.height);
    this.rows.forEach(({ line, tiles }, y) => {
      for (let x = 0; x < tiles.length; x++) builder.set(x, y, meanings[tiles[x]], line);
    });
    return builder.grid;
  }
}

/** How often each item occurs, the commonest first. */
export function tally<T>(items: Iterable<T>): [item: T, count: number][] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
