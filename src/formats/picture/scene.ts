// What a picture shows, once it is known which tone is the wall.
import * as mask from '../mask';
import type { Mask } from '../mask';
import { difference } from './colour';
import { findPaint, type Paint } from './marks';
import type { Tones } from './tones';

/** The least contrast of a faint line, where that of dark and light is 255. */
const FAINT = 56;

export interface Scene extends Paint {
  tones: Tones;
  darkWalls: boolean;
  walls: Mask;
  /** How far each pixel's colour is from the floor's, where the wall's is 255. */
  tint: Mask;
  /** The usual width of a passage, in pixels. */
  passage: number;
}

/** Paint is left out of the walls. */
export function sceneOf(tones: Tones, darkWalls: boolean): Scene {
  const { pixels, darkness, paint, dark, light } = tones;
  const [floor, scale] = [darkWalls ? light : dark, 255 / difference(dark, light)];
  const tint = mask.maskWhere(pixels, (at) =>
    Math.min(255, scale * difference(pixels.colours[at], floor)),
  );

  // A passage is a run of the floor's own colour, or of broad paint. The grain of a wall is neither.
  const { labels, regions } = mask.findRegions(paint, true);
  const isSmall = labels.length < 20_000;
  const isBroad = [
    false,
    ...regions.map(({ size, perimeter }) => isSmall || size > 0.6 * perimeter),
  ];
  const passage = mask.thicknessOf(
    mask.maskWhere(pixels, (at) => tint.data[at] > 72 && !isBroad[labels[at]]),
    0,
  );
  const { painted, marks } = findPaint(tones, passage);

  // A pixel is wall if it is nearer to that tone, or lies on a faint line of it.
  const { width, data: ink } = darkWalls
    ? darkness
    : mask.maskWhere(pixels, (at) => 255 - darkness.data[at]);
  const steps = [2, 2 * width, 2 * width + 2, 2 * width - 2];
  const isLine = (at: number): boolean =>
    ink[at] >= FAINT &&
    steps.some((step) => ink[at] - Math.max(ink[at - step] ?? 0, ink[at + step] ?? 0) >= FAINT);
  // Lines that cut all the floor into squares are the board's rules: its faint lines, or else its thin ones.
  const hasRules = isRuled(
    mask.maskWhere(pixels, (at) => tint.data[at] > 38 && !painted.data[at]),
    passage,
  );
  let walls = mask.maskWhere(
    pixels,
    (at) => !painted.data[at] && (ink[at] >= 128 || (!hasRules && isLine(at))),
  );
  if (hasRules && isRuled(walls, passage))
    walls = mask.inverse(mask.withoutSlits(mask.inverse(walls), passage / 4));
  // The soft edges in a mark, and the dark seam where it meets other paint, are no walls.
  for (const mark of marks) {
    mask.eachIn(mask.intersection(mask.grow(mark, 2), mask.boxOf(walls)), width, (at) => {
      const isOnMark = mask.encloses(mark, mask.boxAt(mask.placeOf(walls, at)));
      const isSeam = [3, 3 * width].some(
        (step) => painted.data[at - step] && painted.data[at + step],
      );
      if (ink[at] <= 208 && (isOnMark || isSeam)) walls.data[at] = 0;
    });
  }
  // Joins the bricks of a wall, and blocks that a ruled line runs between.
  walls = mask.withoutSlits(walls, passage / 5, (at) => tint.data[at] > 25 && !painted.data[at]);
  return { tones, darkWalls, walls, tint, passage, painted, marks };
}

function isRuled(lines: Mask, passage: number): boolean {
  if (passage < 4) return false;
  const { regions } = mask.findRegions(mask.inverse(mask.withoutSlits(lines, passage / 3)), false);
  const isMargin = (piece: mask.Region): boolean =>
    piece.left + piece.top === 0 && mask.extentOf(piece) > 2 * passage;
  const pieces = regions.filter((piece) => !isMargin(piece));
  const cells = pieces.filter(
    (piece) => mask.extentOf(piece) < 1.6 * passage && piece.size > passage ** 2 / 2,
  );
  return cells.length >= 8 && mask.sizeOf(cells) > 0.7 * mask.sizeOf(pieces);
}
