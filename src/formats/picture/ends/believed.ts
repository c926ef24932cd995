// Whether the ends that were found are to be believed, going by the way between them.
import { manhattan, positionOf } from '../../../maze/maze';
import * as mask from '../../mask';
import { isGrid, type Board } from '../board';
import { greenAndReds, isGrey } from '../scene/marks';
import type { Scene } from '../scene/scene';
import { spotsOf, type Ends } from './ends';

/** Logos, charts and icons have gaps and marks too. So all but the plainest ends need a way like a maze's. */
export function areBelieved(ends: Ends, board: Board, scene: Scene, path: number[] = []): boolean {
  const spots = spotsOf(ends);
  const coloured = spots.flatMap(({ mark }) => (mark && !isGrey(mark) ? mark : []));
  const areGaps = spots.every(({ gap }) => gap) && board.gaps?.length === 2;
  // Two colours are plainly the ends, unless they are neighbours, as a start and a search's first step are.
  const arePlain =
    coloured.length > 1 && coloured[0].name !== coloured[1].name && ![2, 3].includes(path.length);
  if (isGrid(board) && (arePlain || (areGaps && path.length === 0))) return true;
  // Off a grid, a part of some drawing may have two gaps, while the marks lie elsewhere.
  if (!isGrid(board) && coloured.length === 0 && greenAndReds(scene.marks).length > 0) return false;
  if (path.length === 0) return areGaps || arePlain;
  const [a, b] = [path[0], path[path.length - 1]].map((tile) => positionOf(board.tiles, tile));
  const extent = mask.extentOf(mask.boxOf(board.tiles));
  const isLong = path.length > Math.max(5, extent / 2);
  // With fewer than three passages and walls across, it is a logo or an icon.
  const isLarge =
    mask.extentOf(scene.location?.box ?? mask.boxOf(scene.walls)) >=
    3 * (scene.passage + scene.stroke);
  if (arePlain) return isLong;
  if (!isGrid(board) && !(isLong && isLarge)) return false;
  if (path.length > 1.1 * manhattan(a, b) + 1) return isLong;
  // A direct way must at least turn a corner, between two marks or inside a grid's outer wall.
  const turns = Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) > 2 * (board.passage - 1);
  const isAnchored = spots.every(({ mark }) => mark) || (isGrid(board) && !!board.gaps);
  // Two gaps close together may be where a legend covers the wall.
  return turns && ((areGaps && 4 * path.length > extent) || (isLong && isAnchored));
}
