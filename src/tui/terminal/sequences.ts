// Cuts the terminal's bytes into sequences, however they are split or run together. The parsers of
// blessed and of node:readline both type the sequences that they do not know as text.
/* eslint-disable no-control-regex */
import { ESC, decodeSequence, decodeUtf8, type Input } from './events';

const anyOf = (...forms: RegExp[]): RegExp =>
  new RegExp(forms.map(({ source }) => source).join('|'), 'y');

/** The start of a sequence, with nothing after it. */
const UNFINISHED = anyOf(
  /\x1b?\x1b(?:\[[ -?]*(?<!\[\d\$)|O[\d;]*)?$/,
  /\x1b\[(?:M[^]{0,2}|\[)$/,
  /\x1b[\]P_^X][^\0-\x1f]*\x1b?$/,
  /\x1b?(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/,
);

const SEQUENCE = anyOf(
  // An X10 mouse report, then the keys of the Linux console and of rxvt that break the usual form.
  /\x1b\[(?:M[^]{0,3}|\[[A-E]|\d\$)/,
  // Some terminals send Alt+arrow as Escape and the arrow.
  /\x1b\x1b(?:[[O][A-DFH]|\[\d~)/,
  // The usual forms, whole or cut short.
  /\x1b(?:\[[ -?]*[@-~]?|O[\d;]*[@-~]?)/,
  // A reply that holds a string, whole or cut short.
  /\x1b[\]P_^X][^\0-\x1f]*(?:\x07|\x1b\\)|\x1b(?:\]\d+;|P[\d>][$+|])[^\0-\x1f]*/,
  // A character, perhaps with Alt. Ctrl-C is always itself.
  /\x1b?(?:[\xc2-\xf4][\x80-\xbf]{0,3}|[^\0\x03\x1b])|[^]/,
);

const [PASTE_START, PASTE_END] = ['\x1b[200~', '\x1b[201~'];

/** How long an Escape waits to see whether it begins a sequence. It still feels prompt. */
const ESCAPE_MS = 100;
/** An Escape just after an arrow most likely begins another arrow, so it waits longer. */
const AFTER_ARROW = { withinMs: 500, waitMs: 250 };
/** On a link that has once split a key, the wait grows to cover that gap, up to this. */
const SLOWEST_ESCAPE_MS = 500;
/** After this much silence, the end of a sequence or of a paste counts as lost. */
const LOST_MS = 2000;
/** The most bytes that a plain key sends. */
const KEY_BYTES = 3;

/** On Windows, Node passes on the marks around a paste, and the mouse, only from 22.17 and 24.2. */
export function hasBracketedPaste(platform: string, nodeVersion: string): boolean {
  const [major, minor] = nodeVersion.split('.').map(Number);
  if (platform !== 'win32' || major > 24) return true;
  return (major === 22 && minor >= 17) || (major === 24 && minor >= 2);
}

/** More different keys in one read than fingers can press. A held key repeats only itself. */
function looksPasted(bytes: string): boolean {
  return !/[\x1b\x03]/.test(bytes) && new Set(bytes).size > KEY_BYTES;
}

export class InputReader {
  /** Bytes that are not yet a whole sequence, one to a character. */
  private buffered = '';
  /** The pieces of a paste that has not ended. */
  private pasted: string[] | undefined;
  /** The last Escape was emitted on a timeout, and the rest of its sequence may still come. */
  private mayGetEscapeTail = false;
  /** The last paste was emitted on a timeout, and more of it may still come. */
  private mayGetMorePaste = false;
  /** For how long a paste has gone on only as single keys, at a person's pace. */
  private typingMs = 0;
  private escapeMs = ESCAPE_MS;
  private lastReadAt = 0;
  private lastArrowAt = -Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly emit: (inputs: Input[]) => void,
    private readonly pastesAreMarked: boolean,
  ) {}

  write(chunk: Buffer | string): void {
    let bytes = Buffer.from(chunk).toString('latin1');
    if (!this.pastesAreMarked && looksPasted(bytes)) bytes = PASTE_START + bytes + PASTE_END;
    const gap = performance.now() - this.lastReadAt;
    this.lastReadAt += gap;
    if (this.pasted || this.mayGetMorePaste) this.trackPaste(bytes, gap);
    if (!this.pasted) this.trackEscape(bytes, gap);
    this.buffered += bytes;
    this.emit(this.parse(false));
  }

  clear(): void {
    clearTimeout(this.timer);
    this.timer = this.pasted = undefined;
    this.buffered = '';
    this.mayGetEscapeTail = this.mayGetMorePaste = false;
  }

  /** Decides whether a read is more of a paste, or typing after one whose end is lost. */
  private trackPaste(bytes: string, gap: number): void {
    const isKeySized = bytes.length <= KEY_BYTES;
    this.typingMs = isKeySized && gap > ESCAPE_MS ? this.typingMs + gap : 0;
    if (bytes === '\x03' || this.typingMs > LOST_MS) this.flush();
    else if (!isKeySized && bytes[0] !== ESC) this.pasted ??= [];
    this.mayGetMorePaste = false;
  }

  /** Decides whether a read belongs to the Escape before it. */
  private trackEscape(bytes: string, gap: number): void {
    if (!/^[[O]/.test(bytes)) {
      if (this.buffered === ESC && (gap > ESCAPE_MS || bytes[0] === ESC)) this.flush();
      if (!this.buffered) this.mayGetEscapeTail = false;
    } else if (this.mayGetEscapeTail && !this.buffered) {
      this.buffered = ESC;
      if (bytes.length > 1 && gap < LOST_MS)
        this.escapeMs = Math.max(this.escapeMs, Math.min(SLOWEST_ESCAPE_MS, 1.5 * gap));
    }
  }

  /** Parses the whole sequences in the buffer. With `isFinal`, it takes an unfinished one too. */
  private parse(isFinal: boolean): Input[] {
    const inputs: Input[] = [];
    while (this.buffered || this.pasted) {
      const input = this.pasted
        ? this.parsePaste(this.pasted, isFinal)
        : this.parseSequence(isFinal);
      if (input === 'unfinished') break;
      if (input) inputs.push(input);
    }
    this.restartTimer();
    return inputs;
  }

  private parseSequence(isFinal: boolean): Input | 'unfinished' | undefined {
    UNFINISHED.lastIndex = SEQUENCE.lastIndex = 0;
    if (!isFinal && UNFINISHED.test(this.buffered)) return 'unfinished';
    const sequence = SEQUENCE.exec(this.buffered)?.[0] ?? this.buffered;
    this.buffered = this.buffered.slice(sequence.length);
    // A lone [ or O after a timeout is a key of its own, typed after a real Escape.
    const input = decodeSequence(
      this.mayGetEscapeTail && sequence.length === 2 ? sequence[1] : sequence,
    );
    this.mayGetEscapeTail = isFinal && sequence === ESC && !this.buffered;
    if (sequence === PASTE_START) this.pasted = [];
    if (/^\x1b[[O][\d;]*[A-D]$/.test(sequence)) this.lastArrowAt = this.lastReadAt;
    return input;
  }

  private parsePaste(pasted: string[], isFinal: boolean): Input | 'unfinished' {
    const { buffered } = this;
    const end = buffered.indexOf(PASTE_END);
    if (end < 0 && !isFinal) {
      // The last bytes may be the beginning of PASTE_END.
      pasted.push(buffered.slice(0, -PASTE_END.length));
      this.buffered = buffered.slice(-PASTE_END.length);
      return 'unfinished';
    }
    pasted.push(end < 0 ? buffered : buffered.slice(0, end));
    this.buffered = end < 0 ? '' : buffered.slice(end + PASTE_END.length);
    this.pasted = undefined;
    this.mayGetMorePaste = end < 0;
    this.typingMs = 0;
    return { kind: 'paste', text: decodeUtf8(pasted.join('')).replace(/\r\n?/g, '\n') };
  }

  private flush(): void {
    this.emit(this.parse(true));
  }

  private restartTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.buffered && !this.pasted) return;
    // If we were busy, the rest may be waiting to be read. An immediate runs after that read.
    const timer = setTimeout(
      () => setImmediate(() => this.timer === timer && this.flush()),
      this.timeoutMs,
    );
    this.timer = timer;
  }

  private get timeoutMs(): number {
    const mayBeKeys = this.mayGetEscapeTail
      ? this.buffered.length === 2
      : /^\x1b+$/.test(this.buffered);
    if (this.pasted || !mayBeKeys) return LOST_MS;
    const followsArrow = this.lastReadAt - this.lastArrowAt < AFTER_ARROW.withinMs;
    return Math.max(this.escapeMs, followsArrow ? AFTER_ARROW.waitMs : 0);
  }
}
