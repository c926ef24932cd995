// The options `size` and `avoid`, turned into terms that every search knows.
import type { Grid } from '../maze/maze';
import { DX, DY, type Ways } from '../maze/steps';
import { costAt, MAX_COST, ROUGH, TERRAIN, WATER } from '../maze/terrain';

// A tile's rank says how bad it is: its cost, or above every cost one of these.
const WATER_RANK = MAX_COST + 1;
const WALL_RANK = MAX_COST + 2;
/** By kind, and 0 for rough ground. */
const RANKS = Uint16Array.from(TERRAIN, ({ cost = 0 }, kind) =>
  kind === WATER ? WATER_RANK : Math.min(cost, WALL_RANK),
);
/** By rank. */
const KINDS = Uint8Array.from({ length: WALL_RANK + 1 }, (_, rank) =>
  RANKS.includes(rank) ? RANKS.indexOf(rank) : ROUGH,
);

/**
 * The grid as a walker of size × size tiles finds it. Each tile takes the worst ground of the square
 * that has it at the top left, so the walker can be searched for as if it were one tile.
 */
export function gridForSize(grid: Grid, size: number): Grid {
  if (size === 1) return grid;
  const { width, height } = grid;
  const count = width * height;
  const ranks = new Uint16Array(count);
  for (let tile = 0; tile < count; tile++)
    ranks[tile] = RANKS[grid.tiles[tile]] || costAt(grid, tile);
  // Four squares that overlap make one of up to twice the side.
  for (let side = 1; side < size; side *= 2) {
    const shift = Math.min(side, size - side);
    const down = shift * width;
    for (let y = 0, tile = 0; y < height; y++) {
      for (let x = 0; x < width; x++, tile++) {
        ranks[tile] =
          x + shift < width && y + shift < height
            ? Math.max(
                ranks[tile],
                ranks[tile + shift],
                ranks[tile + down],
                ranks[tile + down + shift],
              )
            : WALL_RANK;
      }
    }
  }
  const tiles = new Uint8Array(count);
  const costs = grid.costs && new Uint8Array(count);
  for (let tile = 0; tile < count; tile++) {
    tiles[tile] = KINDS[ranks[tile]];
    if (costs) costs[tile] = ranks[tile];
  }
  return { width, height, tiles, costs };
}

/**
 * For each place where a walker would cover an avoided tile, the steps that may not end there. A
 * step is allowed if the walker covered that tile already, so that it can get off.
 */
export function barredSteps(
  { width }: Grid,
  avoid: readonly number[],
  size: number,
): Map<number, Ways> {
  const barred = new Map<number, Ways>();
  const covers = (column: number, row: number): boolean =>
    column >= 0 && row >= 0 && column < size && row < size;
  // For each column and row of the walker that an avoided tile could be in.
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      let ways = 0;
      for (let direction = 0; direction < 8; direction++)
        if (!covers(column + DX[direction], row + DY[direction])) ways |= 1 << direction;
      for (const avoided of avoid) {
        const tile = avoided - row * width - column;
        if (tile >= 0 && avoided % width >= column)
          barred.set(tile, (barred.get(tile) ?? 0) | ways);
      }
    }
  }
  return barred;
}
