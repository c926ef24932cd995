// What the shape of a reading says of it: that it is surely a maze, or that it may be a maze's negative.
import { tileAt, type Position } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Region } from '../mask';
import { isBlocked, isFound, pixelOf, type Found, type Result, type Solved } from './attempt';
import { hasOuterWall, isGrid, isTree, markedTiles } from './board';
import { spotsOf } from './ends/ends';
import { isThin } from './layout';
import { reachOfDisc } from './pixels/enclosure';
import { twistOf } from './scene/locate';

/** Whether a grid has just one way between any two places, or has a wall at every post and none in any cell. */
export function isPlainMaze(found: Result): boolean {
  if (!isFound(found) || !isGrid(found.board) || isBlocked(found)) return false;
  const { board, floors } = found;
  if (board.tiles.data.includes(OUTSIDE)) return false;
  if (isTree(floors) && hasBranches(found) && !hasMoat(found)) return true;
  const { width, data } = board.tiles;
  const fits = (kind: number, tile: number): boolean => {
    const [x, y] = [(tile % width) % 2, Math.floor(tile / width) % 2];
    return x !== y || kind === (x ? FLOOR : WALL);
  };
  return !isThin(board) && floors.length === 1 && isWalled(found) && data.every(fits);
}

/** Whether there is much floor besides the path, unlike a drawn solution or a single wall that was taken for floor. */
export const hasBranches = ({ floors, path = [] }: Found): boolean =>
  mask.largestOf(floors) > Math.max(20, 1.3 * path.length);

/** Whether much of the way lies outside walls that wind like a maze's. A frame or a margin was then taken for floor. */
export function goesRound(found: Solved): boolean {
  const { board, scene, path } = found;
  const { location } = scene;
  if (board.gaps || !location?.isMain) return false;
  const isWinding = (wall: Region): boolean =>
    twistOf(wall) > 2.5 && 2 * mask.extentOf(wall) > mask.extentOf(location.all);
  if (!mask.findRegions(scene.walls, true).regions.some(isWinding)) return false;
  const outside = reachOfDisc(scene.walls, 1.4 * scene.passage);
  return path.filter((tile) => outside.data[pixelOf(found, tile)]).length > 0.4 * path.length;
}

/** A caption is floor too, but far less of it. */
function boxOfFloor({ board, floors }: Found): Box {
  const large: Box[] = floors.filter(({ size }) => 5 * size > mask.largestOf(floors));
  return large.reduce(mask.union, large[0] ?? mask.boxOf(board.tiles));
}

/** Whether a corridor runs all the way round, as the outer wall of a negative does. */
export function hasMoat(found: Found): boolean {
  const { width, data } = found.board.tiles;
  const ring = mask.ringOf(boxOfFloor(found), width);
  return ring.filter((at) => data[at] !== FLOOR).length <= Math.max(2, ring.length / 50);
}

/** A moat shows that the outer wall is only the margin round a negative. */
export const isWalled = (found: Found): boolean => hasOuterWall(found.board) && !hasMoat(found);

/** Whether wall and floor may be swapped. */
export function maySwap(found: Result): boolean {
  if (!isFound(found)) return false;
  const { board, floors } = found;
  const box = boxOfFloor(found);
  if (floors.length === 0) return true;
  // A drawn solution that goes a longer way may keep off the true walls.
  if (found.cutsShort && (floors.length > 1 || !found.scene.darkWalls || !isWalled(found)))
    return true;
  // An end that is shut into the very corner of the outer wall shows that wall to be a passage.
  const { width, height } = board.tiles;
  const isCorner = ({ x, y }: Position): boolean => x % (width - 1) === 0 && y % (height - 1) === 0;
  if (isBlocked(found) && board.gaps && spotsOf(found).some(isCorner)) return true;
  if (mask.extentOf(box) <= 3 || standOnFloor(found)) return false;
  // A maze seldom has a free corridor round dense blocks, but its negative does.
  const isDense = mask.countOf(mask.crop(board.tiles, box), WALL) > 0.3 * mask.areaOf(box);
  if (isDense && !isThin(board) && hasMoat(found) && isGrid(board)) return true;
  // The floor of a maze is in one piece, and its inner walls are not. In a negative it is the other way round.
  const marked = { ...board.tiles, data: board.tiles.data.slice() };
  // A mark could lie on either, so it parts neither.
  for (const place of markedTiles(board)) marked.data[tileAt(marked, place)] = WALL;
  const [walls, floor] = [marked, board.tiles].map((whole, i) => {
    const inner = mask.crop(whole, box);
    const { regions } = mask.regionsWhere(inner, (at) => inner.data[at] === (i ? FLOOR : WALL));
    return mask.largestOf(regions) / mask.sizeOf(regions);
  });
  return walls > (hasMoat(found) ? 0.8 : floor + 0.15);
}

/** Whether the user put the ends on pixels of floor, or a mark has only floor round it. One at a gap may lie in the margin. */
export function standOnFloor(found: Found): boolean {
  const { walls, painted, passage, stroke } = found.scene;
  const isClear = (mark: Box): boolean => {
    // A mark that fills a cell is too large to lie on its thin walls.
    if (3 * stroke < passage && mask.extentOf(mark) > 0.7 * passage) return true;
    const ring = mask.ringOf(mask.grow(mark, Math.min(3, mask.extentOf(mark))), walls.width);
    return ring.every((at) => walls.data[at] === 0) && ring.some((at) => !painted.data[at]);
  };
  const areGiven =
    !!found.path && !isGrid(found.board) && spotsOf(found).every(({ name }) => !name);
  return areGiven || spotsOf(found).some(({ mark, gap }) => mark && !gap && isClear(mark));
}
