// The grid that two marks show, if each is one tile of it, or a dot in the middle of one.
import * as mask from '../../mask';
import type { Box } from '../../mask';
import type { Board } from '../board';
import { evenLayout, isThin, middleOf, pixelsOf, sideOf, tileUnder, type Layout } from '../layout';
import { isGrey } from '../scene/marks';
import type { Scene } from '../scene/scene';
import { sideNear } from './lattice';

/** With more, the marks are more likely specks of a drawing than its tiles. */
const MAX_TILES = 200 * 200;

/** Square tiles that fill a box, and are as large as the marks or as thick as the walls. */
export function layoutsOfMarks({ marks, walls, painted }: Scene, box: Box): Layout[] {
  if (marks.length !== 2 || marks.some(isGrey)) return [];
  const isSquare = (mark: Box): boolean =>
    mask.countOf(mask.crop(painted, mark)) > 0.87 * mask.areaOf(mark);
  const layoutOf = (guess: number, areTiles: boolean): Layout | [] => {
    if (mask.areaOf(box) > MAX_TILES * guess ** 2) return [];
    const shapes = { ...walls, data: walls.data.slice() };
    for (const mark of areTiles ? marks : [])
      mask.eachIn(mark, walls.width, (at) => (shapes.data[at] = 1));
    const side = sideNear(guess, shapes, box);
    if (!side) return [];
    const layout = evenLayout(box, side, Math.round);
    const fitsTile = (mark: Box): boolean => {
      const tile = pixelsOf(layout, mask.boxAt(tileUnder(layout, mask.centreOf(mark))));
      const inset = areTiles ? 0 : Math.max(0, side - mask.extentOf(mark)) / 2;
      return mask.coincide(mask.grow(tile, -inset), mark, Math.min(2, side / 4));
    };
    const isBoard = Math.min(layout.columns.length, layout.rows.length) >= 3;
    return isBoard && marks.every(fitsTile) ? layout : [];
  };
  const side = Math.sqrt((mask.areaOf(marks[0]) + mask.areaOf(marks[1])) / 2);
  // Measured inside any thin frame, which would count as thin walls.
  const inner = mask.grow(box, -Math.min(3, mask.widthOf(box) >> 1, mask.heightOf(box) >> 1));
  const stroke = mask.thicknessOf(mask.crop(walls, inner), 1);
  return [marks.every(isSquare) ? layoutOf(side, true) : [], layoutOf(stroke, false)].flat();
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
