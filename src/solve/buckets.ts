import type { Frontier } from './frontier';

/** A step raises F by at most six (five for mud, one for H), so eight buckets go round. */
const COUNT = 8;

/** A frontier for whole priorities that never fall. Push and pop take constant time. */
export class Buckets implements Frontier {
  /** Each bucket is a ring of `1 << shift` slots. */
  private shift = 5;
  private slots = new Int32Array(COUNT << this.shift);
  private readonly heads = new Int32Array(COUNT);
  private readonly tails = new Int32Array(COUNT);
  private lowest: number;

  constructor(
    private readonly newestFirst: boolean,
    firstPriority: number,
  ) {
    this.lowest = firstPriority & (COUNT - 1);
  }

  push(tile: number, priority: number): void {
    const bucket = priority & (COUNT - 1);
    const tail = this.tails[bucket]++;
    this.slots[this.slot(bucket, tail)] = tile;
    if ((tail + 1 - this.heads[bucket]) >> this.shift) this.grow();
  }

  pop(): number {
    const { heads, tails } = this;
    let bucket = this.lowest;
    while (heads[bucket] === tails[bucket]) this.lowest = bucket = (bucket + 1) & (COUNT - 1);
    return this.slots[this.slot(bucket, this.newestFirst ? --tails[bucket] : heads[bucket]++)];
  }

  *entries(): Iterable<number> {
    for (let offset = 0; offset < COUNT; offset++) {
      const bucket = (this.lowest + offset) & (COUNT - 1);
      const head = this.heads[bucket];
      const tail = this.tails[bucket];
      for (let i = 0; i < tail - head; i++) {
        yield this.slots[this.slot(bucket, this.newestFirst ? tail - 1 - i : head + i)];
      }
    }
  }

  private slot(bucket: number, index: number): number {
    return (bucket << this.shift) | (index & ((1 << this.shift) - 1));
  }

  private grow(): void {
    const size = 1 << this.shift++;
    const old = this.slots;
    this.slots = new Int32Array(COUNT << this.shift);
    // With a ring copied twice in a row, every index finds its entry under the wider mask.
    for (let bucket = 0; bucket < COUNT; bucket++) {
      const ring = old.subarray(bucket * size, (bucket + 1) * size);
      this.slots.set(ring, 2 * bucket * size);
      this.slots.set(ring, (2 * bucket + 1) * size);
    }
  }
}
