// Settles which of two tones is the wall: guess by their widths, judge that reading, and if need be try the other.
import type { Work } from '../../../maze/work';
import * as mask from '../../mask';
import { isBlocked, isFound, isSolved, type Request, type Result, type Solved } from '../attempt';
import { isGrid } from '../board';
import { spotsOf } from '../ends/ends';
import { sceneOf } from '../scene/scene';
import { hasLittlePaint, type Tones } from '../scene/tones';
import { fillsFloor } from './doubts';
import { areInStrokes, isDrawnOnWalls, standOnFloor } from './floor-signs';
import { hasOuterWall, isPlainMaze, isSwapped, mayRunOnWalls } from './negative';
import { withPaint } from './paint';
import { standOnPosts } from './posts';
import { cutsThroughObstacles, followsTrail } from './solution';

interface Guess {
  darkWalls: boolean;
  /** The two tones are about as thick, so either may be the wall. */
  areEven: boolean;
  /** The marks or a trail lie in the strokes that were taken for walls. */
  arePaths: boolean;
}

export function* withEitherTone(tones: Tones, request: Request, progress: number): Work<Result> {
  const { darkness, paint } = tones;
  const shades = mask.maskWhere(paint, (at) => (paint.data[at] ? 2 : darkness.data[at] >> 7));
  const [light, dark] = [0, 1].map((shade) => mask.thicknessOf(shades, shade));
  // Walls are dark, unless the light strokes are much the thinner.
  const darkWalls = request.darkWalls ?? light > 0.35 * dark;
  const scene = sceneOf(tones, darkWalls);
  const first = yield* withPaint(scene, request, progress);
  if (request.darkWalls !== undefined || (isFound(first) && isPlainMaze(first))) return first;

  const areEven = darkWalls && light < 2 * dark;
  const guess = {
    darkWalls,
    areEven,
    arePaths:
      (!areEven && areInStrokes(scene)) ||
      isDrawnOnWalls(scene) ||
      (isFound(first) && standOnPosts(first)) ||
      (isSolved(first) && cutsThroughObstacles(first)),
  };
  const verdict = judge(first, guess);
  if (verdict === 'ambiguous') return 'shades';
  // A reading that stands without an outer wall of its own gives way only to a plain maze.
  const stands = verdict === 'stands';
  if (stands && (!areEven || (isFound(first) && hasOuterWall(first)))) return first;

  const retry = stands ? { ...request, needsGrid: true } : request;
  const second = yield* withPaint(sceneOf(tones, !darkWalls), retry, progress + 0.1);
  if (isFound(second) && isPlainMaze(second)) return second;
  if (stands || (guess.arePaths && followsTrail(first) && !followsTrail(second))) return first;
  if (!isFound(second) || isSwapped(second)) return verdict === 'swapped' ? 'shades' : first;
  // A spiral is its own negative.
  if (isFound(first) && fillsFloor(first) && fillsFloor(second)) return 'shades';
  if (verdict === 'weak' && !(isSolved(second) && outweighs(second, first, guess))) return first;
  // Marks that showed the tones to be swapped must be the ends once they are.
  if (isSolved(first) && first.start?.mark && !second.start) return 'shades';
  const isDoubtful = isBlocked(second) || (isBlocked(first) && mayRunOnWalls(second));
  return isDoubtful && !guess.arePaths && !standOnFloor(second) ? 'shades' : second;
}

/** A `weak` reading shows no sign of being swapped, but no way through either. */
function judge(
  first: Result,
  { darkWalls, areEven, arePaths }: Guess,
): 'stands' | 'weak' | 'swapped' | 'ambiguous' {
  if (first === 'paint' || first === 'several') return 'stands';
  const isAtGaps =
    isSolved(first) && first.board.gaps?.length === 2 && first.start?.gap && first.goals[0].gap;
  if (arePaths && !isAtGaps) return 'swapped';
  // Thin lines that hang together may be paths or walls. Only light ones that leave no way are plainly paths.
  if (isSwapped(first))
    return areEven || arePaths || !(darkWalls || isSolved(first)) ? 'swapped' : 'ambiguous';
  if (isSolved(first) || (isFound(first) && standOnFloor(first))) return 'stands';
  return areEven || first === 'no maze' ? 'weak' : 'stands';
}

/** A second try needs more proof than the first. */
function outweighs(second: Solved, first: Result, guess: Guess): boolean {
  const { board, scene, path } = second;
  const isInLines = guess.darkWalls && !guess.areEven;
  // Busy pictures, sketches and logos all have something like passages, so ask for marks or a long way.
  // There must be just two marks: one makes a pair with any stray opening, and more may be decoration.
  const ends = spotsOf(second);
  const isMazeLike = ends.some(({ mark }) => mark)
    ? ends.every(({ mark }) => mark) && scene.marks.length === 2
    : !isInLines && path.length > 12 * board.passage;
  const isClear =
    isGrid(board) || (hasLittlePaint(scene.tones) && first !== 'cluttered' && isMazeLike);
  // There may well be a path along the obstacles of an open board.
  const isOnFloor =
    !!board.gaps || standOnFloor(second) || first === 'no maze' || first === 'cluttered';
  return isClear && isOnFloor;
}
