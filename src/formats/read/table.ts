// What a file's layout gives: rows of symbols, with no meaning yet.
import { MAX_SIDE } from '../../maze/maze';
import { errorAt, tooLarge } from './draft';
import type { ShortRow } from './reading';

export const BLANK = ' ';
const MAX_SYMBOLS = 1000;
/** The share of the edge that one symbol must have to be a border. The rest may be gaps. */
const BORDER = 0.75;

interface Place {
  line: number;
  column: number | undefined;
}

/** A symbol of a table, with how often and where first it occurs. */
export interface Entry {
  symbol: string;
  count: number;
  first: Place;
}

/** A row as a line gave it. It may be shorter than the table is wide. */
export interface Row {
  line: number;
  symbols: ArrayLike<string>;
  columnOf(x: number): number | undefined;
}

export class Table {
  /** Each tile is an index into `entries`. */
  readonly rows: Uint16Array[] = [];
  readonly entries: Entry[] = [];
  readonly shortRows: ShortRow[] = [];
  /** Sentences on a layout that was in doubt. */
  readonly notes: string[] = [];
  private readonly ids = new Map<string, number>();
  private readonly sources: Omit<Row, 'symbols'>[] = [];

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

  /** `columnOf` is kept for messages, so it should not hold on to the symbols. */
  add({ line, symbols, columnOf }: Row): void {
    if (this.height === MAX_SIDE) throw tooLarge('tall');
    const row = new Uint16Array(this.width);
    for (let x = 0; x < row.length; x++) {
      const symbol = x < symbols.length ? symbols[x] : BLANK;
      row[x] = this.ids.get(symbol) ?? this.enter(symbol, { line, column: columnOf(x) });
      this.entries[row[x]].count++;
    }
    if (symbols.length < this.width)
      this.shortRows.push({ y: this.height, length: symbols.length, line });
    this.rows.push(row);
    this.sources.push({ line, columnOf });
  }

  private enter(symbol: string, first: Place): number {
    if (this.ids.size === MAX_SYMBOLS)
      throw errorAt(first.line, first.column, 'too many different symbols for a maze.');
    this.ids.set(symbol, this.ids.size);
    return this.entries.push({ symbol, count: 0, first }) - 1;
  }

  /** How often any of these symbols occurs. */
  count(...symbols: string[]): number {
    return symbols.reduce((sum, s) => sum + (this.entries[this.ids.get(s) ?? -1]?.count ?? 0), 0);
  }

  at(x: number, y: number): string {
    return this.entries[this.rows[y][x]].symbol;
  }

  placeOf(x: number, y: number): Place {
    return { line: this.sources[y].line, column: this.sources[y].columnOf(x) };
  }

  /** The symbols round the edge. A table with no inside has no edge. */
  edge(): string[] {
    const { width, height } = this;
    if (width < 3 || height < 3) return [];
    const edge: string[] = [];
    for (let x = 0; x < width; x++) edge.push(this.at(x, 0), this.at(x, height - 1));
    for (let y = 1; y < height - 1; y++) edge.push(this.at(0, y), this.at(width - 1, y));
    return edge;
  }

  /** The symbol that the border is made of, if there is one. */
  border(): string | undefined {
    const edge = this.edge();
    const symbol = commonest(edge);
    const count = edge.filter((other) => other === symbol).length;
    return count >= BORDER * edge.length ? symbol : undefined;
  }

  /** Counts, symbol by symbol, the tiles that the first `symbol` reaches through its like and `through`. */
  reach(symbol: string, through: readonly string[], diagonal: boolean): Map<string, number> {
    const { width, height, rows } = this;
    const isOpen = this.entries.map((entry) => [symbol, ...through].includes(entry.symbol));
    const counts = this.entries.map(() => 0);
    const seen = new Uint8Array(width * height);
    const waiting: number[] = [];
    const visit = (x: number, y: number): void => {
      if (x < 0 || y < 0 || x >= width || y >= height) return;
      if (seen[y * width + x] || !isOpen[rows[y][x]]) return;
      seen[y * width + x] = 1;
      counts[rows[y][x]]++;
      waiting.push(y * width + x);
    };
    const id = this.ids.get(symbol) ?? -1;
    const top = rows.findIndex((row) => row.includes(id));
    if (top >= 0) visit(rows[top].indexOf(id), top);
    for (let tile = waiting.pop(); tile !== undefined; tile = waiting.pop()) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      for (let dy = -1; dy <= 1; dy++)
        for (let dx = -1; dx <= 1; dx++) if (diagonal || dx * dy === 0) visit(x + dx, y + dy);
    }
    return new Map(this.entries.map((entry, i) => [entry.symbol, counts[i]]));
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

export function meaningsOf(entries: [characters: string, meaning: number][]): Map<string, number> {
  return new Map(entries.flatMap(([all, meaning]) => [...all].map((c) => [c, meaning] as const)));
}
