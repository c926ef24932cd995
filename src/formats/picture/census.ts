// What can be counted on a grid that may be a maze.
import type { Grid } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { PAINTED, UNCLEAR } from './mosaic';

export interface Census {
  floor: number;
  innerWalls: number;
  /** Floor in corridors that are one tile wide. */
  narrow: number;
  /** Tiles that are neither wall nor floor. */
  unclear: number;
  /** Floor with something written on it. */
  blots: number;
  painted: number;
  paintedPosts: number;
  /** With the grid taken as cells, doors and posts: the share of each that is open. */
  openPosts: number;
  openDoors: number;
  openCells: number;
  /** Whether its cells seem to be only parts of the real ones. */
  hasSplitCells: boolean;
}

const [POST, DOOR, CELL] = [0, 1, 2];

/** Posts lie in even rows and columns where there is an outer wall, and else in odd ones. */
export function* takeCensus(
  { width, height, tiles }: Grid,
  tones: Uint8Array,
  blots: Uint8Array,
  isWalled: boolean,
): Work<Census> {
  const count = {
    floor: 0,
    innerWalls: 0,
    narrow: 0,
    unclear: 0,
    blots: 0,
    painted: 0,
    paintedPosts: 0,
  };
  const shift = isWalled ? 0 : 1;
  const [all, open] = [new Int32Array(3), new Int32Array(3)];
  const [shutColumns, shutRows] = [new Set<number>(), new Set<number>()];
  const liesBetweenWalls = (tile: number, step: number): boolean =>
    tiles[tile - step] === WALL && tiles[tile + step] === WALL;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      const kind = tiles[tile];
      if (kind === OUTSIDE) continue;
      const isInner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
      const role = ((x + shift) & 1) + ((y + shift) & 1);
      const isHiddenPost = role === POST && tones[tile] === PAINTED;
      if (isInner || role !== DOOR) {
        all[role]++;
        if (kind === FLOOR && !isHiddenPost) open[role]++;
      }
      if (tones[tile] === UNCLEAR || (kind === WALL && blots[tile])) count.unclear++;
      if (kind === WALL) {
        if (isInner) count.innerWalls++;
        if (isInner && role === DOOR && (x + shift) % 2 === 0) shutColumns.add((x + shift) / 2);
        else if (isInner && role === DOOR) shutRows.add((y + shift) / 2);
        continue;
      }
      count.floor++;
      count.blots += blots[tile];
      if (tones[tile] === PAINTED) count.painted++;
      if (isHiddenPost) count.paintedPosts++;
      if (isInner && (liesBetweenWalls(tile, 1) || liesBetweenWalls(tile, width))) count.narrow++;
    }
    if (y % 64 === 0) yield y / height;
  }
  const [openPosts, openDoors, openCells] = [POST, DOOR, CELL].map(
    (role) => open[role] / all[role],
  );
  // A cut through a cell would leave no post where it crosses an open door.
  const hasSplitCells =
    openPosts > 0 &&
    (areSplit(shutColumns, (width - 1) / 2 + shift) ||
      areSplit(shutRows, (height - 1) / 2 + shift));
  return { ...count, openPosts, openDoors, openCells, hasSplitCells };
}

/** Cells cut in two or three leave most lines without a wall. In a small maze, so may chance. */
function areSplit(usedLines: Set<number>, cells: number): boolean {
  if (cells < 4 || usedLines.size === 0 || usedLines.size > 0.55 * (cells - 1)) return false;
  return cells > 8 || [2, 3, 4].some((parts) => [...usedLines].every((line) => line % parts === 0));
}

/** The share of the columns that differ from the one before, or that of the rows if it is less. */
export function variety({ width, height, tiles }: Grid): number {
  const share = (lines: number, aside: number, length: number, along: number): number => {
    let differing = 0;
    for (let line = 1; line < lines; line++) {
      let [tile, left] = [line * aside, length];
      for (; left > 0 && tiles[tile] === tiles[tile - aside]; left--) tile += along;
      if (left > 0) differing++;
    }
    return differing / (lines - 1);
  };
  return Math.min(share(width, 1, height, width), share(height, width, width, 1));
}

/** Whether some row or column has no wall in it. */
export function isCutInTwo({ width, height, tiles }: Grid): boolean {
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (tiles[y * width + x] === WALL) columns[x] = rows[y] = 1;
  return columns.includes(0) || rows.includes(0);
}
