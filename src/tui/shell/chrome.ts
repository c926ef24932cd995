// The lines round every mode: the status above, the message and the buttons below.
import type { Source } from '../../game/puzzle';
import type { Box } from '../draw/canvas';
import type { Button, Frame } from '../draw/frame';
import { drawPanel } from '../draw/panel';
import { shortened, widthOf, wrapped } from '../draw/text';
import { onScreen } from '../../maze/escape';
import type { Message, Mode, Stat } from './mode';

export const CHROME_ROWS = 3;

export function sourceStats({ recipe, file, daily }: Source): Stat[] {
  if (daily) return [['Daily', daily]];
  if (!recipe) return file ? [['File', file.replace(/.*[/\\]/, '')]] : [];
  return [
    ['Seed', recipe.seed],
    ['', recipe.generator],
    ['', `${recipe.width}×${recipe.height}`, 'dim'],
  ];
}

export function drawMode(frame: Frame, mode: Mode, notice: Message | undefined): void {
  const { width, height } = frame.box;
  const row = (y: number): Box => ({ x: 0, y, width, height: 1 });
  frame.fill(frame.box, 'background');
  const reminders = drawStatus(frame, mode);
  frame.fill(row(height - 1), 'bar');
  frame.buttons(row(height - 1), [...mode.controls.buttons(), ...reminders]);
  mode.draw(frame, { x: 0, y: 1, width, height: height - CHROME_ROWS });

  const { text, tone } = notice ?? mode.message();
  // A notice may cover some of the board for a moment. The standing message may not.
  const lines = notice
    ? wrapped(onScreen(text), width - 2).slice(0, 3)
    : [shortened(text, width - 1)];
  const box = { x: 0, y: height - 1 - lines.length, width, height: lines.length };
  frame.text(
    box,
    lines.map((line) => ` ${frame.theme.ink(tone, line)}`),
  );
}

/** Returns the reminders that found no room. */
function drawStatus(frame: Frame, mode: Mode): Button[] {
  const { theme } = frame;
  const { width } = frame.box;
  const reminders = [
    { label: '?', text: 'help', key: '?' },
    { label: 'q', text: 'quit', key: 'q' },
  ];
  const room = width - (width >= 60 ? 9 : 0);
  let line = theme.badge('accent', ` ${mode.name.toUpperCase()} `);
  for (const [name, value, tone] of mode.status()) {
    const head = `${line}  ${name && `${theme.ink('dim', name)} `}`;
    const space = room - widthOf(head);
    const text = onScreen(String(value));
    // A seed or a file's name is cut, to stay in view and to leave room for what follows.
    const most = Math.min(Math.max(6, space), Math.max(13, width - 60));
    const shown = name === 'Seed' || name === 'File' ? shortened(text, most) : text;
    if (widthOf(shown) <= space) line = head + theme.strong(tone ?? 'text', shown);
  }
  frame.text({ x: 0, y: 0, width, height: 1 }, [line], 'bar');
  const count = Math.min(2, Math.floor((width - widthOf(line)) / 9));
  frame.buttons({ x: width - 9 * count + 1, y: 0, width: 9 * count - 1, height: 1 }, reminders);
  return reminders.slice(count);
}

export function drawTooSmall(frame: Frame, { smallest }: Mode): void {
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
