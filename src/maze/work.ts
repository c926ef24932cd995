/**
 * A computation that pauses every millisecond or so and yields its progress, from 0 to 1.
 * The library runs it straight through; a screen runs it in slices and stays responsive.
 */
export type Work<T> = Generator<number, T, void>;

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const result = work.next();
    if (result.done) return result.value;
  }
}
