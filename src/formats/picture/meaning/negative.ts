// Tells a maze from its negative.
import { tileAt, type Position } from '../../../maze/maze';
import { FLOOR, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { isFound, type Attempt, type Found, type Result } from '../attempt';
import { isGrid, markedTiles, type Board } from '../board';
import { isGiven } from '../ends/ends';
import { isNeutral } from '../image/colour';
import { coveredBy, isThin, middleOf, sideOf } from '../layout';
import { isGrey } from '../scene/marks';
import type { Scene } from '../scene/scene';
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
export function followsRim({ board, darkWalls, path = [] }: Found): boolean {
  const { tiles, gaps } = board;
  // Round dark obstacles, a free border is the likelier.
  const box = (gaps ?? !darkWalls) && path.length > 5 && boxOfFloor(tiles);
  if (!box || !hasMoat(tiles, box)) return false;
  const moat = new Set(mask.ringOf(box, tiles.width));
  // A dense maze seldom has an unbroken loop round it, so there any way is in doubt.
  const isDense =
    !isThin(board) && mask.countOf(mask.crop(tiles, box), WALL) > 0.35 * mask.areaOf(box);
  if (isDense && [...moat].every((tile) => tiles.data[tile] === FLOOR)) return true;
  const inMoat = path.map((tile) => moat.has(tile));
  return inMoat.filter(Boolean).length > 0.7 * path.length && !inMoat[0] && !inMoat.at(-1);
}

/** The walls of a blocked maze are in one piece, so its negative has a way. But that has a moat, or gaps with no marks in them. */
export function mayRunOnWalls({ board: { tiles, gaps }, start, goals }: Found): boolean {
  const doors = [start, ...goals].filter((end) => end?.gap && end.mark);
  const isSound = !gaps || (!!start?.mark && gaps.length === doors.length);
  return !isSound || hasMoat(tiles, boxOfFloor(tiles) ?? mask.boxOf(tiles));
}

/** Whether the tone that was taken for the wall seems to be the floor. */
export function isSwapped(result: Result): boolean {
  if (!isFound(result)) return false;
  if (runsBesideFloor(result.board, result.scene)) return true;
  return (
    !standOnFloor(result) &&
    (isNegative(result.board) || isCornered(result) || hasFalseGaps(result))
  );
}

/** Gaps that are no ends must each cut the walls in two. If they do not, they are where the walls of the negative meet its outer wall. */
function hasFalseGaps({ board, scene, start, goals, path = [] }: Attempt): boolean {
  const { tiles, gaps = [] } = board;
  // A blocked maze has such gaps too, and on white paper it is likelier than a negative.
  if (!isGrid(board) || (path.length === 0 && isNeutral(scene.tones.light))) return false;
  const ends = path.length > 0 ? [start, goals[0]] : [];
  const unused = gaps.length - ends.filter((end) => end?.gap ?? isGiven(end)).length;
  if (unused <= 0 || !hasThinMargin(board, scene.walls)) return false;
  const isWall = (at: number): boolean =>
    tiles.data[at] === WALL || at === path[0] || at === path.at(-1);
  return mask.regionsWhere(tiles, isWall).regions.length < Math.max(2, unused);
}

/** Whether the floor's tone runs round the board just one tile wide, as an outer wall would. */
function hasThinMargin(board: Board, walls: Mask): boolean {
  const picture = mask.boxOf(walls);
  const beyond = mask.grow(coveredBy(board), Math.floor(1.5 * sideOf(board.columns)) + 1);
  if (!mask.encloses(picture, mask.grow(coveredBy(board), 1))) return false;
  return (
    !mask.encloses(picture, beyond) ||
    mask.ringOf(beyond, walls.width).every((at) => walls.data[at])
  );
}

/** Whether a mark cuts a stroke or lies at its tip. One that is beside a wall has that along a whole side. */
function isInStroke(mark: Box, walls: Mask): boolean {
  const sides = mask.sidesOf(mask.grow(mark, 1)).map((side) => mask.crop(walls, side).data);
  const [walled, ...more] = sides.filter((side) => !side.includes(0));
  // At a junction, a stroke leads away from the walled side.
  const rest = walled ? [sides[3 - sides.indexOf(walled)]] : sides;
  return more.length === 0 && rest.some((side) => side[side.length >> 1] === 1);
}

const isSmall = (mark: Box, { stroke }: Scene): boolean => mask.extentOf(mark) <= 2 * stroke;

/** Whether two small marks lie in a network of strokes. */
export function areInStrokes(scene: Scene): boolean {
  const { marks, walls, painted, stroke } = scene;
  if (marks.length !== 2 || !marks.every((it) => isSmall(it, scene) && isInStroke(it, walls)))
    return false;
  // Scattered obstacles have tips too. A network is mostly one piece.
  const { regions } = mask.regionsWhere(walls, (at) => walls.data[at] || painted.data[at]);
  return mask.largestOf(regions) > Math.max(mask.sizeOf(regions) / 2, 20 * stroke ** 2);
}

/** Whether the marks at the ends, or the pixels that the user gave, show which tone is the floor. */
export function standOnFloor({ board, scene, start, goals, path }: Attempt): boolean {
  const { walls, painted, location } = scene;
  const isCell = ({ x, y }: Position): boolean =>
    !!path && isThin(board) && x % 2 === 1 && y % 2 === 1;
  const isClear = (mark: Box): boolean =>
    mask
      .ringOf(mask.grow(mark, Math.min(3, mask.extentOf(mark))), walls.width)
      .every((at) => walls.data[at] === 0);
  const ends = [start, goals[0]];
  const isBare = (end?: Position): boolean =>
    !!end && !painted.data[tileAt(walls, middleOf(board, end))];
  if (path && !isGrid(board) && ends.every(isGiven) && ends.some(isBare)) return true;
  if (ends.every((end) => end?.mark && (isCell(end) || isClear(end.mark)))) return true;
  // A mark at a gap tells nothing, as it may lie in the margin.
  const inner = ends.flatMap((end) => (end?.mark && !end.gap && !isGrey(end.mark) ? end.mark : []));
  if (inner.some(isClear)) return true;
  // Among few walls, less will do.
  return (
    3 * mask.countOf(board.tiles, WALL) <= board.tiles.data.length &&
    inner.some((mark) => location && mask.overlap(location.all, mark)) &&
    inner.every((mark) => isSmall(mark, scene) && !isInStroke(mark, walls))
  );
}

/** An end that is shut into the very corner of the outer wall shows that wall to be a passage. */
function isCornered({ board: { tiles, gaps }, start, goals, path }: Found): boolean {
  const isCorner = (end?: Position): boolean =>
    !!end && end.x % (tiles.width - 1) === 0 && end.y % (tiles.height - 1) === 0;
  return !path && gaps !== undefined && [start, ...goals].some(isCorner);
}
