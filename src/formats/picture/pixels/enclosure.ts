// Tells the inside of a maze of any shape from the outside, and finds the gaps between them.
import * as mask from '../../mask';
import { STEP, type Box, type Mask } from '../../mask';

/** Floor in a piece smaller than this share of the largest is a pocket, and no part of the maze. */
const POCKET = 0.15;

export interface Enclosure {
  /** 1 on the passages of the maze. */
  passages: Mask;
  outside: Mask;
  gaps: Box[];
  /** The share of the outline that is not a gap. */
  closure: number;
  /** The share of the floor inside that is in passages, and not in pockets. */
  unity: number;
}

/** `open` is 1 where there is room to walk. `radius` is that of a disc too wide for any gap. */
export function enclose(walls: Mask, open: Mask, radius: number, slack: number): Enclosure {
  const { width, data } = walls;
  const ring = mask.ringOf(mask.boxOf(walls), width);
  const isRectangle = ring.filter((at) => !data[at]).length <= slack * ring.length;
  const outside = isRectangle ? mask.maskWhere(walls, () => 0) : reachOfDisc(walls, radius);
  const floor = mask.regionsWhere(walls, (at) => open.data[at] && !outside.data[at]);
  const least = POCKET * mask.largestOf(floor.regions);
  const isLarge = [false, ...floor.regions.map(({ size }) => size >= least)];
  const passages = mask.maskWhere(walls, (at) => isLarge[floor.labels[at]]);

  const outline = new Set(ring.filter((at) => !outside.data[at]));
  for (let at = 0; !isRectangle && at < data.length; at++)
    if (!outside.data[at] && [1, -1, width, -width].some((step) => outside.data[at + step]))
      outline.add(at);
  const mouths = mask.maskWhere(walls, () => 0);
  for (const at of outline) mouths.data[at] = passages.data[at];
  const gaps = mask.findRegions(mouths, true).regions;
  return {
    passages,
    outside,
    // An arrow that stands in a gap splits it in two.
    gaps: gaps.length > 100 ? gaps : mask.mergeNearby(gaps, radius / 3),
    closure: least === 0 ? 0 : 1 - mask.sizeOf(gaps) / outline.size,
    unity:
      mask.sizeOf(floor.regions.filter(({ size }) => size >= least)) / mask.sizeOf(floor.regions),
  };
}

/** Wherever a disc can roll from beyond the edge. */
export function reachOfDisc(walls: Mask, radius: number): Mask {
  const pad = Math.ceil(radius) + 2;
  const padded = mask.crop(walls, mask.grow(mask.boxOf(walls), pad));
  const toWall = mask.distancesTo(padded);
  const roomy = mask.regionsWhere(padded, (at) => toWall[at] > STEP * radius).labels;
  const toDisc = mask.distancesTo(mask.maskWhere(padded, (at) => roomy[at] === roomy[0]));
  const reached = mask.maskWhere(padded, (at) => toDisc[at] <= STEP * radius);
  return mask.crop(reached, mask.grow(mask.boxOf(padded), -pad));
}
