import type { Work } from '../../maze/work';
import type { Host } from './screen';

/** How long work may hold the thread before keys and the screen get a turn. */
const SLICE_MS = 12;

/** A repeating timer. Call `set` on every update: it restarts only when the period changes. */
export class Ticker {
  private period: number | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** With no `tick`, it just triggers an update and a redraw. */
  constructor(
    private readonly host: Pick<Host, 'act'>,
    private readonly tick: () => void = (): void => {},
  ) {}

  /** Without a period, it stops. */
  set(period: number | undefined): void {
    if (period === this.period) return;
    clearInterval(this.timer);
    this.period = period;
    if (period !== undefined) this.timer = setInterval(() => this.host.act(this.tick), period);
  }
}

function slice<T>(work: Work<T>): IteratorResult<number, T> {
  const until = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done || performance.now() >= until) return step;
  }
}

/** Runs work to its end without blocking input, and keeps going after the screen closes. */
export async function inBackground<T>(work: Work<T>): Promise<T> {
  for (;;) {
    const step = slice(work);
    if (step.done) return step.value;
    await new Promise(setImmediate);
  }
}

/** Runs work in slices, between which keys are read and frames are drawn. */
export class Task<T> {
  progress = 0;
  private immediate: NodeJS.Immediate | undefined;

  /** `end` is given a function that returns the result, or throws what the work threw. */
  constructor(
    private readonly host: Pick<Host, 'act'>,
    private readonly work: Work<T>,
    private readonly end: (result: () => T) => void,
  ) {}

  /** Runs a slice now, which is all that most work needs. */
  run(): void {
    let step: IteratorResult<number, T>;
    try {
      step = slice(this.work);
    } catch (error) {
      return this.end(() => {
        throw error;
      });
    }
    const { done, value } = step;
    if (done) return this.end(() => value);
    this.progress = value;
    this.runSoon();
  }

  runSoon(): void {
    this.immediate = setImmediate(() => this.host.act(() => this.run()));
  }

  cancel(): void {
    clearImmediate(this.immediate);
  }
}
