// Whether the two tones that were chosen explain the picture.
import { FLOOR, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Attempt, Solved } from '../attempt';
import { isGrid } from '../board';
import { boxOfTile, coveredBy, isThin, sideOf } from '../layout';
import { isGrey } from '../scene/marks';
import { boldLinesOf } from '../ruled/lines';
import { tileIn } from '../ruled/tile';
import { isEmptyRoom, type Scene } from '../scene/scene';

/** In pixels. Smaller blocks have no room for a thin wall between them. */
const LEAST_CELL = 8;

/** The room has only faint things in it, or thin walls of some other colour run between the blocks that were read. */
export function missesWalls({ board, scene }: Attempt): boolean {
  if (isEmptyRoom(scene) && hasOtherInk(scene)) return true;
  const { pixels } = scene.tones;
  if (!isGrid(board) || isThin(board) || sideOf(board.columns) < LEAST_CELL) return false;
  const tiles = Array.from(board.tiles.data, (_, tile) =>
    tileIn(mask.intersection(boxOfTile(board, tile), mask.boxOf(pixels)), pixels),
  );
  return boldLinesOf(tiles, board.tiles.width, pixels) === 'walls';
}

/** Whether anything is drawn besides the walls and the marks, however faintly. */
function hasOtherInk({ tint, walls, marks }: Scene): boolean {
  const faint = mask.maskWhere(walls, (at) => tint.data[at] > 16 && !walls.data[at]);
  const marked = marks.reduce((sum, mark) => sum + mask.areaOf(mark), 0);
  return mask.countOf(faint) - marked > 0.005 * walls.data.length;
}

/** Whether the way is nearly all of the floor. */
export const fillsFloor = ({ board, path = [] }: Attempt): boolean =>
  mask.countOf(board.tiles, FLOOR) < 1.3 * path.length;

/** A third colour is a guess. It needs a way of some length, and two coloured marks or else the look of a maze. */
export function isConvincing(result: Solved): boolean {
  const { board, scene, start, goals, path } = result;
  const walls = mask.countOf(board.tiles, WALL);
  const share = walls / (walls + mask.countOf(board.tiles, FLOOR));
  // On a grid of single pixels, any soft edge is a passage and any speck a mark.
  const isNoise = sideOf(board.columns) === 1 && share > 0.9;
  const coloured = scene.marks.filter((mark) => !isGrey(mark));
  const isMarked =
    !isNoise &&
    coloured.length <= 1 + goals.length &&
    [start, goals[0]].every((end) => end?.mark && !isGrey(end.mark));
  // A maze has an outer wall, about as much wall as floor, and a floor that is not mostly paint.
  const paint = mask.crop(scene.painted, coveredBy(board));
  const looksLikeMaze =
    !!board.gaps &&
    walls > 100 &&
    Math.abs(share - 0.5) < 0.25 &&
    mask.countOf(paint) < 0.6 * (1 - share) * paint.data.length;
  return (isMarked || looksLikeMaze) && path.length > 5 && !missesWalls(result);
}
