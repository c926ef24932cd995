// The zoomed-in board: a ruled grid, with F, G, H and an arrow to its parent on each reached tile.
import { VALUES } from '../../game/lab/quiz';
import { goalTiles, positionOf, tileAt, type Grid } from '../../maze/maze';
import { costAt, isSolid } from '../../maze/terrain';
import type { Reached } from '../../solve/search';
import { arrowFor, groundAt } from '../draw/board';
import type { Placement } from '../draw/placement';
import { centred, type Box, type Canvas } from '../draw/canvas';
import type { Colour, Role } from '../draw/palettes';
import type { Theme } from '../draw/theme';
import { BOLD, DESIGNS, INVERSE, type Design } from '../draw/tiles';
import type { SearchView, TileState } from './search-view';

/** The least room for one tile, with the line to its left and the line above it. */
const PITCH = { width: 8, height: 3 };
const TALLEST = 6;

const STATES: Record<TileState, { mark: string; ink: Role; fill: Role }> = {
  star: { mark: '★', ink: 'onBright', fill: 'path' },
  best: { mark: '☆', ink: 'onTile', fill: 'best' },
  current: { mark: '◆', ink: 'onBright', fill: 'current' },
  open: { mark: '○', ink: 'onTile', fill: 'open' },
  openBack: { mark: '◇', ink: 'onTile', fill: 'openBack' },
  closed: { mark: '·', ink: 'onTile', fill: 'closed' },
  closedBack: { mark: '·', ink: 'onTile', fill: 'closedBack' },
};

const UNREACHED: (typeof STATES)[TileState] = { mark: ' ', ink: 'text', fill: 'floor' };

/** How the start or a goal is marked: by `word` until the search reaches it, and then by `mark`. */
interface End {
  word: string;
  mark: string;
  colours: [ink: Colour, fill: Colour];
}

function endsOf({ showing: { cast } }: SearchView, theme: Theme): Record<'start' | 'goal', End> {
  const played = (design: Design): End => {
    const mark = theme.look(design).text.trim();
    return { word: mark, mark, colours: [design.ink, design.fill ?? 'floor'] };
  };
  if (cast) return { start: played(cast.start), goal: played(cast.goal) };
  return {
    start: { word: 'start', mark: 'S', colours: ['onBright', 'start'] },
    // Among the numbers, a G would be taken for one of them.
    goal: { word: 'goal', mark: theme.looks.goal.text[0], colours: ['onDeep', 'goal'] },
  };
}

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
    const needed = Math.max(...tilesIn(maze, view).map((tile) => widthNeeded(search, tile)));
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
  cursor: number | undefined,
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
  const { start, goal } = endsOf(search, theme);
  for (const tile of tilesIn(maze, view)) {
    const end = tile === tileAt(maze, maze.start) ? start : goals.includes(tile) ? goal : undefined;
    drawTile(canvas, theme, boxOf(tile), search, tile, end);
  }
  if (cursor !== undefined && tilesIn(maze, view).includes(cursor))
    drawCursor(canvas, theme, boxOf(cursor));
  drawAxes(canvas, theme, whole, view, width, height);
}

function tilesIn(grid: Grid, { x, y, width, height }: Box): number[] {
  return Array.from(
    { length: width * height },
    (_, i) => (y + Math.floor(i / width)) * grid.width + x + (i % width),
  );
}

function widthNeeded(search: SearchView, tile: number): number {
  const reached = search.reached(tile);
  if (!reached) return 0;
  const [g, h, f] = VALUES.map((value) => search.text(reached, value).length);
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
  end: End | undefined,
): void {
  const { maze } = search;
  const reached = search.reached(tile);
  const state = search.stateOf(tile, reached);
  const cost = costAt(maze, tile);
  const costly = search.showing.cast?.costly ?? DESIGNS.mud;
  const [right, bottom] = [box.x + box.width, box.y + box.height - 1];
  const middleY = box.y + ((box.height - 1) >> 1);
  const centre = (text: string): number => box.x + ((box.width - text.length) >> 1);
  if (!state && !end) {
    const isCostly = cost > 1 && !isSolid(maze.tiles[tile]);
    const { attributes, text } = isCostly ? theme.look(costly) : groundAt(theme, maze, tile);
    canvas.fill(box, attributes, text[0]);
    if (isCostly) canvas.put(centre(` ${cost} `), middleY, ` ${cost} `, attributes | (BOLD << 18));
    return;
  }

  const { mark, ink, fill } = state ? STATES[state] : UNREACHED;
  const colours = end?.colours ?? [ink, fill];
  const style = state === 'current' && !theme.hasColour ? INVERSE : 0;
  const plain = theme.attributes(...colours, style);
  const strong = theme.attributes(...colours, style | BOLD);
  const [g, h, f] = VALUES.map((value) => (reached ? search.text(reached, value) : ''));
  canvas.fill(box, plain);
  if (cost > 1) {
    // The ground shows between G and H, and its cost beside F where that fits.
    const [ripple] = theme.look(costly).text;
    const label = `${ripple}${cost}`;
    canvas.put(box.x, bottom, ripple.repeat(box.width), plain);
    if (!end && f.length + label.length + 3 <= box.width)
      canvas.put(Math.max(box.x + f.length + 1, centre(label)), box.y, label, plain);
  }
  const markInk = state === 'star' && !end ? theme.attributes('pathMark', fill, BOLD) : plain;
  canvas.put(right - 2, box.y, mark, markInk);
  if (end) {
    const text = reached ? end.mark : end.word;
    const x =
      box.height > 2 || !reached
        ? centre(text)
        : Math.max(box.x + f.length + 1, right - 3 - text.length);
    canvas.put(x, middleY, text, strong);
  }
  if (!reached) return;
  const [arrowX, arrowY] = box.height > 2 && !end ? [centre('→'), middleY] : [right - 1, box.y];
  canvas.put(arrowX, arrowY, arrowToParent(maze, reached), strong);
  const asked = theme.attributes('background', 'accent', theme.hasColour ? BOLD : INVERSE);
  canvas.put(box.x, box.y, f, f === '?' ? asked : strong);
  canvas.put(box.x, bottom, g, g === '?' ? asked : plain);
  canvas.put(right - h.length, bottom, h, h === '?' ? asked : plain);
}

function drawCursor(canvas: Canvas, theme: Theme, { x, y, width, height }: Box): void {
  const around = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  canvas.outline(
    around,
    theme.attributes('cursor', 'background', BOLD),
    theme.isAscii ? '++++=I' : '┏┓┗┛━┃',
  );
}
