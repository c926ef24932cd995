// The library's `solve` and `search`.
import { checkGrid, checkPath } from '../../maze/check-grid';
import { checkEnd, checkInside, checkList, checkOptions } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import {
  formatPosition,
  positionOf,
  tileAt,
  type Grid,
  type Maze,
  type Position,
} from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { moveEnds } from '../ends';
import type { RuleOptions } from '../rules';
import type { Problem } from '../search';
import { answerOf, solutionOf, type Solution } from '../solution';
import { settingsFrom } from '../solve';
import { fastestSearch, type SolverName } from '../solvers';
import { checkedCopy, MOVEMENT_OPTIONS, problemOf, sizeOf, type MovementOptions } from './options';
import { stepperOf, type Stepper } from './stepper';
import { checkSearched, workspaceFor } from './workspaces';

/** The ends default to the maze's own. */
export interface Query {
  start?: Position;
  goal?: Position;
  /**
   * If the goal cannot be reached, give the best path to the reachable tile nearest to it. Either
   * end may then be in a wall.
   */
  nearest?: boolean;
}

export interface SolveOptions extends Query, RuleOptions, MovementOptions {
  /** In place of `goal`: the path leads to whichever is cheapest to reach. */
  goals?: readonly Position[];
  solver?: SolverName;
}

const MANY_GOALS = 64;

export const QUERY_OPTIONS = ['start', 'goal', 'nearest'];
const SOLVE_OPTIONS = [
  ...QUERY_OPTIONS,
  'goals',
  ...MOVEMENT_OPTIONS,
  'solver',
  'heuristic',
  'weight',
  'ties',
  'neighbours',
  'neighbors',
  'stop',
];

/** Finds a path, by default the best one by A* in four directions. The maze is not changed. */
export function solve(maze: Maze, options: SolveOptions = {}): Solution {
  checkGrid(maze);
  checkOptions('solve', options, SOLVE_OPTIONS);
  const readsAllTiles = (options.solver ?? 'astar') !== 'astar' || sizeOf(options) > 1;
  const workspace = workspaceFor(maze, readsAllTiles);
  const { solver, problem } = taskOf(maze, options);
  const running = fastestSearch(solver, problem, workspace);
  running.run(Infinity);
  if (!running.found) checkSearched(running);
  const path = answerOf(running, workspace);
  checkPath(maze, path);
  return solutionOf(running, path);
}

/** Begins what `solve` does, to be run a few rounds at a time. It has its own copy of the maze. */
export function search(maze: Maze, options: SolveOptions = {}): Stepper {
  checkOptions('search', options, SOLVE_OPTIONS);
  const { solver, problem } = taskOf(checkedCopy(maze), options);
  return stepperOf(solver, problem);
}

function taskOf(maze: Maze, options: SolveOptions): { solver: SolverName; problem: Problem } {
  const settings = settingsFrom(options);
  const { start, goals } = endsOf(maze, options, settings.nearest);
  const problem = problemOf(maze, start, goals, settings, options);
  if (!settings.nearest) checkFits(problem.grid, start, sizeOf(options));
  // With no goal, there is nothing to look for.
  if (goals.length === 0) return { solver: 'astar', problem: { ...problem, maxCost: 0 } };
  // H looks at every goal, so with many it costs more time than it saves.
  if (goals.length > MANY_GOALS && settings.solver === 'astar' && !options.heuristic)
    problem.heuristic = 'zero';
  return { solver: settings.solver, problem };
}

function endsOf(
  maze: Maze,
  options: SolveOptions,
  nearest: boolean,
): { start: number; goals: number[] } {
  if (options.goal && options.goals) throw new MazeError('Give a goal or goals, but not both.');
  // `moveEnds` would choose among a file's goals as if the walker were small and avoided nothing.
  const ownGoals = !options.goal && (options.avoid || options.size) ? maze.goals : undefined;
  const goals = options.goals ?? ownGoals;
  if (goals === undefined) {
    const { start, goal } = moveEnds(maze, nearest ? { ...options, startInWall: true } : options);
    return { start: tileAt(maze, start), goals: [tileAt(maze, goal)] };
  }
  const check = nearest ? checkInside : checkEnd;
  return {
    start: tileAt(maze, check('start', options.start ?? maze.start, maze)),
    goals: checkList('goals', goals).map((goal) => tileAt(maze, check('goal', goal, maze))),
  };
}

/** `grid` is the maze as a walker of that size finds it. */
function checkFits(grid: Grid, start: number, size: number): void {
  if (!isSolid(grid.tiles[start])) return;
  throw new MazeError(
    `A walker of size ${size} does not fit at the start ${formatPosition(positionOf(grid, start))}, its top left tile. With nearest, it steps out.`,
  );
}
