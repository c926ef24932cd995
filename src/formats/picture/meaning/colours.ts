// Settles which colour of a picture is the wall, by trying others where the likeliest gives no maze.
import type { Work } from '../../../maze/work';
import * as mask from '../../mask';
import {
  attempt,
  isBlocked,
  isFound,
  isSolved,
  type Request,
  type Result,
  type Solved,
} from '../attempt';
import { isGrid } from '../board';
import type { Pixels } from '../image/colour';
import { fillsFloor, isConvincing, isLoneTrail, missesWalls } from './doubts';
import { areInStrokes, isSwapped, mayRunOnWalls, standOnFloor } from './negative';
import { chooseReading, withPaintAsWall } from './paint';
import { sceneOf, type Scene } from '../scene/scene';
import { findTones, mainColours, type Tones } from '../scene/tones';

export function* withAnyColours(pixels: Pixels, request: Request): Work<Result> {
  const [first, second, third] = mainColours(pixels);
  if (second === undefined) return 'no maze';
  const result = yield* withEitherTone(findTones(pixels, [first, second]), request, 0.35);
  // Light walls are a guess, and no way through is the sign of a wrong one.
  const isGuess = isFound(result) && !result.darkWalls && request.darkWalls === undefined;
  if (isGuess && isBlocked(result) && !standOnFloor(result)) return 'shades';
  // One of the two may be only a frame, a window or a drawn search, round walls of a third colour.
  const isInDoubt = isFound(result)
    ? !result.start || missesWalls(result)
    : ['no maze', 'cluttered', 'no ends', 'no path', 'shades'].includes(result);
  if (!isInDoubt || third === undefined || request.pixels) return result;
  const isStuck = isBlocked(result) || result === 'shades';
  for (const [i, other] of [first, second].entries()) {
    const tones = findTones(pixels, [other, third]);
    const retry = yield* withEitherTone(tones, { ...request, needsGrid: true }, 0.55 + 0.2 * i);
    if (isSolved(retry) && isConvincing(retry) && !(isStuck && mayRunOnWalls(retry))) return retry;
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
  // Where the two tones are about as thick, either may be the wall.
  const areEven = darkWalls && light < 2 * dark;
  // Much thinner strokes are walls, unless the marks lie in them.
  const arePaths = !areEven && areInStrokes(scene);

  const first = yield* withPaint(scene, request, progress);
  if (request.darkWalls !== undefined || first === 'paint') return first;
  const isAtGaps =
    isSolved(first) && first.board.gaps?.length === 2 && first.start?.gap && first.goals[0].gap;
  const isFirstSwapped = (arePaths && !isAtGaps) || isSwapped(first);
  // Thin lines that hang together may be paths or walls. Only light ones that leave no way are plainly paths.
  if (isFirstSwapped && (darkWalls || isSolved(first)) && !areEven && !arePaths) return 'shades';
  const isSettled = isSolved(first) || (isFound(first) && standOnFloor(first));
  if (!isFirstSwapped && (isSettled || (first !== 'no maze' && !areEven))) return first;

  const second = yield* withPaint(sceneOf(tones, !darkWalls), request, progress + 0.1);
  if (!isFound(second) || isSwapped(second)) return isFirstSwapped ? 'shades' : first;
  // A spiral is its own negative.
  if (isFound(first) && fillsFloor(first) && fillsFloor(second)) return 'shades';
  const isPlain = mask.countOf(shades, 2) < 0.03 * shades.data.length;
  const isProved =
    isSolved(second) && provesOtherTone(second, first, isPlain, darkWalls && !areEven);
  if (!isFirstSwapped && !isProved) return first;
  const isDoubtful = isBlocked(second) || (isBlocked(first) && mayRunOnWalls(second));
  return isDoubtful && !arePaths && !standOnFloor(second) ? 'shades' : second;
}

/** A second try needs more proof than the first. `isPlain` if there is little paint, and `isInLines` if its floor is thin dark lines. */
function provesOtherTone(
  second: Solved,
  first: Result,
  isPlain: boolean,
  isInLines: boolean,
): boolean {
  const { board, path, start } = second;
  // Busy pictures, sketches and logos all have something like passages, so ask for a mark or a long way.
  const isMazeLike = !!start?.mark || (!isInLines && path.length > 12 * board.passage);
  const isClear = isGrid(board) || (isPlain && first !== 'cluttered' && isMazeLike);
  // There may well be a path along the obstacles of an open board.
  const isOnFloor =
    !!board.gaps || standOnFloor(second) || first === 'no maze' || first === 'cluttered';
  return isClear && isOnFloor && !isLoneTrail(second);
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
