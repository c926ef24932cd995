import type { Session } from '../../game/session';
import type { Work } from '../../maze/work';
import type { Host } from './mode';

/** How long work may hold the thread before keys and the screen get a turn. */
const SLICE_MS = 12;

/** A repeating timer that is told what its period should be, rather than started and stopped. */
export class Ticker {
  private period: number | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly host: Pick<Host, 'act'>,
    private readonly tick: () => void,
  ) {}

  /** Without a period, it stops. */
  set(period: number | undefined): void {
    if (period === this.period) return;
    clearInterval(this.timer);
    this.period = period;
    if (period !== undefined) this.timer = setInterval(() => this.host.act(this.tick), period);
  }
}

/** Adds the time of play to a game, and has the screen redrawn each second. */
export class Stopwatch {
  private running: { session: Session; since: number } | undefined;
  private readonly ticker: Ticker;

  constructor(host: Pick<Host, 'act'>) {
    this.ticker = new Ticker(host, () => {});
  }

  /** Brings the time up to date. It then runs for this session, or for none. */
  set(session: Session | undefined): void {
    const now = performance.now();
    if (this.running) this.running.session.elapsed += now - this.running.since;
    this.running = session && { session, since: now };
    this.ticker.set(session && 1000);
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
    const until = performance.now() + SLICE_MS;
    let step: IteratorResult<number, T>;
    try {
      do step = this.work.next();
      while (!step.done && performance.now() < until);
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
