// The library. All that it reaches must bundle for a browser: see .ci/browser.
import { readMaze } from './formats/read/read';
import type { ReadOptions } from './formats/read/reading';
import { TEXT_WRITERS, type TextFormat } from './formats/write/text-writers';
import { build, recipeFrom, type GenerateOptions } from './generate/generate';
import { checkGrid, checkPath, checkTiles } from './maze/check-grid';
import { checkBoolean, checkEnd, checkName, checkOptions } from './maze/checks';
import { MazeError } from './maze/errors';
import { gridOf, type CostOf } from './maze/from-grid';
import { copyOf, tileAt, type Maze, type Position } from './maze/maze';
import { namesOf } from './maze/tables';
import { finish } from './maze/work';
import { moveEnds, placeEnds } from './solve/ends';
import { Planner, type PlannerOptions } from './solve/planner/planner';
import type { RuleOptions } from './solve/rules';
import type { Search } from './solve/search';
import { answerOf, solutionOf, type Solution } from './solve/solution';
import { problemFor, settingsFrom } from './solve/solve';
import { beginSearch, type SolverName } from './solve/solvers';
import { stepperOf, type SearchTile, type Stepper } from './solve/stepper';
import { Workspace } from './solve/workspace';

export { FLOOR, MUD, OUTSIDE, ROUGH, WALL, WATER } from './maze/terrain';
export { MazeError };
export type { CostOf, GenerateOptions, Maze, Position, SearchTile, Solution };
export type { PlannerOptions as PrepareOptions, ReadOptions as ParseOptions, Stepper as Search };

/** The ends default to the maze's own. */
export interface Query {
  start?: Position;
  goal?: Position;
  /** If the goal cannot be reached, give the best path to the reachable tile nearest to it. */
  nearest?: boolean;
}

export interface SolveOptions extends Query, RuleOptions {
  solver?: SolverName;
}

export interface Prepared {
  solve(query?: Query): Solution;
}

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
const QUERY_OPTIONS = ['start', 'goal', 'nearest'];
const STEP_OPTIONS = ['diagonal', 'cutCorners', 'stepCosts'];
const SOLVE_OPTIONS = [
  ...QUERY_OPTIONS,
  ...STEP_OPTIONS,
  'solver',
  'heuristic',
  'weight',
  'ties',
  'neighbours',
  'neighbors',
  'stop',
];

/** Makes a maze of `width` × `height` cells. The same options always give the same maze. */
export function generate(options: GenerateOptions = {}): Maze {
  checkOptions('generate', options, GENERATE_OPTIONS);
  return finish(build(recipeFrom(options)));
}

/** Makes a maze of a game's own `rows[y][x]`. Without `costOf`, 0 is floor and all else is wall. */
export function fromGrid<T>(
  rows: readonly ArrayLike<T>[],
  costOf: CostOf<T> = (value): number => (value === 0 ? 1 : Infinity),
): Maze {
  return placeEnds({ ...gridOf(rows, costOf), goals: [] }).maze;
}

/** For `solve` alone, which is over before any other code can run. */
const workspaces = new WeakMap<Uint8Array, Workspace>();

/** Finds a path, by default the best one by A* in four directions. The maze is not changed. */
export function solve(maze: Maze, options: SolveOptions = {}): Solution {
  checkGrid(maze);
  checkOptions('solve', options, SOLVE_OPTIONS);
  // To check every tile each time would make a short path cost as much as the maze is large.
  let workspace = workspaces.get(maze.tiles);
  if (!workspace || (options.solver ?? 'astar') !== 'astar') checkTiles(maze);
  if (!workspace) workspaces.set(maze.tiles, (workspace = new Workspace()));
  const solving = begin(maze, options, workspace);
  solving.run(Infinity);
  // So of the tiles that were changed since, check those that the answer rests on.
  const { top, bottom } = workspace.states;
  if (!solving.found) checkTiles(maze, top, bottom);
  const path = answerOf(solving);
  checkPath(maze, path);
  return solutionOf(solving, path);
}

/** Begins what `solve` does, to be run a few rounds at a time. It has its own copy of the maze. */
export function search(maze: Maze, options: SolveOptions = {}): Stepper {
  checkOptions('search', options, SOLVE_OPTIONS);
  return stepperOf(begin(checkedCopy(maze), options, new Workspace()));
}

function begin(maze: Maze, options: SolveOptions, workspace: Workspace): Search {
  const settings = settingsFrom(options);
  return beginSearch(settings.solver, problemFor(moveEnds(maze, options), settings), workspace);
}

/** Studies a copy of the maze, so that many best paths on it can be found much faster. */
export function prepare(maze: Maze, options: PlannerOptions = {}): Prepared {
  checkOptions('prepare', options, STEP_OPTIONS);
  const own = checkedCopy(maze);
  const planner = new Planner(own, options);
  const { diagonal, cutCorners, stepCosts } = planner.rules;
  return {
    solve(query: Query = {}): Solution {
      checkOptions('prepare().solve', query, QUERY_OPTIONS);
      const nearest = checkBoolean('nearest', query.nearest ?? false);
      const { start, goal } = moveEnds(own, {
        start: query.start,
        goal: query.goal,
        nearest,
        diagonal,
        cutCorners,
        stepCosts,
      });
      return planner.solve(tileAt(own, start), tileAt(own, goal), nearest);
    },
  };
}

function checkedCopy(maze: Maze): Maze {
  checkGrid(maze);
  checkTiles(maze);
  return copyOf(maze);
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
  const path = options.path ?? [];
  if (!Array.isArray(path))
    throw new MazeError('The path must be a list of {x, y}, as solve() returns.');
  const tiles = Int32Array.from(path, (step) => tileAt(maze, checkEnd('path tile', step, maze)));
  const endsAtMark = maze.goals?.some((goal) => tileAt(maze, goal) === tiles.at(-1));
  const shown = moveEnds(maze, { start: path[0], goal: endsAtMark ? undefined : path.at(-1) });
  return [...TEXT_WRITERS[format](shown, tiles)].join('');
}
