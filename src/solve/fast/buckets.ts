// A newest-first open list for small whole priorities: a ring of stacks, one for each priority.
// The stacks are interleaved in one array. Bucket b owns slots b, b + 8, b + 16 and so on, and slot b
// holds the index of its top. The functions are this short so that V8 always inlines them.
import { doubled } from '../doubled';

/** A step onto mud, away from the goal, raises F by 6, so eight buckets are enough. */
const COUNT = 8;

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
}
