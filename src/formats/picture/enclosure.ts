// Tells the inside of a maze of any shape from the outside, and finds the gaps between them.
import {
  crop,
  distancesTo,
  findRegions,
  largestOf,
  maskWhere,
  mergeNearby,
  regionsWhere,
  sizeOf,
  STEP,
  type Box,
  type Mask,
} from '../mask';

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

/**
 * The outside is wherever a disc of `radius` can roll from beyond the edge. The disc must be wider
 * than a passage. Floor that is nearer to a wall than `clearance` is a crack, and not a passage.
 */
export function enclose(walls: Mask, radius: number, clearance: number = 0): Enclosure {
  const pad = Math.ceil(radius) + 2;
  const padded = crop(walls, {
    left: -pad,
    top: -pad,
    right: walls.width + pad,
    bottom: walls.height + pad,
  });
  const { width } = padded;
  const toWall = distancesTo(padded);
  const roomy = regionsWhere(padded, (at) => toWall[at] > STEP * radius).labels;
  const toDisc = distancesTo(maskWhere(padded, (at) => roomy[at] === roomy[0]));
  const outside = maskWhere(padded, (at) => toDisc[at] <= STEP * radius);

  const floor = regionsWhere(padded, (at) => !outside.data[at] && toWall[at] > STEP * clearance);
  const largest = largestOf(floor.regions);
  const isLarge = [false, ...floor.regions.map(({ size }) => size >= POCKET * largest)];
  const passages = maskWhere(padded, (at) => isLarge[floor.labels[at]]);

  let [outline, open] = [0, 0];
  const { data } = outside;
  const mouths = maskWhere(padded, (at) => {
    if (data[at] || !(data[at - 1] || data[at + 1] || data[at - width] || data[at + width]))
      return false;
    outline++;
    open += passages.data[at];
    return passages.data[at];
  });
  const unpad = (mask: Mask): Mask =>
    crop(mask, { left: pad, top: pad, right: pad + walls.width, bottom: pad + walls.height });
  const gaps = findRegions(unpad(mouths), true).regions;
  return {
    passages: unpad(passages),
    outside: unpad(outside),
    // An arrow that stands in a gap splits it in two.
    gaps: gaps.length > 100 ? gaps : mergeNearby(gaps, radius / 2),
    closure: 1 - open / outline,
    unity: sizeOf(floor.regions.filter(({ label }) => isLarge[label])) / sizeOf(floor.regions),
  };
}
