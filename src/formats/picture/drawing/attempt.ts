// One attempt at a scene: find the maze, between lines on a grid or else on its pixels, and solve it.
import { tileAt, type Position } from '../../../maze/maze';
import * as mask from '../../mask';
import type { Box, Region } from '../../mask';
import { isInside, passageInPixels, type Board, type Spot } from '../board';
import { findEnds } from '../ends';
import { findGrid } from './grid';
import type { Location } from './locate';
import { pixelBoard } from './pixel-board';
import type { Scene } from './scene';
import { scaledDown, solveBoard, type Failure, type Found, type Hints } from '../solve';

/** An opening narrower than this share of a passage is a crack. The second is for uneven mazes. */
const CRACKS = [0.35, 0.15];

export type Attempt = Found & { scene: Scene };
export type Result = Attempt | Failure;
export type Solved = Attempt & { path: number[] };

export function attempt(scene: Scene, hints: Hints): Result {
  const { location } = scene;
  if (!location) return 'no maze';
  if (location.hasSecondMaze) return 'several';
  const grid = hints.pixels ? undefined : findGrid(scene, location);
  return grid ? { ...solveBoard(grid, hints), scene } : onPixels(scene, location, hints);
}

function onPixels(scene: Scene, location: Location, hints: Hints): Result {
  const isAsked = hints.start && hints.goal;
  if (!location.isMain && !isAsked) return 'cluttered';
  let failure: Failure = 'no maze';
  for (const crack of CRACKS) {
    const board = pixelBoard(scene, location, crack);
    if (!board.looksLikeMaze && !isAsked) continue;
    const found = { ...solveBoard(board, hints), scene };
    if (found.path) return found;
    const blotted = isAsked ? undefined : withBlotsAsMarks(scene, board, findEnds(board));
    if (blotted) return onPixels(blotted, location, hints);
    const isInWall = (end?: Position): boolean => {
      const pixel = end && scaledDown(end, hints.scale);
      const { walls } = scene;
      return (
        !!pixel && isInside(board, pixel) && walls.data[tileAt(walls, mask.centreOf(pixel))] === 1
      );
    };
    if (isInWall(hints.start)) failure = 'start in a wall';
    else if (isInWall(hints.goal)) failure = 'goal in a wall';
    else failure = found.start && found.goals[0] ? 'no path' : 'no ends';
  }
  return failure;
}

/**
 * Dots and words in the ink of the walls stand free, and are plumper than any wall. They become
 * marks if they are just the ends that `spots` lacks. Otherwise they may be obstacles.
 */
function withBlotsAsMarks(scene: Scene, board: Board, spots: Spot[]): Scene | undefined {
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
