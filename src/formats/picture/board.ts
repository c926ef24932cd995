// A maze that was cut out of a picture: on the grid that it shows, or in small tiles of our own.
import { positionOf, tileAt, type Position } from '../../maze/maze';
import { FLOOR, isSolid, OUTSIDE } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Mask, Region } from '../mask';
import { coveredBy, sideOf, tileUnder, type Layout } from './layout';
import type { Mark } from './scene/marks';

export interface Board extends Layout {
  /** The kinds of tile. Off a grid, cracks and pockets are shut too. */
  tiles: Mask;
  /** Off a grid, the walls as they are drawn. */
  drawnWalls?: Mask;
  /** The width of a passage, in tiles. */
  passage: number;
  /** The gaps in the outer wall, in tiles. Undefined if there is no outer wall. */
  gaps?: Box[];
  marks: Mark[];
}

/** A tile that could be an end. `name` is how the note calls it, such as "the green mark". */
export interface Spot extends Position {
  name: string;
  mark?: Mark;
  colour?: number;
  /** In pixels, if it is at a gap in the outer wall. */
  gap?: Box;
}

/** With more gaps than this the outer wall is ragged, and they say nothing of the ends. */
export const MAX_GAPS = 4;

export const isGrid = (board: Board): boolean => !board.drawnWalls;

/** Whether there is an outer wall, with no more gaps than the two ends need. */
export const hasOuterWall = ({ gaps }: Board): boolean => !!gaps && gaps.length <= 2;

export const floorsOf = ({ tiles }: Board): Region[] =>
  mask.regionsWhere(tiles, (tile) => tiles.data[tile] === FLOOR).regions;

/** Whether a floor has just one way between any two tiles, and is as dense as a maze's. A drawn solution is sparse. */
export function isTree(floors: Region[]): boolean {
  const [floor] = floors;
  // Each tile of a tree but the first adds two sides to its outline.
  const hasNoLoop = floors.length === 1 && floor.perimeter === 2 * floor.size + 2;
  return hasNoLoop && floor.size > Math.max(20, 0.4 * mask.areaOf(floor));
}

export const passageInPixels = (board: Board): number => board.passage * sideOf(board.columns);

/** The tile under the middle of each mark. */
export const markedTiles = (board: Board): Position[] =>
  board.marks.map((mark) => tileUnder(board, mask.centreOf(mark)));

/** Whether the middle of some pixels is within the outer wall. */
export function isInside(board: Board, box: Box): boolean {
  const { tiles } = board;
  const centre = mask.centreOf(box);
  const isOnBoard = mask.encloses(coveredBy(board), mask.boxAt(centre));
  return isOnBoard && tiles.data[tileAt(tiles, tileUnder(board, centre))] !== OUTSIDE;
}

/** The floor under some pixels. Off a grid it may be beside them, as a sprite has an outline. */
export function floorAt(board: Board, box: Box): Position | undefined {
  const { tiles, drawnWalls, passage } = board;
  const under = tileUnder(board, mask.centreOf(box));
  const isFloor = (tile: number): boolean => !isSolid(tiles.data[tile]);
  if (!drawnWalls) return isFloor(tileAt(tiles, under)) ? under : undefined;
  const radius = Math.min(mask.widthOf(box), mask.heightOf(box)) / sideOf(board.columns) / 2;
  const canEnter = (tile: number): boolean => {
    const { x, y } = positionOf(tiles, tile);
    // An outline lies well within the cell. Ink farther out is a wall.
    const reach = drawnWalls.data[tile] ? Math.min(radius, passage / 3) : radius + passage / 2;
    return Math.hypot(x - under.x, y - under.y) <= reach;
  };
  const last = mask.flood(tiles, tileAt(tiles, under), canEnter, isFloor).at(-1) ?? 0;
  return isFloor(last) ? positionOf(tiles, last) : undefined;
}
