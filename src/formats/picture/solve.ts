// The ends of a board, and the way between them.
import { positionOf, tileAt, type Position } from '../../maze/maze';
import { FLOOR, isSolid } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Mask } from '../mask';
import { floorAt, isGrid, isInside, passageInPixels, type Board, type Spot } from './board';
import { findEnds, gapBeside, gapsOf, withGivenEnds, type Ends } from './ends';
import { coveredBy, sideOf, tileUnder } from './layout';
import { greenAndReds, isGrey, type Mark } from './marks';

/** What the user has said. */
export interface Hints {
  /** Look for no grid. */
  pixels?: boolean;
  darkWalls?: boolean;
  paintIsWall?: boolean;
  /** In tiles of a grid, or else in pixels of the picture. */
  start?: Position;
  goal?: Position;
  /** How many pixels of the picture one of those that are read spans. */
  scale: number;
}

export type Failure =
  | 'no maze'
  | 'cluttered'
  | 'several'
  | 'no ends'
  | 'no path'
  | `${'start' | 'goal'} in a wall`
  | 'paint'
  | 'shades';

/** Only a grid may lack its ends or a path. */
export interface Found extends Ends {
  board: Board;
  /** A shortest way, in tiles. */
  path?: number[];
}

export const isFound = <T extends Found>(result: T | Failure): result is T =>
  typeof result !== 'string';
export const isSolved = <T extends Found>(result: T | Failure): result is T & { path: number[] } =>
  isFound(result) && !!result.path;

export function solveBoard(board: Board, hints: Hints): Found {
  const { tiles } = board;
  const [from, to] = [hints.start, hints.goal].map((end) =>
    end && !isGrid(board) ? tileFor(board, scaledDown(end, hints.scale)) : end,
  );
  const spots = findEnds(board);
  // A letter may have looked like a wall, and a shallow notch too.
  for (const spot of spots)
    if (isGrid(board) && (spot.isOdd || spot.gap) && spots.length === 2)
      tiles.data[tileAt(tiles, spot)] = FLOOR;
  const ends = withGivenEnds(spots, from, to);
  const path = pathBetween(tiles, ends);
  const isBelieved =
    from ||
    to ||
    arePlain(spots, board) ||
    (path ? isReal(path, spots, board) : spots.every(({ gap }) => gap));
  return isBelieved ? { board, ...ends, path } : { board, goals: [] };
}

const colouredMarks = (spots: Spot[]): Mark[] =>
  spots.flatMap(({ mark }) => (mark && !isGrey(mark) ? mark : []));

/** Plain marks may be anywhere, and may have no way between them. */
function arePlain(spots: Spot[], board: Board): boolean {
  const marks = colouredMarks(spots);
  return (
    marks.length === spots.length &&
    ((isGrid(board) && !board.isBusy) || greenAndReds(marks).length > 0)
  );
}

/** Any other ends need a way of some length. Off a grid it must bend too, or it may be the edge of a page. */
function isReal(way: number[], spots: Spot[], board: Board): boolean {
  const { tiles, pixels, passage } = board;
  const [a, middle, b] = [0, way.length >> 1, way.length - 1].map((i) => positionOf(tiles, way[i]));
  const bends =
    way.length > 1.1 * (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) ||
    Math.hypot(middle.x - (a.x + b.x) / 2, middle.y - (a.y + b.y) / 2) > passage;
  const least = Math.max(
    mask.extentOf(coveredBy(board)) / 2,
    Math.min(pixels.width, pixels.height) / 3,
  );
  return (
    way.length * sideOf(board.columns) >= least &&
    (bends || isGrid(board) || colouredMarks(spots).length === spots.length)
  );
}

export const scaledDown = ({ x, y }: Position, scale: number): Box =>
  mask.boxAt({ x: Math.floor(x / scale), y: Math.floor(y / scale) });

/** A pixel outside the maze, such as one on a drawing there, stands for the gap near it. */
function tileFor(board: Board, pixel: Box): Position {
  const around = mask.grow(pixel, Math.ceil(passageInPixels(board)));
  const gap = isInside(board, pixel) ? undefined : gapBeside(board, gapsOf(board), around);
  return gap ?? floorAt(board, pixel) ?? tileUnder(board, mask.centreOf(pixel));
}

export function pathBetween(tiles: Mask, { start, goals }: Ends): number[] | undefined {
  const isFloor = (tile: number): boolean => !isSolid(tiles.data[tile]);
  const isUsable = (end: Position): boolean =>
    mask.encloses(mask.boxOf(tiles), mask.boxAt(end)) && isFloor(tileAt(tiles, end));
  const targets = new Set(goals.filter(isUsable).map((goal) => tileAt(tiles, goal)));
  if (!start || !isUsable(start) || targets.size === 0) return undefined;
  const way = mask.flood(tiles, tileAt(tiles, start), isFloor, (tile) => targets.has(tile));
  return targets.has(way[way.length - 1]) ? way : undefined;
}
