// Where a maze that marks no start or goal most likely has them.
import { ringOf } from './box';
import { MazeError } from './errors';
import { tilesApart, type Grid } from './maze';
import { isSolid } from './terrain';

export interface Guess {
  /** One tile, or several exits of which the caller takes the nearest. */
  tiles: number[];
  why: string;
}

type End = 'first' | 'last';

const atEnd = (tiles: number[], end: End): number => tiles[end === 'first' ? 0 : tiles.length - 1];

/** One of just two gaps in the border, or else the first or last open tile. It avoids the `taken` tiles. */
export function guessEnd(grid: Grid, end: End, taken: Set<number>): Guess {
  const gaps = borderGaps(grid);
  const free = gaps.filter((gap) => !gap.some((tile) => taken.has(tile)));
  if (gaps.length !== 2 || free.length === 0) return openTile(grid, end, taken);
  return { tiles: [atEnd(free.flat(), end)], why: 'a gap in the border' };
}

/** The same where the other end is marked. Then any number of gaps will do. */
export function guessFromMarks(grid: Grid, end: End, marks: Set<number>): Guess {
  // A mark may stand just inside its own gap, or next to where this end usually is.
  const isAtMark = (tile: number): boolean =>
    [0, -1, 1, -grid.width, grid.width].some(
      (step) => marks.has(tile + step) && tilesApart(grid, tile, tile + step) <= 1,
    );
  const tiles = borderGaps(grid).flatMap((gap) => (gap.some(isAtMark) ? [] : atEnd(gap, end)));
  if (end === 'last' && tiles.length > 1) return { tiles, why: 'the nearest gap in the border' };
  if (tiles.length > 0) return { tiles: [tiles[0]], why: 'a gap in the border' };
  const usual = openTile(grid, end, marks);
  const opposite = openTile(grid, end === 'first' ? 'last' : 'first', marks);
  return isAtMark(usual.tiles[0]) && !isAtMark(opposite.tiles[0]) ? opposite : usual;
}

function openTile({ tiles }: Grid, end: End, taken: Set<number>): Guess {
  const isFree = (kind: number, tile: number): boolean => !isSolid(kind) && !taken.has(tile);
  const free = end === 'first' ? tiles.findIndex(isFree) : tiles.findLastIndex(isFree);
  const [tile] = free < 0 ? taken : [free];
  if (tile === undefined) throw new MazeError('The maze is all wall. It needs an open tile.');
  return { tiles: [tile], why: `the ${end} open tile` };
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
