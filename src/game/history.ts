import type { Grid } from '../maze/maze';

const MAX_ENTRIES = 500;
const MAX_TILES = 70_000_000;

/** An undo stack of things that each hold a maze. It forgets the oldest to limit its memory. */
export class History<T> {
  private readonly entries: { item: T; tiles: number }[] = [];

  push(item: T, grid: Grid): void {
    const { entries } = this;
    entries.push({ item, tiles: grid.tiles.length });
    while (
      entries.length > MAX_ENTRIES ||
      entries.reduce((sum, { tiles }) => sum + tiles, 0) > MAX_TILES
    ) {
      entries.shift();
    }
  }

  items(): T[] {
    return this.entries.map(({ item }) => item);
  }

  pop(): T | undefined {
    return this.entries.pop()?.item;
  }
}
