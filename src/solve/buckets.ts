// A newest-first open list for whole priorities that rise gently: a stack for each priority, in a
// ring. The stacks are interleaved in one array of slots. A bucket owns every eighth, and its first
// says where its top is. The functions are this short, with COUNT written out, so that V8 always folds
// them into the search.
import { doubled } from './doubled';

const COUNT = 8;
/** The most by which a priority may exceed the lowest. */
export const MAX_RISE = COUNT - 1;

export function bucketAbove(bucket: number, rise: number): number {
  return (bucket + rise) & 7;
}

export function isEmpty(slots: Int32Array, bucket: number): boolean {
  return slots[bucket] < 8;
}

export function push(slots: Int32Array, bucket: number, tile: number): void {
  slots[(slots[bucket] += 8)] = tile;
}

export function pop(slots: Int32Array, bucket: number): number {
  return slots[(slots[bucket] -= 8) + 8];
}

export class Buckets {
  slots = new Int32Array(2 * COUNT);
  /** The bucket of the lowest priority. */
  lowest = 0;
  /** How many more pushes are sure to fit. */
  private room = 0;

  /** Leaves just one tile. */
  reset(tile: number): void {
    for (let bucket = 0; bucket < COUNT; bucket++) this.slots[bucket] = bucket;
    this.lowest = this.room = 0;
    push(this.slots, 0, tile);
  }

  /** `rise` is by how much its priority exceeds that of the tile popped last. */
  push(tile: number, rise: number): void {
    this.reserve(1);
    push(this.slots, bucketAbove(this.lowest, rise), tile);
  }

  pop(): number {
    while (isEmpty(this.slots, this.lowest)) this.lowest = bucketAbove(this.lowest, 1);
    return pop(this.slots, this.lowest);
  }

  /** Makes room for that many pushes. */
  reserve(count: number): void {
    while (this.room < count) {
      let top = 0;
      for (let bucket = 0; bucket < COUNT; bucket++) top = Math.max(top, this.slots[bucket]);
      this.room = ((this.slots.length - 1 - top) / COUNT) | 0;
      if (this.room < count) this.slots = doubled(this.slots);
    }
    this.room -= count;
  }

  /** The tiles in the order in which they would be popped. */
  *entries(): Iterable<number> {
    for (let rise = 0; rise < COUNT; rise++) {
      const top = this.slots[bucketAbove(this.lowest, rise)];
      for (let slot = top; slot >= COUNT; slot -= COUNT) yield this.slots[slot];
    }
  }
}
