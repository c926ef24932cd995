// Why a grid that was found in a picture is not taken for a maze.
import { OUTSIDE } from '../../maze/terrain';
import { isCutInTwo, variety } from './census';
import type { Facts } from './facts';
import { quantile } from './pixels';
import { meanWidth, widthOf, type Band } from './rhythm';

const NO_MAZE = 'this picture shows no grid maze';

/** A later one came nearer to being a maze, so its message says more. */
export const DOUBTS = {
  grid: `${NO_MAZE}. It needs upright, evenly spaced walls in one colour, on a floor of another.`,
  corridors: `${NO_MAZE}: it has a grid, but no corridors that wind between walls.`,
  ends: `${NO_MAZE} with one outer wall, and no marks. If it is one, mark the start green and the goal red.`,
  colours: `${NO_MAZE} in two colours: a third lies where walls may be. Use one colour for all walls, and marks that fit in a cell.`,
  starts: 'this picture has several green marks, and green is the start. Keep one.',
  sheet:
    'this copy of a maze-tui sheet has lost too much detail to be read. Use the PNG as it was written.',
  shade:
    'the walls of this picture could be its dark parts or its light ones. Choose with --wall dark or --wall light.',
};

export type Doubt = keyof typeof DOUBTS;

export function doubtAbout(facts: Facts): Doubt | undefined {
  const { count, marks, isLattice, isMarked } = facts;
  if (isLattice ? count.hasSplitCells : !provesItsTiles(facts)) return 'grid';
  if (!hasCorridors(facts)) return 'corridors';
  if (!isMarked && !isEnclosed(facts)) return 'ends';
  // An end may stand on a post that is as large as a cell. In the negative of a maze, both do.
  const mayBeNegative = facts.wallIsMargin || (facts.gaps?.length ?? 0) > 4;
  const mayHide = facts.style === 'thin' || mayBeNegative ? 0 : 2;
  const hidesPosts = isLattice && count.paintedPosts > mayHide;
  // Rules were taken for one of the two colours, and the real one for paint.
  const isAllPaint = marks.patches > 0 && count.painted === count.floor;
  if (hidesPosts || isAllPaint || isShutIn(facts) || marks.isBuried || marks.patches > 4)
    return 'colours';
  return marks.starts.length > 1 ? 'starts' : undefined;
}

/** A mark that bleeds into its only doorway looks just like a hairline wall there. */
function isShutIn({ style, columns, marks, regions }: Facts): boolean {
  if (style !== 'thin' || widthOf(columns[0]) >= 3) return false;
  const ends = new Set([...marks.starts, ...marks.goals]);
  return regions.some((region) => region.length === 1 && ends.has(region[0]));
}

/** Any drawing is a grid of pixels. Without cells and posts, something else must show the tiles. */
function provesItsTiles({ grid, columns, rows, style, marks, count }: Facts): boolean {
  if (!isEven(columns) || !isEven(rows)) return false;
  const [across, down] = [columns, rows].map(meanWidth);
  const isSquare = Math.abs(across / down - 1) < 0.1;
  if (style === 'ruled' || (isSquare && marks.fillTiles)) return true;
  if (marks.spill) return false;
  if (Math.min(across, down) < 3)
    return isSquare && variety(grid) > 0.97 && count.narrow > 0.3 * count.floor;
  if (isSquare) return variety(grid) >= 0.7;
  return variety(grid) >= 0.9 && Math.min(grid.width, grid.height) > 8;
}

/** Whether every other band is as wide as those between. */
function isEven(bands: Band[]): boolean {
  const [even, odd] = [0, 1].map((parity) =>
    quantile(bands.filter((_, i) => i % 2 === parity).map(widthOf), 0.5),
  );
  return Math.max(even, odd) - 0.5 < 1.3 * Math.min(even, odd);
}

/** Graph paper has every door shut, a field of dots has none shut, and a chessboard falls apart. */
function hasCorridors({ grid, columns, count, joined, isLattice, isMarked }: Facts): boolean {
  if (count.innerWalls === 0 || (isLattice && count.openDoors <= 0.25)) return false;
  if (count.floor < 0.25 * (count.floor + count.innerWalls)) return false;
  const side = Math.min(grid.width, grid.height);
  if (isMarked) return joined >= 0.4 && (side >= 5 || meanWidth(columns) >= 10);
  // Many an icon or letter is a tiny maze.
  const least = isLattice ? 7 : 9;
  if (side < least - 2 || grid.tiles.length < least ** 2) return false;
  return variety(grid) >= 0.7 && joined >= 0.75 && (!isLattice || count.openDoors < 0.9);
}

/** Without marks, a crossword or a bar code must not pass, nor a page of several mazes. */
function isEnclosed({ grid, gaps, isLattice, wallIsMargin }: Facts): boolean {
  if (!gaps) return isLattice;
  const isShaped = grid.tiles.includes(OUTSIDE);
  if (gaps.length > 2 && (isShaped || isCutInTwo(grid))) return false;
  return isLattice || (gaps.length <= 4 && !isShaped && !wallIsMargin);
}
