// The zoomed-in board: a ruled grid, with F, G, H and an arrow to its parent on each reached tile.
import { goalTiles, positionOf, tileAt, type Grid } from '../../maze/maze';
import { MUD, WALL } from '../../maze/terrain';
import { formatCost } from '../../maze/steps';
import type { Reached } from '../../solve/search';
import { arrowFor, groundAt } from '../draw/board';
import type { Placement } from '../draw/placement';
import { centred, isInside, type Box, type Canvas } from '../draw/canvas';
import type { Role } from '../draw/palettes';
import type { Theme } from '../draw/theme';
import { BOLD, INVERSE } from '../draw/tiles';
import type { SearchView, TileState } from './lab-scene';

/** The least room for one tile, with the line to its left and the line above it. */
const PITCH = { width: 8, height: 3 };
const TALLEST = 6;

const STATES: Record<TileState, { mark: string; ink: Role; fill: Role }> = {
  star: { mark: '★', ink: 'onBright', fill: 'path' },
  current: { mark: '◆', ink: 'onBright', fill: 'current' },
  open: { mark: '○', ink: 'onTile', fill: 'open' },
  openBack: { mark: '◇', ink: 'onTile', fill: 'openBack' },
  closed: { mark: '·', ink: 'onTile', fill: 'closed' },
  closedBack: { mark: '·', ink: 'onTile', fill: 'closedBack' },
};

export function numbersFit(grid: Grid, area: Box): boolean {
  return grid.width * PITCH.width < area.width && grid.height * PITCH.height < area.height;
}

function arrowToParent(grid: Grid, { tile, parent }: Reached): string {
  if (parent < 0) return ' ';
  const [from, to] = [positionOf(grid, tile), positionOf(grid, parent)];
  return arrowFor(to.x - from.x, to.y - from.y);
}

/** The placement's box leaves out the grid's last lines, so that it divides evenly into tiles. */
export function placeNumbers(
  area: Box,
  search: SearchView,
  follow: (columns: number, rows: number) => Box,
): Placement {
  const { maze } = search;
  // A small board grows to fill a large screen.
  const roomy = Math.floor((area.width - 1) / maze.width);
  const height = Math.max(
    PITCH.height,
    Math.min(TALLEST, Math.floor((area.height - 1) / maze.height), Math.floor(roomy / 2.3)),
  );
  let width = Math.max(PITCH.width, Math.min(roomy, Math.round(height * 2.6)));
  let view: Box;
  // Long numbers need wider tiles, and then other tiles are in view.
  for (;;) {
    view = follow(Math.floor((area.width - 1) / width), Math.floor((area.height - 1) / height));
    const needed = Math.max(
      ...tilesIn(maze, view).map((tile) => widthNeeded(search.reached(tile))),
    );
    if (needed <= width) break;
    width = needed;
  }

  const whole = centred(area, view.width * width + 1, view.height * height + 1);
  return { view, box: { ...whole, width: whole.width - 1, height: whole.height - 1 } };
}

export function drawNumbers(
  canvas: Canvas,
  search: SearchView,
  theme: Theme,
  { view, box }: Placement,
  cursor: number,
): void {
  const { maze } = search;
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
  drawRules(canvas, theme, whole, view, width, height);
  const goals = goalTiles(maze);
  for (const tile of tilesIn(maze, view)) {
    drawTile(
      canvas,
      theme,
      boxOf(tile),
      search,
      tile,
      tile === tileAt(maze, maze.start) ? 'S' : goals.includes(tile) ? 'G' : '',
    );
  }
  const at = positionOf(maze, cursor);
  if (isInside(view, at.x, at.y)) drawCursor(canvas, theme, boxOf(cursor));
  drawAxes(canvas, theme, whole, view, width, height);
}

function tilesIn(grid: Grid, { x, y, width, height }: Box): number[] {
  return Array.from(
    { length: width * height },
    (_, i) => (y + Math.floor(i / width)) * grid.width + x + (i % width),
  );
}

function widthNeeded(reached: Reached | undefined): number {
  const [f, g, h] = [reached?.f, reached?.g, reached?.h].map(
    (value) => formatCost(value ?? 0, 1).length,
  );
  return Math.max(f + 5, g + h + 2);
}

function drawRules(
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

function drawTile(
  canvas: Canvas,
  theme: Theme,
  box: Box,
  search: SearchView,
  tile: number,
  end: string,
): void {
  const { maze } = search;
  const ground = groundAt(theme, maze, tile);
  const reached = search.reached(tile);
  const state = search.stateOf(tile, reached);
  if (maze.tiles[tile] === WALL || (!state && !end))
    return canvas.fill(box, ground.attributes, ground.text[0]);

  const { mark, ink, fill } = state
    ? STATES[state]
    : { mark: ' ', ink: 'text' as Role, fill: 'floor' as Role };
  const colours: [Role, Role] =
    end === 'S' ? ['onBright', 'start'] : end === 'G' ? ['onDeep', 'goal'] : [ink, fill];
  const style = state === 'current' && !theme.hasColour ? INVERSE : 0;
  const plain = theme.attributes(...colours, style);
  const strong = theme.attributes(...colours, style | BOLD);
  const [right, bottom] = [box.x + box.width, box.y + box.height - 1];
  const [middleX, middleY] = [box.x + (box.width >> 1), box.y + ((box.height - 1) >> 1)];
  canvas.fill(box, plain);
  if (maze.tiles[tile] === MUD) canvas.put(box.x, bottom, '~'.repeat(box.width), plain);
  const f = reached ? formatCost(reached.f, 1) : '';
  canvas.put(
    box.height > 2 ? middleX : Math.max(middleX, box.x + f.length + 1),
    middleY,
    end,
    strong,
  );
  canvas.put(
    right - 2,
    box.y,
    mark,
    state === 'star' && !end ? theme.attributes('pathMark', fill, BOLD) : plain,
  );
  if (!reached) return;
  const h = formatCost(reached.h, 1);
  canvas.put(box.x, box.y, f, strong);
  const [arrowX, arrowY] = box.height > 2 && !end ? [middleX, middleY] : [right - 1, box.y];
  canvas.put(arrowX, arrowY, arrowToParent(maze, reached), strong);
  canvas.put(box.x, bottom, formatCost(reached.g, 1), plain);
  canvas.put(right - h.length, bottom, h, plain);
}

function drawCursor(canvas: Canvas, theme: Theme, { x, y, width, height }: Box): void {
  const around = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  canvas.outline(
    around,
    theme.attributes('cursor', 'background', BOLD),
    theme.isAscii ? '++++=I' : '┏┓┗┛━┃',
  );
}
