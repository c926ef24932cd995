// The lines around every screen: the status at the top, and the message and buttons at the bottom.
import { onScreen } from '../../maze/escape';
import type { Size } from '../../maze/maze';
import type { Box } from '../draw/canvas';
import type { Button, Frame } from '../draw/frame';
import type { Colour } from '../draw/palettes';
import { drawPanel } from '../draw/panel';
import { truncated, widthOf, wrapped } from '../draw/text';

export interface Message {
  text: string;
  tone: Colour;
}

/**
 * A name and a value in the status line. Those that come last are the first to be dropped. A value
 * that `shrinks`, such as a seed, is cut short instead.
 */
export type Stat = [name: string, value: string | number, tone?: Colour, shrinks?: boolean];

export interface Chrome {
  title: string;
  status?: Stat[];
  message?: Message;
  buttons: Button[];
  /** What Esc does, if it does not open the menu. Empty if it does nothing. */
  escape?: string;
}

export function areaOf({ width, height }: Size): Box {
  return { x: 0, y: 1, width, height: Math.max(0, height - 3) };
}

/** Clears the screen, draws its three lines, and returns the area between them. */
export function drawChrome(frame: Frame, chrome: Chrome): Box {
  const { width, height } = frame.box;
  const row = (y: number): Box => ({ x: 0, y, width, height: 1 });
  frame.fill(frame.box, 'background');
  const globalButtons = drawStatus(frame, chrome);
  frame.fill(row(height - 1), 'bar');
  frame.buttons(row(height - 1), [...chrome.buttons, ...globalButtons]);
  const { text, tone } = chrome.message ?? { text: '', tone: 'text' };
  frame.text(row(height - 2), [` ${frame.theme.ink(tone, truncated(text, width - 1))}`]);
  return areaOf(frame.box);
}

/** Returns those of the Esc, help and quit buttons that did not fit. */
function drawStatus(frame: Frame, { title, status = [], escape = 'menu' }: Chrome): Button[] {
  const { theme } = frame;
  const { width } = frame.box;
  const globalButtons = [
    ...(escape ? [{ label: 'Esc', text: escape, key: 'escape' }] : []),
    { label: '?', text: 'help', key: '?' },
    { label: 'q', text: 'quit', key: 'q' },
  ];
  const widthOfFirst = (count: number): number =>
    globalButtons
      .slice(0, count)
      .reduce((sum, { label, text }) => sum + label.length + text.length + 4, 0);
  const room = width - widthOfFirst(width >= 70 ? 2 : 1);
  let line = width < 50 ? '' : theme.badge('accent', ` ${title.toUpperCase()} `);
  for (const [name, value, tone, shrinks] of status) {
    const head = `${line}${line ? '  ' : ' '}${name && `${theme.ink('dim', name)} `}`;
    // A dim value is shown only if all three buttons fit as well.
    const space = (tone === 'dim' ? width - widthOfFirst(3) : room) - widthOf(head);
    const text = onScreen(String(value));
    const most = Math.min(Math.max(6, space), Math.max(13, width - 70));
    const shown = shrinks ? truncated(text, most) : text;
    if (widthOf(shown) <= space) line = head + theme.strong(tone ?? 'text', shown);
  }
  frame.text({ x: 0, y: 0, width, height: 1 }, [line], 'bar');
  const count = globalButtons.filter((_, i) => widthOfFirst(i + 1) <= width - widthOf(line)).length;
  const taken = widthOfFirst(count) - 1;
  frame.buttons({ x: width - taken, y: 0, width: taken, height: 1 }, globalButtons.slice(0, count));
  return globalButtons.slice(count);
}

/** A notice takes the message line, and the row of buttons if it must. It never covers the board. */
export function drawNotice(frame: Frame, lines: string[], tone: Colour): void {
  const { width, height } = frame.box;
  const box = { x: 0, y: height - 2, width, height: lines.length };
  frame.text(
    box,
    lines.map((line) => ` ${frame.theme.ink(tone, line)}`),
  );
  frame.onClick(box, () => {});
}

export function drawTooSmall(frame: Frame, smallest: Size): void {
  const { box } = frame;
  const lines = wrapped(
    `Too small. Make the terminal ${smallest.width}×${smallest.height} or more; nothing is lost. q quits.`,
    box.width,
  );
  frame.text(
    box,
    lines.map((line) => frame.theme.ink('warning', line)),
  );
}

export function drawProgress(frame: Frame, label: string, progress: number): void {
  const { theme } = frame;
  const done = Math.round(28 * Math.min(1, progress));
  const bar = theme.ink('accent', '█'.repeat(done)) + theme.ink('dim', '░'.repeat(28 - done));
  const buttons = [{ label: 'q', text: 'Quit', key: 'q' }];
  drawPanel(frame, frame.box, { title: label, tone: 'accent', lines: [bar], buttons });
}
