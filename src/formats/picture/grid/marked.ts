// The grid that two marks show, if each is one tile of it.
import * as mask from '../../mask';
import type { Box } from '../../mask';
import type { Board } from '../board';
import { evenLayout, isThin, middleOf, pixelsOf, sideOf, tileUnder, type Layout } from '../layout';
import { isGrey } from '../scene/marks';
import type { Scene } from '../scene/scene';
import { sideNear } from './lattice';

/** With more, the marks are more likely specks of a drawing than its tiles. */
const MAX_TILES = 200 * 200;

/** Square tiles that fill a box. There is one such layout, or none. */
export function layoutsOfMarks({ marks, walls, painted }: Scene, box: Box): Layout[] {
  if (marks.length !== 2 || marks.some(isGrey)) return [];
  const guess = Math.sqrt((mask.areaOf(marks[0]) + mask.areaOf(marks[1])) / 2);
  if (mask.areaOf(box) > MAX_TILES * guess ** 2) return [];
  const shapes = mask.maskWhere(walls, (at) => walls.data[at] || painted.data[at]);
  const side = sideNear(guess, shapes, box);
  if (!side) return [];
  const layout = evenLayout(box, side, Math.round);
  const fillsTile = (mark: Box): boolean => {
    const tile = mask.boxAt(tileUnder(layout, mask.centreOf(mark)));
    const isSquare = mask.countOf(mask.crop(shapes, mark)) > 0.87 * mask.areaOf(mark);
    return isSquare && mask.coincide(pixelsOf(layout, tile), mark, Math.min(2, side / 4));
  };
  const isBoard = Math.min(layout.columns.length, layout.rows.length) >= 3;
  return isBoard && marks.every(fillsTile) ? [layout] : [];
}

/** Whether a picture that fits the marks' fine tiles is rather a coarser board, with the marks as dots in it. */
export function isCoarser(coarse: Board, fine: Board, passage: number): boolean {
  // An outer wall round many cells, each a passage wide, is proof enough.
  const isLarge = Math.min(coarse.columns.length, coarse.rows.length) >= 9;
  if (isThin(coarse) && fine.gaps && isLarge && passage <= 2 * sideOf(coarse.columns)) return true;
  const side = sideOf(fine.columns);
  const isCentred = (mark: Box): boolean => {
    const centre = mask.centreOf(mark);
    return mask.distance(middleOf(coarse, tileUnder(coarse, centre)), centre) <= 0.3 * side;
  };
  return (isThin(coarse) || sideOf(coarse.columns) >= 1.9 * side) && fine.marks.every(isCentred);
}
