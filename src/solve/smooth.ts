// Drops the tiles of a path that a straight line can skip.
import { positionOf, type Grid } from '../maze/maze';
import { costAt, WATER } from '../maze/terrain';

const CANDIDATES = 6;

/** The corners of a path, both ends included. `isAvoided` tiles are crossed only where the path is. */
export function cornersOf(
  grid: Grid,
  path: readonly number[],
  isAvoided: (tile: number) => boolean,
): number[] {
  const last = path.length - 1;
  const indexes = new Map(path.map((tile, index) => [tile, index]));
  const isWet = (tile: number): boolean => grid.tiles[tile] === WATER;

  /** A line may leave the path only for ground that is no costlier than any that it replaces. */
  function canSkip(from: number, to: number): boolean {
    const wet = isWet(path[from]);
    const mayLeavePath = wet === isWet(path[to]);
    let costliest = 0;
    const isClear = everyTileOnLine(grid, path[from], path[to], (tile) => {
      const cost = costAt(grid, tile);
      const isOpen = cost < Infinity && mayLeavePath && isWet(tile) === wet && !isAvoided(tile);
      if (isOpen && cost === 1) return true;
      const index = indexes.get(tile) ?? -1;
      if (index > from && index <= to) return true;
      costliest = Math.max(costliest, cost);
      return isOpen;
    });
    if (!isClear) return false;
    // No tile costs less than 1, so a line over floor needs no pass.
    for (let index = from + 1; index <= to && costliest > 1; index++)
      if (costAt(grid, path[index]) < costliest) return false;
    return true;
  }

  /** Looks twice as far along the path each time, until that has failed three times running. */
  function horizonOf(from: number): number {
    let to = from + 1;
    for (let misses = 0; misses < 3 && to < last;) {
      to = Math.min(2 * to - from, last);
      misses = canSkip(from, to) ? 0 : misses + 1;
    }
    return to;
  }

  // The farthest corner may be a poor place to go on from, so keep the few farthest for each count of lines.
  const before = new Map<number, number>();
  for (let ends = [0]; ends[0] < last;) {
    const next = [];
    for (let to = horizonOf(ends[0]); to > ends[0] && next.length < CANDIDATES; to--) {
      const from = ends.find((end) => end + 1 === to || canSkip(end, to));
      if (from === undefined) continue;
      before.set(to, from);
      next.push(to);
    }
    ends = next;
  }

  // Back from the end, dropping any corner that a line from beyond the horizon makes needless.
  const corners: number[] = [];
  for (let at = last; at >= 0; at = before.get(at) ?? -1) {
    while (corners.length > 1 && canSkip(at, corners[corners.length - 2])) corners.pop();
    corners.push(at);
  }
  return corners.reverse().map((index) => path[index]);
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
