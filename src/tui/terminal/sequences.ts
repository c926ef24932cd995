/* eslint-disable no-control-regex */

const WHOLE = /\x1b(?:\[M[^]{3}|\[\[[A-E]|\[(?!M|\[)[0-?]*[$@-~]|O[\d;]*[A-Za-z])/y;
const PARTIAL = /\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,32}|O[\d;]{0,8})?$/y;

/** How long a lone Escape waits to see whether it begins a sequence. */
const ESCAPE_MS = 30;
/** A sequence that has plainly begun may wait longer for its end, as over a slow link. */
const SEQUENCE_MS = 250;

/**
 * Cuts terminal input into single keys and mouse reports. blessed misreads a sequence that is
 * split over two reads, and drops whatever shares a read with a mouse report.
 */
export class SequenceCutter {
  private held = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly emit: (sequence: string) => void) {}

  write(chunk: string): void {
    const text = this.held + chunk;
    this.clear();
    for (let at = 0; at < text.length;) {
      WHOLE.lastIndex = PARTIAL.lastIndex = at;
      const whole = WHOLE.exec(text)?.[0];
      if (!whole && PARTIAL.test(text)) return this.hold(text.slice(at));
      const sequence = whole ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
      at += sequence.length;
      this.emit(sequence);
    }
  }

  clear(): void {
    clearTimeout(this.timer);
    this.held = '';
  }

  private hold(partial: string): void {
    const isEscape = partial === '\x1b';
    this.held = partial;
    this.timer = setTimeout(
      () => {
        this.clear();
        if (isEscape) this.emit(partial);
      },
      isEscape ? ESCAPE_MS : SEQUENCE_MS,
    );
  }
}
