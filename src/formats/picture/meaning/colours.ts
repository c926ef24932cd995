// Settles which two colours of a picture are its wall and floor, by trying a third where the likeliest give no maze.
import type { Work } from '../../../maze/work';
import { isBlocked, isFound, isSolved, type Request, type Result } from '../attempt';
import { difference, SAME_COLOUR, type Pixels } from '../image/colour';
import { findTones, mainColours } from '../scene/tones';
import { isConvincing, missesWalls } from './doubts';
import { standOnFloor } from './floor-signs';
import { isPlainMaze, mayRunOnWalls } from './negative';
import { withEitherTone } from './shades';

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
  // The colour of a few marks is no wall.
  const marks = isFound(result) && !result.start ? result.scene.marks : [];
  if (marks.some(({ colour }) => difference(colour, third) < SAME_COLOUR)) return result;
  const isStuck = isBlocked(result) || result === 'shades';
  for (const [i, other] of [first, second].entries()) {
    const tones = findTones(pixels, [other, third]);
    const retry = yield* withEitherTone(tones, { ...request, needsGrid: true }, 0.55 + 0.2 * i);
    if (!isSolved(retry) || !isConvincing(retry)) continue;
    if (!isStuck || isPlainMaze(retry) || !mayRunOnWalls(retry)) return retry;
  }
  return isSolved(result) ? 'cluttered' : result;
}
