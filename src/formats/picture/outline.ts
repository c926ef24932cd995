// Where a maze ends. The paper round it must never be taken for a corridor.
import { positionOf, type Grid } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import type { Rect } from './pixels';
import { layerOf, regionsOf, spread } from './regions';

export interface Outline {
  /** The part of the grid that is maze. */
  rect: Rect;
  /** That part, with OUTSIDE round a shaped maze. */
  grid: Grid;
  /** The middle tile of each opening in the outer wall. */
  gaps: number[];
}

/** With more openings than this, walls are obstacles on an open board, and no outline. */
const MAX_SHAPED_GAPS = 4;

export function crop(width: number, layer: Uint8Array, rect: Rect): Uint8Array {
  const across = rect.right - rect.left;
  const part = new Uint8Array(across * (rect.bottom - rect.top));
  for (let y = rect.top; y < rect.bottom; y++)
    part.set(
      layer.subarray(y * width + rect.left, y * width + rect.right),
      (y - rect.top) * across,
    );
  return part;
}

function cropped({ width, tiles }: Grid, rect: Rect): Grid {
  const [across, down] = [rect.right - rect.left, rect.bottom - rect.top];
  return { width: across, height: down, tiles: crop(width, tiles, rect) };
}

/** The tiles of each side of a rectangle, clockwise from its top left. */
function sidesOf(width: number, { left, top, right, bottom }: Rect): number[][] {
  const line = (length: number, from: number, step: number): number[] =>
    Array.from({ length }, (_, i) => from + i * step);
  return [
    line(right - left, top * width + left, 1),
    line(bottom - top, top * width + right - 1, width),
    line(right - left, (bottom - 1) * width + right - 1, -1),
    line(bottom - top, (bottom - 1) * width + left, -width),
  ];
}

export function wholeOf({ width, height }: Pick<Grid, 'width' | 'height'>): Rect {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** For each side of a rectangle, the share of its tiles whose value is chosen. */
export function sideShares(
  width: number,
  layer: Uint8Array,
  rect: Rect,
  isChosen: (value: number) => boolean,
): number[] {
  return sidesOf(width, rect).map(
    (side) => side.filter((tile) => isChosen(layer[tile])).length / side.length,
  );
}

/** Takes sides off a rectangle for as long as they are spare. */
function shrink(rect: Rect, isSpare: (outer: Rect, inner: Rect, side: number) => boolean): Rect {
  (['top', 'right', 'bottom', 'left'] as const).forEach((name, side) => {
    for (;;) {
      const inner = { ...rect, [name]: rect[name] + (side % 3 === 0 ? 1 : -1) };
      if (inner.right - inner.left < 3 || inner.bottom - inner.top < 3) return;
      if (!isSpare(rect, inner, side)) return;
      rect = inner;
    }
  });
  return rect;
}

/** The outline of a maze that has a wall all round it, but for its entrances. */
export function* outlineOf(grid: Grid): Work<Outline | undefined> {
  const { width, tiles } = grid;
  const walls = (rect: Rect): number[] => sideShares(width, tiles, rect, (kind) => kind === WALL);
  const drawn = shrink(wholeOf(grid), (outer, _, side) => walls(outer)[side] === 0);
  const shares = walls(drawn);
  if (Math.min(...shares) < 0.55 || shares.reduce((a, b) => a + b) < 3.2)
    return yield* shapedOutline(grid);
  // A margin in the colour of the walls is no part of the maze.
  const rect = shrink(
    drawn,
    (outer, inner, side) => walls(outer)[side] === 1 && walls(inner)[side] > 0.7,
  );
  const maze = cropped(grid, rect);
  return { rect, grid: maze, gaps: gapsAround(maze) };
}

function gapsAround(grid: Grid): number[] {
  const ring = sidesOf(grid.width, wholeOf(grid)).flatMap((side) => side.slice(1));
  const first = ring.findIndex((tile) => grid.tiles[tile] === WALL);
  const runs: number[][] = [];
  for (const tile of [...ring.slice(first), ...ring.slice(0, first)]) {
    if (grid.tiles[tile] === WALL) runs.push([]);
    else runs[runs.length - 1].push(tile);
  }
  return runs
    .flatMap((run) => (run.length > 0 ? [run[run.length >> 1]] : []))
    .sort((a, b) => a - b);
}

/** The outside is what a brush of 2×2 tiles can reach from beyond the grid. No entrance lets it in. */
export function* shapedOutline(given: Grid): Work<Outline | undefined> {
  const [width, height] = [given.width + 4, given.height + 4];
  const tiles = new Uint8Array(width * height).fill(FLOOR);
  for (let y = 0; y < given.height; y++)
    tiles.set(given.tiles.subarray(y * given.width, (y + 1) * given.width), (y + 2) * width + 2);
  const grid = { width, height, tiles };
  const fitsBrush = (tile: number): boolean =>
    tiles[tile] === FLOOR &&
    tiles[tile + 1] === FLOOR &&
    tiles[tile + width] === FLOOR &&
    tiles[tile + width + 1] === FLOOR;
  const roomy = tiles.map((_, tile) => (fitsBrush(tile) ? 1 : 0));
  for (const tile of yield* spread(width, roomy, 0, new Int32Array(tiles.length)))
    tiles[tile] = tiles[tile + 1] = tiles[tile + width] = tiles[tile + width + 1] = OUTSIDE;

  const [main, ...others] = yield* regionsOf(width, layerOf(grid, FLOOR));
  if (!main) return undefined;
  // Notches too narrow for the brush, and holes in the shape.
  for (const region of others)
    if (region.length < main.length / 10 || region.some(fitsBrush))
      for (const tile of region) tiles[tile] = OUTSIDE;

  const rect = { left: width, top: height, right: 0, bottom: 0 };
  const gaps: number[] = [];
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] !== FLOOR) continue;
    const { x, y } = positionOf(grid, tile);
    const isGap = [1, -1, width, -width].some((step) => tiles[tile + step] === OUTSIDE);
    if (isGap) gaps.push(tile);
    const wall = isGap ? 0 : 1;
    rect.left = Math.min(rect.left, x - wall);
    rect.top = Math.min(rect.top, y - wall);
    rect.right = Math.max(rect.right, x + wall + 1);
    rect.bottom = Math.max(rect.bottom, y + wall + 1);
  }
  if (gaps.length > MAX_SHAPED_GAPS) return undefined;
  const maze = cropped(grid, rect);
  return {
    rect: {
      left: rect.left - 2,
      top: rect.top - 2,
      right: rect.right - 2,
      bottom: rect.bottom - 2,
    },
    grid: maze,
    gaps: gaps.map((tile) => {
      const { x, y } = positionOf(grid, tile);
      return (y - rect.top) * maze.width + x - rect.left;
    }),
  };
}
