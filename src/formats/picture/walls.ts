// Finds where in a picture the maze is, and which of its two tones is the wall.
import {
  areaOf,
  centreOf,
  countIn,
  crop,
  encloses,
  extentOf,
  findRegions,
  heightOf,
  largestOf,
  maskWhere,
  regionsWhere,
  ringOf,
  spaceBetween,
  thicknessOf,
  union,
  widthOf,
  type Box,
  type Mask,
  type Region,
} from '../mask';
import type { Tones } from './tones';

/** A plain ring has a perimeter of about 2 times its box's, and a wall with branches has more. */
const twistOf = (piece: Region): number =>
  piece.perimeter / (2 * (widthOf(piece) + heightOf(piece)));
const BRANCHING = 1.7;

export interface MazeArea {
  /** Round the largest wall and those that interlock with it. */
  box: Box;
  /** Round every wall. A board of obstacles has no largest one to speak of. */
  all: Box;
  /** The share of all the walls' length that lies in `box`. */
  share: number;
  hasSecondMaze: boolean;
}

/** Finds the maze among captions and pictures, and erases any frames round it from the mask. */
export function locateMaze(walls: Mask, passage: number): MazeArea | undefined {
  const { labels, regions } = findRegions(walls, true);
  const largest = regions.toSorted((a, b) => b.perimeter - a.perimeter).slice(0, 500);
  const surrounds = (piece: Region, inner: Region): boolean => {
    const { x, y } = centreOf(inner);
    const rays = [
      { left: 0, right: inner.left, top: y, bottom: y + 1 },
      { left: inner.right, right: walls.width, top: y, bottom: y + 1 },
      { left: x, right: x + 1, top: 0, bottom: inner.top },
      { left: x, right: x + 1, top: inner.bottom, bottom: walls.height },
    ];
    return rays.every((ray) => countIn(ray, walls.width, (at) => labels[at] === piece.label) > 0);
  };
  const branching = largest.filter((piece) => twistOf(piece) > BRANCHING);
  const isFrame = (piece: Region): boolean =>
    twistOf(piece) < 2.3 &&
    branching.some(
      (inner) =>
        encloses(piece, inner) && areaOf(inner) > 0.05 * areaOf(piece) && surrounds(piece, inner),
    );
  const frames = new Set(largest.filter(isFrame));
  const pieces = largest.filter((piece) => !frames.has(piece));
  if (pieces.length === 0) return undefined;
  let box: Box = pieces[0];
  // Twice, since a piece may touch the box only once it has grown.
  for (const piece of [...pieces, ...pieces]) {
    const interlocks = spaceBetween(box, piece) < 0 && extentOf(piece) > extentOf(box) / 4;
    // A corridor that runs straight from gap to gap cuts a side off the maze.
    const sharesSides = (a: keyof Box, b: keyof Box): boolean =>
      Math.abs(box[a] - piece[a]) + Math.abs(box[b] - piece[b]) <= passage / 2;
    const isCutOff =
      spaceBetween(box, piece) <= 1.25 * passage &&
      (sharesSides('left', 'right') || sharesSides('top', 'bottom'));
    if (interlocks || isCutOff) box = union(box, piece);
  }
  const hasSecondMaze = pieces.some(
    (piece) => !encloses(box, piece) && twistOf(piece) > 3 && areaOf(piece) > 0.7 * areaOf(box),
  );
  if (frames.size > 0)
    labels.forEach((label, at) => frames.has(regions[label - 1]) && (walls.data[at] = 0));
  const rest = regions.filter((piece) => !frames.has(piece));
  const lengthOf = (some: Region[]): number =>
    some.reduce((sum, piece) => sum + piece.perimeter, 0);
  const share = lengthOf(rest.filter((piece) => encloses(box, piece))) / lengthOf(rest);
  return { box, all: rest.reduce<Box>(union, box), share, hasSecondMaze };
}

/** A first guess at the wall's tone: dark, unless the light strokes are much the thinner. */
export function hasDarkWalls({ darkness }: Tones): boolean {
  const dark = maskWhere(darkness, (at) => darkness.data[at] >> 7);
  return thicknessOf(dark, 0) >= 0.5 * thicknessOf(dark, 1);
}

/**
 * Whether wall and floor seem to be swapped. The floor of a maze is in one piece, and its inner
 * walls are not. In a negative, the outer wall becomes a corridor that runs all the way round.
 */
export function isNegative(walls: Mask): boolean {
  // A caption is floor too, but far less of it.
  const floors = regionsWhere(walls, (at) => !walls.data[at]).regions;
  const largest = largestOf(floors);
  if (largest === 0) return true;
  const box = floors
    .filter(({ size }) => size > largest / 5)
    .reduce<Box>(union, floors.find(({ size }) => size === largest) as Box);
  const inner = crop(walls, box);
  const { regions } = regionsWhere(inner, (at) => inner.data[at] + 1);
  const [floorUnity, wallUnity] = [1, 2].map((value) => {
    const sizes = regions.filter((region) => region.value === value).map(({ size }) => size);
    return sizes.reduce((a, b) => Math.max(a, b), 0) / sizes.reduce((a, b) => a + b, 0);
  });
  const ring = ringOf(box, walls.width);
  const hasMoat = ring.filter((at) => walls.data[at]).length <= Math.max(2, ring.length / 50);
  return wallUnity > (hasMoat ? 0.8 : floorUnity + 0.15);
}
