// Drops the tiles of a path that a straight line can skip.
import { positionOf, type Grid } from '../maze/maze';
import { costAt, WATER } from '../maze/terrain';

/** The corners of a path, both ends included. `isAvoided` tiles are crossed only where the path is. */
export function cornersOf(
  grid: Grid,
  path: readonly number[],
  isAvoided: (tile: number) => boolean,
): number[] {
  const indexes = new Map(path.map((tile, index) => [tile, index]));
  const isWet = (tile: number): boolean => grid.tiles[tile] === WATER;

  /** A line may leave the path only for ground that is no costlier than any that it replaces. */
  function canSkip(from: number, to: number): boolean {
    let costliest = 0;
    const isClear = everyTileOnLine(grid, path[from], path[to], (tile) => {
      const index = indexes.get(tile) ?? -1;
      if (index > from && index <= to) return true;
      costliest = Math.max(costliest, costAt(grid, tile));
      const staysWetOrDry = isWet(tile) === isWet(path[from]) && isWet(tile) === isWet(path[to]);
      return costliest < Infinity && staysWetOrDry && !isAvoided(tile);
    });
    if (!isClear) return false;
    // Nothing is cheaper than 1, which spares a line over floor this pass.
    for (let index = from + 1; index <= to && costliest > 1; index++)
      if (costAt(grid, path[index]) < costliest) return false;
    return true;
  }

  /** Looks twice as far each time, until that has failed three times running, and then comes back. */
  function farthestFrom(from: number): number {
    let to = from + 1;
    for (let misses = 0; misses < 3 && to < path.length - 1;) {
      to = Math.min(2 * to - from, path.length - 1);
      misses = canSkip(from, to) ? 0 : misses + 1;
    }
    while (to > from + 1 && !canSkip(from, to)) to--;
    return to;
  }

  const corners = path.length > 0 ? [0] : [];
  for (let at = 0; at < path.length - 1;) {
    at = farthestFrom(at);
    while (corners.length > 1 && canSkip(corners[corners.length - 2], at)) corners.pop();
    corners.push(at);
  }
  return corners.map((index) => path[index]);
}

/**
 * Tests the tiles that a line between the centres of two tiles touches, but for the first. Where it
 * passes exactly through a corner, it touches the tiles on both sides.
 */
function everyTileOnLine(
  grid: Grid,
  from: number,
  to: number,
  test: (tile: number) => boolean,
): boolean {
  const a = positionOf(grid, from);
  const b = positionOf(grid, to);
  const columns = Math.abs(b.x - a.x);
  const rows = Math.abs(b.y - a.y);
  const across = Math.sign(b.x - a.x);
  const down = Math.sign(b.y - a.y) * grid.width;
  for (let tile = from, column = 0, row = 0; tile !== to;) {
    // Negative if the line leaves this tile by its side, positive if by its top or bottom.
    const exit = (2 * column + 1) * rows - (2 * row + 1) * columns;
    if (exit === 0 && !(test(tile + across) && test(tile + down))) return false;
    if (exit <= 0) {
      tile += across;
      column++;
    }
    if (exit >= 0) {
      tile += down;
      row++;
    }
    if (!test(tile)) return false;
  }
  return true;
}
