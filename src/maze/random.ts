// Only alea is loaded: it is the fastest, and the package's main file also loads node:crypto.
import alea from 'seedrandom/lib/alea.js';

/** All randomness in mazes and levels. A seed is a promise, so never change what this draws. */
export class Random {
  /** A number from 0 up to 1, with 32 random bits. */
  readonly next: () => number;

  constructor(seed: string) {
    // Keyboards and file systems differ in how they compose accents.
    this.next = alea(seed.normalize('NFC'));
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return (this.next() * count) | 0;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** One step of a shuffle: swaps a random later item into place `index` and returns it. */
  draw(items: Int32Array | number[], index: number): number {
    const other = index + this.below(items.length - index);
    const item = items[other];
    items[other] = items[index];
    items[index] = item;
    return item;
  }
}

/** A short seed that is easy to read out: no vowels and no look-alike characters. */
export function randomSeed(): string {
  const letters = 'bcdfghjkmnpqrstvwxz23456789';
  const letter = (): string => letters[Math.floor(Math.random() * letters.length)];
  return Array.from({ length: 5 }, letter).join('');
}
