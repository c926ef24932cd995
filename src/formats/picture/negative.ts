// Tells a maze from its negative.
import { tileAt } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Mask } from '../mask';
import type { Board } from './board';
import { tileUnder } from './layout';

/**
 * Whether wall and floor seem to be swapped. The floor of a maze is in one piece, and its inner
 * walls are not. In a negative, the outer wall becomes a corridor that runs all the way round.
 */
export function isNegative(board: Board): boolean {
  const { tiles } = board;
  // A caption is floor too, but far less of it.
  const floors = mask.regionsWhere(tiles, (at) => tiles.data[at] === FLOOR).regions;
  const least = mask.largestOf(floors) / 5;
  const large: Box[] = floors.filter(({ size }) => size > least);
  if (large.length === 0) return true;
  const box = large.reduce(mask.union);
  // A ring of floor round a single block is too small to tell.
  if (mask.extentOf(box) <= 3) return false;
  // A mark could lie on either, so it parts neither.
  const marked = { ...tiles, data: tiles.data.slice() };
  for (const mark of board.marks)
    marked.data[tileAt(tiles, tileUnder(board, mask.centreOf(mark)))] = WALL;
  const unityOf = (kind: number, whole: Mask): number => {
    const inner = mask.crop(whole, box);
    const { regions } = mask.regionsWhere(inner, (at) => inner.data[at] === kind);
    return mask.largestOf(regions) / mask.sizeOf(regions);
  };
  const ring = mask.ringOf(box, tiles.width);
  const hasMoat =
    ring.filter((at) => tiles.data[at] !== FLOOR).length <= Math.max(2, ring.length / 50);
  return unityOf(WALL, marked) > (hasMoat ? 0.8 : unityOf(FLOOR, tiles) + 0.15);
}
