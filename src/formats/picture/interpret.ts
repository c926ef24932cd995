// Settles which colour of a picture is the wall, by trying others where the likeliest gives no maze.
import type { Position } from '../../maze/maze';
import { WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import * as mask from '../mask';
import type { Box } from '../mask';
import {
  attempt,
  isFound,
  isSolved,
  type Attempt,
  type Failure,
  type Found,
  type Request,
  type Result,
  type Solved,
} from './attempt';
import { isGrid } from './board';
import type { Pixels } from './colour';
import { isGrey } from './marks';
import { isNegative } from './negative';
import { chooseReading, withPaintAsWall } from './paint';
import { readRuled } from './ruled/read';
import { sceneOf, type Scene } from './scene';
import { findTones, mainColours, type Tones } from './tones';
import { runsBesideFloor } from './trail';

export function* interpret(pixels: Pixels, request: Request): Work<Found | Failure> {
  const ruled = request.pixels ? undefined : readRuled(pixels, request);
  if (ruled) return ruled;
  const [first, second, third] = mainColours(pixels);
  if (second === undefined) return 'no maze';
  const result = yield* withEitherTone(findTones(pixels, [first, second]), request, 0.35);
  // Light walls are a guess, and no way through is the sign of a wrong one.
  const isBlocked = isFound(result) && result.start && !result.path;
  if (isBlocked && !result.darkWalls && request.darkWalls === undefined) return 'shades';
  // One of the two may be only a frame, a window or a drawn search, round walls of a third colour.
  const isInDoubt = isFound(result)
    ? !result.start || isEmptyRoom(result.scene)
    : ['no maze', 'cluttered', 'no ends'].includes(result);
  if (!isInDoubt || third === undefined || request.pixels) return result;
  for (const [i, other] of [first, second].entries()) {
    const tones = findTones(pixels, [other, third]);
    const retry = yield* withEitherTone(tones, { ...request, needsGrid: true }, 0.55 + 0.2 * i);
    if (isSolved(retry) && isConvincing(retry)) return retry;
  }
  return isSolved(result) ? 'cluttered' : result;
}

function* withEitherTone(tones: Tones, request: Request, progress: number): Work<Result> {
  const { darkness, paint } = tones;
  const shades = mask.maskWhere(paint, (at) => (paint.data[at] ? 2 : darkness.data[at] >> 7));
  const [light, dark] = [0, 1].map((shade) => mask.thicknessOf(shades, shade));
  // Walls are dark, unless the light strokes are much the thinner.
  const darkWalls = request.darkWalls ?? light > 0.35 * dark;
  const scene = sceneOf(tones, darkWalls);
  // Much thinner strokes are walls, unless they are light paths with a tiny mark at each end.
  const isOnPath = (mark: Box): boolean => mask.extentOf(mark) <= 2 * light;
  const isInDoubt = darkWalls
    ? light < 2 * dark
    : scene.marks.length === 2 && scene.marks.every(isOnPath);
  const isSwapped = (result: Result): boolean =>
    isFound(result) &&
    !standClear(result) &&
    (isNegative(result.board) || isCornered(result) || runsBesideFloor(result.board, result.scene));

  const first = yield* withPaint(scene, request, progress);
  if (request.darkWalls !== undefined || first === 'paint') return first;
  const isFirstSwapped = isSwapped(first);
  // Thin dark lines that hang together may be paths, or walls that leave no way.
  if (isFirstSwapped && darkWalls && !isInDoubt) return 'shades';
  if (!isFirstSwapped && (isSolved(first) || (first !== 'no maze' && !isInDoubt))) return first;
  const second = yield* withPaint(sceneOf(tones, !darkWalls), request, progress + 0.1);
  if (!isFound(second) || isSwapped(second)) return isFirstSwapped ? 'shades' : first;
  // A second try needs more proof. There may well be a path along the obstacles of an open board,
  // and any busy or colourful picture has something like passages in it.
  const isPlain = first !== 'cluttered' && mask.countOf(shades, 2) < 0.03 * shades.data.length;
  const isWalled = second.board.gaps !== undefined;
  const isProved =
    (isGrid(second.board) || isPlain) && (isWalled || first === 'no maze' || first === 'cluttered');
  return isFirstSwapped || (second.path && isProved) ? second : first;
}

function* withPaint(scene: Scene, request: Request, progress: number): Work<Result> {
  yield progress;
  const asFloor = attempt(scene, request);
  const walled = request.paintIsWall === false ? undefined : withPaintAsWall(scene, asFloor);
  if (!walled) return asFloor;
  yield progress + 0.05;
  const asWall = attempt(walled, request);
  return request.paintIsWall ? asWall : chooseReading(asFloor, asWall, scene, walled);
}

/** Whether there is next to no wall but the outer one. */
function isEmptyRoom({ walls, location }: Scene): boolean {
  const box = location?.box ?? mask.boxOf(walls);
  const inner = mask.grow(box, -Math.ceil(Math.min(mask.widthOf(box), mask.heightOf(box)) / 12));
  return mask.countOf(mask.crop(walls, inner)) <= 0.003 * mask.areaOf(inner);
}

/** A guess needs a way of some length, and two coloured marks or else an outer wall round about as much wall as floor. */
function isConvincing({ board: { tiles, gaps }, scene, start, goals, path }: Solved): boolean {
  const walls = mask.countOf(tiles, WALL);
  const isWalled = !!gaps && walls > 100 && Math.abs(walls / tiles.data.length - 0.5) < 0.25;
  const isMarked = [start, goals[0]].every((end) => end?.mark && !isGrey(end.mark));
  return (isWalled || isMarked) && path.length > 5 && !isEmptyRoom(scene);
}

/** Marks with bare floor all round them lie on that floor. */
function standClear({ scene: { walls }, start, goals }: Attempt): boolean {
  const ringRound = (mark: Box): number[] => mask.ringOf(mask.grow(mark, 3), walls.width);
  return [start, goals[0]].every(
    (end) => end?.mark && ringRound(end.mark).every((at) => walls.data[at] === 0),
  );
}

/** An end that is shut into the very corner of the outer wall shows that wall to be a passage. */
function isCornered({ board: { tiles, gaps }, start, goals, path }: Found): boolean {
  const isCorner = (end?: Position): boolean =>
    !!end && end.x % (tiles.width - 1) === 0 && end.y % (tiles.height - 1) === 0;
  return !path && gaps !== undefined && [start, ...goals].some(isCorner);
}
