// The zoomed-in board: a ruled grid with numbered axes, whose tiles have room for numbers.
import { clamp } from '../../maze/clamp';
import { positionOf, type Grid } from '../../maze/maze';
import { costAt, isSolid } from '../../maze/terrain';
import { groundAt } from '../draw/board';
import { centred, type Box, type Canvas } from '../draw/canvas';
import type { Placement } from '../draw/placement';
import type { Theme } from '../draw/theme';
import { BOLD, DESIGNS, type Design } from '../draw/tiles';

/** What goes on the tiles: a search, or the field. */
export interface TilePainter {
  readonly maze: Grid;
  /** The columns that a tile's text needs, with the line to its left. */
  widthNeeded(tile: number): number;
  showsRounded(tile: number): boolean;
  drawTile(canvas: Canvas, theme: Theme, box: Box, tile: number): void;
}

/** The least room for one tile, with the line to its left and the line above it. */
const PITCH = { width: 8, height: 3 };
const MAX_TILE_HEIGHT = 6;

const ROUNDED = ' numbers are rounded ';

export function numbersFit(grid: Grid, area: Box): boolean {
  return grid.width * PITCH.width < area.width && grid.height * PITCH.height < area.height;
}

/** The placement's box leaves out the grid's last lines, so that it divides evenly into tiles. */
export function placeRuledGrid(
  area: Box,
  painter: TilePainter,
  follow: (columns: number, rows: number) => Box,
): Placement {
  const { maze } = painter;
  // A small board grows to fill a large screen.
  const widest = Math.floor((area.width - 1) / maze.width);
  const height = Math.max(
    PITCH.height,
    Math.min(
      MAX_TILE_HEIGHT,
      Math.floor((area.height - 1) / maze.height),
      Math.floor(widest / 2.3),
    ),
  );
  let width = clamp(Math.round(height * 2.6), PITCH.width, widest);
  let view: Box;
  // Long numbers need wider tiles, and then other tiles are in view.
  for (;;) {
    view = follow(Math.floor((area.width - 1) / width), Math.floor((area.height - 1) / height));
    const needed = Math.max(...tilesIn(maze, view).map((tile) => painter.widthNeeded(tile)));
    if (needed <= width) break;
    width = needed;
  }

  const whole = centred(area, view.width * width + 1, view.height * height + 1);
  return { view, box: { ...whole, width: whole.width - 1, height: whole.height - 1 } };
}

export function drawRuledGrid(
  canvas: Canvas,
  painter: TilePainter,
  theme: Theme,
  { view, box }: Placement,
  cursor: number | undefined,
): void {
  const { maze } = painter;
  const [width, height] = [box.width / view.width, box.height / view.height];
  const whole = { ...box, width: box.width + 1, height: box.height + 1 };
  const boxOf = (tile: number): Box => {
    const { x, y } = positionOf(maze, tile);
    return {
      x: whole.x + (x - view.x) * width + 1,
      y: whole.y + (y - view.y) * height + 1,
      width: width - 1,
      height: height - 1,
    };
  };
  drawLines(canvas, theme, whole, view, width, height);
  const tiles = tilesIn(maze, view);
  for (const tile of tiles) painter.drawTile(canvas, theme, boxOf(tile), tile);
  // Rounded parts need not add up to their rounded sum, and a tile has no room to say so.
  if (tiles.some((tile) => painter.showsRounded(tile))) {
    const x = Math.max(canvas.box.x, whole.x + box.width - ROUNDED.length - 1);
    canvas.put(x, whole.y + box.height, ROUNDED, theme.attributes('dim', 'background'));
  }
  if (cursor !== undefined && tiles.includes(cursor)) drawCursor(canvas, theme, boxOf(cursor));
  drawAxes(canvas, theme, whole, view, width, height);
}

function tilesIn(grid: Grid, { x, y, width, height }: Box): number[] {
  return Array.from(
    { length: width * height },
    (_, i) => (y + Math.floor(i / width)) * grid.width + x + (i % width),
  );
}

function drawLines(
  canvas: Canvas,
  theme: Theme,
  whole: Box,
  view: Box,
  width: number,
  height: number,
): void {
  for (let y = 0; y < whole.height; y++) {
    const [left, line, cross, right] =
      y === 0 ? '╭─┬╮' : y === whole.height - 1 ? '╰─┴╯' : y % height === 0 ? '├─┼┤' : '│ ││';
    const row = left + new Array(view.width).fill(line.repeat(width - 1)).join(cross) + right;
    canvas.put(whole.x, whole.y + y, row, theme.attributes('grid', 'background'));
  }
}

/** Columns are numbered in the top line, and rows to the left or, without room, in their line. */
function drawAxes(
  canvas: Canvas,
  theme: Theme,
  whole: Box,
  view: Box,
  width: number,
  height: number,
): void {
  const attributes = theme.attributes('dim', 'background');
  for (let i = 0; i < view.width; i++) {
    const label = String(view.x + i);
    canvas.put(whole.x + i * width + ((width - label.length + 1) >> 1), whole.y, label, attributes);
  }
  for (let i = 0; i < view.height; i++) {
    const label = String(view.y + i);
    const x = whole.x - label.length;
    if (x >= canvas.box.x) canvas.put(x, whole.y + i * height + (height >> 1), label, attributes);
    else canvas.put(whole.x, whole.y + i * height, label, attributes);
  }
}

/** A tile with no numbers on it. `costly` is how mud and rough ground look. */
export function drawGround(
  canvas: Canvas,
  theme: Theme,
  box: Box,
  grid: Grid,
  tile: number,
  costly: Design = DESIGNS.mud,
): void {
  const cost = costAt(grid, tile);
  const isCostly = cost > 1 && !isSolid(grid.tiles[tile]);
  const { attributes, text } = isCostly ? theme.look(costly) : groundAt(theme, grid, tile);
  canvas.fill(box, attributes, text[0]);
  if (!isCostly) return;
  const label = ` ${cost} `;
  const x = box.x + ((box.width - label.length) >> 1);
  canvas.put(x, box.y + ((box.height - 1) >> 1), label, attributes | (BOLD << 18));
}

function drawCursor(canvas: Canvas, theme: Theme, { x, y, width, height }: Box): void {
  const around = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  canvas.outline(
    around,
    theme.attributes('cursor', 'background', BOLD),
    theme.isAscii ? '++++=I' : '┏┓┗┛━┃',
  );
}
