import type { Widgets } from 'blessed';
import * as blessed from '../terminal/blessed';
import type { Terminal } from '../terminal/terminal';
import { Canvas, centred, isInside, type Box } from './canvas';
import type { Colour } from './palettes';
import { widthOf } from './text';
import type { Theme } from './theme';

export interface Button {
  /** How its key is written, such as `Space`. */
  label: string;
  text: string;
  lit?: boolean;
  /** The key that a click presses. Without one, this is only a reminder. */
  key?: string;
}

/** What a click does: it presses a key, or runs an action. */
export type Click = string | (() => void);

/** What the ascii theme draws for the few other characters that the interface uses. */
const ASCII = new Map(
  [
    '─-',
    '│‖|',
    '├┤┬┴┼╭╮╰╯+',
    '←‹◂<',
    '→›▸>',
    '↑^',
    '↓▼v',
    '↖↘\\',
    '↗↙/',
    '×x',
    '≈~',
    '·∙•░….',
    '˙`',
    '█▀▄#',
    '★✦*',
    '√r',
    '☆-',
    '✓+',
    '○o',
    '◇c',
    '◆●@',
  ].flatMap((group) =>
    [...group.slice(0, -1)].map((character) => [character, group.slice(-1)] as const),
  ),
);

/**
 * Draws a screen afresh for each frame. Text and buttons are blessed elements, kept in a pool and
 * rendered in the order asked for, so what is drawn later lies on top.
 */
export class Frame {
  private readonly pools = { box: [] as Widgets.BoxElement[], button: [] as Widgets.BoxElement[] };
  private used = { box: 0, button: 0 };
  private hotspots: { box: Box; click: Click }[] = [];
  private readonly root: Widgets.BoxElement;

  constructor(
    private readonly terminal: Terminal,
    private readonly currentTheme: () => Theme,
    draw: () => void,
  ) {
    this.root = blessed.box({ parent: terminal.screen, screen: terminal.screen });
    this.root.render = (): Widgets.Coords => {
      // Children are placed from their parent's last position.
      this.root.lpos = { xi: 0, yi: 0, xl: terminal.width, yl: terminal.height };
      // On a resize, blessed renders before any screen has been laid out for the new size.
      if (terminal.isRendering) {
        this.used = { box: 0, button: 0 };
        this.hotspots = [];
        draw();
        if (this.theme.isAscii) this.makeAscii();
      }
      return this.root.lpos as Widgets.Coords;
    };
  }

  get theme(): Theme {
    return this.currentTheme();
  }

  get box(): Box {
    return { x: 0, y: 0, width: this.terminal.width, height: this.terminal.height };
  }

  canvas(box: Box): Canvas {
    const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
    const width = Math.min(box.x + box.width, this.terminal.width) - x;
    const height = Math.min(box.y + box.height, this.terminal.height) - y;
    return new Canvas(this.terminal.screen.lines, { x, y, width, height });
  }

  fill(box: Box, fill: Colour): void {
    this.canvas(box).fill(box, this.theme.attributes('text', fill));
  }

  /** Lines that are too long or too many are cut off. */
  text(box: Box, lines: string[], fill: Colour = 'background'): void {
    this.show('box', box, lines.slice(0, box.height).join('\n'), fill);
  }

  /** One line, in the middle of a row. */
  centredText(row: Box, line: string): void {
    this.text(centred(row, widthOf(line), 1), [line]);
  }

  /** Lays buttons along a row, as many as fit. */
  buttons(row: Box, buttons: Button[], fill: Colour = 'bar'): void {
    const { theme } = this;
    let { x } = row;
    for (const { label, text, lit, key } of buttons) {
      const [open, close] = theme.hasColour || !key ? '  ' : '[]';
      const content = lit
        ? theme.badge('accent', `${open}${label} ${text}${close}`)
        : `${open}${theme.strong('accent', label)} ${text}${close}`;
      const box = { x, y: row.y, width: widthOf(content), height: 1 };
      if (x + box.width > row.x + row.width) continue;
      this.show('button', box, content, key ? 'button' : fill);
      if (key) this.onClick(box, key);
      x += box.width + Number(key !== undefined);
    }
  }

  /** Makes a box answer to a click, in place of whatever was drawn under it. */
  onClick(box: Box, click: Click): void {
    this.hotspots.push({ box, click });
  }

  /** What a click at a place does, on the frame that was last drawn. */
  clickAt(x: number, y: number): Click | undefined {
    return this.hotspots.findLast(({ box }) => isInside(box, x, y))?.click;
  }

  private show(kind: 'box' | 'button', box: Box, content: string, fill: Colour): void {
    const { x: left, y: top, width, height } = this.canvas(box).box;
    if (width <= 0 || height <= 0) return;
    const element = (this.pools[kind][this.used[kind]++] ??= blessed[kind]({
      parent: this.root,
      screen: this.terminal.screen,
      wrap: false,
    }));
    Object.assign(element.position, { left, top, width, height });
    Object.assign(element.style, { fg: this.theme.colour('text'), bg: this.theme.colour(fill) });
    // setContent() would also clear the element's old position, which is wasted work.
    element.content = content;
    element.render();
  }

  private makeAscii(): void {
    for (const row of this.terminal.screen.lines) {
      for (const cell of row) if (cell[1] > '~') cell[1] = ASCII.get(cell[1]) ?? cell[1];
    }
  }
}
