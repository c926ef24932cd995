// Finds where in a picture the maze is, among margins, frames, captions and clip art.
import * as mask from '../../mask';
import type { Box, Mask, Region } from '../../mask';

export interface Location {
  /** Round the maze's walls, and whatever of their tone they are joined to. */
  joined: Box;
  /** The same, but no farther than a wall beyond the floor. */
  box: Box;
  /** Round the floor of the maze. */
  floor: Box;
  /** Round every wall, but not thin writing. A board of obstacles has no largest one to speak of. */
  all: Box;
  /** Whether a good part of all that is drawn lies in `box`. */
  isMain: boolean;
  /** The walls without any frame or table. */
  ownWalls: Mask;
  /** The same, without short walls and drawings. */
  longWalls: Mask;
  hasSecondMaze: boolean;
}

const girthOf = (box: Box): number => 2 * (mask.widthOf(box) + mask.heightOf(box));
/** About 1 for a bar, 2 for a plain ring, and more for a wall with branches. */
export const twistOf = (piece: Region): number => piece.perimeter / girthOf(piece);
const mostWindingFirst = (regions: Region[]): Region[] =>
  regions.toSorted((a, b) => b.perimeter * twistOf(b) - a.perimeter * twistOf(a)).slice(0, 500);

export function locateMaze(walls: Mask, passage: number, stroke: number): Location | undefined {
  const open = mask.findRegions(mask.inverse(walls), false);
  const floors = mostWindingFirst(open.regions);
  if (floors.length === 0) return undefined;
  // Floor that lies all round the main piece is a margin.
  const floor = clusterOf(
    floors.filter((piece) => !mask.encloses(piece, mask.grow(floors[0], 1))),
    passage,
  );
  const { labels, regions } = mask.findRegions(walls, true);
  // How much of each wall's outline faces the main piece of floor.
  const contact = new Float64Array(regions.length + 1);
  const steps = [1, -1, walls.width, -walls.width];
  mask.eachIn(floors[0], walls.width, (at) => {
    if (open.labels[at] !== floors[0].label) return;
    for (const step of steps) contact[labels[at + step] ?? 0]++;
  });
  const branchingOf = (piece: Region): number =>
    contact[piece.label] / girthOf(mask.intersection(piece, floor));
  const isBranched = (piece: Region): boolean => branchingOf(piece) > 1.6;
  const isIsland = (piece: Region): boolean => mask.encloses(mask.grow(floor, -1), piece);
  const near = mostWindingFirst(regions.filter((piece) => mask.spaceBetween(piece, floor) <= 0));
  const cores = near.filter(
    (piece) => isIsland(piece) && isBranched(piece) && 20 * mask.areaOf(piece) > mask.areaOf(floor),
  );
  // A frame or the table under a sheet has no branches, and the maze stands clear of it.
  const contactOf = (some: Region[]): number =>
    some.reduce((sum, { label }) => sum + contact[label], 0);
  const outer = near.filter((piece) => !isIsland(piece));
  const standsClear =
    contactOf(cores) > contactOf(outer) && outer.every((piece) => branchingOf(piece) < 1);
  const isSurround = (piece: Region): boolean =>
    mask.encloses(piece, floor)
      ? contact[piece.label] === 0 || (cores.length > 0 && !isBranched(piece))
      : standsClear && !isIsland(piece);
  const pieces = near.filter((piece) => !isSurround(piece));
  if (pieces.length === 0) return undefined;

  const joined = clusterOf(pieces, passage);
  const box = mask.intersection(joined, mask.grow(floor, Math.min(passage, stroke)));
  const kinds = Uint8Array.from([0, ...regions.map((piece) => +!isSurround(piece))]);
  for (const piece of pieces)
    if (3 * mask.extentOf(piece) > mask.extentOf(box)) kinds[piece.label]++;
  const ownWalls = mask.maskWhere(walls, (at) => kinds[labels[at]] > 0);
  const [inBox, inAll] = [box, mask.boxOf(walls)].map((area) => edgesIn(area, ownWalls));
  // Writing is much thinner than a block.
  const isBold = (piece: Region): boolean => mask.strokeWidthOf(piece) > stroke / 3;
  const isRival = (piece: Region): boolean =>
    mask.spaceBetween(box, piece) > 0 &&
    twistOf(piece) > 3 &&
    mask.areaOf(piece) > 0.7 * mask.areaOf(box);
  return {
    joined,
    box,
    floor,
    all: regions.filter(isBold).reduce<Box>(mask.union, joined),
    isMain: inBox >= 0.3 * inAll || twistOf(pieces[0]) > 3,
    ownWalls,
    longWalls: mask.maskWhere(walls, (at) => kinds[labels[at]] > 1),
    hasSecondMaze: regions.some(isRival),
  };
}

/** The length of the walls' outline, as far as it lies in a box. */
function edgesIn(box: Box, { width, data }: Mask): number {
  let count = 0;
  for (let y = box.top; y < box.bottom - 1; y++)
    for (let at = y * width + box.left; at < y * width + box.right - 1; at++)
      count += (data[at] ^ data[at + 1]) + (data[at] ^ data[at + width]);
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
    // A plain line that runs far round a whole maze, or is much bolder, is the edge of its page.
    const isFar = mask.areaOf(piece) > 1.5 * mask.areaOf(mask.grow(box, passage));
    const isBold = mask.strokeWidthOf(piece) > 2 * mask.strokeWidthOf(pieces[0]);
    const isFrame = twistOf(pieces[0]) > 4 && twistOf(piece) < 2.6 && (isFar || isBold);
    if ((interlocks && !isFrame) || isCutOff) box = mask.union(box, piece);
  }
  return box;
}
