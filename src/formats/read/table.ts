// Rows of symbols as a file lays them out, with no meaning yet.
import { MAX_SIDE } from '../../maze/maze';
import { boxOf, largestOf, regionsWhere, ringOf } from '../mask';
import { noMaze, tooLarge } from './builder';
import type { Line } from './lines';
import type { ShortRow } from './reading';

export const BLANK = ' ';
const MAX_SYMBOLS = 1000;
/** The share of the edge that one symbol must have to be a border. The rest may be gaps. */
const BORDER = 0.75;

/** A symbol of a table, with how often and where first it occurs. */
export interface Entry {
  symbol: string;
  count: number;
  line: number;
  column: number | undefined;
}

export class Table {
  /** Each tile is an index into `entries`. */
  readonly rows: Uint16Array[] = [];
  /** The line of the file that each row came from. */
  readonly lines: number[] = [];
  readonly entries: Entry[] = [];
  readonly shortRows: ShortRow[] = [];
  /** Sentences on a layout that was in doubt. */
  readonly notes: string[] = [];
  /** The lines above and below the rows. */
  captions: Line[] = [];
  hasSeparators = false;
  private readonly ids = new Map<string, number>();

  /** `fixed` holds the meanings that the kind of file prescribes. With it, no wall is guessed. */
  constructor(
    readonly width: number,
    readonly fixed?: ReadonlyMap<string, number>,
  ) {
    if (width > MAX_SIDE) throw tooLarge('wide');
  }

  get height(): number {
    return this.rows.length;
  }

  /** A short row ends in blanks. With `warnsIfShort`, a path over those gets a warning. */
  add(
    line: number,
    symbols: ArrayLike<string>,
    columnOf: (x: number) => number | undefined,
    warnsIfShort: boolean = false,
  ): void {
    if (this.height === MAX_SIDE) throw tooLarge('tall');
    const row = new Uint16Array(this.width);
    for (let x = 0; x < row.length; x++) {
      const symbol = x < symbols.length ? symbols[x] : BLANK;
      let id = this.ids.get(symbol);
      if (id === undefined) {
        if (this.ids.size === MAX_SYMBOLS) throw noMaze();
        this.ids.set(
          symbol,
          (id = this.entries.push({ symbol, count: 0, line, column: columnOf(x) }) - 1),
        );
      }
      this.entries[(row[x] = id)].count++;
    }
    if (warnsIfShort && symbols.length < this.width)
      this.shortRows.push({ y: this.height, length: symbols.length, line });
    this.rows.push(row);
    this.lines.push(line);
  }

  /** How often any of these symbols occurs. */
  count(...symbols: string[]): number {
    return symbols.reduce((sum, s) => sum + (this.entries[this.ids.get(s) ?? -1]?.count ?? 0), 0);
  }

  at(x: number, y: number): string {
    return this.entries[this.rows[y][x]].symbol;
  }

  private symbolOf(tile: number): string {
    return this.at(tile % this.width, Math.floor(tile / this.width));
  }

  /** The symbols round the edge. A table with no inside has no edge. */
  edge(): string[] {
    return this.width < 3 || this.height < 3
      ? []
      : ringOf(boxOf(this), this.width).map((tile) => this.symbolOf(tile));
  }

  /** The symbol that the border is made of, if there is one. */
  border(): string | undefined {
    const edge = this.edge();
    const [symbol, count] = tally(edge)[0] ?? [];
    return count >= BORDER * edge.length ? symbol : undefined;
  }

  /** The size of the largest piece that these symbols make together. */
  largestPiece(symbols: readonly string[], diagonal: boolean): number {
    const { regions } = regionsWhere(
      this,
      (tile) => symbols.includes(this.symbolOf(tile)),
      diagonal,
    );
    return largestOf(regions);
  }
}

/** How often each item occurs, the commonest first. */
export function tally<T>(items: Iterable<T>): [item: T, count: number][] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function commonest<T>(items: Iterable<T>): T | undefined {
  return tally(items)[0]?.[0];
}
