import { contains, type Grid } from './maze';
import { canEnter, costAt, MUD, MUD_COST } from './terrain';

/** An index into DX and DY: the four straight directions, then the four diagonal ones. */
export type Direction = number;

export const LEFT = 0;
export const RIGHT = 1;
export const UP = 2;
export const DOWN = 3;
export const STRAIGHT: readonly Direction[] = [LEFT, RIGHT, UP, DOWN];

// Opposite directions are neighbours here, so that flipping the lowest bit turns round.
export const DX: readonly number[] = [-1, 1, 0, 0, -1, 1, 1, -1];
export const DY: readonly number[] = [0, 0, -1, 1, -1, 1, -1, 1];

/** The letter for each straight direction, in solutions and in saves. */
export const MOVE_LETTERS = 'adws';

/** √2 to 32 binary places. Sums of it are exact, so equal path costs compare as equal. */
export const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 32) / 2 ** 32;

function opposite(direction: Direction): Direction {
  return direction ^ 1;
}

/** The cost of a straight step onto a kind of tile. */
export function costOf(kind: number): number {
  return kind & MUD ? MUD_COST : 1;
}

/** The tile that a legal step leads to, or -1. A diagonal step never cuts a corner. */
export function stepFrom(grid: Grid, tile: number, direction: Direction): number {
  const { width, tiles } = grid;
  const dx = DX[direction];
  const dy = DY[direction];
  if (!contains(grid, (tile % width) + dx, Math.floor(tile / width) + dy)) return -1;
  const next = tile + dy * width + dx;
  const kind = tiles[tile];
  const clear =
    canEnter(kind, tiles[next]) &&
    canEnter(kind, tiles[tile + dx]) &&
    canEnter(kind, tiles[tile + dy * width]);
  return clear ? next : -1;
}

/** The straight directions in which a step is legal. */
export function exitsFrom(grid: Grid, tile: number): Direction[] {
  return STRAIGHT.filter((direction) => stepFrom(grid, tile, direction) >= 0);
}

/** Having arrived in one direction, the way on if there is just one that does not turn back. */
export function onlyWayOn(grid: Grid, tile: number, arrived: Direction): Direction | undefined {
  const ways = exitsFrom(grid, tile).filter((exit) => exit !== opposite(arrived));
  return ways.length === 1 ? ways[0] : undefined;
}

/** The direction of the straight step between two neighbours. */
export function directionBetween(grid: Grid, from: number, to: number): Direction {
  if (Math.abs(to - from) === grid.width) return to < from ? UP : DOWN;
  return to < from ? LEFT : RIGHT;
}

export function pathCost(grid: Grid, path: ArrayLike<number>): number {
  const { width } = grid;
  let straight = 0;
  let diagonal = 0;
  for (let i = 1; i < path.length; i++) {
    const gap = Math.abs(path[i] - path[i - 1]);
    // On a grid two tiles wide, a diagonal step can also change the index by one.
    const sideways = gap === 1 && (width !== 2 || path[i] >> 1 === path[i - 1] >> 1);
    if (sideways || gap === width) straight += costAt(grid, path[i]);
    else diagonal += costAt(grid, path[i]);
  }
  return straight + diagonal * Math.SQRT2;
}

/** A cost as people read it: whole, or rounded to a few places. */
export function formatCost(cost: number, places: number = 2): string {
  return Number.isInteger(cost) ? String(cost) : cost.toFixed(places);
}
