// One attempt at a scene: find the maze, on a grid or else on its pixels, and the way through it.
import { positionOf, tileAt, type Position } from '../../maze/maze';
import { FLOOR } from '../../maze/terrain';
import * as mask from '../mask';
import type { Region } from '../mask';
import { floorAt, floorsOf, hasOuterWall, isGrid, isInside, passageInPixels } from './board';
import type { Board } from './board';
import { areBelieved } from './ends/believed';
import { CLUES } from './ends/clues';
import * as ends from './ends/ends';
import { findGrid } from './grid/grid';
import { coveredBy, isThin, middleOf, tileUnder } from './layout';
import { CRACKS, pixelBoard } from './pixels/pixel-board';
import { withDrawingsAsMarks } from './scene/drawings';
import type { Location } from './scene/locate';
import type { Mark } from './scene/marks';
import type { Scene } from './scene/scene';

export interface Request {
  /** Look for no grid. */
  pixels?: boolean;
  /** Give up where there is no grid. */
  needsGrid?: boolean;
  /** The picture is a board that was redrawn without its rules. */
  isRuled?: boolean;
  /** In tiles of a grid, or else in pixels of the picture. */
  start?: Position;
  goal?: Position;
  /** How many pixels of the picture one of the scene spans. */
  scale: number;
  darkWalls?: boolean;
  paintIsWall?: boolean;
}

export type Failure =
  | 'no maze'
  | 'several'
  | 'no ends'
  | 'no path'
  | 'on a wall'
  | 'outside'
  | 'paint'
  | 'hidden'
  | 'shades'
  | 'copy';

/** Only a grid may lack its ends or a path. */
export interface Found extends ends.Ends {
  scene: Scene;
  board: Board;
  /** The pieces that the board's floor is in. */
  floors: Region[];
  /** A shortest way, in tiles. */
  path?: number[];
  /** A solution is drawn among blocks, and is longer than `path`. */
  cutsShort?: boolean;
}

export type Result = Found | Failure;
export type Solved = Found & { path: number[] };
export const isFound = (result: Result): result is Found => typeof result !== 'string';
export const isSolved = (result: Result): result is Solved => isFound(result) && !!result.path;
export const isBlocked = (result: Result): boolean =>
  isFound(result) && !!result.start && !result.path;

/** The index of the pixel in the middle of a tile. */
export const pixelOf = ({ board, scene }: Found, tile: number): number =>
  tileAt(scene.walls, middleOf(board, positionOf(board.tiles, tile)));

/** Where no way is found, drawings are rubbed out if they are just the ends. Otherwise they may be obstacles. */
export function attempt(scene: Scene, request: Request): Result {
  const result = asDrawn(scene, request);
  const lacksWay = isFound(result)
    ? !result.path
    : ['no ends', 'no path', 'on a wall'].includes(result);
  const rubbed = lacksWay ? withDrawingsAsMarks(scene) : undefined;
  const retry = rubbed && asDrawn(rubbed, request);
  if (!retry || !isSolved(retry)) return result;
  const spots = ends.spotsOf(retry);
  const isEnd = (drawing: Mark): boolean => spots.some(({ mark }) => mark === drawing);
  const areAllUsed =
    retry.board.gaps?.length === spots.filter(({ gap }) => gap).length &&
    rubbed.drawings.every((it) => isEnd(it) || !isInside(retry.board, it));
  return areAllUsed || (request.start && request.goal) ? retry : result;
}

function asDrawn(scene: Scene, request: Request): Result {
  const { location } = scene;
  if (!location) return 'no maze';
  if (location.hasSecondMaze) return 'several';
  const grid = request.pixels ? undefined : findGrid(scene, location, request.isRuled);
  if (!grid)
    return request.needsGrid || request.isRuled ? 'no maze' : onPixels(scene, location, request);
  const found = solve(scene, grid, [request.start, request.goal]);
  return found.start?.name && !found.path && mayHideWay(found) ? 'no path' : found;
}

/** The outline of a mark looks like four thin walls, and an open board in a margin may have empty rows that cannot be seen. */
function mayHideWay(found: Found): boolean {
  const { board, scene } = found;
  if (isThin(board) && found.floors.some(({ size }) => size === 1)) return true;
  const around = mask.grow(coveredBy(board), scene.stroke);
  return !hasOuterWall(board) && !mask.encloses(around, mask.boxOf(scene.walls));
}

function onPixels(scene: Scene, location: Location, { start, goal, scale }: Request): Result {
  const given = [start, goal].map(
    (end) => end && { x: Math.floor(end.x / scale), y: Math.floor(end.y / scale) },
  );
  if (given.some((end) => end && scene.walls.data[tileAt(scene.walls, end)])) return 'on a wall';
  // Two given ends need no proof that the picture is a maze.
  const areGiven = !!start && !!goal;
  let failure: Failure = 'no maze';
  for (const crack of location.isMain || areGiven ? CRACKS : []) {
    const board = pixelBoard(scene, location, crack, areGiven);
    if (!board) continue;
    const found = solve(
      scene,
      board,
      given.map((end) => end && tileFor(board, end)),
    );
    if (found.path) return found;
    failure = found.start && found.goals[0] ? 'no path' : 'no ends';
  }
  return failure;
}

/** A pixel outside the maze, such as one on a drawing there, stands for the gap near it. */
function tileFor(board: Board, end: Position): Position {
  const around = mask.grow(mask.boxAt(end), Math.ceil(passageInPixels(board)));
  const isOutside = !isInside(board, mask.boxAt(end));
  const gap = isOutside ? ends.gapBeside(board, ends.gapsOf(board), around) : undefined;
  return gap ?? floorAt(board, mask.boxAt(end)) ?? tileUnder(board, end);
}

/** `from` and `to` are the tiles that the user has given. */
function solve(scene: Scene, board: Board, [from, to]: (Position | undefined)[]): Found {
  let spots = ends.findEnds(board);
  for (const clue of CLUES) {
    const pair = spots.length < 2 ? clue(board, ends.spotsOn(board), scene) : [];
    if (pair.length === 2) spots = pair.sort(ends.startFirst);
  }
  // A notch may be too shallow for a grid to have seen.
  for (const spot of spots)
    if (spot.gap && isGrid(board)) board.tiles.data[tileAt(board.tiles, spot)] = FLOOR;
  const chosen = ends.withGivenEnds(spots, from, to);
  const bare = { scene, board, floors: floorsOf(board), goals: [] };
  const path = ends.pathBetween(board.tiles, chosen);
  return from || to || areBelieved(chosen, board, scene, path)
    ? { ...bare, ...chosen, path }
    : bare;
}
