import type { MarkedGrid } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import { MazeBuilder, GOAL, START } from './builder';
import type { Entry, Table } from './table';

/** What the symbols of a table mean, as far as that is settled. The first word on a symbol holds. */
export class Legend {
  private readonly meanings = new Map<string, number>();
  /** Each finishes the sentence "Read ...". */
  readonly told: string[] = [];

  constructor(readonly table: Table) {}

  give(symbols: Iterable<string>, meaning: number): void {
    for (const symbol of symbols) if (this.isOpen(symbol)) this.meanings.set(symbol, meaning);
  }

  /** Whether a symbol occurs, and has no meaning yet. */
  isOpen(symbol: string): boolean {
    return this.table.count(symbol) > 0 && !this.meanings.has(symbol);
  }

  /** How often these occur with no meaning yet. */
  count(symbols: readonly string[]): number {
    return this.table.count(...symbols.filter((symbol) => this.isOpen(symbol)));
  }

  /** The symbols with no meaning yet, the commonest first. */
  open(): Entry[] {
    const entries = this.table.entries.filter(({ symbol }) => this.isOpen(symbol));
    return entries.sort((a, b) => b.count - a.count);
  }

  symbolsFor(meaning: number): string[] {
    return [...this.meanings.keys()].filter((symbol) => this.meanings.get(symbol) === meaning);
  }

  has(meaning: number): boolean {
    return this.symbolsFor(meaning).length > 0;
  }

  /** Whether a number above 1 has become ground. */
  hasCosts(): boolean {
    const others = [WALL, START, GOAL, FLOOR];
    return [...this.meanings].some(
      ([symbol, meaning]) => Number(symbol) > 1 && !others.includes(meaning),
    );
  }

  /** The table as tiles, with a few meanings changed. A symbol that has none is floor. */
  grid(changes: Record<string, number> = {}): MarkedGrid {
    const { table } = this;
    const meanings = new Map([...this.meanings, ...Object.entries(changes)]);
    const byId = table.entries.map(({ symbol }) => meanings.get(symbol) ?? FLOOR);
    const builder = new MazeBuilder(table.width, table.height);
    table.rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) builder.set(x, y, byId[row[x]], table.lines[y]);
    });
    return builder.grid();
  }
}
