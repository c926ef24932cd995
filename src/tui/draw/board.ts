// A maze as tiles. Only those in view are touched, whatever the maze's size.
import { clamp } from '../../maze/clamp';
import { positionOf, type Grid } from '../../maze/maze';
import { costAt, isSolid, MUD, OUTSIDE, ROUGH, WALL, WATER } from '../../maze/terrain';
import { isInside, type Box, type Canvas } from './canvas';
import { boxOfTile, type Placement } from './placement';
import type { Look, Theme } from './theme';
import { BOLD, INVERSE, type LookName } from './tiles';

/** What a screen wants drawn. */
export interface Scene {
  grid: Grid;
  /** How one tile looks, without the pieces on it. */
  lookOfTile(tile: number): Look;
  /** The few things that stand on tiles, the topmost last. */
  pieces: [tile: number, look: Look][];
  /** Thin paths that the overview would miss by sampling. */
  paths?: [tiles: ArrayLike<number>, look: Look][];
  /** Pieces to point toward while they are off the screen. */
  targets?: [tile: number, look: Look][];
}

const GROUNDS: Record<number, LookName> = {
  [WALL]: 'wall',
  [MUD]: 'mud',
  [WATER]: 'water',
  [OUTSIDE]: 'outside',
};

export function groundAt({ looks }: Theme, grid: Grid, tile: number): Look {
  if (grid.tiles[tile] !== ROUGH) return looks[GROUNDS[grid.tiles[tile]] ?? 'floor'];
  const cost = costAt(grid, tile);
  return { ...looks.mud, text: cost > 99 ? '++' : String(cost).padStart(2), repeats: false };
}

/** A mark as it looks on a tile. Where it leaves room, costly ground still shows beside it. */
export function markAt(look: Look, grid: Grid, tile: number): Look {
  const kind = grid.tiles[tile];
  if ((kind !== MUD && kind !== ROUGH) || look.text[1] !== ' ') return look;
  const cost = costAt(grid, tile);
  const ground = kind === MUD ? '~' : cost > 9 ? '+' : String(cost);
  const large = look.large?.map((row) => row.replace(' ', ground));
  return { ...look, text: look.text[0] + ground, large };
}

export function arrowFor(dx: number, dy: number): string {
  return ['↖↑↗', '← →', '↙↓↘'][1 + Math.sign(dy)][1 + Math.sign(dx)];
}

/** A maze with no wall round it gets a line, where there is room, to show where it ends. */
export function outlineIfOpen(
  canvas: Canvas,
  theme: Theme,
  { tiles }: Grid,
  { x, y, width, height }: Box,
): void {
  const hasRoom = width + 2 <= canvas.box.width && height + 2 <= canvas.box.height;
  if (!hasRoom || (isSolid(tiles[0]) && isSolid(tiles[tiles.length - 1]))) return;
  canvas.outline(
    { x: x - 1, y: y - 1, width: width + 2, height: height + 2 },
    theme.attributes('grid', 'background'),
  );
}

function drawArt(canvas: Canvas, { x, y, width, height }: Box, look: Look): void {
  const { text, attributes, repeats, large } = look;
  if (width === 2 && height === 1) return canvas.put(x, y, text, attributes);
  const rows = large && width >= 4 && height >= 2 ? large : [text];
  const top = (height - rows.length) >> 1;
  const margin = ' '.repeat((width - rows[0].length) >> 1);
  for (let row = 0; row < height; row++) {
    const art =
      rows[row - top] === undefined ? ' '.repeat(width) : margin + rows[row - top] + margin;
    canvas.put(x, y + row, repeats ? text.repeat(width >> 1) : art, attributes);
  }
}

function drawTile(canvas: Canvas, box: Box, look: Look): void {
  drawArt(canvas, box, look);
  look.overlay?.(canvas, box);
}

export function drawBoard(canvas: Canvas, scene: Scene, placement: Placement): void {
  const { grid } = scene;
  const { view } = placement;
  for (let y = view.y; y < view.y + view.height; y++) {
    for (let x = view.x; x < view.x + view.width; x++)
      drawTile(canvas, boxOfTile(placement, x, y), scene.lookOfTile(y * grid.width + x));
  }
  for (const [tile, look] of scene.targets ?? []) drawPointer(canvas, placement, grid, tile, look);
  for (const [tile, look] of scene.pieces) {
    const { x, y } = positionOf(grid, tile);
    if (isInside(view, x, y)) drawTile(canvas, boxOfTile(placement, x, y), look);
  }
}

/** If a tile is out of view, puts an arrow at the edge of the board that is nearest to it. */
function drawPointer(
  canvas: Canvas,
  { view, box }: Placement,
  grid: Grid,
  tile: number,
  look: Look,
): void {
  const { x, y } = positionOf(grid, tile);
  if (isInside(view, x, y)) return;
  const column = clamp(x - view.x, 0, view.width - 1);
  const row = clamp(y - view.y, 0, view.height - 1);
  const arrow = arrowFor(x - view.x - column, y - view.y - row);
  const filled = (look.attributes & 0x1ff) === look.dot && look.dot !== 0x1ff;
  const attributes = look.attributes | ((filled ? BOLD : BOLD | INVERSE) << 18);
  canvas.put(box.x + 2 * column, box.y + row, arrow + arrow, attributes);
}
