import { onScreen } from '../../maze/escape';
import type { Colour } from '../draw/palettes';
import { wrapped } from '../draw/text';
import type { Message } from './chrome';
import type { Host } from './screen';
import { Ticker } from './timers';

/** How long a warning, or a page of a long notice, stays. */
const PAGE_MS = 6000;
const PAGE_LINES = 2;

/** Temporary messages and warnings, which are drawn over a screen's own message line. */
export class Notices {
  /** What is to be drawn, as of the last update. */
  shown: { lines: string[]; tone: Colour } | undefined;
  private message: Message | undefined;
  /** Problems with saved data. Each is shown only once, so a timer clears it and keys do not. */
  private readonly warnings: string[] = [];
  private page = 0;
  private pages = 1;
  private readonly ticker: Ticker;

  constructor(host: Pick<Host, 'act'>) {
    this.ticker = new Ticker(host, () => {
      this.page = (this.page + 1) % this.pages;
      if (this.page === 0) this.warnings.shift();
    });
  }

  /** Two messages with no key press between them are joined. */
  say({ text, tone }: Message): void {
    const before = this.message?.text;
    this.message = { text: before && !before.includes(text) ? `${before} ${text}` : text, tone };
  }

  warn(text: string): void {
    this.warnings.push(text);
  }

  clear(): void {
    this.message = undefined;
    if (this.warnings.length === 0) this.page = 0;
  }

  update(width: number): void {
    const [warning] = this.warnings;
    const message: Message | undefined = warning
      ? { text: warning, tone: 'warning' }
      : this.message;
    const lines = message ? wrapped(onScreen(message.text), width - 2) : [];
    this.pages = Math.max(1, Math.ceil(lines.length / PAGE_LINES));
    const first = PAGE_LINES * (this.page % this.pages);
    const page = lines.slice(first, first + PAGE_LINES);
    // The right margin has room to show that another page follows.
    if (first + PAGE_LINES < lines.length) page[PAGE_LINES - 1] += '…';
    this.shown = message && { lines: page, tone: message.tone };
    this.ticker.set(warning || this.pages > 1 ? PAGE_MS : undefined);
  }

  /** Returns the warnings that were never shown. */
  close(): string[] {
    this.ticker.set(undefined);
    return this.warnings.slice(1);
  }
}
