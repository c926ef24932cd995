import type { TileSet } from '../maze/tile-set';
import type { Heap } from './heap';

/** Puts a tile on the heap. This is where a solver or a tie rule changes the order. */
export type Enqueue = (tile: number, f: number) => void;

/** A priority queue of tiles that also knows which tiles it holds. */
export class OpenList {
  size = 0;
  /** -1 until a tile has been taken. */
  lastTaken = -1;

  /** `members` and `heap` must be empty. */
  constructor(
    private readonly members: TileSet,
    readonly heap: Heap,
    private readonly enqueue: Enqueue,
  ) {}

  has(tile: number): boolean {
    return this.members.has(tile);
  }

  /** Adds a tile, or gives one that is there a lower F. Its old entry stays, and is skipped later. */
  add(tile: number, f: number): void {
    if (!this.has(tile)) this.size++;
    this.members.add(tile);
    this.enqueue(tile, f);
  }

  takeLowest(): number {
    let tile = this.heap.pop();
    while (!this.has(tile)) tile = this.heap.pop();
    this.delete(tile);
    return (this.lastTaken = tile);
  }

  delete(tile: number): void {
    if (this.has(tile)) this.size--;
    this.members.delete(tile);
  }
}
