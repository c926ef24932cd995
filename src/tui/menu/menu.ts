import { capitalised } from '../../maze/wording';
import { drawBoard } from '../draw/board';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { placeTiles } from '../draw/placement';
import { drawChrome } from '../shell/chrome';
import { bind, type Controls } from '../shell/commands';
import { effectsAreOn } from '../shell/effect';
import { Form, FORM_COMMANDS, pageBox, type FormRow } from '../shell/form';
import type { Mode } from '../mode';
import type { Host, Screen, View } from '../shell/screen';
import { Ticker } from '../shell/timers';
import type { Mouse } from '../terminal/terminal';
import { Demo } from './demo';
import { drawLogo, logoSize } from './logo';

const FRAME_MS = 50;
const LIST_WIDTH = 16;
/** The rows that the list and the maze need, before the logo has any. */
const MIN_BODY_HEIGHT = 11;
/** These entries have a gap above them, which groups the list: playing, making and learning, the rest. */
const GROUP_STARTS = ['editor', 'records'];
const TINT = { wall: [237, 250, 237] } as const;

/** The title screen. */
export class Menu implements Screen {
  readonly form = new Form();
  readonly controls: Controls = bind(this, FORM_COMMANDS);
  private readonly demo = new Demo();
  private readonly ticker: Ticker;
  private layout!: { logo?: Box & { scale: number }; list: Box; maze?: Box };
  private wasActive = false;

  constructor(
    private readonly host: Host,
    private readonly modes: Record<string, Mode>,
  ) {
    this.ticker = new Ticker(host);
  }

  mouse(mouse: Mouse): void {
    this.form.scroll(mouse);
  }

  update({ area, theme, active, hasFocus }: View): void {
    const { host, form } = this;
    // The entries read the saved data, so they are made anew only on coming back here.
    if (form.rows.length === 0 || (active && !this.wasActive)) {
      const before = form.selected?.label;
      const rows = this.rows();
      form.index = Math.max(
        0,
        rows.findIndex(({ label }) => label === before),
      );
      form.update(rows);
    }
    this.wasActive = active;

    const page = pageBox(area);
    const size = logoSize(theme, {
      width: page.width - 2,
      height: Math.min(page.height / 4, page.height - MIN_BODY_HEIGHT - 2),
    });
    const top = size ? size.height + (page.height > 30 ? 3 : 2) : 0;
    const logo = size && {
      ...centred(page, size.width, size.height),
      y: page.y + 1,
      scale: size.scale,
    };
    const body = { ...page, y: page.y + top, height: page.height - top };
    const cells = {
      width: (((body.width - LIST_WIDTH - 6) >> 1) - 1) >> 1,
      height: (body.height - 1) >> 1,
    };
    const hasMaze = cells.width >= 4 && cells.height >= 3;
    const mazeWidth = hasMaze ? 4 * cells.width + 2 : 0;
    const both = centred(body, LIST_WIDTH + (hasMaze ? 3 + mazeWidth : 0), body.height);
    const maze = { ...both, x: both.x + LIST_WIDTH + 3, width: mazeWidth };
    this.layout = { logo, list: { ...both, width: LIST_WIDTH }, maze: hasMaze ? maze : undefined };

    const isLive = hasMaze && effectsAreOn(host);
    if (hasMaze) this.demo.update(cells, isLive ? host.now() : undefined);
    this.ticker.set(isLive && active && hasFocus ? FRAME_MS : undefined);
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const { logo, list, maze } = this.layout;
    drawChrome(frame, {
      title: 'maze-tui',
      status: [['', 'outwit the monsters that hunt by A*', 'dim']],
      message: { text: this.form.selected?.about ?? '', tone: 'text' },
      buttons: this.controls.buttons(),
      escape: this.host.screens[0] === this ? '' : 'back',
    });
    if (logo) drawLogo(frame.canvas(logo), theme, logo, logo.scale);
    this.form.draw(frame, list);
    if (!maze) return;
    const { width, height } = this.demo.size;
    drawBoard(
      frame.canvas(maze),
      this.demo.scene(theme.tinted(TINT)),
      placeTiles(maze, { x: 0, y: 0, width, height }),
    );
  }

  private rows(): FormRow[] {
    const { host, modes } = this;
    return Object.entries(modes).flatMap(([name, mode]) => {
      const about = mode.about(host);
      const choose = (): void => host.open(mode.page(host, (other) => modes[other]));
      const label = capitalised(name);
      const apart = GROUP_STARTS.includes(name);
      return about === undefined ? [] : [{ label, about, choose, apart }];
    });
  }
}
