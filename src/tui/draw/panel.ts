import type { Box } from './canvas';
import type { Button, Frame } from './frame';
import type { Role } from './palettes';
import { widthOf, wrapped } from './text';

export interface Panel {
  title: string;
  tone: Role;
  lines: string[];
  buttons?: Button[];
  /** The first line shown, if not all fit. */
  scroll?: number;
}

/** The widest line that a panel can hold on this screen. */
export function panelRoom(frame: Frame): number {
  return frame.box.width - 4;
}

/**
 * Draws a bordered panel in the middle of an area or, given `below`, as near under that row as it
 * fits. Returns how far it could scroll.
 */
export function drawPanel(frame: Frame, area: Box, panel: Panel, below?: number): number {
  const { theme } = frame;
  const { title, tone, buttons = [] } = panel;
  const lines = panel.lines.flatMap((line) => wrapped(line, area.width - 4));
  const buttonsWidth = buttons.reduce(
    (sum, { label, text }) => sum + label.length + text.length + 4,
    -1,
  );
  const width = Math.min(
    area.width,
    4 + Math.max(title.length + 4, buttonsWidth, ...lines.map(widthOf)),
  );
  const foot = buttons.length > 0 ? (lines.length + 4 <= area.height ? 2 : 1) : 0;
  const height = Math.min(area.height, lines.length + foot + 2);
  const room = area.height - height;
  const x = area.x + ((area.width - width) >> 1);
  const y = below === undefined ? area.y + (room >> 1) : Math.min(below, area.y + room);
  const box = { x, y, width, height };

  const canvas = frame.canvas(box);
  const edge = theme.attributes(tone, 'bar');
  canvas.outline(box, edge);
  frame.cover(box);
  frame.fill({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, 'bar');
  frame.text(
    { x: x + 2, y, width: Math.min(title.length + 2, width - 3), height: 1 },
    [theme.badge(tone, ` ${title} `)],
    'bar',
  );

  const body = { x: x + 2, y: y + 1, width: width - 4, height: Math.max(0, height - 2 - foot) };
  const hidden = lines.length - body.height;
  const scroll = Math.min(panel.scroll ?? 0, hidden);
  frame.text(body, lines.slice(scroll), 'bar');
  frame.buttons({ ...body, y: y + height - 2, height: 1 }, buttons);
  if (scroll < hidden && panel.scroll !== undefined)
    canvas.put(x + width - 10, y + height - 1, ' ↓ more ', edge);
  return hidden;
}
