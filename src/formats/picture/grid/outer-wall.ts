// Finds the outer wall of a grid, and the gaps in it.
import { FLOOR, OUTSIDE, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask, Region } from '../../mask';
import { MAX_GAPS } from '../board';
import { enclose } from '../pixels/enclosure';

/** Marks what lies outside the outer wall, and returns the gaps in it, or undefined if there is none. */
export function closeOff(tiles: Mask, hasPosts: boolean, mayBeShaped: boolean): Box[] | undefined {
  const { width, height, data } = tiles;
  const isShut = mask.ringOf(mask.boxOf(tiles), width).every((tile) => data[tile] === WALL);
  const gaps = isShut ? [] : findGaps(tiles, mayBeShaped);
  // As in a drawing in text, every post is a wall.
  const isInGap = (x: number, y: number): boolean =>
    !!gaps?.some((gap) => mask.encloses(gap, mask.boxAt({ x, y })));
  for (let y = 0; hasPosts && y < height; y += 2)
    for (let x = 0; x < width; x += 2)
      if (data[y * width + x] === FLOOR && !isInGap(x, y)) data[y * width + x] = WALL;
  return gaps;
}

function findGaps({ width, height, data }: Mask, mayBeShaped: boolean): Box[] | undefined {
  const walls = mask.maskWhere({ width, height }, (tile) => data[tile] === WALL);
  const { gaps, closure, passages, outside } = enclose(walls, mask.inverse(walls), 1.4, 0.25);
  if (!outside.data.includes(1))
    return isPerforated(walls, passages) ? undefined : withoutLostSide(gaps, mask.boxOf(walls));
  // An outside that is only the outermost tiles is an open side, and no shape.
  const hasShape = mask.crop(outside, mask.grow(mask.boxOf(outside), -1)).data.includes(1);
  if (!mayBeShaped || !hasShape || closure <= 0.9 || gaps.length > 2) return undefined;
  for (let tile = 0; tile < data.length; tile++)
    if (!walls.data[tile] && !passages.data[tile]) data[tile] = OUTSIDE;
  return gaps;
}

/** Whether pockets open all along two sides or more. Then they are no outer wall, as a passage beyond may join the pockets. */
function isPerforated(walls: Mask, passages: Mask): boolean {
  const mouthsIn = (side: Box): Region[] => {
    const [shut, joined] = [walls, passages].map((it) => mask.crop(it, side));
    return mask.regionsWhere(shut, (at) => !shut.data[at] && !joined.data[at]).regions;
  };
  const sides = mask.sidesOf(mask.boxOf(walls));
  return sides.filter((side) => mouthsIn(side).length > MAX_GAPS).length > 1;
}

/** A picture may have lost one side of its outer wall. The two gaps in the other sides are still its doors. */
function withoutLostSide(gaps: Box[], board: Box): Box[] {
  const rests = mask.sidesOf(board).map((side) => gaps.filter((gap) => !mask.overlap(gap, side)));
  const areMany = gaps.length > Math.max(MAX_GAPS + 2, mask.extentOf(board) / 16);
  return (areMany && rests.find(({ length }) => length === 2)) || gaps;
}
