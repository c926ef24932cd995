// Lesser clues to the ends of a maze, for a picture that has too few marks and gaps.
import { positionOf, tileAt } from '../../maze/maze';
import { OUTSIDE } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Region } from '../mask';
import { floorAt, isGrid, isInside, passageInPixels, type Board, type Spot } from './board';
import { coveredBy, tileUnder } from './layout';
import type { Scene } from './scene';

export const CENTRE = 'the room at the centre';

/** Gaps into a margin of the walls' tone: a passage that sticks out of a straight side of the floor. */
export function notches(board: Board, spots: Spot[], { walls, passage }: Scene): Spot[] {
  if (!board.gaps || spots.length > 1) return [];
  const { labels, regions } = mask.findRegions(mask.inverse(walls), false);
  const floor = regions.reduce((a, b) => (b.perimeter > a.perimeter ? b : a));
  const isFloor = (at: number): boolean => labels[at] === floor.label;
  const notchIn = (side: number): Box | undefined => {
    const rowAt = (depth: number): Box => mask.sidesOf(mask.grow(floor, -depth))[side];
    const floorIn = (depth: number): number => mask.countIn(rowAt(depth), walls.width, isFloor);
    let depth = 0;
    while (depth <= 1.2 * passage && floorIn(depth) <= 1.6 * passage) depth++;
    const behind = depth + Math.min(2, passage >> 2);
    if (depth > 1.2 * passage || 2 * floorIn(behind) <= mask.extentOf(rowAt(behind))) return;
    return mask.boundsOf(walls, isFloor, rowAt(Math.max(0, depth - 1) >> 1));
  };
  const found = [0, 1, 2, 3].map(notchIn).flatMap((gap): Spot | [] => {
    const width = gap ? mask.extentOf(gap) / passage : 0;
    if (!gap || width < 0.6 || width > 1.6) return [];
    const place = isGrid(board) ? tileUnder(board, mask.centreOf(gap)) : floorAt(board, gap);
    const isKnown = spots.some((it) => mask.spaceBetween(it.gap ?? it.mark ?? gap, gap) < passage);
    return place && !isKnown ? { ...place, name: 'the gap', gap } : [];
  });
  return [...spots, ...found];
}

/** A lone gap, and the roomiest place near the middle if that takes in the very centre. */
export function gapAndRoom(board: Board, spots: Spot[], { walls, passage }: Scene): Spot[] {
  if (spots.length !== 1 || !spots[0].gap) return [];
  const { tiles } = board;
  const area = coveredBy(board);
  const centre = mask.centreOf(area);
  const span = Math.min(mask.widthOf(area), mask.heightOf(area));
  const toWall = mask.distancesTo(walls);
  let best = tileAt(walls, centre);
  mask.eachIn(mask.grow(mask.boxAt(centre), Math.floor(span / 12)), walls.width, (at) => {
    if (toWall[at] > toWall[best]) best = at;
  });
  const radius = toWall[best] / mask.STEP;
  const middle = positionOf(walls, best);
  // Any junction of a square maze is about as roomy as the middle of a round one.
  const isRound =
    tiles.data[(Math.min(tiles.width, tiles.height) >> 4) * (tiles.width + 1)] === OUTSIDE;
  const isRoom = radius >= (isRound ? 0.85 : 1.15) * passage && radius < span / 4.5;
  const isCentral = Math.hypot(middle.x - centre.x, middle.y - centre.y) < 0.8 * radius;
  // Between thin walls the very middle may be a post.
  const beside = mask.boxAt({ x: middle.x - (passage >> 1), y: middle.y - (passage >> 1) });
  const place = floorAt(board, mask.boxAt(middle)) ?? floorAt(board, beside);
  return isRoom && isCentral && place ? [...spots, { ...place, name: CENTRE }] : [];
}

/**
 * Dots and words in the ink of the walls stand free, and are plumper than any wall. They become
 * marks if they are just the ends that `spots` lacks. Otherwise they may be obstacles.
 */
export function withBlotsAsMarks(scene: Scene, board: Board, spots: Spot[]): Scene | undefined {
  if (!board.gaps || board.gaps.length >= 2) return undefined;
  const passage = passageInPixels(board);
  // A wall that stands free is as long as a passage is wide, and does not fill its box.
  const isSmall = (piece: Region): boolean =>
    mask.extentOf(piece) < (piece.size > 0.6 * mask.areaOf(piece) ? 1.3 : 0.8) * passage &&
    isInside(board, piece);
  const pieces = mask.findRegions(scene.walls, true).regions.filter(isSmall);
  const least = Math.max(passage / 8, 1.5 * mask.thicknessOf(scene.walls, 1));
  const blots = (pieces.length > 20 ? [] : mask.mergeNearby<Box>(pieces, passage / 8))
    .filter((blot) => Math.min(mask.widthOf(blot), mask.heightOf(blot)) > least)
    .map((blot) => ({ ...blot, name: 'drawn', colour: 0 }));
  // What touches paint may be the end of a wall that the paint covers.
  const isDoubtful = (blot: Box): boolean =>
    mask.extentOf(blot) > 1.5 * passage ||
    mask.ringOf(mask.grow(blot, 3), scene.walls.width).some((at) => scene.painted.data[at]);
  if (blots.length === 0 || blots.length + spots.length !== 2 || blots.some(isDoubtful))
    return undefined;
  const walls = { ...scene.walls, data: scene.walls.data.slice() };
  for (const blot of blots) mask.eachIn(blot, walls.width, (at) => (walls.data[at] = 0));
  return { ...scene, walls, marks: [...scene.marks, ...blots] };
}
