// A picture leaves two things open: which tone is the wall, and whether its paint is wall or floor.
// Each is settled by trying both, and a picture that works either way is refused.
import type { Position } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import * as mask from '../mask';
import type { Box, Mask } from '../mask';
import { attempt, type Failure, type Found, type Request } from './attempt';
import { isGrid } from './board';
import { isThin, middleOf, sideOf } from './layout';
import { likelyEnds } from './marks';
import { sceneOf, type Scene } from './scene';
import type { Tones } from './tones';

/** What the user has said. */
export interface Hints extends Request {
  darkWalls?: boolean;
  paintIsWall?: boolean;
}

type Result = Found | Failure;
type Solved = Found & { path: number[] };

const isFound = (result: Result): result is Found => typeof result !== 'string';
const isSolved = (result: Result): result is Solved => isFound(result) && !!result.path;

export function* interpret(tones: Tones, hints: Hints): Work<Result> {
  const { darkness, paint } = tones;
  const shades = mask.maskWhere(paint, (at) => (paint.data[at] ? 2 : darkness.data[at] >> 7));
  const [light, dark] = [0, 1].map((shade) => mask.thicknessOf(shades, shade));
  // Walls are dark, unless the light strokes are much the thinner.
  const darkWalls = hints.darkWalls ?? light > 0.35 * dark;
  const scene = sceneOf(tones, darkWalls);
  // Much thinner strokes are walls, unless they are paths with a tiny mark at each end.
  const isOnStroke = (mark: Box): boolean => mask.extentOf(mark) <= 2 * Math.min(light, dark);
  const isInDoubt =
    (light > 0.35 * dark && light < 2 * dark) ||
    (scene.marks.length === 2 && scene.marks.every(isOnStroke));
  const isSwapped = (result: Result): boolean => isFound(result) && isNegative(result.board.tiles);

  const first = yield* withPaint(scene, hints, 0.4);
  if (hints.darkWalls !== undefined || first === 'cluttered') return first;
  const isFirstSwapped = isSwapped(first);
  if (!isFirstSwapped && (isSolved(first) || (first !== 'no maze' && !isInDoubt))) return first;
  const second = yield* withPaint(sceneOf(tones, !darkWalls), hints, 0.7);
  if (!isFound(second) || isSwapped(second)) return isFirstSwapped ? 'shades' : first;
  // Along the obstacles of an open board there may well be a path, which proves nothing.
  const isWalled = second.board.gaps !== undefined || first === 'no maze';
  // With enough tries, any colourful picture has something like passages in it.
  const isPlain = isGrid(second.board) || mask.countOf(shades, 2) < 0.03 * shades.data.length;
  return isFirstSwapped || (second.path && isWalled && isPlain) ? second : first;
}

/** Paint that is no end may be a wall of another colour, or a solution that is drawn on the floor. */
function* withPaint(scene: Scene, hints: Hints, progress: number): Work<Result> {
  yield progress;
  const asFloor = attempt(scene, hints);
  const other = hints.paintIsWall === false ? undefined : withPaintAsWall(scene, asFloor);
  if (!other) return asFloor;
  yield progress + 0.15;
  const asWall = attempt(other, hints);
  if (hints.paintIsWall || (isSolved(asWall) && !isSolved(asFloor))) return asWall;
  // Paint leaves smudges, so it is no proof that there is no way.
  if (!isSolved(asFloor)) return isFound(asFloor) && asFloor.start?.name ? 'no path' : asFloor;

  const { board, path, start, goals } = asFloor;
  const isPainted = (tile: Position): boolean => {
    const near = mask.grow(
      mask.boxAt(middleOf(board, tile)),
      Math.floor((isGrid(board) && !isThin(board) ? 0.45 : 0.6) * scene.passage),
    );
    return mask.countIn(near, scene.walls.width, (at) => scene.painted.data[at] === 1) > 0;
  };
  const steps = path
    .filter((_, i) => i % board.passage < 1)
    .map((tile) => mask.placeOf(board.tiles, tile));
  const followsPaint = steps.filter(isPainted).length > 0.7 * steps.length;
  if (!isSolved(asWall)) {
    // Paint that hides a piece of the outer wall looks like a gap.
    const hasPaintedGap = [start, ...goals].some((end) => end?.gap && !end.mark && isPainted(end));
    const isClear = isGrid(board)
      ? !hasPaintedGap && mask.thicknessOf(scene.walls, 0) < 1.5 * other.passage
      : path.every(
          (tile) =>
            !other.walls.data[
              mask.indexOf(other.walls, middleOf(board, mask.placeOf(board.tiles, tile)))
            ],
        );
    return followsPaint || isClear ? asFloor : 'paint';
  }
  const lengthOf = (found: Solved): number => found.path.length * sideOf(found.board.columns);
  const detour = lengthOf(asWall) / lengthOf(asFloor);
  const isSameGrid = isGrid(board) && asWall.board.tiles.width === board.tiles.width;
  // A solution is a thin line of paint. Walls, or the tiles that a search has explored, are much more.
  const isMuch = mask.countOf(other.walls) > 1.25 * mask.countOf(scene.walls);
  if (followsPaint && detour < 1.3) return asFloor;
  if (isSameGrid ? Math.abs(detour - 1) < 0.001 : detour > 0.75 && detour < 1.1)
    return isGrid(board) && (isMuch || !isSameGrid) ? asFloor : asWall;
  if (detour < 1 || followsPaint === isMuch) return 'paint';
  return followsPaint ? asFloor : asWall;
}

/** Leaves out the ends, and marks that stand free. Undefined if there is no other paint. */
function withPaintAsWall(scene: Scene, asFloor: Result): Scene | undefined {
  const { painted, walls } = scene;
  const around = (mark: Box, by: number): Box =>
    mask.intersection(mask.grow(mark, by), mask.boxOf(walls));
  const standsFree = (mark: Box): boolean =>
    mask.ringOf(around(mark, 3), walls.width).every((at) => !walls.data[at] && !painted.data[at]);
  const used = isSolved(asFloor) ? [asFloor.start, ...asFloor.goals].map((end) => end?.mark) : [];
  const likely = likelyEnds(scene.marks);
  const marks = scene.marks.filter(
    (mark) => used.includes(mark) || likely.includes(mark) || standsFree(mark),
  );
  const rest = { ...painted, data: painted.data.slice() };
  for (const mark of marks) mask.eachIn(around(mark, 2), walls.width, (at) => (rest.data[at] = 0));
  if (!rest.data.includes(1)) return undefined;
  const more = mask.maskWhere(walls, (at) => walls.data[at] | rest.data[at]);
  const left = mask.maskWhere(walls, (at) => painted.data[at] - rest.data[at]);
  return { ...scene, walls: more, painted: left, passage: mask.thicknessOf(more, 0) };
}

/**
 * Whether wall and floor seem to be swapped. The floor of a maze is in one piece, and its inner
 * walls are not. In a negative, the outer wall becomes a corridor that runs all the way round.
 */
function isNegative(tiles: Mask): boolean {
  // A caption is floor too, but far less of it.
  const floors = mask.regionsWhere(tiles, (at) => tiles.data[at] === FLOOR).regions;
  const least = mask.largestOf(floors) / 5;
  const large: Box[] = floors.filter(({ size }) => size > least);
  if (large.length === 0) return true;
  const box = large.reduce(mask.union);
  const inner = mask.crop(tiles, box);
  const [floorUnity, wallUnity] = [FLOOR, WALL].map((kind) => {
    const { regions } = mask.regionsWhere(inner, (at) => inner.data[at] === kind);
    return mask.largestOf(regions) / mask.sizeOf(regions);
  });
  const ring = mask.ringOf(box, tiles.width);
  const hasMoat =
    ring.filter((at) => tiles.data[at] !== FLOOR).length <= Math.max(2, ring.length / 50);
  return wallUnity > (hasMoat ? 0.8 : floorUnity + 0.15);
}
