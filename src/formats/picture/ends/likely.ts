// Whether the ends that were found are to be believed, going by the way between them.
import { manhattan, positionOf } from '../../../maze/maze';
import { WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { isGrid, type Board, type Spot } from '../board';
import { isThin, sideOf } from '../layout';
import { greenAndReds, isBusy, isGrey, type Mark } from '../scene/marks';
import type { Scene } from '../scene/scene';

/** In tiles. A shorter way turns up by chance, as between the bars of a chart. */
const SHORTEST_WAY = 6;

/** Plain marks and a grid's two gaps are always believed. A lesser clue needs a way like a maze's. */
export function areLikelyEnds(
  spots: Spot[],
  path: number[] | undefined,
  board: Board,
  scene: Scene,
  maze: Box,
): boolean {
  const coloured = spots.flatMap(({ mark }) => (mark && !isGrey(mark) ? mark : []));
  const areColoured = coloured.length === spots.length;
  // Among many patches they may be a legend's, and side by side a start and the first step of a search.
  const isCalm = !isBusy(scene.patches);
  const areNeighbours = path?.length === (isThin(board) ? 3 : 2);
  // Off a grid, marks in a row with nothing between them are a window's buttons.
  const areInRow = !!path && path.length < 1.1 * mask.distance(spots[0], spots[1]) + 1;
  const arePlain =
    greenAndReds(coloured).length > 0
      ? isGrid(board) || (isCalm && !areInRow)
      : isGrid(board) && isCalm && !areNeighbours && !areStrays(coloured);
  if (areColoured && arePlain) return true;
  const areGaps = spots.every(({ gap }) => gap);
  if (!path) return areGaps;
  if (areGaps && hasJustTwoGaps(board)) return !isBareStrip(board.tiles, scene);

  const way = path.map((tile) => positionOf(board.tiles, tile));
  const { width, height } = scene.walls;
  const least =
    Math.max(mask.extentOf(maze) / 2, Math.min(width, height) / 3) / sideOf(board.columns);
  const span = mask.extentOf(way.map(mask.boxAt).reduce(mask.union));
  if (way.length < Math.max(least, SHORTEST_WAY) || span < least / 2) return false;
  // With fewer than three passages and walls across, it is a logo or an icon.
  if (mask.extentOf(maze) < 3 * (scene.passage + scene.stroke)) return false;

  const [a, middle, b] = [way[0], way[way.length >> 1], way[way.length - 1]];
  if (areColoured || way.length > 1.1 * manhattan(a, b)) return true;
  // A direct way from a coloured mark to a black one may join a window's icon to its button, unless walls are round both.
  if (coloured.length === 1 && spots.every(({ mark }) => mark)) return !!board.gaps;
  // Off a grid, a way that only bends may follow the curve of a chart.
  const bends = Math.hypot(middle.x - (a.x + b.x) / 2, middle.y - (a.y + b.y) / 2) > board.passage;
  return isGrid(board) || (bends && scene.darkWalls && areGaps);
}

/** Two marks of one colour are of one size too, unless they are a camera's fringes. */
function areStrays([a, b]: Mark[]): boolean {
  const areas = b ? [a, b].map(mask.areaOf) : [];
  return a?.name === b?.name && Math.max(...areas) > 2 * Math.min(...areas);
}

/** Floor with no wall in it, such as a button or the space in an icon. Only a plainly drawn corridor is a maze. */
function isBareStrip(tiles: Mask, { tones }: Scene): boolean {
  const floor = mask.boundsOf(tiles, (tile) => tiles.data[tile] !== WALL) ?? mask.boxOf(tiles);
  const isBroad = Math.min(mask.widthOf(floor), mask.heightOf(floor)) > 1;
  return (isBroad || !tones.isExact) && !mask.crop(tiles, floor).data.includes(WALL);
}

/** Openings into pockets are not among a board's gaps, but they too show a ragged edge. */
function hasJustTwoGaps(board: Board): boolean {
  const { tiles, gaps = [] } = board;
  const open = mask.ringOf(mask.boxOf(tiles), tiles.width).filter((at) => tiles.data[at] !== WALL);
  return (
    isGrid(board) && gaps.length === 2 && open.length <= mask.areaOf(gaps[0]) + mask.areaOf(gaps[1])
  );
}
