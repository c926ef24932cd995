// Where a maze that marks no start or goal most likely has them.
import { ringOf } from './box';
import { MazeError } from './errors';
import { tileAt, tilesApart, type Grid, type Position } from './maze';
import { isSolid } from './terrain';

export interface Guess {
  tile: number;
  why: string;
}

/**
 * A gap in the border, or else the first or last open tile. It avoids the other end. There must be
 * two gaps, or one if the other end `isMarked`.
 */
export function guessEnd(
  grid: Grid,
  end: 'first' | 'last',
  otherEnd: Position | undefined,
  isMarked: boolean = false,
): Guess {
  const other = otherEnd ? tileAt(grid, otherEnd) : -1;
  const gaps = borderGaps(grid);
  const free = gaps.filter((gap) => !gap.includes(other));
  if (gaps.length === 2 || (isMarked && gaps.length === 1 && free.length === 1)) {
    const tile = end === 'first' ? free[0][0] : free[free.length - 1].slice(-1)[0];
    return { tile, why: 'a gap in the border' };
  }
  const { tiles } = grid;
  const isOpen = (kind: number, tile: number): boolean => !isSolid(kind) && tile !== other;
  const last = tiles.findLastIndex(isOpen);
  // A start may be marked where the goal usually is.
  const isTaken = isMarked && tilesApart(grid, last, other) === 1;
  const which = isTaken ? 'first' : end;
  const tile = which === 'first' ? tiles.findIndex(isOpen) : last;
  if (tile < 0 && other < 0) throw new MazeError('The maze is all wall. It needs an open tile.');
  return { tile: tile < 0 ? other : tile, why: `the ${which} open tile` };
}

/** The runs of open tiles in a border that is mostly wall, each and all in reading order. */
function borderGaps({ width, height, tiles }: Grid): number[][] {
  if (width < 3 || height < 3) return [];
  const ring = ringOf({ left: 0, top: 0, right: width, bottom: height }, width);
  if (2 * ring.filter((tile) => isSolid(tiles[tile])).length <= ring.length) return [];
  const firstWall = ring.findIndex((tile) => isSolid(tiles[tile]));
  const runs: number[][] = [];
  for (const tile of [...ring.slice(firstWall), ...ring.slice(0, firstWall)]) {
    if (isSolid(tiles[tile])) runs.push([]);
    else runs[runs.length - 1].push(tile);
  }
  return runs
    .filter((run) => run.length > 0)
    .map((run) => run.sort((a, b) => a - b))
    .sort((a, b) => a[0] - b[0]);
}
