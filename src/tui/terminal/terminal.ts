// blessed, set up so that it works. Every workaround for its screen and input lives here.
import { PassThrough, type Readable, type Writable } from 'node:stream';
import type { Widgets } from 'blessed';
import * as blessed from './blessed';
import { SequenceCutter } from './sequences';

export interface Key {
  /** A character in lower case, or a name such as `enter`, `up`, `S-up` or `C-c`. */
  name: string;
  /** What the key types, if anything. */
  text: string;
}

export interface Mouse {
  action: 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down';
  right: boolean;
  x: number;
  y: number;
}

export interface Streams {
  input: Readable & { setRawMode?(raw: boolean): unknown };
  output: Writable & { columns: number; rows: number };
}

export interface Listeners {
  key(key: Key): void;
  mouse(mouse: Mouse): void;
  resize(): void;
}

/** A row of blessed's screen buffer. A cell is its packed colours and its character. */
export type Row = [attributes: number, character: string][] & { dirty: boolean };

/** The parts of blessed that its published types leave out. */
type Screen = Widgets.Screen & {
  lines: Row[];
  tput: { brokenACS: boolean };
  enter(): void;
  leave(): void;
};

interface MouseReport {
  action: string;
  button?: string;
  raw: [number];
  x: number;
  y: number;
}

export class Terminal {
  readonly screen: Screen;
  /** False while the shell has the terminal: after Ctrl-Z, and after the end. */
  isOurs = false;
  private readonly cutter: SequenceCutter;
  private readonly onData: (chunk: string) => void;

  constructor(
    private readonly streams: Streams,
    listeners: Listeners,
  ) {
    const feed = new PassThrough();
    const options: object = {
      input: feed,
      output: streams.output,
      tput: false,
      forceUnicode: true,
    };
    const program = blessed.program(options);
    // blessed misreads today's terminfo files, so it gets the one it ships. Its `terminal` option
    // would put the path in lower case, and lose a file under /Users.
    Object.assign(program, { _terminal: require.resolve('blessed/usr/xterm-256color') });
    // Left alone, it asks for an obsolete encoding and for every motion of the pointer.
    program.enableMouse = (): void =>
      program.setMouse({ vt200Mouse: true, cellMotion: true, sgrMouse: true }, true);
    this.screen = blessed.screen({ program, forceUnicode: true, fullUnicode: true }) as Screen;
    this.screen.tput.brokenACS = true;

    program.on('keypress', (character: string | undefined, key: Widgets.Events.IKeyEventArg) => {
      // Enter comes twice, once as "return".
      if (key.name !== 'return') listeners.key(keyOf(character ?? '', key));
    });
    this.screen.on('mouse', (report) => listeners.mouse(mouseOf(report as unknown as MouseReport)));
    this.screen.on('resize', listeners.resize);
    this.cutter = new SequenceCutter(
      (sequence) => this.isOurs && feed.emit('data', Buffer.from(sequence)),
    );
    this.onData = (chunk): void => this.cutter.write(chunk);
    streams.input.setEncoding('utf8').on('data', this.onData);
    this.take();
  }

  get width(): number {
    return this.screen.lines[0]?.length ?? 0;
  }

  get height(): number {
    return this.screen.lines.length;
  }

  /** Draws a frame and sends it at once. */
  render(): void {
    if (!this.isOurs) return;
    this.screen.render();
    this.screen.program.flush();
  }

  take(): void {
    this.isOurs = true;
    this.streams.input.setRawMode?.(true);
    this.streams.input.resume();
    this.screen.enter();
    this.screen.program.enableMouse();
  }

  /** Leaves the terminal as it was found. */
  release(): void {
    if (!this.isOurs) return;
    this.isOurs = false;
    this.cutter.clear();
    this.screen.leave();
    this.streams.input.setRawMode?.(false);
    this.streams.input.pause();
  }

  close(): void {
    this.release();
    this.streams.input.off('data', this.onData);
    this.screen.destroy();
  }
}

function keyOf(character: string, { name, ctrl, shift }: Widgets.Events.IKeyEventArg): Key {
  const text = /^\P{Cc}+$/u.test(character) ? character : '';
  if (name === 'linefeed') return { name: 'enter', text };
  if (ctrl) return { name: `C-${name}`, text };
  // A shifted letter is just the letter, so that Caps Lock does no harm.
  return { name: name?.length > 1 ? `${shift ? 'S-' : ''}${name}` : character.toLowerCase(), text };
}

function mouseOf({ action, button, raw: [code], x, y }: MouseReport): Mouse {
  const actions: Record<string, Mouse['action']> = {
    wheelup: 'wheel-up',
    wheeldown: 'wheel-down',
    mouseup: 'release',
    mousemove: 'drag',
  };
  // blessed calls a drag a press, except under VTE. In an SGR report, bit 5 tells them apart.
  return {
    action: actions[action] ?? (code & 32 ? 'drag' : 'press'),
    right: button === 'right',
    x,
    y,
  };
}
