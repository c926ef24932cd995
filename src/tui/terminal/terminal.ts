// blessed, set up so that it works. Every workaround for its screen lives here. It reads no input.
import { PassThrough, type Readable, type Writable } from 'node:stream';
import type { Widgets } from 'blessed';
import * as blessed from './blessed';
import type { Input, Key, Mouse } from './events';
import { isInBackground } from './job-control';
import { GlyphProbe, resetCodes } from './probe';
import { hasBracketedPaste, InputReader } from './sequences';

export type { Key, Mouse } from './events';

export interface Streams {
  input: Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  output: Writable & { columns: number; rows: number };
}

export interface Listeners {
  key(key: Key): void;
  mouse(mouse: Mouse): void;
  resize(): void;
  /** Pasted text, in one piece. Its lines end in \n, and it may hold any other control character. */
  paste?(text: string): void;
  focus?(hasFocus: boolean): void;
  /** The terminal cannot draw our glyphs one column wide. The next frame is painted from scratch. */
  glyphsUnsupported?(): void;
}

/** A row of blessed's screen buffer. A cell is its packed colours and its character. */
export type BufferRow = [attributes: number, character: string][] & { dirty: boolean };

/** The parts of blessed that its published types leave out. */
type BlessedScreen = Widgets.Screen & {
  lines: BufferRow[];
  /** What blessed believes the terminal to show. */
  olines: BufferRow[];
  tput: { brokenACS: boolean };
  enter(): void;
  leave(): void;
};

/** Reports of clicks, drags and focus, the mouse's SGR form, and bracketed paste. */
const MODES = [1000, 1002, 1004, 1006, 2004];

/** Serial lines and some containers report a size of 0×0. */
const DEFAULT_SIZE = { columns: 80, rows: 24 };

export class Terminal {
  readonly screen: BlessedScreen;
  /** False while the shell has the terminal: after Ctrl-Z, and after the end. */
  isAcquired = false;
  /** True during our own call to render. blessed also renders by itself, on a resize. */
  isRendering = false;
  private readonly reader = new InputReader(
    (inputs) => this.dispatch(inputs),
    hasBracketedPaste(process.platform, process.versions.node),
  );
  private readonly onData = (chunk: Buffer | string): void => this.reader.write(chunk);
  private readonly probe = new GlyphProbe();
  private isScrambled = false;

  constructor(
    private readonly streams: Streams,
    private readonly listeners: Listeners,
  ) {
    const options: object = {
      input: new PassThrough(),
      output: streams.output,
      tput: false,
      forceUnicode: true,
    };
    const program = blessed.program(options);
    // blessed misreads today's terminfo files, so it gets the one it ships. Its `terminal` option
    // would put the path in lower case, and lose a file under /Users.
    Object.assign(program, { _terminal: require.resolve('blessed/usr/xterm-256color') });
    // terminfo's way to show the cursor also turns its blinking off.
    program.showCursor = (): boolean => program.setMode('?25');
    const fillInSize = (): void => {
      program.cols = streams.output.columns || DEFAULT_SIZE.columns;
      program.rows = streams.output.rows || DEFAULT_SIZE.rows;
    };
    fillInSize();
    program.on('resize', fillInSize);
    this.screen = blessed.screen({
      program,
      forceUnicode: true,
      fullUnicode: true,
    }) as BlessedScreen;
    this.screen.tput.brokenACS = true;

    this.screen.on('resize', listeners.resize);
    streams.input.on('data', this.onData);
    this.acquire();
    if (listeners.glyphsUnsupported) this.send(this.probe.ask(this.width));
  }

  get width(): number {
    return this.screen.lines[0]?.length ?? 0;
  }

  get height(): number {
    return this.screen.lines.length;
  }

  /** Draws a frame and sends it at once. */
  render(): void {
    if (!this.isAcquired) return;
    if (this.isScrambled) this.forceRepaint();
    this.isRendering = true;
    this.screen.render();
    this.isRendering = false;
    this.screen.program.flush();
  }

  acquire(): void {
    this.isAcquired = true;
    this.streams.input.setRawMode?.(true);
    this.streams.input.resume();
    this.screen.enter();
    this.setModes('h');
  }

  /** Leaves the terminal as it was found. */
  release(): void {
    if (!this.isAcquired) return;
    this.isAcquired = false;
    this.setModes('l');
    this.screen.leave();
    const { input } = this.streams;
    if (input.isTTY && !isInBackground()) {
      this.probe.awaitAnswer(this.onData);
      input.setRawMode?.(false);
    }
    this.reader.clear();
    input.pause();
  }

  close(): void {
    this.release();
    this.streams.input.off('data', this.onData);
    this.screen.destroy();
  }

  private send(codes: string): void {
    this.screen.program.flush();
    this.streams.output.write(codes);
  }

  private setModes(onOrOff: 'h' | 'l'): void {
    this.send(MODES.map((mode) => `\x1b[?${mode}${onOrOff}`).join(''));
  }

  /** Makes blessed write every cell again, even a blank one. */
  private forceRepaint(): void {
    this.isScrambled = false;
    this.send(resetCodes(this.width));
    for (const row of this.screen.olines) for (const cell of row) cell[1] = '';
    for (const row of this.screen.lines) row.dirty = true;
  }

  private dispatch(inputs: Input[]): void {
    const { listeners } = this;
    // The probe's answer comes first: a key before it may quit, and would then wait for it.
    if (inputs.some((input) => input.kind === 'cursor' && this.probe.showsWrongWidth(input))) {
      this.isScrambled = true;
      listeners.glyphsUnsupported?.();
    }
    for (const input of inputs) {
      if (!this.isAcquired) return;
      if (input.kind === 'key') listeners.key(input.key);
      else if (input.kind === 'mouse') listeners.mouse(input.mouse);
      else if (input.kind === 'paste') listeners.paste?.(input.text);
      else if (input.kind === 'focus') listeners.focus?.(input.hasFocus);
    }
  }
}
