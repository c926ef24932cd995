// A maze that was cut out of a picture: on the grid that it shows, or in small tiles of our own.
import { positionOf, tileAt, type Position } from '../../maze/maze';
import { FLOOR, isSolid, OUTSIDE, WALL } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Mask } from '../mask';
import { brightness, type Pixels } from './colour';
import { enclose } from './enclosure';
import { coveredBy, sideOf, tileUnder, type Layout } from './layout';
import type { Mark } from './marks';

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
  /** The picture that it lies in, and the colours of its walls and its floor. */
  pixels: Pixels;
  wall: number;
  floor: number;
  /** It has so much paint that a mark may be a stray one. */
  isBusy?: boolean;
  /** The walls and the width of a passage, in pixels. Blocks are no finer than their tiles. */
  ink?: { walls: Mask; passage: number };
  /** 0 on a tile with no paint, and otherwise a number that tiles of like colour share. */
  paint: Mask;
  /** 1 on a tile that is unlike the others, though it has no paint: a letter, or a faint mark. */
  odd?: Mask;
}

/** A tile that could be an end. `name` is how the note calls it, such as "the green mark". */
export interface Spot extends Position {
  name: string;
  mark?: Mark;
  colour?: number;
  /** In pixels, if it is at a gap in the outer wall. */
  gap?: Box;
  isOdd?: boolean;
}

export const hasDarkWalls = ({ wall, floor }: Board): boolean =>
  brightness(wall) < brightness(floor);

export const isGrid = (board: Board): boolean => !board.drawnWalls;

export const passageInPixels = (board: Board): number => board.passage * sideOf(board.columns);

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
  const radius = mask.extentOf(box) / sideOf(board.columns) / 2;
  const canEnter = (tile: number): boolean => {
    const { x, y } = positionOf(tiles, tile);
    const reach = drawnWalls.data[tile] ? radius : radius + passage;
    return Math.hypot(x - under.x, y - under.y) <= reach;
  };
  const last = mask.flood(tiles, tileAt(tiles, under), canEnter, isFloor).at(-1) ?? 0;
  return isFloor(last) ? positionOf(tiles, last) : undefined;
}

/** Marks what lies outside the outer wall, and returns the gaps in it, or undefined if there is none. */
export function closeOff(tiles: Mask, hasPosts: boolean, mayBeShaped: boolean): Box[] | undefined {
  const { width, height, data } = tiles;
  const isShut = mask.ringOf(mask.boxOf(tiles), width).every((tile) => data[tile] === WALL);
  const gaps = isShut ? [] : findGaps(tiles, mayBeShaped);
  // As in a drawing in text, every post is a wall.
  const isInGap = (x: number, y: number): boolean =>
    !!gaps?.some((gap) => mask.encloses(gap, mask.boxAt({ x, y })));
  for (let y = 0; hasPosts && y < height; y += 2)
    for (let x = 0; x < width; x += 2)
      if (data[y * width + x] === FLOOR && !isInGap(x, y)) data[y * width + x] = WALL;
  return gaps;
}

function findGaps({ width, height, data }: Mask, mayBeShaped: boolean): Box[] | undefined {
  const walls = mask.maskWhere({ width, height }, (tile) => data[tile] === WALL);
  const { gaps, closure, passages, outside } = enclose(walls, mask.inverse(walls), 1.4, 0.25);
  if (!outside.data.includes(1)) return gaps;
  if (!mayBeShaped || closure <= 0.9 || gaps.length > 2) return undefined;
  for (let tile = 0; tile < data.length; tile++)
    if (!walls.data[tile] && !passages.data[tile]) data[tile] = OUTSIDE;
  return gaps;
}

/**
 * Whether wall and floor seem to be swapped. The floor of a maze is in one piece, and its inner
 * walls are not. In a negative, the outer wall becomes a corridor that runs all the way round.
 */
export function isNegative(board: Board): boolean {
  const { tiles } = board;
  // A caption is floor too, but far less of it.
  const floors = mask.regionsWhere(tiles, (at) => tiles.data[at] === FLOOR).regions;
  const least = mask.largestOf(floors) / 5;
  const large: Box[] = floors.filter(({ size }) => size > least);
  if (large.length === 0) return true;
  const box = large.reduce(mask.union);
  // A ring of floor round a single block is too small to tell.
  if (mask.extentOf(box) <= 3) return false;
  // A mark could lie on either, so it parts neither.
  const marked = { ...tiles, data: tiles.data.slice() };
  for (const mark of board.marks)
    marked.data[tileAt(tiles, tileUnder(board, mask.centreOf(mark)))] = WALL;
  const unityOf = (kind: number, whole: Mask): number => {
    const inner = mask.crop(whole, box);
    const { regions } = mask.regionsWhere(inner, (at) => inner.data[at] === kind);
    return mask.largestOf(regions) / mask.sizeOf(regions);
  };
  const ring = mask.ringOf(box, tiles.width);
  const hasMoat =
    ring.filter((at) => tiles.data[at] !== FLOOR).length <= Math.max(2, ring.length / 50);
  return unityOf(WALL, marked) > (hasMoat ? 0.8 : unityOf(FLOOR, tiles) + 0.15);
}
