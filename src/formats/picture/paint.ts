// Paint that is no end may be a wall of another colour, or a solution that is drawn on the floor.
// The picture is read both ways, and is refused if that changes the answer and neither is proved.
import { FLOOR } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import * as mask from '../mask';
import type { Box } from '../mask';
import { attempt, isBlocked, isFound, isSolved, pixelOf } from './attempt';
import type { Request, Result, Solved } from './attempt';
import { hasOuterWall, isGrid, isTree, passageInPixels } from './board';
import { spotsOf } from './ends/ends';
import { difference, SAME_COLOUR, WHITE } from './image/colour';
import { boxOfTile, isThin, middleOf, sideOf } from './layout';
import { likelyEnds } from './scene/marks';
import { located, type Scene } from './scene/scene';
import { hasBranches, isPlainMaze, isWalled } from './shape';

/** A way along the paint that is less than this many times as long as the path is a drawn solution. */
const SOLUTION_DETOUR = 1.2;

export function* withPaint(scene: Scene, request: Request, progress: number): Work<Result> {
  yield progress;
  const asFloor = attempt(scene, request);
  if (asFloor === 'several' || request.paintIsWall === false || !scene.patches[0]) return asFloor;
  if (!request.paintIsWall) {
    if (isSolved(asFloor) && mayHideWall(asFloor)) return 'hidden';
    if (isFound(asFloor) && isTree(asFloor.floors) && isPlainMaze(asFloor)) return asFloor;
    // Marks that are too many to be the ends would make gaps if they were walls.
    if (!isSolved(asFloor) && scene.patches.length === scene.marks.length) return asFloor;
  }
  const walled = withPaintAsWall(scene, asFloor);
  if (!walled) return asFloor;
  yield progress + 0.05;
  const asWall = attempt(walled, request);
  if (request.paintIsWall || isPlainMaze(asWall) || completesWalls(asFloor, asWall)) return asWall;
  if (isSolved(asFloor)) return chooseWay(asFloor, asWall, walled);
  // Off a grid, paint may shut one of three gaps, and leave two that are not the ends.
  const isOutweighed =
    isFound(asFloor) || (asFloor === 'no ends' && isFound(asWall) && !asWall.start?.mark);
  if (isSolved(asWall) && (isGrid(asWall.board) || !isOutweighed)) return asWall;
  // Paint leaves smudges, so it is no proof that there is no way.
  return isFound(asFloor) && asFloor.start?.name ? 'no path' : asFloor;
}

/** `asWall` was read from `walled`. */
function chooseWay(asFloor: Solved, asWall: Result, walled: Scene): Result {
  const { board } = asFloor;
  const detour = detourByPaint(asFloor);
  const cutsShort = detour > 1 && detour < Infinity && isGrid(board) && !isThin(board);
  if (detour < SOLUTION_DETOUR) return { ...asFloor, cutsShort };
  const isSameKind =
    isSolved(asWall) && isGrid(asWall.board) === isGrid(board) && hasBranches(asWall);
  const slack = isGrid(board) ? 0.01 : 0.1;
  if (isSameKind && Math.abs(lengthOf(asWall) / lengthOf(asFloor) - 1) < slack) return asWall;
  // Between thin walls, paint that cannot be more of them lies in the cells.
  const isInCells = isThin(board) && !isSolved(asWall);
  return isInCells || keepsOff(asFloor, walled) ? { ...asFloor, cutsShort } : 'paint';
}

/** Whether the paint closes an outer wall, or with no ends to judge by, is thin wall that leaves the floor in one piece. */
function completesWalls(asFloor: Result, asWall: Result): boolean {
  if (!isFound(asFloor) || !isFound(asWall)) return false;
  if (isGrid(asFloor.board) && !isGrid(asWall.board)) return false;
  if (isBlocked(asWall) || !hasBranches(asWall) || !asFloor.path !== !asWall.path) return false;
  const isFrame = isWalled(asWall) && !hasOuterWall(asFloor.board);
  const isFine = mask.thicknessOf(asFloor.scene.painted, 1) < 2 * asFloor.scene.stroke;
  return isFrame || (!asWall.start && isThin(asWall.board) && isFine && asWall.floors.length === 1);
}

/** Whether paint may lie on a thin wall: the path crosses a line of it, or every loop of the maze runs through it. */
function mayHideWall({ board, scene, path }: Solved): boolean {
  const { tiles, passage } = board;
  if (isGrid(board) ? !isThin(board) : 3 * scene.stroke > scene.passage) return false;
  const shareOf = (tile: number): number => {
    const box = boxOfTile(board, tile);
    return mask.countOf(mask.crop(scene.painted, box)) / mask.areaOf(box);
  };
  // Lines and cells take turns, so a line has an odd index.
  const isLine = (tile: number, i: number, all: number[]): boolean =>
    tile % 2 === 1 &&
    shareOf(tile) > 0.85 &&
    [all[i - 1], all[i + 1]].every((cell) => cell && shareOf(cell) < 0.4);
  if (isGrid(board) && path.slice(1, -1).some(isLine)) return true;

  // A blurred hairline takes the hue of broad paint. In the outer wall, that would make false gaps.
  const isBlurred = !scene.tones.isExact && scene.stroke <= 2;
  const isBroad = 2 * mask.thicknessOf(scene.painted, 1) > scene.passage;
  if (isBlurred && isBroad && scene.stroke === 1 && scene.marks.length < 2) return true;
  if (!isBlurred && scene.marks.every((it) => mask.extentOf(it) <= scene.passage + 1)) return false;
  const inner = mask.grow(mask.boxOf(tiles), -1);
  const hasLoop = (mostPaint: number): boolean => {
    const isShut = (tile: number): boolean =>
      tiles.data[tile] !== FLOOR || shareOf(tile) > mostPaint;
    const { regions } = mask.regionsWhere(tiles, isShut, true);
    return regions.some((wall) => mask.extentOf(wall) > 2 * passage && mask.encloses(inner, wall));
  };
  return !!board.gaps && hasLoop(1) && !hasLoop(0.6);
}

/** The marks at the ends stay floor, and so does white. Undefined if there is no other paint. */
function withPaintAsWall(scene: Scene, asFloor: Result): Scene | undefined {
  const { painted, walls, marks } = scene;
  const ends = isSolved(asFloor) ? marksAtEnds(asFloor) : likelyEnds(marks);
  // Where a search has coloured most of the floor, what is left of the white is paint too.
  const isPaper = (at: number): boolean =>
    scene.darkWalls && difference(scene.tones.pixels.colours[at], WHITE) < SAME_COLOUR;
  const left = mask.maskWhere(walls, (at) => painted.data[at] && isPaper(at));
  for (const mark of ends) {
    const around = mask.intersection(mask.grow(mark, +(scene.passage > 4) * 2), mask.boxOf(walls));
    mask.eachIn(around, walls.width, (at) => (left.data[at] = painted.data[at]));
  }
  if (mask.countOf(left) === mask.countOf(painted)) return undefined;
  const more = mask.maskWhere(walls, (at) => walls.data[at] || painted.data[at] > left.data[at]);
  return { ...scene, ...located(more, mask.thicknessOf(more, 0)), painted: left, strokes: more };
}

/** The user may have given an end on a mark. */
const marksAtEnds = (solved: Solved): Box[] =>
  spotsOf(solved).flatMap(
    (end) =>
      end.mark ??
      solved.scene.marks.filter((mark) =>
        mask.overlap(mark, mask.boxAt(middleOf(solved.board, end))),
      ),
  );

/** How many tiles of the path count as its end. */
const nearEnd = ({ board, path }: Solved): number =>
  Math.ceil(Math.min(3 * board.passage, path.length / 10));

/** How many times longer the way between the ends is, if it keeps to the paint. */
function detourByPaint(solved: Solved): number {
  const { board, scene, path } = solved;
  const toPaint = mask.distancesTo(scene.painted);
  // A trail of dots misses the lines between cells, and a line may stop short of an end.
  const width = Math.min(passageInPixels(board), isGrid(board) ? Infinity : scene.walls.width / 20);
  const reach = (isThin(board) ? 1.2 : isGrid(board) ? 0.35 : 0.6) * width * mask.STEP;
  const ends = new Set([...path.slice(0, nearEnd(solved)), ...path.slice(-nearEnd(solved))]);
  const canEnter = (tile: number): boolean =>
    board.tiles.data[tile] === FLOOR && (ends.has(tile) || toPaint[pixelOf(solved, tile)] <= reach);
  const way = mask.flood(board.tiles, path[0], canEnter, (tile) => tile === path.at(-1));
  return way.at(-1) === path.at(-1) ? way.length / path.length : Infinity;
}

/** Whether the path keeps off the paint, but for a little that is joined to an end: a word, an arrow or a trail. */
function keepsOff(solved: Solved, walled: Scene): boolean {
  const { scene, path } = solved;
  const { labels } = mask.findRegions(scene.painted, true);
  const along = path.map((tile) => labels[pixelOf(solved, tile)]);
  const margin = nearEnd(solved);
  const atEnds = [...along.slice(0, margin), ...along.slice(-margin)];
  const isLittle = mask.countOf(walled.walls) < 1.25 * mask.countOf(scene.walls);
  const harmless = new Set(isLittle ? atEnds : []);
  return along.slice(margin, -margin).every((label) => !label || harmless.has(label));
}

/** In pixels, since tiles need not be square. */
function lengthOf({ path, board: { columns, rows } }: Solved): number {
  const across = path.filter((tile, i) => Math.abs(tile - path[i - 1]) === 1).length;
  return across * sideOf(columns) + (path.length - across) * sideOf(rows);
}
