import { clamp } from '../../maze/clamp';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { wrapped } from '../draw/text';
import type { PieceCaption } from '../level/captions';
import { drawSample } from '../level/room-view';
import { SPRITE_ROWS } from '../level/sprites';

/** Beside the board: each piece as the board draws it, as large as there is room for. */
export function drawSidePanel(
  frame: Frame,
  area: Box,
  head: string[],
  all: PieceCaption[],
  tileSize: number,
): void {
  const { theme } = frame;
  const lines = head.flatMap((line) => wrapped(line, area.width));
  const spare = area.height - lines.length;
  // If room is short, drop the last caption (the exit's) to keep an empty row between the pictures.
  const captions = (SPRITE_ROWS + 1) * all.length > spare ? all.slice(0, -1) : all;
  const rows = clamp(Math.floor((spare + 1) / captions.length), 1, SPRITE_ROWS + 1);
  const size = Math.min(tileSize, SPRITE_ROWS, rows);
  const listHeight = rows * (captions.length - 1) + size;
  if (listHeight < spare) lines.push('');
  const height = lines.length + listHeight;
  const box = centred(area, area.width, Math.min(area.height, height));
  frame.text(box, lines);
  captions.forEach(({ design, name, about, aside }, index) => {
    const y = box.y + lines.length + rows * index;
    if (y + size > area.y + area.height) return;
    drawSample(frame, { x: box.x, y, width: 2 * size, height: size }, design);
    const width = box.width - 2 * size - 1;
    const text = {
      x: box.x + 2 * size + 1,
      y,
      width,
      height: Math.min(rows, area.y + area.height - y),
    };
    const words = theme.ink('dim', about);
    const label = theme.strong('text', name);
    const heading = aside ? `${label} ${theme.ink('dim', `(${aside})`)}` : label;
    const layouts = [
      [...wrapped(heading, width), ...wrapped(words, width)],
      wrapped(`${label}: ${words}`, width),
    ];
    frame.text(text, layouts.find(({ length }) => about && length <= text.height) ?? [label]);
  });
}
