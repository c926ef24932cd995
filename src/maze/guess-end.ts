// Where a maze that marks no start or goal most likely has them.
import { ringOf } from './box';
import { MazeError } from './errors';
import { tileAt, tilesApart, type Grid, type Position } from './maze';
import { isSolid } from './terrain';

export interface Guess {
  /** Several are the ways out, of which the nearest is meant. */
  tiles: number[];
  why: string;
}

/**
 * A gap in the border, or else the first or last open tile. It avoids the `others`, which are the
 * other end. There must be two gaps, or any number if that end `isMarked`.
 */
export function guessEnd(
  grid: Grid,
  end: 'first' | 'last',
  others: readonly Position[],
  isMarked: boolean = false,
): Guess {
  const taken = new Set(others.map((other) => tileAt(grid, other)));
  // A mark may stand just inside its own gap, or next to where this end usually is.
  const isBesideMark = (tile: number): boolean =>
    isMarked &&
    [tile - grid.width, tile - 1, tile + 1, tile + grid.width].some(
      (next) => taken.has(next) && tilesApart(grid, tile, next) === 1,
    );
  const atEnd = (tiles: number[]): number => tiles[end === 'first' ? 0 : tiles.length - 1];
  const gaps = borderGaps(grid);
  const free = gaps.filter((gap) => !gap.some((tile) => taken.has(tile) || isBesideMark(tile)));
  const tiles = free.map(atEnd);
  if (isMarked && end === 'last' && tiles.length > 1)
    return { tiles, why: 'the nearest gap in the border' };
  if (isMarked ? tiles.length > 0 : gaps.length === 2)
    return { tiles: [atEnd(tiles)], why: 'a gap in the border' };

  const isOpen = (kind: number, tile: number): boolean => !isSolid(kind) && !taken.has(tile);
  const open = { first: grid.tiles.findIndex(isOpen), last: grid.tiles.findLastIndex(isOpen) };
  const opposite = end === 'first' ? 'last' : 'first';
  const which = isBesideMark(open[end]) && !isBesideMark(open[opposite]) ? opposite : end;
  const [tile] = open[which] < 0 ? taken : [open[which]];
  if (tile === undefined) throw new MazeError('The maze is all wall. It needs an open tile.');
  return { tiles: [tile], why: `the ${which} open tile` };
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
