// Where a maze ends. The paper round it must never be taken for a corridor.
import type { Grid } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { boundsOf, crop, grown, sideShares, sidesOf, wholeOf, type Rect } from './rects';
import { layerOf, regionsOf, spread } from './regions';

export interface Outline {
  /** The part of a grid that is maze. */
  rect: Rect;
  /** That part, with OUTSIDE round a shaped maze. */
  grid: Grid;
  /** The middle tile of each opening in the outer wall, where there is such a wall. */
  gaps?: number[];
}

/** With more openings than this, walls are obstacles on an open board, and no outline. */
const MAX_SHAPED_GAPS = 4;

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** The outline of a maze that has a wall all round it, but for its entrances. */
export function* outlineOf(grid: Grid): Work<Outline | undefined> {
  const walls = (rect: Rect): number[] =>
    sideShares(grid.width, rect, (tile) => grid.tiles[tile] === WALL);
  const isWalled = (rect: Rect): boolean => {
    const shares = walls(rect);
    return Math.min(...shares) >= 0.55 && shares.reduce((a, b) => a + b) >= 3.2;
  };
  let drawn = withoutSpurs(grid);
  if (!isWalled(drawn)) {
    const shaped = shapedOutline(yield* withOutside(grid));
    // A letter or a caption beside a rectangle does not make it a shape. A small one may be a pocket.
    if (!shaped || !isWalled(shaped.rect) || Math.min(shaped.grid.width, shaped.grid.height) < 9)
      return shaped;
    if (gapsAround(cropped(grid, shaped.rect)).length > 2) return undefined;
    drawn = shaped.rect;
  }

  // A margin in the colour of the walls is no part of the maze.
  const open = boundsOf(grid.width, drawn, (tile) => grid.tiles[tile] === FLOOR);
  if (!open) return undefined;
  const rect = { ...open };
  const [inner, outer] = [walls(open), grown(open, 1)];
  SIDES.forEach((name, side) => {
    if (inner[side] <= 0.7 && open[name] !== drawn[name]) rect[name] = outer[name];
  });
  const maze = cropped(grid, rect);
  return maze.width < 3 || maze.height < 3
    ? undefined
    : { rect, grid: maze, gaps: gapsAround(maze) };
}

/** Where the outer wall is shut and nothing touches it, the grid with only what lies inside it. */
export function withoutFrame(grid: Grid, { rect, gaps }: Outline): Grid | undefined {
  const { width } = grid;
  const moat = grown(rect, -1);
  const isClear = sidesOf(width, moat)
    .flat()
    .every((tile) => grid.tiles[tile] === FLOOR);
  if (gaps?.length !== 0 || !isClear) return undefined;
  const tiles = new Uint8Array(grid.tiles.length).fill(FLOOR);
  for (let y = moat.top; y < moat.bottom; y++)
    tiles.set(
      grid.tiles.subarray(y * width + moat.left, y * width + moat.right),
      y * width + moat.left,
    );
  return { ...grid, tiles };
}

/** What is left when sides with next to no wall, such as an arrow's tip, are taken off. */
function withoutSpurs(grid: Grid): Rect {
  const rect = wholeOf(grid);
  const isBare = (side: number): boolean =>
    sidesOf(grid.width, rect)[side].filter((tile) => grid.tiles[tile] === WALL).length <= 2;
  SIDES.forEach((name, side) => {
    const size = (): number => (side % 2 === 0 ? rect.bottom - rect.top : rect.right - rect.left);
    while (size() > 3 && isBare(side)) rect[name] += name === 'top' || name === 'left' ? 1 : -1;
  });
  return rect;
}

function cropped({ width, tiles }: Grid, rect: Rect): Grid {
  const [across, down] = [rect.right - rect.left, rect.bottom - rect.top];
  return { width: across, height: down, tiles: crop(width, tiles, rect) };
}

function gapsAround(grid: Grid): number[] {
  const ring = sidesOf(grid.width, wholeOf(grid)).flatMap((side) => side.slice(1));
  const first = ring.findIndex((tile) => grid.tiles[tile] === WALL);
  const runs: number[][] = [[]];
  for (const tile of [...ring.slice(first), ...ring.slice(0, first)]) {
    if (grid.tiles[tile] === WALL) runs.push([]);
    else runs[runs.length - 1].push(tile);
  }
  return runs.flatMap((run) => run[run.length >> 1] ?? []).sort((a, b) => a - b);
}

function shapedOutline(whole: Grid): Outline | undefined {
  const { width, height, tiles } = whole;
  const isFloor = (tile: number): boolean => tiles[tile] === FLOOR;
  // What stands apart from the floor, such as an arrow or a title, is left out.
  const touchesFloor = (tile: number): boolean =>
    tiles[tile] !== OUTSIDE &&
    (isFloor(tile) ||
      [-1, 1, -width, width].some((step) => isFloor(tile + step) && !isGap(whole, tile + step)));
  const rect = boundsOf(width, wholeOf({ width, height }), touchesFloor);
  if (!rect || rect.right - rect.left < 3 || rect.bottom - rect.top < 3) return undefined;
  const grid = cropped(whole, rect);
  if (wallsIn(grid) < 0.7 * wallsIn(whole)) return undefined;
  const gaps: number[] = [];
  for (let tile = 0; tile < grid.tiles.length && gaps.length <= MAX_SHAPED_GAPS; tile++)
    if (grid.tiles[tile] === FLOOR && isGap(grid, tile)) gaps.push(tile);
  return gaps.length > MAX_SHAPED_GAPS ? undefined : { rect, grid, gaps };
}

function wallsIn({ tiles }: Grid): number {
  return tiles.reduce((sum, kind) => sum + (kind === WALL ? 1 : 0), 0);
}

function isGap({ width, tiles }: Grid, tile: number): boolean {
  if (tile % width === 0 || tile % width === width - 1) return true;
  return [-1, 1, -width, width].some((step) => (tiles[tile + step] ?? OUTSIDE) === OUTSIDE);
}

/** Marks as OUTSIDE what a brush of 2×2 tiles reaches from beyond the grid. No entrance lets it in. */
export function* withOutside(given: Grid): Work<Grid> {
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

  // Notches too narrow for the brush, and holes in the shape.
  const [main, ...others] = yield* regionsOf(width, layerOf(grid, FLOOR));
  for (const region of others)
    if (region.length < main.length / 10 || region.some(fitsBrush))
      for (const tile of region) tiles[tile] = OUTSIDE;
  return cropped(grid, grown(wholeOf(grid), -2));
}
