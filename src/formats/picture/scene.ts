// What a picture shows, once it is known which tone is the wall: walls, marks and a drawn line.
import type { Position } from '../../maze/maze';
import * as mask from '../mask';
import type { Mask } from '../mask';
import { difference, type Pixels } from './colour';
import { endsOfLine, Role, sortPaint, strokeWidth, type Mark, type Paint } from './paint';
import { blurIn, inkOf, wallMask, type Tones } from './tones';
import { locateMaze, type MazeArea } from './walls';

export interface Scene extends MazeArea {
  pixels: Pixels;
  walls: Mask;
  /** 1 on the pixels of marks, which are not among the walls. */
  marked: Mask;
  marks: Mark[];
  /** Both ends of a solution that is drawn in, or nothing. The line counts as floor. */
  lineEnds: Position[];
  /** The usual width of a passage, in pixels. */
  passage: number;
  /** Whether it has no blur, so that a single pixel can be trusted. */
  isCrisp: boolean;
}

export function sceneOf(tones: Tones, darkWalls: boolean): Scene | undefined {
  const { pixels, dark, light } = tones;
  const ink = inkOf(tones, darkWalls);
  const walls = wallMask(ink);
  const [wall, floor] = darkWalls ? [dark, light] : [light, dark];
  const contrast = difference(dark, light);
  const away = (at: number, from: number): number =>
    difference(pixels.colours[at], from) / contrast;

  // A passage is a run of the floor's own colour, or of paint. The grain of a wall is neither.
  const blobs = mask.findRegions(tones.paint, true);
  const isBlob = (at: number): boolean =>
    blobs.labels[at] > 0 && blobs.regions[blobs.labels[at] - 1].size > 8;
  const tinted = mask.maskWhere(
    ink,
    (at) => pixels.colours[at] !== floor && away(at, floor) > 0.28 && !isBlob(at),
  );
  const passage = mask.thicknessOf(tinted, 0);

  const paint = sortPaint(pixels, tones.paint, walls, (at) => away(at, wall) < 0.3, passage);
  const { marks, lines, roles, labels } = paint;
  applyPaint(walls, paint, passage >= 4 ? ink : undefined);
  // Joins the bricks of a wall, and blocks that a ruled line runs between.
  const broad = new Set(lines.filter((line) => strokeWidth(line) > 2.5).map(({ label }) => label));
  mask.fillSlits(
    walls,
    passage / 4,
    (at) => away(at, floor) > 0.1 && roles.data[at] !== Role.Mark && !broad.has(labels[at]),
  );

  // A round mark lies on the floor. If they all lie in what was taken for wall, that is the floor.
  const isBuried = (mark: Mark): boolean =>
    roles.data[mark.top * walls.width + mark.left] !== Role.Mark &&
    mask.ringOf(mask.grow(mark, 2), walls.width).every((at) => walls.data[at] === 1);
  if (passage >= 4 && marks.length > 0 && marks.every(isBuried)) return undefined;
  const area = locateMaze(walls, passage);
  if (!area) return undefined;
  const [line] = lines;
  const isSolution =
    lines.length === 1 &&
    3 * mask.extentOf(line) > mask.extentOf(area.box) &&
    3 * line.size < mask.areaOf(area.box);
  return {
    ...area,
    pixels,
    walls,
    marked: mask.maskWhere(walls, (at) => roles.data[at] === Role.Mark),
    marks,
    lineEnds: isSolution ? endsOfLine(line, paint) : [],
    // Measured again, now that frames and captions can be left out.
    passage: Math.min(passage, mask.thicknessOf(mask.crop(walls, area.box), 0)),
    isCrisp: blurIn(tones, area.box) < 0.02,
  };
}

/** With `ink`, also clears the soft rim of paint, and the dark seam where two colours meet. */
function applyPaint({ width, data }: Mask, { roles, labels }: Paint, ink: Mask | undefined): void {
  const isOpen = (at: number): boolean => roles.data[at] >= Role.Floor;
  const steps = ink ? [1, -1, width, -width] : [];
  for (let at = 0; at < data.length; at++) {
    if (roles.data[at] !== Role.None) data[at] = +(roles.data[at] === Role.Wall);
    if (!isOpen(at)) continue;
    for (const step of steps) {
      const next = at + step;
      if (roles.data[next] !== Role.None) continue;
      const isSeam = [next + step, next + 2 * step].some(
        (far) => isOpen(far) && labels[far] !== labels[at],
      );
      if (isSeam || labels[next] > 0 || (ink?.data[next] ?? 0) < 160) data[next] = 0;
    }
  }
}
