import type { Grid } from './maze';
import { costAt, ENTERS } from './terrain';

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

/** Which steps there are: four, or eight that do or do not keep clear of corners. */
export interface Movement {
  readonly diagonal: boolean;
  /** A diagonal step needs only the tile that it ends on to be open. */
  readonly cutCorners: boolean;
}

/** A set of directions, one bit each. */
export type Ways = number;
const ALL_STRAIGHT: Ways = 0b1111;
export const ALL_WAYS: Ways = 0b11111111;

export function opposite(direction: Direction): Direction {
  return direction ^ 1;
}

/** The lowest direction in a set. `ways &= ways - 1` drops it. */
export function firstOf(ways: Ways): Direction {
  return 31 - Math.clz32(ways & (0 - ways));
}

/** The straight directions that lead towards a place `dx` columns right and `dy` rows down. */
export function towards(dx: number, dy: number): Ways {
  // The top bit of a number says that it is negative.
  return (dx >>> 31) | (((0 - dx) >>> 31) << 1) | ((dy >>> 31) << 2) | (((0 - dy) >>> 31) << 3);
}

// The rule for a legal step. `enters` has a bit for each value of a tile that the step may end on.
// These use shifts, not conditions: in a maze the processor cannot guess which sides are open.

/** The legal straight steps from a tile that is not at the grid's edge. */
export function straightWays(tiles: Uint8Array, width: number, tile: number, enters: number): Ways {
  return (
    ((enters >> tiles[(tile - 1) | 0]) & 1) |
    (((enters >> tiles[(tile + 1) | 0]) & 1) << 1) |
    (((enters >> tiles[(tile - width) | 0]) & 1) << 2) |
    (((enters >> tiles[(tile + width) | 0]) & 1) << 3)
  );
}

/** For each set of straight directions, the diagonal ones that pass between two of them. */
export const BETWEEN = Uint8Array.from({ length: 16 }, (_, clear) =>
  [0b0101, 0b1010, 0b0110, 0b1001].reduce(
    (ways, sides, i) => ((clear & sides) === sides ? ways | (16 << i) : ways),
    0,
  ),
);

/** The diagonal steps that end on a tile that may be entered, whatever they pass. */
export function diagonalWays(tiles: Uint8Array, width: number, tile: number, enters: number): Ways {
  return (
    (((enters >> tiles[(tile - width - 1) | 0]) & 1) << 4) |
    (((enters >> tiles[(tile + width + 1) | 0]) & 1) << 5) |
    (((enters >> tiles[(tile - width + 1) | 0]) & 1) << 6) |
    (((enters >> tiles[(tile + width - 1) | 0]) & 1) << 7)
  );
}

/** The legal steps from any tile, by default the straight ones. */
export function waysFrom(grid: Grid, tile: number, movement?: Movement): Ways {
  const { tiles, width } = grid;
  const enters = ENTERS[tiles[tile]];
  const x = tile % width;
  const inside =
    (x > 0 ? 1 << LEFT : 0) |
    (x < width - 1 ? 1 << RIGHT : 0) |
    (tile >= width ? 1 << UP : 0) |
    (tile + width < tiles.length ? 1 << DOWN : 0);
  let ways = 0;
  if (inside === ALL_STRAIGHT) {
    ways = straightWays(tiles, width, tile, enters);
    if (movement?.diagonal) ways |= diagonalWays(tiles, width, tile, enters);
  } else {
    for (let left = inside | BETWEEN[inside]; left !== 0; left &= left - 1)
      ways |= ((enters >> tiles[neighbour(grid, tile, firstOf(left))]) & 1) << firstOf(left);
  }
  if (!movement?.diagonal) return ways & ALL_STRAIGHT;
  return movement.cutCorners ? ways : ways & (ALL_STRAIGHT | BETWEEN[ways & ALL_STRAIGHT]);
}

/** The tile next to another in a direction, whether or not the step is legal. */
export function neighbour({ width }: Grid, tile: number, direction: Direction): number {
  return tile + DY[direction] * width + DX[direction];
}

/** How far a step in each direction moves a tile's index. */
export function offsetsOn({ width }: Grid): Int32Array {
  const offsets = new Int32Array(8);
  for (let direction = 0; direction < 8; direction++)
    offsets[direction] = DY[direction] * width + DX[direction];
  return offsets;
}

/** The tile that a legal step leads to, or -1. A diagonal step cuts no corner unless told to. */
export function stepFrom(
  grid: Grid,
  tile: number,
  direction: Direction,
  cutCorners: boolean = false,
): number {
  const ways = waysFrom(grid, tile, direction < 4 ? undefined : { diagonal: true, cutCorners });
  return ways & (1 << direction) ? neighbour(grid, tile, direction) : -1;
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

/** What the tiles that a path steps onto cost, summed apart for straight and diagonal steps. */
export function stepTotals(grid: Grid, path: ArrayLike<number>): [number, number] {
  const { width } = grid;
  let straight = 0;
  let diagonal = 0;
  for (let i = 1; i < path.length; i++) {
    const gap = Math.abs(path[i] - path[i - 1]);
    const isDiagonal =
      (gap === width + 1 || gap === width - 1) &&
      Math.abs((path[i] % width) - (path[i - 1] % width)) === 1 &&
      Math.floor(path[i] / width) !== Math.floor(path[i - 1] / width);
    if (isDiagonal) diagonal += costAt(grid, path[i]);
    else straight += costAt(grid, path[i]);
  }
  return [straight, diagonal];
}

/** The cost of a path whose steps are 1 and √2 long. */
export function pathCost(grid: Grid, path: ArrayLike<number>): number {
  const [straight, diagonal] = stepTotals(grid, path);
  return straight + diagonal * Math.SQRT2;
}

/** A cost as people read it: in full if it has up to three decimals, and otherwise rounded. */
export function formatCost(cost: number, places: number = 2): string {
  return Number(cost.toFixed(3)) === cost ? String(cost) : cost.toFixed(places);
}
