// Paint is taken for floor, and green and red for the ends. Neither holds for a stroke across walls.
import { FLOOR, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { DARK, GREEN, RED, strength, type Inks } from './inks';
import { PAINTED, type Board } from './mosaic';
import { middleOf, widthOf, type Band } from './rhythm';

/** In a band of fewer pixels, the smear of a mark looks the same. */
const MIN_WIDTH = 6;

/** Whether a mark's colour lies in the middle of a wall, or a wall shows round some paint. */
export function* hasPaintedWall(
  inks: Inks,
  { grid, columns, rows }: Board,
  tones: Uint8Array,
  darkWalls: boolean,
): Work<boolean> {
  for (const [y, row] of rows.entries()) {
    if (widthOf(row) < MIN_WIDTH) continue;
    for (const [x, column] of columns.entries()) {
      if (widthOf(column) < MIN_WIDTH) continue;
      const tile = y * grid.width + x;
      const value = inks.values[middleOf(row) * inks.width + middleOf(column)];
      if (grid.tiles[tile] === WALL && (value === GREEN || value === RED)) return true;
      const isPaintedFloor = grid.tiles[tile] === FLOOR && tones[tile] === PAINTED;
      if (isPaintedFloor && showsWall(inks, column, row, darkWalls)) return true;
    }
    if (y % 32 === 0) yield y / rows.length;
  }
  return false;
}

/** A letter on a mark keeps off the corners of its tile, and an outlined dot has floor round it. */
function showsWall({ width, values }: Inks, column: Band, row: Band, darkWalls: boolean): boolean {
  const wallShare = (x: number, y: number): number => {
    const value = values[y * width + x];
    return value > DARK ? 0.5 : strength(value, darkWalls) / DARK;
  };
  const inside = ({ from, to }: Band, inset: number): number[] => [
    Math.round(from + inset),
    Math.round(to - inset) - 1,
  ];
  const [xs, ys] = [column, row].map((band) => inside(band, Math.max(2, widthOf(band) / 6)));
  if (!xs.some((x) => ys.some((y) => wallShare(x, y) > 0.8))) return false;

  const [[left, right], [top, bottom]] = [column, row].map((band) => inside(band, 1));
  let [wall, floor] = [0, 0];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (wallShare(x, y) > 0.8) wall++;
      else if (wallShare(x, y) < 0.2) floor++;
    }
  }
  return wall > 4 * floor && wall > (widthOf(column) * widthOf(row)) / 20;
}
