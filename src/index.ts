import { readMaze } from './formats/read/read';
import { TEXT_WRITERS, type TextFormat } from './formats/write/text-writers';
import { build, recipeFrom, type GenerateOptions } from './generate/generate';
import { checkEnd, checkGrid, checkName } from './maze/checks';
import { namesOf } from './maze/tables';
import { MazeError } from './maze/errors';
import { tileAt, type Maze, type Position } from './maze/maze';
import { finish } from './maze/work';
import { moveEnds, placeEnds, type EndOptions } from './solve/ends';
import { solutionOf, type Solution } from './solve/solution';
import { problemFor, settingsFrom, type SearchSettings } from './solve/solve';
import { beginSearch } from './solve/solvers';
import { sharedWorkspace } from './solve/workspace';

export { FLOOR, MUD, WALL, WATER } from './maze/terrain';
export { MazeError };
export type { GenerateOptions, Maze, Position, Solution };

export type SolveOptions = EndOptions & Partial<SearchSettings>;

export interface FormatOptions {
  format?: TextFormat;
  /** A solution's path, to draw on the maze. */
  path?: readonly Position[];
}

/** Makes a maze of `width` × `height` cells. The same options always give the same maze. */
export function generate(options: GenerateOptions = {}): Maze {
  return finish(build(recipeFrom(options)));
}

/** Finds a path, by default the best one by A* in four directions. The maze is not changed. */
export function solve(maze: Maze, options: SolveOptions = {}): Solution {
  checkGrid(maze);
  const settings = settingsFrom(options);
  const problem = problemFor(moveEnds(maze, options), settings);
  const search = beginSearch(settings.solver, problem, sharedWorkspace(maze));
  while (!search.done) search.run(0x4000);
  return solutionOf(search);
}

/** Reads a maze in any form that the command line reads. */
export function parseMaze(text: string): Maze {
  if (typeof text !== 'string') throw new MazeError('parseMaze takes text. Decode the file first.');
  return placeEnds(readMaze(text)).maze;
}

/** Writes a maze as text. With a path, the path's ends are drawn as the start and the goal. */
export function formatMaze(maze: Maze, options: FormatOptions = {}): string {
  checkGrid(maze);
  const format = checkName('format', options.format ?? 'text', namesOf(TEXT_WRITERS));
  const path = options.path ?? [];
  if (!Array.isArray(path))
    throw new MazeError('The path must be a list of {x, y}, as solve() returns.');
  const tiles = Int32Array.from(path, (step) => tileAt(maze, checkEnd('path tile', step, maze)));
  const endsAtMark = maze.goals?.some((goal) => tileAt(maze, goal) === tiles.at(-1));
  const shown = moveEnds(maze, { start: path[0], goal: endsAtMark ? undefined : path.at(-1) });
  return [...TEXT_WRITERS[format](shown, tiles)].join('');
}
