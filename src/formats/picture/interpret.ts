// Settles which colours of a picture are its walls. A reading that shows a plain maze is taken at
// once. Any other must be the likeliest one and show no sign of being wrong, or the user is asked.
import type { Work } from '../../maze/work';
import * as mask from '../mask';
import { isBlocked, isFound, isSolved, type Found, type Request, type Result } from './attempt';
import { withoutRules } from './grid/rules';
import { brightness, type Pixels } from './image/colour';
import { coveredBy } from './layout';
import { withPaint } from './paint';
import { sceneOf } from './scene/scene';
import { findTones, mainColours, type Tones } from './scene/tones';
import { goesRound, hasBranches, hasMoat, isPlainMaze, isWalled, maySwap } from './shape';
import { standOnFloor } from './shape';

export function* interpret(picture: Pixels, given: Request): Work<Result> {
  const board = given.pixels ? undefined : withoutRules(picture);
  const [pixels, request] = [board ?? picture, { ...given, isRuled: !!board }];
  const [first, second, third] = mainColours(pixels);
  if (second === undefined) return 'no maze';
  const tones = findTones(pixels, [first, second]);
  const found = yield* withEitherTone(tones, request, 0.35);
  const result = isSolved(found) && goesRound(found) ? 'outside' : found;
  const hasLittlePaint = mask.countOf(tones.paint, 0) > 0.97 * tones.paint.data.length;
  if (third === undefined || hasLittlePaint || request.pixels || isPlainMaze(result)) return result;
  if (request.paintIsWall !== undefined && isSolved(result)) return result;
  // One of the two may be only a frame, a window or a drawn search.
  for (const [i, other] of [first, second].entries()) {
    const again = { ...request, needsGrid: true, paintIsWall: request.paintIsWall ?? false };
    const retry = yield* withEitherTone(findTones(pixels, [other, third]), again, 0.55 + 0.2 * i);
    if (isPlainMaze(retry)) return retry;
  }
  return result;
}

function* withEitherTone(tones: Tones, request: Request, progress: number): Work<Result> {
  const { darkness, paint } = tones;
  const shades = mask.maskWhere(paint, (at) => (paint.data[at] ? 2 : darkness.data[at] >> 7));
  const [light, dark] = [0, 1].map((shade) => mask.thicknessOf(shades, shade));
  // Walls are dark, unless the light strokes are much the thinner.
  const darkWalls = request.darkWalls ?? light > 0.35 * dark;
  const areEven = darkWalls && light < 2 * dark;
  const likely = yield* withPaint(sceneOf(tones, darkWalls), request, progress);
  if (request.darkWalls !== undefined || likely === 'several' || isPlainMaze(likely)) return likely;
  const isDoubtful = maySwap(likely);
  if (isBacked(likely) && !isDoubtful && !areEven) return likely;

  const again = { ...request, needsGrid: request.needsGrid || !isDoubtful };
  const other = yield* withPaint(sceneOf(tones, !darkWalls), again, progress + 0.1);
  if (isPlainMaze(other)) return other;
  // Dark is wall by custom, but not in a dark theme.
  const isDarkTheme = brightness(tones.light) <= 110;
  if (
    isDarkTheme &&
    isSolved(likely) &&
    isSolved(other) &&
    other.floors.length < likely.floors.length
  )
    return 'shades';
  if (!isSolved(other) || maySwap(other) || hasMoat(other)) return isDoubtful ? 'shades' : likely;
  if (isSolved(likely) && !isDoubtful) {
    const stands =
      (isBacked(likely) || (areEven && !isDarkTheme)) &&
      likely.floors.length <= other.floors.length;
    return stands ? likely : 'shades';
  }
  // The walls of a blocked maze make a way too, so the second reading needs a sign in its favour.
  const isWeak = isDoubtful ? areEven || !isBlocked(likely) : areEven && !isFound(likely);
  const isBetter = (other.start?.mark && (isWeak || standOnFloor(other))) || fillsPicture(other);
  if (isBetter && hasBranches(other) && likely !== 'paint' && likely !== 'hidden') return other;
  return isFound(likely) ? 'shades' : likely;
}

/** Whether the ends speak for a reading: they stand on its floor, or start at a gap in its outer wall. */
const isBacked = (it: Result): boolean =>
  isFound(it) && (standOnFloor(it) || (isWalled(it) && !!it.start?.gap));

/** Whether a maze is in one piece, and its outer wall cannot be a margin round its negative. */
const fillsPicture = (it: Found): boolean =>
  isWalled(it) &&
  it.floors.length === 1 &&
  mask.encloses(coveredBy(it.board), mask.boxOf(it.scene.walls));
