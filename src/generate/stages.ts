// One progress bar for work that has several parts.
import type { Work } from '../maze/work';

/** True once in 16,384 counts: often enough for a long loop to keep the screen responsive. */
export function isTimeToYield(count: number): boolean {
  return (count & 0x3fff) === 0x3fff;
}

/** Runs some work, and maps its progress from 0..1 to `from`..`to`. */
export function* progressBetween<T>(from: number, to: number, work: Work<T>): Work<T> {
  for (let reached = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    // A part that counts from 0 more than once must not appeal the bar back.
    reached = Math.max(reached, step.value);
    yield from + (to - from) * reached;
  }
}

/** Returns a wrapper that gives each of `count` pieces of work an equal part of the progress. */
export function inStages(count: number): <T>(work: Work<T>) => Work<T> {
  let done = 0;
  return (work) => progressBetween(done / count, ++done / count, work);
}
