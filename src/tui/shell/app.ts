import { MAX_CELLS, recipeFrom, type GenerateOptions, type Recipe } from '../../generate/generate';
import { nextOf } from '../../maze/tables';
import { MazeError } from '../../maze/errors';
import type { Maze } from '../../maze/maze';
import { randomSeed } from '../../maze/random';
import type { Work } from '../../maze/work';
import type { Store } from '../../storage/store';
import { Frame } from '../draw/frame';
import { THEME_NAMES, type Role } from '../draw/palettes';
import { Theme } from '../draw/theme';
import { Terminal, type Key, type Mouse, type Streams } from '../terminal/terminal';
import { CHROME_ROWS, drawMode, drawProgress, drawTooSmall } from './chrome';
import { bind, type Controls } from './commands';
import { Deck } from './deck';
import { confirmation, type Dialog } from './dialogs';
import type { Host, Mode } from './mode';
import { Notices } from './notices';
import { SHARED_COMMANDS } from './shared-commands';
import { Task } from './timers';

/** Work shorter than this shows no progress bar, which would only flicker. */
const QUIET_MS = 150;

export interface Launch {
  theme: Theme;
  store: Store;
  /** The maze flags, for new mazes. */
  flags: GenerateOptions;
  /** The player chose the maze, by a file or by flags. */
  chosen: boolean;
  /** Makes the first mode. */
  open(host: Host): Work<Mode>;
}

export interface Ending {
  status: number;
  error?: unknown;
  /** Trouble with saved data that came too late for the screen. */
  notices: string[];
  /** A result to print once the screen is gone. */
  farewell?: string;
}

/** The shell round the modes: it routes keys, runs long work, and draws once after a burst. */
export class App implements Host {
  readonly store: Store;
  readonly revealed = new WeakSet<Maze>();
  readonly controls: Controls = bind<App>(this, SHARED_COMMANDS);
  /** Resolves once the terminal is restored and everything is saved. */
  readonly ended: Promise<Ending>;
  /** Set as soon as the first mode is made. Until then the app is busy, and nothing else runs. */
  deck!: Deck;
  onSuspendKey: () => void = () => {};
  private theme: Theme;
  private readonly terminal: Terminal;
  private readonly frame: Frame;
  private readonly notices = new Notices(this);
  private dialog: Dialog | undefined;
  private busy:
    { label: string; task: { progress: number; cancel(): void }; since: number } | undefined;
  /** Input that came while the app was busy, oldest first. */
  private readonly backlog: (() => void)[] = [];
  private isCatchingUp = false;
  private drawing: NodeJS.Immediate | undefined;
  private end: ((ending: Ending) => void) | undefined;

  constructor(
    streams: Streams,
    private readonly launch: Launch,
  ) {
    this.store = launch.store;
    this.theme = launch.theme;
    this.ended = new Promise((resolve) => (this.end = resolve));
    this.terminal = new Terminal(streams, {
      key: (key): void => this.act(() => this.onKey(key)),
      mouse: (mouse): void => this.act(() => this.onMouse(mouse)),
      resize: (): void => this.act(() => this.frame.fill(this.frame.box, 'background')),
    });
    this.frame = new Frame(
      this.terminal,
      () => this.theme,
      () => this.draw(),
    );
    this.store.folder.tell = (notice): void => this.act(() => this.notices.warn(notice));
  }

  start(): void {
    this.act(() => {
      this.frame.fill(this.frame.box, 'background');
      this.work(
        'Building the maze',
        this.launch.open(this),
        (mode) => (this.deck = new Deck(this, mode, this.launch.chosen)),
      );
    });
  }

  /** No work is running and no frame is owed. */
  get isSettled(): boolean {
    return !this.busy && !this.drawing;
  }

  act(action: () => void): void {
    if (!this.end) return;
    try {
      action();
    } catch (error) {
      if (!(error instanceof MazeError) || !this.deck) return this.crash(error);
      this.say(error.message, 'warning');
    }
    if (!this.end) return;
    this.syncModes();
    this.drawing ??= setImmediate(() => this.render());
  }

  say(text: string, tone: Role = 'text'): void {
    this.notices.say({ text, tone });
  }

  open(dialog: Dialog): void {
    this.dialog = dialog;
  }

  work<T>(label: string, work: Work<T>, then: (result: T) => void): void {
    const task = new Task(this, work, (result) => {
      this.busy = undefined;
      this.act(() => then(result()));
      this.workOffBacklog();
    });
    this.busy = { label, task, since: performance.now() };
    task.run();
  }

  nextRecipe(
    like: Recipe | undefined,
    inset: { width: number; height: number } = { width: 0, height: 0 },
  ): Recipe {
    const { flags } = this.launch;
    const recipe = recipeFrom({ ...(like ?? flags), seed: randomSeed() });
    if ((flags.width ?? flags.height ?? flags.seed) !== undefined) return recipe;
    const cells = (tiles: number): number =>
      Math.max(4, Math.min(MAX_CELLS, Math.floor((tiles - 1) / 2)));
    const { width, height } = this.terminal;
    return {
      ...recipe,
      width: cells((width - inset.width) >> 1),
      height: cells(height - CHROME_ROWS - inset.height),
    };
  }

  nextTheme(): void {
    this.theme = new Theme(nextOf(THEME_NAMES, this.theme.name), this.theme.hasColour);
    this.say(`Theme: ${this.theme.name}`);
    this.store.rememberTheme(this.theme.name);
  }

  askToQuit(): void {
    if (!this.deck?.hasUnsavedWork || this.dialog?.asksToQuit) return this.quit(0);
    const question = 'The maze in the lab has changes that are not saved; o saves it.';
    this.open({ ...confirmation(question, 'Quit anyway', () => this.quit(0)), asksToQuit: true });
  }

  quit(status: number, error?: unknown): void {
    const { end } = this;
    if (!end) return;
    this.end = undefined;
    this.busy?.task.cancel();
    clearImmediate(this.drawing);
    this.terminal.close();
    this.syncModes();
    const unseen = this.notices.close();
    this.store.folder.tell = (notice): void => void unseen.push(notice);
    const finish = async (): Promise<Ending> => {
      const closings = (this.deck?.all ?? []).map((mode) => mode.close?.());
      await this.store.close();
      return {
        status,
        error,
        notices: unseen,
        farewell: (await Promise.all(closings)).find(Boolean),
      };
    };
    finish().then(end, (late) => end({ status, error: error ?? late, notices: unseen }));
  }

  crash(error: unknown): void {
    this.quit(1, error);
  }

  pause(): void {
    this.terminal.release();
    this.syncModes();
  }

  resume(): void {
    if (!this.terminal.isOurs) this.act(() => this.terminal.take());
  }

  private workOffBacklog(): void {
    // A held key may start work that ends at once and comes here again. The outer loop goes on.
    if (this.isCatchingUp) return;
    this.isCatchingUp = true;
    for (let next; !this.busy && (next = this.backlog.shift());) this.act(next);
    this.isCatchingUp = false;
  }

  private get isTooSmall(): boolean {
    const { width, height } = this.deck.mode.smallest;
    return this.terminal.width < width || this.terminal.height < height;
  }

  private syncModes(): void {
    if (!this.deck) return;
    const active = this.terminal.isOurs && !this.dialog && !this.busy && !this.isTooSmall;
    for (const mode of this.deck.all) mode.sync(active && mode === this.deck.mode);
  }

  private onKey(key: Key): void {
    const { dialog } = this;
    if (key.name === 'C-z') return this.onSuspendKey();
    // In a backlog, q may be a letter of a file name, and the moves before it are owed a turn.
    const quitsNow = this.busy
      ? this.backlog.length === 0 || this.showsProgress
      : !dialog && this.isTooSmall;
    if (key.name === 'C-c' || (key.name === 'q' && quitsNow && !dialog)) return this.askToQuit();
    if (this.busy && !dialog?.asksToQuit) return void this.backlog.push(() => this.onKey(key));
    this.notices.clear();
    if (dialog) {
      if (dialog.key(key) && this.dialog === dialog) this.dialog = undefined;
    } else if (!this.isTooSmall) {
      const { mode } = this.deck;
      if (!mode.interrupt?.(key) && !mode.controls.press(key.name)) this.controls.press(key.name);
    }
  }

  private onMouse(mouse: Mouse): void {
    if (this.busy && !this.showsProgress) return void this.backlog.push(() => this.onMouse(mouse));
    // A click must meet the screen that the keys before it made.
    if (mouse.action === 'press' && this.drawing) this.render();
    const name = mouse.action === 'press' ? this.frame.keyAt(mouse.x, mouse.y) : undefined;
    if (name) this.onKey({ name, text: '' });
    else if (this.busy) this.backlog.push(() => this.onMouse(mouse));
    else if (!this.dialog && !this.isTooSmall) this.deck.mode.mouse?.(mouse);
  }

  private get showsProgress(): boolean {
    return this.busy !== undefined && performance.now() - this.busy.since > QUIET_MS;
  }

  private render(): void {
    clearImmediate(this.drawing);
    this.drawing = undefined;
    try {
      this.terminal.render();
    } catch (error) {
      this.crash(error);
    }
  }

  private draw(): void {
    const { frame, busy } = this;
    if (busy) {
      // A mode is in no state to be drawn in the middle of its work, so its last frame stays.
      if (this.showsProgress) drawProgress(frame, busy.label, busy.task.progress);
    } else if (this.isTooSmall) {
      drawTooSmall(frame, this.deck.mode);
    } else {
      drawMode(frame, this.deck.mode, this.notices.current);
    }
    this.dialog?.draw(frame);
  }
}
