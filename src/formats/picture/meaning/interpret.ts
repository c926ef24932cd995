// Chooses between the two ways to read a picture: by the colours of a board's tiles, or in the three steps.
import type { Work } from '../../../maze/work';
import { boxAt, countOf } from '../../mask';
import { isFound, type Attempt, type Failure, type Found, type Request } from '../attempt';
import { isGrid, markedTiles, movedBy } from '../board';
import { cropPixels, type Pixels } from '../image/colour';
import { insideOfWindow } from '../image/window';
import { isThin, sideOf } from '../layout';
import { findExactBoard } from '../ruled/exact';
import { findRuledBoard, type RuledBoard } from '../ruled/find';
import { readRuled } from '../ruled/read';
import { isGrey } from '../scene/marks';
import { withAnyColours } from './colours';
import { areInStrokes, followsRim } from './negative';

/** The most tiles of a board without rules. A larger one than `bare` needs two marks. */
const MAX_EXACT_TILES = { bare: 64, marked: 200 * 200 };

export function* interpret(pixels: Pixels, request: Request): Work<Found | Failure> {
  const inside = insideOfWindow(pixels);
  const origin = { x: inside?.left ?? 0, y: inside?.top ?? 0 };
  const found = yield* eitherWay(inside ? cropPixels(pixels, inside) : pixels, {
    ...request,
    origin,
  });
  if (typeof found === 'string') return found;
  if (request.darkWalls === undefined && found.start?.mark && followsRim(found)) return 'shades';
  return { ...found, board: movedBy(found.board, origin) };
}

function* eitherWay(pixels: Pixels, request: Request): Work<Found | Failure> {
  if (request.pixels) return yield* withAnyColours(pixels, request);
  const board = findExactBoard(pixels, MAX_EXACT_TILES.bare) ?? findRuledBoard(pixels);
  if (board === 'framed') return 'cluttered';
  const ruled = board && readRuled(board, request);
  if (ruled) return ruled;
  const exact = findExactBoard(pixels, MAX_EXACT_TILES.marked);
  return yield* exact ? withMarkedTiles(exact, pixels, request) : withAnyColours(pixels, request);
}

/** A few walls in a field are too little for the steps, but two marks of one tile each show what a tile is. */
function* withMarkedTiles(
  board: RuledBoard,
  pixels: Pixels,
  request: Request,
): Work<Found | Failure> {
  // The user's own ends have no say in the choice, since it decides what their positions mean.
  const unasked = { ...request, start: undefined, goal: undefined };
  const tiled = readRuled(board, unasked);
  if (typeof tiled !== 'object' || tiled.board.marks.filter((it) => !isGrey(it)).length !== 2)
    return yield* withAnyColours(pixels, request);
  const hasWay = (darkWalls: boolean): boolean => {
    const reading = readRuled(board, { ...unasked, darkWalls });
    return typeof reading === 'object' && reading.darkWalls === darkWalls && !!reading.path;
  };
  const found = yield* withAnyColours(pixels, unasked);
  const marks = markedTiles(tiled.board).map(boxAt);
  if (found === 'shades' && (hasWay(!tiled.darkWalls) || areInStrokes(marks, tiled.board.tiles, 1)))
    return found;
  // Where the steps find no way, they may have the wrong tone for the wall.
  const isLikely =
    isFound(found) &&
    hasMarksAndFloor(found) &&
    (found.path ?? found.darkWalls === tiled.darkWalls);
  if (!isLikely) return readRuled(board, request) ?? tiled;
  const { darkWalls, path } = found;
  // The tiles overrule a way that they do not have, and "no way" where there is no outer wall.
  if (!fitsTiles(found, sideOf(board.columns)) || (path ? !hasWay(darkWalls) : !found.board.gaps))
    return readRuled(board, { ...request, darkWalls }) ?? tiled;
  return request.start || request.goal ? yield* withAnyColours(pixels, request) : found;
}

/** With next to no floor, what was taken for it is an obstacle that both marks touch. */
function hasMarksAndFloor({ start, goals, scene: { walls } }: Attempt): boolean {
  return !!start?.mark && !!goals[0]?.mark && countOf(walls) < 0.95 * walls.data.length;
}

/** A few walls may fit a grid of the wrong size. Off a grid, only gaps are a reason to keep off the tiles outside. */
function fitsTiles({ board, scene }: Attempt, side: number): boolean {
  if (!isGrid(board)) return !!board.gaps?.length;
  if (isThin(board)) return scene.passage <= 2 * sideOf(board.columns);
  return [board.columns, board.rows].every((bands) => sideOf(bands) % side === 0);
}
