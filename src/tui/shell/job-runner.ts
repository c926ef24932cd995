import type { Work } from '../../maze/work';
import type { Host } from './screen';
import { Task } from './timers';

/** Work shorter than this shows no progress bar, which would only flicker. */
const QUIET_MS = 150;
/** Each frame of the bar takes time from the work. */
const FRAME_MS = 100;

/** Runs one piece of long work at a time, and queues the input that arrives meanwhile. */
export class JobRunner {
  job: { label: string; since: number; task?: { progress: number; cancel(): void } } | undefined;
  /** Oldest first. */
  readonly backlog: (() => void)[] = [];
  private isDraining = false;
  private drawnAt = -Infinity;

  constructor(private readonly host: Pick<Host, 'act' | 'now'>) {}

  get showsProgress(): boolean {
    return this.job !== undefined && this.host.now() - this.job.since > QUIET_MS;
  }

  /** False while work is running, unless its progress bar is due for a redraw. */
  isWorthDrawing(): boolean {
    if (!this.job?.task) return true;
    const now = this.host.now();
    if (!this.showsProgress || now - this.drawnAt < FRAME_MS) return false;
    this.drawnAt = now;
    return true;
  }

  run<T>(label: string, work: Work<T> | Promise<Work<T>>, then: (result: T) => void): void {
    const { host } = this;
    const job: NonNullable<JobRunner['job']> = (this.job = { label, since: host.now() });
    const end = (result: () => T): void => {
      this.job = undefined;
      host.act(() => then(result()));
      this.drainBacklog();
    };
    const begin = (ready: Work<T>): void => {
      const task = new Task(host, ready, end);
      job.task = task;
      task.run();
    };
    if (!(work instanceof Promise)) return begin(work);
    // A named pipe may never answer, so draw the progress panel, with its Quit button.
    const redraw = setTimeout(() => host.act(() => {}), QUIET_MS + 1);
    work
      .finally(() => clearTimeout(redraw))
      .then(
        (ready) => host.act(() => begin(ready)),
        (error) =>
          end(() => {
            throw error;
          }),
      );
  }

  private drainBacklog(): void {
    // A queued key may start work that ends at once and calls this again. The outer loop continues.
    if (this.isDraining) return;
    this.isDraining = true;
    for (let next; !this.job && (next = this.backlog.shift());) this.host.act(next);
    this.isDraining = false;
  }
}
