// A picture can often be read in several ways: the corridors of a maze, in a margin, are the walls
// of another. The reading with the most points is taken.
import { OUTSIDE, WALL } from '../../maze/terrain';
import type { Facts } from './facts';
import { grown, sidesOf, wholeOf } from './rects';

const POINTS = {
  outerWall: 2,
  shapedWall: 1.25,
  /** The outer wall is one with the margin. */
  marginWall: 1,
  threeOrFourGaps: 0.5,
  noOuterWall: -1,
  darkWalls: 1,
  thinWalls: 4,
  marks: 3,
  shutInMarks: 1,
  twoGaps: 2,
  /** A corridor runs all the way round, as an outer wall would. */
  moat: -2.25,
  paintedPost: -2,
  partOfAnother: -4,
  /** For all of the floor, if it were cut off from the rest. */
  cutOff: -6,
  /** For all of an irregular board, if it were floor: obstacles take less room than the ground. */
  floor: 6,
};

/** A reading with fewer is the negative of some maze that could not be read. */
export const TOO_FEW = -2;
/** Two readings that are closer than this are both plausible. */
export const TOO_CLOSE = 0.6;

export function pointsFor(facts: Facts): { points: number; isSure: boolean } {
  const { count, darkWalls, isLattice } = facts;
  const [wall, ends] = [wallPoints(facts), endPoints(facts)];
  const faults =
    (hasMoat(facts) ? POINTS.moat : 0) +
    (facts.isPart ? POINTS.partOfAnother : 0) +
    (isLattice ? POINTS.paintedPost * count.paintedPosts : 0);
  const floorShare = count.floor / (count.floor + count.innerWalls);
  const points =
    wall +
    ends +
    faults +
    (darkWalls ? POINTS.darkWalls : 0) +
    (facts.style === 'thin' && !facts.wallIsMargin ? POINTS.thinWalls : 0) +
    POINTS.cutOff * (1 - facts.joined) +
    (isLattice ? 0 : POINTS.floor * (floorShare - 0.6));
  const hasPlainEnds =
    facts.marks.told.length > 0
      ? ends === POINTS.marks
      : ends === POINTS.twoGaps || (isLattice && isLarge(facts));
  const isPlain = darkWalls && wall === POINTS.outerWall && faults === 0 && facts.joined > 0.9;
  return { points, isSure: isPlain && hasPlainEnds };
}

/** Whether this is how the negative of a maze looks: its margin a wall, and its outer wall a corridor. */
export function looksInverted(facts: Facts): boolean {
  return (facts.wallIsMargin || facts.gaps?.length === 0) && !facts.isMarked && hasMoat(facts);
}

/** Whether both ends are marked on the maze itself, and not beside it. */
export function holdsMarks({ isMarked, marks }: Facts): boolean {
  return isMarked && marks.inside;
}

function wallPoints({ grid, gaps, wallIsMargin }: Facts): number {
  if (!gaps || gaps.length > 4) return POINTS.noOuterWall;
  if (gaps.length > 2) return POINTS.threeOrFourGaps;
  if (wallIsMargin) return POINTS.marginWall;
  return grid.tiles.includes(OUTSIDE) ? POINTS.shapedWall : POINTS.outerWall;
}

function endPoints(facts: Facts): number {
  const { marks, regions, count } = facts;
  const roomy = regions.filter((region) => region.length > count.floor / 10);
  const hasRoom = (tile: number): boolean => roomy.some((region) => region.includes(tile));
  if (holdsMarks(facts))
    return hasRoom(marks.starts[0]) && marks.goals.some(hasRoom)
      ? POINTS.marks
      : POINTS.shutInMarks;
  const isUsual = facts.darkWalls && !facts.grid.tiles.includes(OUTSIDE);
  return facts.gaps?.length === 2 && (isUsual || isLarge(facts)) ? POINTS.twoGaps : 0;
}

/** In a smaller maze, the outermost corridor often has only two breaks, like an outer wall. */
function isLarge({ grid }: Facts): boolean {
  return grid.width + grid.height > 30;
}

function hasMoat(facts: Facts): boolean {
  const { grid, gaps } = facts;
  if (gaps?.length === 2 && !facts.wallIsMargin) return false;
  const ring = sidesOf(grid.width, grown(wholeOf(grid), gaps ? -1 : 0)).flat();
  const breaks = ring.filter((tile) => grid.tiles[tile] === WALL).length;
  return breaks <= 2 && (facts.wallIsMargin || facts.isMarked || isLarge(facts));
}
