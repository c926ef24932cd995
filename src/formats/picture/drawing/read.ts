// Reads a maze that is drawn in two main tones. Either may be the wall, so both may be tried.
import type { Work } from '../../../maze/work';
import * as mask from '../../mask';
import type { Box } from '../../mask';
import { attempt, type Attempt, type Result } from './attempt';
import { isGrid, isNegative } from '../board';
import type { Pixels } from '../colour';
import { chooseReading, withPaintAsWall } from './paint';
import { sceneOf, type Scene } from './scene';
import { isFound, isSolved, type Hints } from '../solve';
import { findTones, mainColours } from './tones';

export function* readDrawing(pixels: Pixels, hints: Hints): Work<Result> {
  const pair = mainColours(pixels);
  if (pair.length === 0) return 'no maze';
  const tones = findTones(pixels, pair);
  const { darkness, paint } = tones;
  const shades = mask.maskWhere(paint, (at) => (paint.data[at] ? 2 : darkness.data[at] >> 7));
  const [light, dark] = [0, 1].map((shade) => mask.thicknessOf(shades, shade));
  // Walls are dark, unless the light strokes are much the thinner.
  const darkWalls = hints.darkWalls ?? light > 0.35 * dark;
  const scene = sceneOf(tones, darkWalls);
  const isInDoubt = darkWalls && light < 2 * dark;
  const isSwapped = (result: Result): boolean =>
    isFound(result) && !standClear(result) && isNegative(result.board);

  const first = yield* withPaint(scene, hints, 0.4);
  if (hints.darkWalls !== undefined) return first;
  const isFirstSwapped = isSwapped(first);
  // Thin dark lines that hang together may be paths, or walls that leave no way.
  if (isFirstSwapped && darkWalls && !isInDoubt) return 'shades';
  if (!isFirstSwapped && (isSolved(first) || (first !== 'no maze' && !isInDoubt))) return first;
  const second = yield* withPaint(sceneOf(tones, !darkWalls), hints, 0.7);
  if (!isFound(second) || isSwapped(second)) return isFirstSwapped ? 'shades' : first;
  // A second try needs more proof. There may well be a path along the obstacles of an open board,
  // and any busy or colourful picture has something like passages in it.
  const isPlain = first !== 'cluttered' && mask.countOf(shades, 2) < 0.03 * shades.data.length;
  const isWalled = second.board.gaps !== undefined;
  const isProved =
    (isGrid(second.board) || isPlain) && (isWalled || first === 'no maze' || first === 'cluttered');
  if (isFirstSwapped) return isGrid(second.board) || isPlain ? second : 'shades';
  return second.path && isProved ? second : first;
}

function* withPaint(scene: Scene, hints: Hints, progress: number): Work<Result> {
  yield progress;
  const asFloor = attempt(scene, hints);
  const walled = hints.paintIsWall === false ? undefined : withPaintAsWall(scene, asFloor);
  if (!walled) return asFloor;
  yield progress + 0.07;
  const asWall = attempt(walled, hints);
  return hints.paintIsWall ? asWall : chooseReading(asFloor, asWall, scene, walled);
}

/** Marks with bare floor all round them lie on that floor. */
function standClear({ scene: { walls }, start, goals }: Attempt): boolean {
  const ringRound = (mark: Box): number[] => mask.ringOf(mask.grow(mark, 3), walls.width);
  return [start, goals[0]].every(
    (end) => end?.mark && ringRound(end.mark).every((at) => walls.data[at] === 0),
  );
}
