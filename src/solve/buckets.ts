import { doubled, type Frontier } from './frontier';

const COUNT = 8;
/** The most by which a priority may exceed the one popped last: the buckets go round. */
export const MAX_RISE = COUNT - 1;

/** A newest-first frontier for whole priorities that never fall. It takes constant time. */
export class Buckets implements Frontier {
  /** Eight interleaved stacks: a bucket owns every eighth slot, and its first slot means empty. */
  private slots = new Int32Array(2 * COUNT);
  private readonly tops = new Int32Array(COUNT);
  private lowest = 0;

  /** Empties the frontier. Must be called before the first push. */
  reset(firstPriority: number): void {
    for (let bucket = 0; bucket < COUNT; bucket++) this.tops[bucket] = bucket;
    this.lowest = firstPriority & (COUNT - 1);
  }

  push(tile: number, priority: number): void {
    const top = (this.tops[priority & (COUNT - 1)] += COUNT);
    if (top >= this.slots.length) this.slots = doubled(this.slots);
    this.slots[top] = tile;
  }

  pop(): number {
    const { tops } = this;
    let top = tops[this.lowest];
    while (top < COUNT) top = tops[(this.lowest = (top + 1) & (COUNT - 1))];
    tops[top & (COUNT - 1)] = top - COUNT;
    return this.slots[top];
  }

  *entries(): Iterable<number> {
    for (let offset = 0; offset < COUNT; offset++) {
      const top = this.tops[(this.lowest + offset) & (COUNT - 1)];
      for (let slot = top; slot >= COUNT; slot -= COUNT) yield this.slots[slot];
    }
  }
}
