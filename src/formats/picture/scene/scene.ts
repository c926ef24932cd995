// What a picture shows, once it is known which tone is the wall.
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { difference } from '../image/colour';
import { withFaintLines } from './faint-lines';
import { locateMaze } from './locate';
import { fillsCell, findMarks, type Mark, type Paint } from './marks';
import { findPatches } from './patches';
import type { Tones } from './tones';

/** With more tint than this, a pixel is no bare floor. */
const TINTED = 72;

export interface Scene extends Paint {
  darkWalls: boolean;
  walls: Mask;
  /** The walls before narrow slits were shut, which may join a dot to a wall beside it. */
  strokes: Mask;
  /** How far each pixel's colour is from the floor's, where the wall's is 255. */
  tint: Mask;
  marks: Mark[];
}

/** Paint is left out of the walls. */
export function sceneOf(tones: Tones, darkWalls: boolean): Scene {
  const { pixels, darkness, paint, dark, light } = tones;
  const floor = darkWalls ? light : dark;
  const scale = 255 / difference(dark, light);
  const tint = mask.maskWhere(pixels, (at) =>
    Math.min(255, scale * difference(pixels.colours[at], floor)),
  );
  const { data: ink } = darkWalls
    ? darkness
    : mask.maskWhere(pixels, (at) => 255 - darkness.data[at]);
  // A passage is a run of paint, or of colours no nearer to the wall's than the floor's is. The grain of a wall is neither.
  const tinted = mask.maskWhere(
    pixels,
    (at) => tint.data[at] > TINTED && ink[at] > 0 && !paint.data[at],
  );
  const passage = mask.thicknessOf(tinted, 0);

  const { painted, patches } = findPatches(tones, ink, passage);
  const bold = mask.maskWhere(pixels, (at) => ink[at] >= 128 && !painted.data[at]);
  const strokes = tones.isExact ? bold : withFaintLines({ bold, ink, painted, passage });
  const unjoined = located(strokes, passage);
  // Joins the bricks of a wall, blocks that a ruled line runs between, and lines that stop short of a post.
  const slit = unjoined.passage / 5;
  const isInLine = (at: number, step: number): boolean =>
    [-3, -2, 2, 3].every((reach) => strokes.data[at + Math.round(reach * slit) * step]);
  // The margin between a maze and a dark table is no slit, however narrow. The axis of a dark plot is one.
  const joined = mask.withoutSlits(
    (darkWalls && unjoined.location?.ownWalls) || strokes,
    slit,
    (at, step) => (tint.data[at] > 25 || isInLine(at, step)) && !painted.data[at],
  );
  const walls = mask.maskWhere(strokes, (at) => strokes.data[at] | joined.data[at]);
  const place = mask.countOf(walls) > mask.countOf(strokes) ? located(walls, passage) : unjoined;
  const scene = { tones, darkWalls, strokes, tint, painted, patches, ...place, walls };
  const marks = findMarks(scene);
  const dots = patches.filter((patch) => mask.extentOf(patch) < place.passage);
  // Round a filled cell, what looks like an outline is its walls.
  for (const mark of [...marks.filter((it) => !fillsCell(it, scene)), ...dots])
    eraseOutline(walls, mark, 2 + (passage >> 3));
  return { ...scene, marks };
}

/** The passage is measured again in the maze, without the margins, frames and captions. */
export function located(
  walls: Mask,
  rough: number,
): Pick<Scene, 'walls' | 'stroke' | 'passage' | 'location'> {
  const stroke = mask.thicknessOf(walls, 1);
  const location = locateMaze(walls, rough, stroke);
  const inMaze = location?.isMain ? mask.thicknessOf(mask.crop(walls, location.box), 0) : rough;
  return { walls, stroke, location, passage: Math.min(rough, inMaze) };
}

/** Erases the ink that stands free on a mark, or within `reach` of it. */
function eraseOutline(walls: Mask, mark: Box, reach: number): void {
  const around = mask.intersection(mask.grow(mark, reach), mask.boxOf(walls));
  const near = mask.crop(walls, around);
  const { labels, regions } = mask.findRegions(near, true);
  const own = mask.shift(mark, -around.left, -around.top);
  // A wall without posts stands free too, but runs along one side of the mark.
  const isWall = (piece: Box): boolean =>
    !mask.overlap(own, piece) && mask.extentOf(piece) > 0.7 * mask.extentOf(mark);
  const isFree = regions.map(
    (piece) => mask.encloses(mask.grow(mask.boxOf(near), -1), piece) && !isWall(piece),
  );
  mask
    .indicesIn(around, walls.width)
    .forEach((at, i) => isFree[labels[i] - 1] && (walls.data[at] = 0));
}
