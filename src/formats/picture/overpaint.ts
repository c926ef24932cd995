// Paint is taken for floor, and green and red for the ends. Neither holds for a stroke or a blot.
import { tilesApart } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import type { Facts } from './facts';
import { countIn, DARK, GREEN, RED, strength } from './inks';
import { hasBothEnds } from './marks';
import { PAINTED } from './mosaic';
import { grown, type Rect } from './rects';
import { spread } from './regions';
import { meanWidth, middleOf, widthOf, type Band } from './rhythm';

/** In a band of fewer pixels, the smear of a mark looks the same. */
const MIN_WIDTH = 6;

/** Whether some paint may hide a wall, or may have been taken for a goal that it is not. */
export function* isOverpainted(facts: Facts): Work<boolean> {
  const { inks, grid, columns, rows, tones, marks, isLattice, gaps } = facts;
  if (marks.painted === undefined) return false;
  // Noise has every colour in one place.
  if (marks.goals.includes(marks.starts[0])) return true;
  // Green and red both lie in the maze, and one of them is a line that hides which spot is meant.
  if (marks.inside && !hasBothEnds(marks) && gaps?.length !== 2) return true;
  if (contestedGoals(facts).some((spot) => runsOver(facts, spot))) return true;

  const strays = yield* strayPaint(facts, marks.painted);
  const cellParity = gaps ? 1 : 0;
  for (const [y, row] of rows.entries()) {
    for (const [x, column] of columns.entries()) {
      const tile = y * grid.width + x;
      const isPaintedFloor = grid.tiles[tile] === FLOOR && tones[tile] === PAINTED;
      const isCell = isLattice && x % 2 === cellParity && y % 2 === cellParity;
      const mayHide = isPaintedFloor || column.narrow !== row.narrow;
      if (strays[tile] && mayHide && !isCell && !showsFloor(facts, column, row)) return true;

      if (widthOf(row) < MIN_WIDTH || widthOf(column) < MIN_WIDTH) continue;
      const value = inks.values[middleOf(row) * inks.width + middleOf(column)];
      if (grid.tiles[tile] === WALL && (value === GREEN || value === RED)) return true;
      if (isPaintedFloor && showsWall(facts, column, row)) return true;
    }
    if (y % 32 === 0) yield y / rows.length;
  }
  return false;
}

/** The painted floor that is no mark, and is joined to no end as a drawn solution is. */
function* strayPaint(
  { grid: { width, tiles }, marks, gaps = [] }: Facts,
  painted: Uint8Array,
): Work<Uint8Array> {
  const strays = painted.slice();
  const queue = new Int32Array(strays.length);
  const ends = [...marks.starts, ...marks.goals];
  if (!hasBothEnds(marks) && gaps.length <= 2) ends.push(...gaps);
  if (ends.length < 2 && gaps.length < 2) ends.push(tiles.indexOf(FLOOR), tiles.lastIndexOf(FLOOR));
  for (const end of ends)
    for (const tile of [end, end - 1, end + 1, end - width, end + width])
      if (strays[tile]) yield* spread(width, strays, tile, queue);
  return strays;
}

/** The red marks without which the maze would still have its two ends. */
function contestedGoals({ grid, marks, gaps = [] }: Facts): number[][] {
  const { redSpots, starts, goals } = marks;
  const hasGreen = starts.length > 0 && !redSpots.some((spot) => spot.includes(starts[0]));
  if (hasGreen) return redSpots.length > 1 && goals.length > 1 ? redSpots : [];
  const isAtGap = ([tile]: number[]): boolean =>
    gaps.some((gap) => tilesApart(grid, tile, gap) <= 2);
  return gaps.length === 2 ? redSpots.filter((spot) => !isAtGap(spot)) : [];
}

/** A mark keeps to its tiles, and a stroke goes on beyond them. */
function runsOver({ inks, grid, columns, rows }: Facts, spot: number[]): boolean {
  const span = (bands: Band[], indexes: number[]): number[] => [
    Math.round(bands[indexes.reduce((a, b) => Math.min(a, b))].from),
    Math.round(bands[indexes.reduce((a, b) => Math.max(a, b))].to),
  ];
  const xs = spot.map((tile) => tile % grid.width);
  const ys = spot.map((tile) => Math.floor(tile / grid.width));
  const [[left, right], [top, bottom]] = [span(columns, xs), span(rows, ys)];
  const rect = { left, top, right, bottom };
  const redIn = (part: Rect): number => countIn(inks, part, (value) => value === RED);
  return redIn(grown(rect, Math.round(meanWidth(columns)))) > 1.4 * redIn(rect);
}

/** A band without its soft edges. Of a thin one, that leaves the middle. */
function inside(band: Band, inset: number): number[] {
  const [from, to] = [Math.round(band.from + inset), Math.round(band.to - inset)];
  return from < to ? [from, to] : [middleOf(band), middleOf(band) + 1];
}

function isWall(value: number, darkWalls: boolean): boolean {
  return value <= DARK && strength(value, darkWalls) > 0.8 * DARK;
}

/** The shares of a tile where wall, and where floor, is seen past the paint. */
function seenIn({ inks, darkWalls }: Facts, column: Band, row: Band): number[] {
  const [[left, right], [top, bottom]] = [column, row].map((band) => inside(band, 1));
  return [darkWalls, !darkWalls].map(
    (isDark) =>
      countIn(inks, { left, top, right, bottom }, (value) => isWall(value, isDark)) /
      ((right - left) * (bottom - top)),
  );
}

function showsFloor(facts: Facts, column: Band, row: Band): boolean {
  const [wall, floor] = seenIn(facts, column, row);
  return floor > 4 * wall && floor > 0.1;
}

/** A letter on a mark keeps off the corners of its tile, and an outlined dot has floor round it. */
function showsWall(facts: Facts, column: Band, row: Band): boolean {
  const { inks, darkWalls } = facts;
  const [xs, ys] = [column, row].map((band) => {
    const [from, to] = inside(band, Math.max(2, widthOf(band) / 6));
    return [from, to - 1];
  });
  const isWallAt = (x: number, y: number): boolean =>
    isWall(inks.values[y * inks.width + x], darkWalls);
  if (!xs.some((x) => ys.some((y) => isWallAt(x, y)))) return false;
  const [wall, floor] = seenIn(facts, column, row);
  return wall > 4 * floor && wall > 0.07;
}
