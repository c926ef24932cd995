import { checkName } from '../maze/checks';
import { tileAt, type Grid, type Maze } from '../maze/maze';
import type { Work } from '../maze/work';
import { BestFirst } from './best-first';
import { defaultHeuristic } from './heuristics';
import { linked, type Link } from './links';
import { rulesFrom, type RuleOptions, type SearchRules } from './rules';
import type { PathSearch, Problem, Search } from './search';
import { SOLVER_NAMES, type SolverName } from './solvers';
import { DIJKSTRA } from './strategy';
import { Workspace } from './workspace';

export interface SearchSettings extends SearchRules {
  solver: SolverName;
}

const WALKING = rulesFrom({});

BestFirst.spare = walkingSearch({ width: 1, height: 1, tiles: new Uint8Array(1) }, 0, 0);

/** Checks the options and fills in those left out. */
export function settingsFrom(options: RuleOptions & { solver?: SolverName }): SearchSettings {
  const solver = checkName('solver', options.solver ?? 'astar', SOLVER_NAMES);
  return Object.assign(rulesFrom(options), { solver });
}

export function problemFor(maze: Maze, rules: SearchRules): Problem {
  return problemBetween(maze, tileAt(maze, maze.start), tileAt(maze, maze.goal), rules);
}

export function problemBetween(
  grid: Grid,
  start: number,
  goal: number,
  rules: SearchRules,
): Problem {
  const { diagonal, cutCorners, stepCosts, heuristic, weight, ties, neighbours, stop, nearest } =
    rules;
  return {
    grid,
    start,
    goal,
    diagonal,
    cutCorners,
    stepCosts,
    heuristic,
    weight,
    ties,
    neighbours,
    stop,
    nearest,
  };
}

/** Plain A* in four directions, as the hero and the monsters move. */
export function walkingSearch(
  grid: Grid,
  start: number,
  goal: number,
  workspace: Workspace = new Workspace(),
  links: readonly Link[] = [],
): Search {
  const problem = problemBetween(grid, start, goal, WALKING);
  return new BestFirst(problem, workspace, linked(problem, links));
}

/** Dijkstra's search with no goal: it closes every tile that it can reach, cheapest first. */
export function spreadingSearch(grid: Grid, start: number, rules: SearchRules): Search {
  const problem = problemBetween(grid, start, -1, { ...rules, ties: 'oldest', stop: 'taken' });
  return new BestFirst(problem, new Workspace(), DIJKSTRA);
}

/** A search with the same steps and costs whose path is sure to be the best. */
export function bestSearch(problem: Problem): BestFirst {
  const heuristic = defaultHeuristic(problem.diagonal);
  return new BestFirst(
    { ...problem, heuristic, weight: 1, ties: 'newest', stop: 'taken' },
    new Workspace(),
  );
}

/** Runs a search to its end. */
export function* complete<S extends PathSearch>(search: S): Work<S> {
  // About half of a maze's tiles are open, and a search may have to take them all.
  const most = search.problem.grid.tiles.length / 2;
  for (search.run(0x4000); !search.done; search.run(0x4000)) yield Math.min(1, search.round / most);
  return search;
}
