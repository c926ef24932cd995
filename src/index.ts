// The library. All that it reaches must bundle for a browser: see .ci/browser.
import { readMaze } from './formats/read/read';
import type { ReadOptions } from './formats/read/reading';
import { TEXT_WRITERS, type TextFormat } from './formats/write/text-writers';
import { build, recipeFrom, type GenerateOptions } from './generate/generate';
import { checkGrid, checkTiles } from './maze/check-grid';
import { checkEnd, checkInside, checkList, checkName, checkOptions } from './maze/checks';
import { MazeError } from './maze/errors';
import { tileAt, type Maze, type Position } from './maze/maze';
import { namesOf } from './maze/tables';
import { finish } from './maze/work';
import { moveEnds, placeEnds } from './solve/ends';

export { fromGrid, type CostOf } from './maze/from-grid';
export { setCost } from './maze/set-cost';
export { FLOOR, MUD, OUTSIDE, ROUGH, WALL, WATER } from './maze/terrain';
export { distances, type Distances, type DistancesOptions } from './solve/api/distances';
export type {
  MovementOptions,
  StepOptions as PrepareOptions,
  WalkerOptions,
} from './solve/api/options';
export { prepare, type Prepared } from './solve/api/prepare';
export { reachable, type ReachableOptions, type ReachableTile } from './solve/api/reachable';
export { smooth } from './solve/api/smooth';
export { search, solve, type Query, type SolveOptions } from './solve/api/solve';
export type { SearchTile, Stepper as Search } from './solve/api/stepper';
export type { Solution } from './solve/solution';
export { MazeError };
export type { GenerateOptions, Maze, Position, ReadOptions as ParseOptions };

export interface FormatOptions {
  format?: TextFormat;
  /** A solution's path, to draw on the maze. */
  path?: readonly Position[];
}

const GENERATE_OPTIONS = [
  'width',
  'height',
  'seed',
  'generator',
  'loops',
  'mud',
  'difficulty',
  'shape',
  'outline',
];

/** Makes a maze of `width` × `height` cells. The same options always give the same maze. */
export function generate(options: GenerateOptions = {}): Maze {
  checkOptions('generate', options, GENERATE_OPTIONS);
  return finish(build(recipeFrom(options)));
}

/** Reads a maze in any form of text that the command line reads. */
export function parseMaze(text: string, options: ReadOptions = {}): Maze {
  if (typeof text !== 'string') throw new MazeError('parseMaze takes text. Decode the file first.');
  checkOptions('parseMaze', options, ['wall', 'floor']);
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && typeof value !== 'string')
      throw new MazeError(`The option ${name} must be text, such as "1" or "#*".`);
  }
  return placeEnds(readMaze(text, options)).maze;
}

/** Writes a maze as text. With a path, the path's ends are drawn as the start and the goal. */
export function formatMaze(maze: Maze, options: FormatOptions = {}): string {
  checkGrid(maze);
  checkTiles(maze);
  checkOptions('formatMaze', options, ['format', 'path']);
  const format = checkName('format', options.format ?? 'text', namesOf(TEXT_WRITERS));
  // Only the first tile may be a wall, which a walker has stepped out of.
  const path = checkList('path', options.path ?? []).map((step, index, { length }) =>
    (index === 0 && length > 1 ? checkInside : checkEnd)('path tile', step, maze),
  );
  const tiles = Int32Array.from(path, (step) => tileAt(maze, step));
  const endsAtMark = maze.goals?.some((goal) => tileAt(maze, goal) === tiles.at(-1));
  const shown = moveEnds(maze, {
    start: path[0],
    startInWall: true,
    goal: endsAtMark ? undefined : path.at(-1),
  });
  return [...TEXT_WRITERS[format](shown, tiles)].join('');
}
