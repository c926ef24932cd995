import { MazeError } from '../../maze/errors';
import type { Size } from '../../maze/maze';
import type { Work } from '../../maze/work';
import type { Store } from '../../storage/store';
import type { Box } from '../draw/canvas';
import { Frame } from '../draw/frame';
import type { Colour, ThemeName } from '../draw/palettes';
import { Theme } from '../draw/theme';
import { Terminal, type Key, type Mouse, type Streams } from '../terminal/terminal';
import { areaOf, drawNotice, drawProgress, drawTooSmall } from './chrome';
import type { Controls } from './commands';
import { Notices } from './notices';
import type { Host, ScreenFactory, Screen } from './screen';
import { JobRunner } from './job-runner';

const MIN_SIZE = { width: 30, height: 8 };
/** The status of a game that ends with changes which could not be written. */
const STATUS_NOT_SAVED = 2;

/** The keys that every screen shares, and the state behind them. */
export interface SharedControls {
  readonly controls: Controls;
  update(): void;
  /** Gets a paste that the screen had no use for. */
  paste(text: string): void;
}

export interface Setup {
  theme: Theme;
  store: Store;
  shared(host: Host): SharedControls;
  now(): number;
}

export interface ExitResult {
  status: number;
  error?: unknown;
  /** Warnings about saved data that were never shown on the screen. */
  notices: string[];
  /** Results to print once the screen is gone. */
  exitMessages: string[];
}

/** The shell: it keeps a stack of screens, sends input to the top one, and draws once per burst of input. */
export class App implements Host {
  readonly store: Store;
  readonly exitMessages = new Map<string, string>();
  readonly now: () => number;
  /** Resolves once the terminal is restored and everything is saved. */
  readonly ended: Promise<ExitResult>;
  theme: Theme;
  screens: Screen[] = [];
  onSuspendKey: () => void = () => {};
  private readonly terminal: Terminal;
  private readonly frame: Frame;
  private readonly shared: SharedControls;
  private readonly notices = new Notices(this);
  private readonly jobs = new JobRunner(this);
  /** The screens as of the last update, so that one which has since been hidden can be stopped. */
  private updated: Screen[] = [];
  private hasFocus = true;
  private canDrawGlyphs = true;
  private pendingDraw: NodeJS.Immediate | undefined;
  /** Resolves `ended`. Undefined once the app is quitting. */
  private end: ((ending: ExitResult) => void) | undefined;

  constructor(streams: Streams, { store, theme, shared, now }: Setup) {
    this.store = store;
    this.theme = theme;
    this.now = now;
    this.ended = new Promise((resolve) => (this.end = resolve));
    this.terminal = new Terminal(streams, {
      key: (key): void => this.act(() => this.onKey(key)),
      paste: (text): void => this.act(() => this.onKey({ name: 'paste', text })),
      mouse: (mouse): void => this.act(() => this.onMouse(mouse)),
      focus: (hasFocus): void => this.act(() => (this.hasFocus = hasFocus)),
      resize: (): void => this.act(() => this.frame.fill(this.frame.box, 'background')),
      glyphsUnsupported: (): void => this.act(() => this.fallBackToAscii()),
    });
    this.frame = new Frame(
      this.terminal,
      () => this.theme,
      () => this.draw(),
    );
    this.shared = shared(this);
    store.folder.notify = (notice): void => {
      this.notices.warn(notice);
      // A notice may come in the middle of an update, so the redraw waits.
      queueMicrotask(() => this.act(() => {}));
    };
  }

  start(opening: ScreenFactory): void {
    this.act(() => {
      this.frame.fill(this.frame.box, 'background');
      this.launch(opening);
    });
  }

  get area(): Box {
    return areaOf(this.terminal);
  }

  get isBusy(): boolean {
    return this.jobs.job !== undefined;
  }

  /** No work is running and no redraw is pending. */
  get isSettled(): boolean {
    return !this.end || (!this.jobs.job && !this.pendingDraw);
  }

  act(action: () => void): void {
    if (!this.end) return;
    for (const step of [action, (): void => this.update()]) {
      try {
        step();
      } catch (error) {
        if (!(error instanceof MazeError) || this.screens.length === 0) return this.crash(error);
        this.say(error.message, 'warning');
      }
      if (!this.end) return;
    }
    if (this.jobs.isWorthDrawing()) this.pendingDraw ??= setImmediate(() => this.render());
  }

  say(text: string, tone: Colour = 'text'): void {
    this.notices.say({ text, tone });
  }

  work<T>(label: string, work: Work<T> | Promise<Work<T>>, then: (result: T) => void): void {
    this.jobs.run(label, work, then);
  }

  open(screen: Screen): void {
    this.screens = [...this.screens, screen];
  }

  close(screen: Screen): void {
    this.screens = this.screens.filter((other) => other !== screen);
  }

  show(screen: Screen): void {
    this.screens = [screen];
  }

  launch(opening: ScreenFactory): void {
    this.work('Getting ready', opening(this), (screen) => this.show(screen));
  }

  setTheme(name: ThemeName): void {
    if (!this.canDrawGlyphs) throw new MazeError('This terminal can draw only the ascii theme.');
    this.theme = new Theme(name, this.theme.hasColour);
    this.store.settings.set('theme', name);
  }

  copy(text: string): void {
    this.terminal.screen.program.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  quit(status: number, error?: unknown): void {
    const { end, store } = this;
    if (!end) return;
    this.end = undefined;
    this.jobs.job?.task?.cancel();
    clearImmediate(this.pendingDraw);
    this.terminal.close();
    const unshown = new Set(this.notices.close());
    store.folder.notify = (notice): void => void unshown.add(notice);
    let unsaved: string | undefined;
    const save = async (): Promise<void> => {
      try {
        this.stop(this.updated);
      } finally {
        unsaved = await store.close();
      }
    };
    void save()
      .catch((late) => (error ??= late))
      .then(() => {
        if (unsaved) unshown.delete(unsaved);
        end({
          status: status || (unsaved ? STATUS_NOT_SAVED : 0),
          error,
          notices: [...unshown, ...(unsaved ? [`Not everything is saved. ${unsaved}`] : [])],
          exitMessages: [...this.exitMessages.values()],
        });
      });
  }

  crash(error: unknown): void {
    this.quit(1, error);
  }

  pause(): Promise<void> {
    this.terminal.release();
    this.update();
    // A stopped process may never run again, and its timers do not.
    return this.store.flush();
  }

  resume(): void {
    if (!this.terminal.isAcquired) this.act(() => this.terminal.acquire());
  }

  private get top(): Screen {
    return this.screens[this.screens.length - 1];
  }

  /** The screens that show: the topmost that fills the terminal, and the panels over it. */
  private get visibleScreens(): Screen[] {
    return this.screens.slice(this.screens.findLastIndex((screen) => !screen.isOverlay));
  }

  /** The size that the terminal must grow to, if it is too small. */
  private get requiredSize(): Size | undefined {
    const smallest = this.visibleScreens[0]?.minSize ?? MIN_SIZE;
    const { width, height } = this.terminal;
    return width < smallest.width || height < smallest.height ? smallest : undefined;
  }

  private update(): void {
    const { area, theme, hasFocus, visibleScreens } = this;
    this.stop(this.updated.filter((screen) => !visibleScreens.includes(screen)));
    this.updated = visibleScreens;
    const active = this.terminal.isAcquired && !this.jobs.job && !this.requiredSize;
    for (const screen of visibleScreens)
      screen.update?.({ area, theme, hasFocus, active: active && screen === this.top });
    this.shared.update();
    this.notices.update(area.width);
  }

  private stop(screens: Screen[]): void {
    const { area, theme, hasFocus } = this;
    for (const screen of screens) screen.update?.({ area, theme, hasFocus, active: false });
  }

  private fallBackToAscii(): void {
    this.canDrawGlyphs = false;
    this.theme = new Theme('ascii', this.theme.hasColour);
  }

  private onKey(key: Key): void {
    const { jobs, top } = this;
    this.hasFocus = true;
    if (key.name === 'C-z') return this.onSuspendKey();
    // During short work q waits its turn: it may be a letter of a file name, or come after moves.
    const quitsNow = jobs.job ? jobs.showsProgress : this.requiredSize;
    if (key.name === 'C-c' || (key.name === 'q' && quitsNow)) return this.quit(0);
    if (jobs.job) return void jobs.backlog.push(() => this.onKey(key));
    this.notices.clear();
    if (this.requiredSize || top.key?.(key)) return;
    if (key.name === 'paste') this.shared.paste(key.text);
    else if (!top.controls.press(key.name) && !top.isOverlay) this.shared.controls.press(key.name);
  }

  private onMouse(mouse: Mouse): void {
    const { jobs } = this;
    const later = (): void => void jobs.backlog.push(() => this.onMouse(mouse));
    if (jobs.job && !jobs.showsProgress) return later();
    // Draw first, so that the click lands on the screen as earlier keys left it.
    if (mouse.action === 'press' && this.pendingDraw) this.render();
    const click = mouse.action === 'press' ? this.frame.clickAt(mouse.x, mouse.y) : undefined;
    if (typeof click === 'string') return this.onKey({ name: click, text: '' });
    if (jobs.job) return later();
    if (mouse.action === 'press') this.notices.clear();
    if (click) click();
    else if (!this.requiredSize) this.top.mouse?.(mouse);
  }

  private render(): void {
    clearImmediate(this.pendingDraw);
    this.pendingDraw = undefined;
    try {
      this.terminal.render();
    } catch (error) {
      this.crash(error);
    }
  }

  private draw(): void {
    const { frame, jobs, requiredSize } = this;
    // A screen's state may be half updated during work, so its last frame stays.
    if (jobs.job) {
      if (jobs.showsProgress) drawProgress(frame, jobs.job.label, jobs.job.task?.progress ?? 0);
      return;
    }
    if (requiredSize) return drawTooSmall(frame, requiredSize);
    const [base, ...panels] = this.visibleScreens;
    base?.draw(frame);
    const { shown } = this.notices;
    if (shown) drawNotice(frame, shown.lines, shown.tone);
    for (const panel of panels) {
      frame.onClick(frame.box, () => {});
      panel.draw(frame);
    }
  }
}
