// Finds where in a picture the maze is, among margins, frames, captions and clip art.
import * as mask from '../mask';
import type { Box, Mask, Region } from '../mask';

export interface Location {
  /** Round the maze's walls, and whatever of their tone they are joined to. */
  joined: Box;
  /** The same, but no farther than a wall beyond the floor. */
  box: Box;
  /** Round every wall. A board of obstacles has no largest one to speak of. */
  all: Box;
  /** Whether a good part of all that is drawn lies in `box`. */
  isMain: boolean;
  /** 1 on the long walls, which no letter or drawing is. */
  longWalls: Mask;
  hasSecondMaze: boolean;
}

const girthOf = (box: Box): number => 2 * (mask.widthOf(box) + mask.heightOf(box));
/** About 1 for a bar, 2 for a plain ring, and more for a wall with branches. */
const twistOf = (piece: Region): number => piece.perimeter / girthOf(piece);
const mostWindingFirst = (regions: Region[]): Region[] =>
  regions.toSorted((a, b) => b.perimeter * twistOf(b) - a.perimeter * twistOf(a)).slice(0, 500);

export function locateMaze(walls: Mask, passage: number): Location | undefined {
  const floors = mostWindingFirst(mask.findRegions(mask.inverse(walls), false).regions);
  if (floors.length === 0) return undefined;
  // Floor that lies all round the main piece is a margin.
  const floor = clusterOf(
    floors.filter((piece) => !mask.encloses(piece, mask.grow(floors[0], 1))),
    passage,
  );
  const { labels, regions } = mask.findRegions(walls, true);
  const near = mostWindingFirst(regions.filter((piece) => mask.spaceBetween(piece, floor) <= 0));
  const isMaze = (piece: Region): boolean =>
    twistOf(piece) > 1.7 &&
    mask.encloses(floor, piece) &&
    20 * mask.areaOf(piece) > mask.areaOf(floor);
  // A frame, a window's border or the table under a sheet runs round the floor, and has no branches.
  const rim = mask.intersection(mask.grow(floor, 1), mask.boxOf(walls));
  const isFrame = (piece: Region): boolean => {
    if (!mask.encloses(piece, floor)) return false;
    const contact = edgesIn(rim, walls.width, labels, piece.label) / girthOf(floor);
    return (
      contact === 0 || (contact < 1.6 && near.some((inner) => inner !== piece && isMaze(inner)))
    );
  };
  const pieces = near.filter((piece) => !isFrame(piece));
  if (pieces.length === 0) return undefined;

  const joined = clusterOf(pieces, passage);
  const thickness = Math.min(passage, mask.thicknessOf(walls, 1));
  const box = mask.intersection(joined, mask.grow(floor, thickness));
  const isLong = new Uint8Array(regions.length + 1);
  for (const piece of pieces)
    isLong[piece.label] = +(3 * mask.extentOf(piece) > mask.extentOf(box));
  const [inBox, inAll] = [box, mask.boxOf(walls)].map((area) =>
    edgesIn(area, walls.width, walls.data, 1),
  );
  const isRival = (piece: Region): boolean =>
    mask.spaceBetween(box, piece) > 0 &&
    twistOf(piece) > 3 &&
    mask.areaOf(piece) > 0.7 * mask.areaOf(box);
  return {
    joined,
    box,
    all: regions.reduce<Box>(mask.union, joined),
    isMain: inBox >= 0.3 * inAll,
    longWalls: mask.maskWhere(walls, (at) => isLong[labels[at]]),
    hasSecondMaze: regions.some(isRival),
  };
}

/** The length of the outline of a value, as far as it lies in a box. */
function edgesIn(box: Box, width: number, values: ArrayLike<number>, value: number): number {
  let count = 0;
  for (let y = box.top; y < box.bottom - 1; y++) {
    for (let at = y * width + box.left; at < y * width + box.right - 1; at++) {
      const isOn = values[at] === value;
      count += +(isOn !== (values[at + 1] === value)) + +(isOn !== (values[at + width] === value));
    }
  }
  return count;
}

/** The box round the first piece and those that belong with it. */
function clusterOf(pieces: Region[], passage: number): Box {
  let box: Box = pieces[0];
  // Twice, since a piece may touch the box only once it has grown.
  for (const piece of [...pieces, ...pieces]) {
    const space = mask.spaceBetween(box, piece);
    const interlocks = space < 0 && mask.extentOf(piece) > mask.extentOf(box) / 4;
    // A corridor that runs straight from gap to gap cuts a side off the maze.
    const sharesSides = (a: keyof Box, b: keyof Box): boolean =>
      Math.abs(box[a] - piece[a]) + Math.abs(box[b] - piece[b]) <= passage / 2;
    const isCutOff =
      space <= 1.25 * passage && (sharesSides('left', 'right') || sharesSides('top', 'bottom'));
    if (interlocks || isCutOff) box = mask.union(box, piece);
  }
  return box;
}
