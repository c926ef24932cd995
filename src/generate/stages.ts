// One progress bar for work that has several parts.
import type { Work } from '../maze/work';

/** Whether long work over dots or cells should pause at this count. */
export function isPause(count: number): boolean {
  return (count & 0x3fff) === 0x3fff;
}

/** Runs some work as the part of a larger one that lies between two points of its progress. */
export function* between<T>(from: number, to: number, work: Work<T>): Work<T> {
  for (let reached = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    // A part that counts from 0 more than once must not pull the bar back.
    reached = Math.max(reached, step.value);
    yield from + (to - from) * reached;
  }
}

/** Gives each of a number of stages, as they come, an equal part of the progress. */
export function inStages(count: number): <T>(work: Work<T>) => Work<T> {
  let done = 0;
  return (work) => between(done / count, ++done / count, work);
}
