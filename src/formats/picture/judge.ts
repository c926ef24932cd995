// Whether a mosaic shows a maze when one of its two shades is taken for wall, and how surely.
import type { Grid } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import type { Inks } from './inks';
import { findMarks, type Board, type Marks } from './marks';
import { DARK_TILE, PAINTED, UNCLEAR, type Mosaic } from './mosaic';
import { crop, outlineOf, sideShares, wholeOf, type Outline } from './outline';
import { grown, quantile } from './pixels';
import { layerOf, regionsOf } from './regions';
import type { Band } from './rhythm';

export interface Candidate extends Board {
  style: Mosaic['style'];
  darkWalls: boolean;
  /** Missing on an open board, which has no outer wall. */
  gaps?: number[];
  marks: Marks;
  /** Whether paint other than the marks fills some tiles. */
  isPainted: boolean;
  /** Of several readings of a picture, the one with the most points is taken. */
  points: number;
  /** Whether no other reading need be looked for. */
  isSure: boolean;
}

/** Why a reading was turned down. A later one in this list came nearer to being a maze. */
export const DOUBTS = [
  'no grid',
  'no maze',
  'no ends',
  'hidden walls',
  'two starts',
  'either shade',
] as const;
export type Doubt = (typeof DOUBTS)[number];

const POINTS = {
  wall: 2,
  wideWall: 1,
  shapedWall: 1.75,
  leakyWall: 0.5,
  dark: 1,
  gaps: 2,
  marks: 3,
  thin: 4,
  moat: -2.25,
};

/** Walls, and floor for all else. */
export function gridOf({ columns, rows, tones }: Mosaic, wallTone: number): Grid {
  const tiles = new Uint8Array(tones.length);
  for (let tile = 0; tile < tones.length; tile++)
    tiles[tile] = tones[tile] === wallTone ? WALL : FLOOR;
  return { width: columns.length, height: rows.length, tiles };
}

export function* judge(
  inks: Inks,
  mosaic: Mosaic,
  wallTone: number,
  mayBeOpen: boolean,
): Work<Candidate | Doubt> {
  const whole = gridOf(mosaic, wallTone);
  if (whole.width < 3 || whole.height < 3) return 'no grid';
  const outline = yield* outlineOf(whole);
  const walled = outline ? yield* weigh(inks, mosaic, wallTone, outline) : 'no grid';
  if (typeof walled !== 'string' || !mayBeOpen) return walled;
  // An outline that is not a rectangle may be a mere pocket among the obstacles of an open board.
  if (
    outline &&
    !outline.grid.tiles.includes(OUTSIDE) &&
    outline.grid.tiles.length > whole.tiles.length / 2
  )
    return walled;
  return yield* weigh(inks, mosaic, wallTone, { rect: wholeOf(whole), grid: whole });
}

function* weigh(
  inks: Inks,
  mosaic: Mosaic,
  wallTone: number,
  { rect, grid, gaps }: Omit<Outline, 'gaps'> & Partial<Outline>,
): Work<Candidate | Doubt> {
  const { style } = mosaic;
  const columns = mosaic.columns.slice(rect.left, rect.right);
  const rows = mosaic.rows.slice(rect.top, rect.bottom);
  if (rect.left < 0 || rect.top < 0 || columns.length !== grid.width || rows.length !== grid.height)
    return 'no grid';
  const [tones, blots] = [mosaic.tones, mosaic.blots].map((layer) =>
    crop(mosaic.columns.length, layer, rect),
  );
  const board = { grid, columns, rows };
  const count = yield* census(grid, tones, blots, gaps ? 0 : undefined);
  if (count.unclear > 0) return 'no grid';

  const isLattice =
    count.postShare > (style === 'thin' ? 0.7 : 0.9) &&
    count.cellShare > (style === 'thin' ? 0.7 : 0.95);
  const isEven = [columns, rows].every((bands) => unevenness(bands) < 1.3);
  if (!isLattice && (style === 'thin' || !isEven)) return 'no grid';
  const blotsAllowed = style === 'ruled' ? Infinity : isLattice ? 6 + count.floor / 50 : 0;
  if (count.blots > blotsAllowed || (mosaic.strays && style === 'blocks' && !isLattice))
    return 'no grid';
  if (isLattice && count.paintedPosts > (style === 'thin' ? 0 : 2)) return 'hidden walls';
  if (style === 'thin') {
    if (!gaps || !columns[0].narrow || !rows[0].narrow) return 'no grid';
    raisePosts(grid);
  }

  const marks = yield* findMarks(inks, board, gaps?.length && gaps.length <= 8 ? gaps : []);
  const isMarked = marks.starts.length > 0 && marks.goals.length > 0;
  const regions = yield* regionsOf(grid.width, layerOf(grid, FLOOR));
  // Two regions, since a maze may have no way through.
  const joined = ((regions[0]?.length ?? 0) + (regions[1]?.length ?? 0)) / count.floor;
  if (!(joined >= (isMarked ? 0.4 : 0.7)) || count.innerWalls === 0) return 'no maze';
  const isWide =
    gaps !== undefined && grid.tiles.length < mosaic.tones.length && wallTone === mosaic.tones[0];
  if (isLattice) {
    if (count.doorShare < 0.25 || count.doorShare > (isMarked ? 0.98 : 0.9) || count.floor < 7)
      return 'no maze';
  } else {
    if (!showsItsTiles(board, style, marks, count)) return 'no grid';
    if (
      !isMarked &&
      (!gaps ||
        isWide ||
        gaps.length > 4 ||
        grid.tiles.includes(OUTSIDE) ||
        Math.min(grid.width, grid.height) < 5)
    )
      return 'no ends';
  }
  if (marks.isBuried) return 'hidden walls';
  if (marks.starts.length > 1) return 'two starts';

  if (!isLattice && count.painted > 8) {
    const painted = yield* regionsOf(
      grid.width,
      tones.map((tone) => (tone === PAINTED ? 1 : 0)),
    );
    if (painted.length > marks.goals.length + 5) return 'hidden walls';
  }
  if (!isMarked && gaps && gaps.length > 2 && grid.tiles.includes(OUTSIDE)) return 'no ends';

  const darkWalls = wallTone === DARK_TILE;
  const isRoomy = (tile: number): boolean =>
    regions
      .slice(0, 10)
      .some((region) => region.length > count.floor / 10 && region.includes(tile));
  const hasMarks =
    isMarked && marks.inside && isRoomy(marks.starts[0]) && marks.goals.some(isRoomy);
  // The outer corridor of a small maze can pass for a wall with two gaps, and the other way round.
  const isLarge = grid.width + grid.height > 30;
  const hasGaps = gaps?.length === 2 && (darkWalls || isLarge);
  const ring = grown(wholeOf(grid), gaps ? -1 : 0);
  const shares = sideShares(grid.width, grid.tiles, ring, (kind) => kind === WALL);
  const ringWalls =
    (shares[0] + shares[2]) * (ring.right - ring.left) +
    (shares[1] + shares[3]) * (ring.bottom - ring.top);
  const hasMoat = ringWalls < 2.5 && (isWide || isLarge || isMarked);
  const wall = wallPoints(grid, gaps, isWide);
  const points =
    wall +
    (darkWalls ? POINTS.dark : 0) +
    (hasMarks ? POINTS.marks : isMarked && marks.inside ? 1 : hasGaps ? POINTS.gaps : 0) +
    (style === 'thin' ? POINTS.thin : 0) +
    (hasMoat ? POINTS.moat : 0) +
    6 * (joined - 1) +
    (isLattice ? 0 : 6 * (count.floor / (count.floor + count.innerWalls) - 0.6)) -
    (isLattice ? 2 * count.paintedPosts : 0);
  const isSure =
    darkWalls &&
    wall === POINTS.wall &&
    !hasMoat &&
    joined > 0.9 &&
    (hasMarks || (hasGaps && marks.told.length === 0)) &&
    !(isLattice && count.paintedPosts);
  const isPainted = count.painted > marks.starts.length + marks.goals.length;
  return { ...board, style, darkWalls, gaps, marks, isPainted, points, isSure };
}

function wallPoints(grid: Grid, gaps: number[] | undefined, isWide: boolean): number {
  if (!gaps) return -1;
  if (gaps.length > 2) return gaps.length > 4 ? -1 : POINTS.leakyWall;
  if (isWide) return POINTS.wideWall;
  return grid.tiles.includes(OUTSIDE) ? POINTS.shapedWall : POINTS.wall;
}

/** The ratio of the widths of every other band to those between. */
function unevenness(bands: Band[]): number {
  const [even, odd] = [0, 1].map((parity) =>
    quantile(
      bands.filter((_, i) => i % 2 === parity).map(({ from, to }) => to - from),
      0.5,
    ),
  );
  return (Math.max(even, odd) - 0.5) / Math.min(even, odd);
}

/** Any drawing is a grid of pixels. Without cells and posts, something else must prove the tiles. */
function showsItsTiles(
  { grid, columns, rows }: Board,
  style: string,
  marks: Marks,
  count: Census,
): boolean {
  const [across, down] = [columns, rows].map(
    (bands) => (bands[bands.length - 1].to - bands[0].from) / bands.length,
  );
  if (style === 'ruled') return true;
  const isSquare = Math.abs(across / down - 1) < 0.1;
  if (marks.fillTiles && isSquare) return true;
  const used = Math.min(usedShare(grid, true), usedShare(grid, false));
  if (Math.min(across, down) < 3)
    return isSquare && used > 0.97 && count.narrow > 0.3 * count.floor;
  return used >= (isSquare ? 0.7 : 1) && (isSquare || Math.min(grid.width, grid.height) > 8);
}

/** The share of the columns, or rows, that differ from the one before. */
function usedShare({ width, height, tiles }: Grid, upright: boolean): number {
  const [lines, length, aside, along] = upright
    ? [width, height, 1, width]
    : [height, width, width, 1];
  let used = 0;
  for (let line = 1; line < lines; line++) {
    let i = 0;
    while (i < length && tiles[line * aside + i * along] === tiles[(line - 1) * aside + i * along])
      i++;
    if (i < length) used++;
  }
  return used / (lines - 1);
}

/** A drawing in lines has no post where no wall meets it, and a grid has. */
export function raisePosts({ width, height, tiles }: Grid): void {
  for (let y = 0; y < height; y += 2)
    for (let x = 0; x < width; x += 2)
      if (tiles[y * width + x] === FLOOR) tiles[y * width + x] = WALL;
}

interface Census {
  floor: number;
  innerWalls: number;
  /** Floor in corridors that are one tile wide. */
  narrow: number;
  unclear: number;
  blots: number;
  painted: number;
  paintedPosts: number;
  /** Where the grid is taken as cells, doors and posts: how many posts are wall, and others open. */
  postShare: number;
  cellShare: number;
  doorShare: number;
}

/** `post` is 0 if posts lie in even rows and columns. An open board may have them in odd ones. */
function* census(
  { width, height, tiles }: Grid,
  tones: Uint8Array,
  blots: Uint8Array,
  post = 1,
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
  // By how many of a tile's coordinates are those of a cell: posts, doors, cells.
  const [all, open] = [new Int32Array(3), new Int32Array(3)];
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (tiles[tile] === OUTSIDE) continue;
      const isInner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
      const role = ((x + post) & 1) + ((y + post) & 1);
      if (isInner || role !== 1) all[role]++;
      if (tones[tile] === UNCLEAR || (blots[tile] && tiles[tile] === WALL)) count.unclear++;
      if (tiles[tile] === WALL) {
        if (isInner) count.innerWalls++;
        continue;
      }
      count.floor++;
      count.blots += blots[tile];
      if (tones[tile] === PAINTED) count.painted++;
      if (tones[tile] === PAINTED && role === 0) count.paintedPosts++;
      else if (isInner || role !== 1) open[role]++;
      if (
        isInner &&
        ((tiles[tile - 1] === WALL && tiles[tile + 1] === WALL) ||
          (tiles[tile - width] === WALL && tiles[tile + width] === WALL))
      )
        count.narrow++;
    }
    if (y % 64 === 0) yield y / height;
  }
  return {
    ...count,
    postShare: 1 - open[0] / all[0],
    doorShare: open[1] / all[1],
    cellShare: open[2] / all[2],
  };
}
