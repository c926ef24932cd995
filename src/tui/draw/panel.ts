import type { Size } from '../../maze/maze';
import { centred, type Box } from './canvas';
import type { Button, Frame } from './frame';
import type { Colour } from './palettes';
import { widthOf, wrapped } from './text';

export interface Panel {
  title: string;
  tone: Colour;
  lines: string[];
  buttons?: Button[];
  /** The first line shown, if not all fit. */
  scroll?: number;
}

/** The widest line that a panel can hold in an area. */
export function maxPanelLineWidth(area: Size): number {
  return area.width - 4;
}

export interface PanelLayout extends Size {
  lines: string[];
  /** Rows for the text. The lines beyond them can be scrolled to. */
  rows: number;
}

export function measurePanel(area: Size, { title, lines: text, buttons = [] }: Panel): PanelLayout {
  const lines = text.flatMap((line) => wrapped(line, maxPanelLineWidth(area)));
  const buttonsWidth = buttons.reduce(
    (sum, { label, text }) => sum + widthOf(label + text) + 4,
    -1,
  );
  const width = 4 + Math.max(widthOf(title) + 4, buttonsWidth, ...lines.map(widthOf));
  const foot = buttons.length > 0 ? (lines.length + 4 <= area.height ? 2 : 1) : 0;
  const height = Math.min(area.height, lines.length + foot + 2);
  return {
    width: Math.min(area.width, width),
    height,
    lines,
    rows: Math.max(0, height - 2 - foot),
  };
}

/** Draws a bordered panel in the middle of an area. */
export function drawPanel(frame: Frame, area: Box, panel: Panel): void {
  const { theme } = frame;
  const { title, tone, buttons = [], scroll } = panel;
  const { width, height, lines, rows } = measurePanel(area, panel);
  const box = centred(area, width, height);
  const { x, y } = box;

  const canvas = frame.canvas(box);
  const edge = theme.attributes(tone, 'bar');
  canvas.outline(box, edge);
  frame.onClick(box, () => {});
  frame.fill({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, 'bar');
  frame.text(
    { x: x + 2, y, width: Math.min(widthOf(title) + 2, width - 3), height: 1 },
    [theme.badge(tone, ` ${title} `)],
    'bar',
  );

  const body = { x: x + 2, y: y + 1, width: width - 4, height: rows };
  frame.text(body, lines.slice(scroll), 'bar');
  frame.buttons({ ...body, y: y + height - 2, height: 1 }, buttons);
  if (scroll !== undefined && scroll + rows < lines.length)
    canvas.put(x + width - 10, y + height - 1, ' ↓ more ', edge);
}
