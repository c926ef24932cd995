// One attempt at a scene: find the maze, on a grid or else on its pixels, and the way through it.
import { tileAt, type Position } from '../../maze/maze';
import { FLOOR, isSolid } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box } from '../mask';
import { floorAt, isGrid, isInside, passageInPixels, type Board } from './board';
import { gapAndRoom, notches } from './ends/clues';
import { withDrawingsAsMarks } from './scene/drawings';
import { findEnds, gapBeside, gapsOf, withGivenEnds, type Ends } from './ends/ends';
import { areLikelyEnds } from './ends/likely';
import { findGrid } from './grid/grid';
import { coveredBy, sideOf, tileUnder } from './layout';
import type { Location } from './scene/locate';
import { pixelBoard } from './pixels/pixel-board';
import type { Scene } from './scene/scene';
import { endsOfDrawnLine } from './ends/trail';

/** An opening narrower than this share of a passage is a crack. The second is for uneven mazes. */
const CRACKS = [0.35, 0.15];

/** What the user has said. */
export interface Request {
  /** Look for no grid. */
  pixels?: boolean;
  /** Give up where there is no grid. */
  needsGrid?: boolean;
  /** In tiles of a grid, or else in pixels of the picture. */
  start?: Position;
  goal?: Position;
  /** How many pixels of the picture one of the scene spans. */
  scale: number;
  /** The scene's top left in the scaled picture, if it is only a part of that. */
  origin?: Position;
  darkWalls?: boolean;
  paintIsWall?: boolean;
}

export type Failure =
  | 'no maze'
  | 'cluttered'
  | 'several'
  | 'no ends'
  | 'no path'
  | `${'start' | 'goal'} in a wall`
  | 'paint'
  | 'shades'
  | 'copy';

/** Only a grid may lack its ends or a path. */
export interface Found extends Ends {
  board: Board;
  darkWalls: boolean;
  /** The colour of the walls. */
  wall: number;
  /** A shortest way, in tiles. */
  path?: number[];
}

export type Attempt = Found & { scene: Scene };
export type Result = Attempt | Failure;
export type Solved = Attempt & { path: number[] };
export const isFound = (result: Result): result is Attempt => typeof result !== 'string';
export const isSolved = (result: Result): result is Solved => isFound(result) && !!result.path;

/** Drawings are rubbed out only if they are just the ends that were lacking. Otherwise they may be obstacles. */
export function attempt(scene: Scene, request: Request): Result {
  const result = asDrawn(scene, request);
  const lacksEnds = isFound(result) ? !result.start : ['no ends', 'no path'].includes(result);
  const rubbed = lacksEnds ? withDrawingsAsMarks(scene) : undefined;
  const retry = rubbed && asDrawn(rubbed, request);
  if (!retry || !isSolved(retry) || (retry.board.gaps?.length ?? Infinity) > 2) return result;
  const ends = [retry.start, ...retry.goals].map((end) => end?.mark);
  return rubbed.drawings.every((it) => ends.includes(it) || !isInside(retry.board, it))
    ? retry
    : result;
}

function asDrawn(scene: Scene, request: Request): Result {
  const { location } = scene;
  if (!location) return 'no maze';
  if (location.hasSecondMaze) return 'several';
  const grid = request.pixels ? undefined : findGrid(scene, location);
  if (!grid || holdsShape(grid, scene, location))
    return request.needsGrid ? 'no maze' : onPixels(scene, location, request);
  const found = solve(scene, location, grid, request);
  // An open board in a margin may have empty rows that cannot be seen, and a way along them.
  const isWhole =
    grid.gaps ??
    mask.encloses(mask.grow(coveredBy(grid), sideOf(grid.columns)), mask.boxOf(scene.walls));
  return found.start?.name && !found.path && !isWhole ? 'no path' : found;
}

/** Tiles much finer than the passages may draw a round maze, and the way must not go round its outside. */
function holdsShape(grid: Board, scene: Scene, location: Location): boolean {
  if (grid.gaps || scene.passage < 3 * sideOf(grid.columns)) return false;
  const board = pixelBoard(scene, location, CRACKS[0]);
  return board.looksLikeMaze && findEnds(board).filter(({ gap, mark }) => gap && mark).length === 2;
}

function onPixels(scene: Scene, location: Location, request: Request): Result {
  const isAsked = request.start && request.goal;
  if (!location.isMain && !isAsked) return 'cluttered';
  let failure: Failure = 'no maze';
  for (const crack of CRACKS) {
    const board = pixelBoard(scene, location, crack);
    if (!board.looksLikeMaze && !isAsked) continue;
    const found = solve(scene, location, board, request);
    if (found.path) return found;
    const isInWall = (end?: Position): boolean => {
      const pixel = end && inScene(end, request);
      const { walls } = scene;
      return (
        !!pixel && isInside(board, pixel) && walls.data[tileAt(walls, mask.centreOf(pixel))] === 1
      );
    };
    if (isInWall(request.start)) failure = 'start in a wall';
    else if (isInWall(request.goal)) failure = 'goal in a wall';
    else failure = found.start && found.goals[0] ? 'no path' : 'no ends';
  }
  return failure;
}

function solve(scene: Scene, { box }: Location, board: Board, request: Request): Attempt {
  const [from, to] = (['start', 'goal'] as const).map((name) => {
    const end = request[name];
    return end && !isGrid(board) ? tileFor(board, inScene(end, request)) : end;
  });
  const spots = findEnds(board, [notches, endsOfDrawnLine, gapAndRoom], scene);
  // A notch may be too shallow for a grid to have seen.
  for (const spot of spots)
    if (spot.gap && isGrid(board)) board.tiles.data[tileAt(board.tiles, spot)] = FLOOR;
  const ends = withGivenEnds(spots, from, to);
  const path = pathBetween(board.tiles, ends);
  const { darkWalls, tones } = scene;
  const found = { scene, board, darkWalls, wall: darkWalls ? tones.dark : tones.light, goals: [] };
  const isBelieved = from || to || areLikelyEnds(spots, path, board, scene, box);
  return isBelieved ? { ...found, ...ends, path } : found;
}

const inScene = ({ x, y }: Position, { scale, origin = { x: 0, y: 0 } }: Request): Box =>
  mask.boxAt({ x: Math.floor(x / scale) - origin.x, y: Math.floor(y / scale) - origin.y });

/** A pixel outside the maze, such as one on a drawing there, stands for the gap near it. */
function tileFor(board: Board, pixel: Box): Position {
  const around = mask.grow(pixel, Math.ceil(passageInPixels(board)));
  const gap = isInside(board, pixel) ? undefined : gapBeside(board, gapsOf(board), around);
  return gap ?? floorAt(board, pixel) ?? tileUnder(board, mask.centreOf(pixel));
}

export function pathBetween(tiles: mask.Mask, { start, goals }: Ends): number[] | undefined {
  const isFloor = (tile: number): boolean => !isSolid(tiles.data[tile]);
  const isUsable = (end: Position): boolean =>
    mask.encloses(mask.boxOf(tiles), mask.boxAt(end)) && isFloor(tileAt(tiles, end));
  const targets = new Set(goals.filter(isUsable).map((goal) => tileAt(tiles, goal)));
  if (!start || !isUsable(start) || targets.size === 0) return undefined;
  const way = mask.flood(tiles, tileAt(tiles, start), isFloor, (tile) => targets.has(tile));
  return targets.has(way[way.length - 1]) ? way : undefined;
}
