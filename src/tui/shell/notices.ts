import type { Host, Message } from './mode';
import { Ticker } from './timers';

const WARNING_MS = 6000;

/** What covers a mode's own message for a while. */
export class Notices {
  private passing: Message | undefined;
  /** Trouble with saved data. It is told only once, so keys do not clear it: time does. */
  private readonly warnings: string[] = [];
  private readonly ticker: Ticker;

  constructor(host: Pick<Host, 'act'>) {
    this.ticker = new Ticker(host, () => {
      this.warnings.shift();
      if (this.warnings.length === 0) this.ticker.set(undefined);
    });
  }

  get current(): Message | undefined {
    return this.warnings.length > 0 ? { text: this.warnings[0], tone: 'warning' } : this.passing;
  }

  /** Two things said with no key between them are both shown. */
  say({ text, tone }: Message): void {
    const before = this.passing?.text;
    this.passing = { text: before && !before.includes(text) ? `${before} ${text}` : text, tone };
  }

  warn(text: string): void {
    this.warnings.push(text);
    this.ticker.set(WARNING_MS);
  }

  clear(): void {
    this.passing = undefined;
  }

  /** Returns the warnings that never had their turn. */
  close(): string[] {
    this.ticker.set(undefined);
    return this.warnings.slice(1);
  }
}
