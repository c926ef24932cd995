import { Presets, SingleBar } from 'cli-progress';
import type { Work } from '../maze/work';

/** Work shorter than this shows no bar. */
const QUIET_MS = 300;

/** A bar on standard error that appears only on a terminal, and only for long work. */
export class Progress {
  private bar: SingleBar | undefined;
  private readonly since = Date.now();

  constructor(private readonly label: string) {}

  update(share: number): void {
    if (!this.bar) {
      if (Date.now() - this.since < QUIET_MS || !process.stderr.isTTY) return;
      // It changes no terminal mode, so Ctrl-C may end the process at any moment.
      const options = {
        format: `${this.label} {bar} {percentage}%`,
        barsize: 30,
        clearOnComplete: true,
        linewrap: true,
        hideCursor: false,
      };
      this.bar = new SingleBar(options, Presets.shades_classic);
      this.bar.start(1000, 0);
    }
    this.bar.update(Math.round(1000 * share));
  }

  /** Takes the bar away. A later update brings it back. */
  clear(): void {
    this.bar?.stop();
    this.bar = undefined;
  }
}

export function withProgress<T>(label: string, work: Work<T>): T {
  const progress = new Progress(label);
  try {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      progress.update(step.value);
    }
  } finally {
    progress.clear();
  }
}
