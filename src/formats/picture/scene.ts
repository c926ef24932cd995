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
  const isTinted = (at: number, least: number): boolean =>
    tint.data[at] > least && !isBroad[labels[at]];
  const ruling = ruledSide(mask.maskWhere(pixels, (at) => isTinted(at, 25)));
  const passage =
    ruling ??
    mask.thicknessOf(
      mask.maskWhere(pixels, (at) => isTinted(at, 72)),
      0,
    );
  const { painted, marks } = findPaint(tones, passage);

  // A pixel is wall if it is nearer to that tone, or lies on a faint line of it.
  const { width, data: ink } = darkWalls
    ? darkness
    : mask.maskWhere(pixels, (at) => 255 - darkness.data[at]);
  const directions = [
    [1, width],
    [width, 1],
    [width + 1, width - 1],
    [width - 1, width + 1],
  ];
  const isLine = (at: number): boolean =>
    ink[at] >= FAINT &&
    directions.some(
      ([across, along]) =>
        ink[at] - Math.max(ink[at - 2 * across] ?? 0, ink[at + 2 * across] ?? 0) >= FAINT &&
        Math.min(ink[at - along], ink[at + along]) >= FAINT / 3,
    );
  let walls = mask.maskWhere(
    pixels,
    (at) => !painted.data[at] && (ink[at] >= 128 || (!ruling && isLine(at))),
  );
  if (ruling) {
    // Faint rules are gone. Bold ones go too, unless the walls themselves are as thin.
    const blocks = mask.inverse(mask.withoutSlits(mask.inverse(walls), passage / 4));
    const areBlocks =
      2 * mask.countOf(blocks) > mask.countOf(walls) && mask.thicknessOf(blocks, 1) > 0.7 * passage;
    if (areBlocks || ruledSide(walls)) walls = blocks;
  }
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

/** The side of the squares, if lines cut all the floor of a board into squares. */
function ruledSide(lines: Mask): number | undefined {
  const open = mask.inverse(mask.withoutSlits(lines, 2));
  const isSquare = (piece: mask.Region): boolean =>
    piece.size >= 16 && piece.size > 0.6 * mask.extentOf(piece) ** 2;
  const squares = mask
    .findRegions(open, false)
    .regions.filter(isSquare)
    .sort((a, b) => a.size - b.size);
  if (squares.length < 8) return undefined;
  const side = mask.extentOf(squares[squares.length >> 1]);
  const cells = squares.filter((square) => Math.abs(mask.extentOf(square) - side) <= side / 4 + 1);
  const board = cells.reduce<mask.Box>(mask.union, cells[0]);
  const isRuled = mask.sizeOf(cells) > 0.7 * mask.countOf(mask.crop(open, board));
  return isRuled && cells.length >= 8 && 8 * mask.areaOf(board) > open.data.length
    ? side
    : undefined;
}
