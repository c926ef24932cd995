// Our glyphs are two columns wide in many East Asian terminals, and garbage where UTF-8 is unknown.
// The locale does not tell, so we print some and ask where the cursor has got to.
// eslint-disable-next-line no-restricted-imports -- It reads the terminal, and no file.
import { closeSync, constants, openSync, readSync } from 'node:fs';

const GLYPHS = '•·○─▒★';
/** Read as Latin-1, a byte of some glyphs opens a control string or a guarded area. This ends both. */
const RECOVER = '\x1b\\\x1bW';
const QUESTION = `\x1b[H${GLYPHS}${RECOVER}\x1b[6n\x1b[H\x1b[2J`;
/** A terminal that has not answered by now is not waited for. */
const ANSWER_MS = 1000;

/** Wipes a scrambled screen. Read as Latin-1, each █ has also set a tab stop, so those are reset. */
export function resetCodes(columns: number): string {
  const tabStops = `\x1b[3g\r${'\x1b[8C\x1bH'.repeat(Math.floor(columns / 8))}`;
  return `${RECOVER}${tabStops}\x1b[m\x1b[2J`;
}

export class GlyphProbe {
  private askedAt: number | undefined;

  /** What to send, on a blank screen. In a very narrow one the glyphs would wrap, and mislead. */
  ask(columns: number): string {
    if (columns <= GLYPHS.length) return '';
    this.askedAt = performance.now();
    return QUESTION;
  }

  /** Whether the cursor's reported position shows that the glyphs are not one column each. */
  showsWrongWidth({ x, y }: { x: number; y: number }): boolean {
    const wasAsked = this.askedAt !== undefined;
    this.askedAt = undefined;
    return wasAsked && (x !== GLYPHS.length || y !== 0);
  }

  /**
   * Passes the terminal's bytes to `read` until the answer has come, or the shell would get it as
   * typing. It blocks, because the process may stop or end as soon as the terminal is given back.
   */
  awaitAnswer(read: (byte: Buffer) => void): void {
    const isDue = (): boolean => performance.now() < (this.askedAt ?? -Infinity) + ANSWER_MS;
    const byte = Buffer.alloc(1);
    while (isDue()) {
      let terminal: number | undefined;
      try {
        terminal = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
        if (readSync(terminal, byte) === 0) return;
        read(byte);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      } finally {
        if (terminal !== undefined) closeSync(terminal);
      }
    }
  }
}
