// The real app on in-memory streams, drawn into a headless terminal.
import { PassThrough, Writable } from 'node:stream';
import { Terminal } from '@xterm/headless';
import { Store } from '../../src/storage/store';
import { Theme } from '../../src/tui/draw/theme';
import { openChase } from '../../src/tui/chase/open';
import { classicRequest, openLab } from '../../src/tui/lab/open';
import { openCourse } from '../../src/tui/learn/lesson-screen';
import { Navigator, openMenu } from '../../src/tui/navigator';
import type { ScreenFactory } from '../../src/tui/shell/screen';
import { openWalk } from '../../src/tui/walk/open';
import { App } from '../../src/tui/shell/app';
import { settingsFrom } from '../../src/solve/solve';
import { newFolder, until } from './files';
import { sourcedMazeOf } from './mazes';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  runRight: '\x1b[1;2C',
  runDown: '\x1b[1;2B',
  escape: '\x1b\0',
  backTab: '\x1b[Z',
  end: '\x1b[F',
  home: '\x1b[H',
};

export const mouse = (code: number, x: number, y: number, end = 'M') =>
  `\x1b[<${code};${x + 1};${y + 1}${end}`;
export const click = (x: number, y: number) => mouse(0, x, y) + mouse(0, x, y, 'm');

export function linesOf(terminal: Terminal) {
  const { active } = terminal.buffer;
  return Array.from({ length: terminal.rows }, (_, y) =>
    active.getLine(active.baseY + y)!.translateToString(false, 0, terminal.cols),
  );
}

const open: Screen[] = [];
afterEach(() => Promise.all(open.splice(0).map((screen) => screen.close())));

export interface Options {
  size?: [number, number];
  theme?: Theme['name'];
  colour?: boolean;
  home?: string;
  /** Off unless asked for, so that a screen holds still. */
  effects?: boolean;
  now?: () => number;
}

export class Screen {
  readonly terminal: Terminal;
  readonly app: App;
  readonly home: string;
  bytes = 0;
  private readonly input = new PassThrough();
  private readonly output;

  constructor(
    opening: ScreenFactory,
    {
      size = [80, 24],
      theme = 'ascii',
      colour = true,
      home = newFolder(),
      effects = false,
      now = () => performance.now(),
    }: Options,
  ) {
    this.home = home;
    this.terminal = new Terminal({
      cols: size[0],
      rows: size[1],
      allowProposedApi: true,
      scrollback: 0,
    });
    const write = (chunk, _, done) => {
      this.bytes += chunk.length;
      this.terminal.write(chunk);
      done();
    };
    this.output = Object.assign(new Writable({ write }), {
      columns: size[0],
      rows: size[1],
      isTTY: true,
    });
    const store = new Store(() => {}, home);
    const get = store.settings.get.bind(store.settings);
    store.settings.get = (name, fallback) => get(name, name === 'effects' ? effects : fallback);
    this.app = new App(
      { input: this.input, output: this.output },
      { theme: new Theme(theme, colour), store, now, shared: (host) => new Navigator(host) },
    );
    this.app.start(opening);
    open.push(this);
  }

  /** The game, the lab or the menu that everything else lies over. */
  get base() {
    return this.app.screens[0];
  }

  get lines() {
    return linesOf(this.terminal);
  }

  get text() {
    return this.lines.join('\n');
  }

  /** The text with its line breaks and padding folded, for sentences that wrap. */
  get words() {
    return this.text.replace(/\s+/g, ' ');
  }

  /** Every character with its colours. */
  get picture() {
    return this.lines.map((line, y) =>
      [...line].map((_, x) => Object.values(this.cell(x, y)).join()).join(' '),
    );
  }

  cell(x: number, y: number) {
    const cell = this.terminal.buffer.active.getLine(y)!.getCell(x)!;
    return {
      text: cell.getChars(),
      ink: cell.getFgColor(),
      fill: cell.getBgColor(),
      inverse: cell.isInverse() > 0,
    };
  }

  /** Where some text first stands. With `board`, the status and the bottom lines are passed over. */
  find(text: string, board = false): [number, number] | undefined {
    const y = this.lines.findIndex(
      (line, row, all) => line.includes(text) && (!board || (row > 0 && row < all.length - 2)),
    );
    return y < 0 ? undefined : [this.lines[y].indexOf(text), y];
  }

  /** How often a mark stands on the board. */
  count(mark: string) {
    return this.lines.slice(1, -2).join('\n').split(mark).length - 1;
  }

  send(keys: string) {
    this.input.emit('data', keys);
  }

  async type(keys: string) {
    this.send(keys);
    return this.settle();
  }

  async clickOn(text: string) {
    return this.type(click(...this.find(text)!));
  }

  /** Picks a line of a menu by the keys, and presses Enter or another key on it. */
  async pick(label: string, key = '\r') {
    for (let tries = 0; !new RegExp(`[▸>] [^a-zA-Z\\n]{0,6}${label}`).test(this.text); tries++) {
      if (tries > 30) throw new Error(`No line ${label} in\n${this.text}`);
      await this.type(KEY.down);
    }
    return this.type(key);
  }

  async resize(columns: number, rows: number) {
    await this.settle();
    this.terminal.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    return this.settle();
  }

  async settle() {
    while (!this.app.isSettled) await new Promise(setImmediate);
    await new Promise<void>((done) => this.terminal.write('', done));
    return this;
  }

  async waitFor(text: string) {
    await until(
      () => this.words.includes(text),
      () => `${text}\n${this.text}`,
    );
    return this;
  }

  async close() {
    App.prototype.quit.call(this.app, 0);
    const ending = await this.app.ended;
    if (ending.error) throw ending.error;
    return ending;
  }
}

export const show = (opening: ScreenFactory, options: Options = {}) =>
  new Screen(opening, options).settle();

/** `maze` is a little map, or flags to generate one from. */
function request(maze: string | object) {
  return typeof maze === 'string' ? { sourcedMaze: sourcedMazeOf(maze) } : { options: maze };
}

export function walk(maze: string | object, options: Options & { fog?: boolean } = {}) {
  return show(openWalk(request(maze), options.fog), options);
}

export const menu = (options: Options = {}) => show(openMenu, options);

export function chase(
  order: { seed?: string; number?: number },
  options: Options & { fog?: boolean; realtime?: boolean } = {},
) {
  return show(
    openChase(undefined, order, { fog: options.fog ?? false, realtime: options.realtime ?? false }),
    options,
  );
}

/** Lessons are counted from 1. */
export const learn = (lesson?: number, options: Options = {}) =>
  show(openCourse(lesson ? { lesson: lesson - 1, step: 0 } : undefined), {
    theme: 'classic',
    ...options,
  });

export function lab(maze?: string | object, settings = {}, options: Options = {}) {
  const asked = maze === undefined ? classicRequest() : request(maze);
  return show(openLab(asked, { ...settings, ...settingsFrom(settings) }), {
    theme: 'classic',
    ...options,
  });
}
