// Every write of stored data goes through here, so that all of it is retried and reported alike.

/** A write that failed is tried again after this long. */
const RETRY_MS = 1500;

/** Data that is kept on disk, and holds its own changes until they are written. */
export interface Persistent {
  /** It has changes that are not on disk. */
  readonly isDirty: boolean;
  /** Writes those changes. If it throws, it must still have them. */
  write(): Promise<void>;
}

export class Writer {
  /** The latest attempt for each. Its attempts run in turn, and never wait for another's. */
  private readonly attempts = new Map<Persistent, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(private readonly onFailure: (error: unknown) => void) {}

  /** All that still has changes to write. */
  get dirty(): Persistent[] {
    return [...this.attempts.keys()].filter(({ isDirty }) => isDirty);
  }

  /** Resolves after one attempt. If that fails, more follow until one succeeds. */
  write(data: Persistent): Promise<void> {
    const attempt = (this.attempts.get(data) ?? Promise.resolve())
      .then(() => (data.isDirty ? data.write() : undefined))
      .catch(this.onFailure)
      .then(() => this.retryLater());
    this.attempts.set(data, attempt);
    return attempt;
  }

  /** Resolves when every change so far is on disk, or has just failed to get there. */
  async flush(): Promise<void> {
    const all = [...this.attempts.keys()];
    const before = this.dirty;
    await Promise.all(all.map((data) => this.write(data)));
    // One write may have been waiting for another, as a finished save waits for its record.
    if (before.some(({ isDirty }) => !isDirty))
      await Promise.all(all.map((data) => this.write(data)));
  }

  /** Ends the retries. */
  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private retryLater(): void {
    if (this.isStopped || this.timer || this.dirty.length === 0) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      for (const data of this.dirty) void this.write(data);
    }, RETRY_MS).unref();
  }
}
