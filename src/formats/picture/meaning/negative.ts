// Tells a maze from its negative.
import { tileAt, type Position } from '../../../maze/maze';
import { FLOOR, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { isFound, type Attempt, type Found, type Result } from '../attempt';
import { markedTiles, type Board } from '../board';
import { isThin } from '../layout';
import { runsBesideFloor } from '../ends/trail';

/**
 * Whether wall and floor seem to be swapped. The floor of a maze is in one piece, and its inner
 * walls are not. In a negative, the outer wall becomes a corridor that runs all the way round.
 */
export function isNegative(board: Board): boolean {
  const { tiles } = board;
  const box = boxOfFloor(tiles);
  if (!box) return true;
  // A ring of floor round a single block is too small to tell.
  if (mask.extentOf(box) <= 3) return false;
  // A mark could lie on either, so it parts neither.
  const marked = { ...tiles, data: tiles.data.slice() };
  for (const place of markedTiles(board)) marked.data[tileAt(tiles, place)] = WALL;
  const unityOf = (kind: number, whole: Mask): number => {
    const inner = mask.crop(whole, box);
    const { regions } = mask.regionsWhere(inner, (at) => inner.data[at] === kind);
    return mask.largestOf(regions) / mask.sizeOf(regions);
  };
  return unityOf(WALL, marked) > (hasMoat(tiles, box) ? 0.8 : unityOf(FLOOR, tiles) + 0.15);
}

/** A caption is floor too, but far less of it. */
function boxOfFloor(tiles: Mask): Box | undefined {
  const floors = mask.regionsWhere(tiles, (at) => tiles.data[at] === FLOOR).regions;
  const least = mask.largestOf(floors) / 5;
  const large: Box[] = floors.filter(({ size }) => size > least);
  return large.length > 0 ? large.reduce(mask.union) : undefined;
}

/** Whether a corridor runs all the way round. */
function hasMoat(tiles: Mask, box: Box): boolean {
  const ring = mask.ringOf(box, tiles.width);
  return ring.filter((at) => tiles.data[at] !== FLOOR).length <= Math.max(2, ring.length / 50);
}

/** A blocked maze has a way in its negative: from each mark onto the outer wall, and along that. */
export function followsRim({ board: { tiles, gaps }, darkWalls, path = [] }: Found): boolean {
  // Round dark obstacles, a free border is the likelier.
  const box = (gaps ?? !darkWalls) && path.length > 5 && boxOfFloor(tiles);
  if (!box || !hasMoat(tiles, box)) return false;
  const moat = new Set(mask.ringOf(box, tiles.width));
  const inMoat = path.filter((tile) => moat.has(tile));
  return (
    inMoat.length > 0.7 * path.length && !moat.has(path[0]) && !moat.has(path[path.length - 1])
  );
}

/** Whether the tone that was taken for the wall seems to be the floor. */
export function isSwapped(result: Result): boolean {
  if (!isFound(result)) return false;
  if (runsBesideFloor(result.board, result.scene)) return true;
  return !standClear(result) && (isNegative(result.board) || isCornered(result));
}

/** Whether two marks lie in a network of strokes, or at its tips. A mark beside a wall has that along a whole side. */
export function areInStrokes(marks: Box[], walls: Mask, stroke: number): boolean {
  const isInStroke = (mark: Box): boolean => {
    const touched = mask.sidesOf(mask.grow(mark, 1)).map((side) => mask.crop(walls, side).data);
    return (
      mask.extentOf(mark) <= 2 * stroke &&
      touched.some((side) => side.includes(1)) &&
      touched.every((side) => side.includes(0))
    );
  };
  if (marks.length !== 2 || !marks.every(isInStroke)) return false;
  // Scattered obstacles have tips too. A network is in three pieces at most, as the marks cut it.
  const { regions } = mask.findRegions(walls, false);
  return mask.largestOf(regions) > Math.max(mask.sizeOf(regions) / 3, 20 * stroke ** 2);
}

/** Marks lie on the floor if they have bare floor all round them, or are in cells between thin walls. */
function standClear({ board, scene: { walls }, start, goals, path }: Attempt): boolean {
  const isCell = ({ x, y }: Position): boolean =>
    !!path && isThin(board) && x % 2 === 1 && y % 2 === 1;
  const ringRound = (mark: Box): number[] => mask.ringOf(mask.grow(mark, 3), walls.width);
  return [start, goals[0]].every(
    (end) => end?.mark && (isCell(end) || ringRound(end.mark).every((at) => walls.data[at] === 0)),
  );
}

/** An end that is shut into the very corner of the outer wall shows that wall to be a passage. */
function isCornered({ board: { tiles, gaps }, start, goals, path }: Found): boolean {
  const isCorner = (end?: Position): boolean =>
    !!end && end.x % (tiles.width - 1) === 0 && end.y % (tiles.height - 1) === 0;
  return !path && gaps !== undefined && [start, ...goals].some(isCorner);
}
