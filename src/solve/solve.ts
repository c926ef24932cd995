// The ways to begin a search that the game and the commands share.
import { checkName } from '../maze/checks';
import { tileAt, type Grid, type Maze } from '../maze/maze';
import type { Work } from '../maze/work';
import { fastestAStar, gridSearch } from './fast/choose';
import { linkedSearch, type Link } from './fast/links';
import { defaultHeuristic } from './heuristics';
import { DEFAULT_NEIGHBOURS } from './neighbours';
import { rulesFrom, type RuleOptions, type SearchRules } from './rules';
import {
  problemBetween,
  type BasicSearch,
  type PathSearch,
  type Problem,
  type TreeSearch,
} from './search';
import { SOLVER_NAMES, type SolverName } from './solvers';
import { Workspace } from './workspace';

export interface SearchSettings extends SearchRules {
  solver: SolverName;
}

const WALKING = /* @__PURE__ */ rulesFrom({});

/** Checks the options and fills in those left out. */
export function settingsFrom(options: RuleOptions & { solver?: SolverName }): SearchSettings {
  const solver = checkName('solver', options.solver ?? 'astar', SOLVER_NAMES);
  return Object.assign(rulesFrom(options), { solver });
}

export function problemFor(maze: Maze, rules: SearchRules): Problem {
  return problemBetween(maze, tileAt(maze, maze.start), tileAt(maze, maze.goal), rules);
}

/** Plain A* in four directions, as the hero and the monsters move. */
export function walkingSearch(
  grid: Grid,
  start: number,
  goal: number,
  workspace: Workspace = new Workspace(),
  links: readonly Link[] = [],
): PathSearch {
  const problem = problemBetween(grid, start, goal, WALKING);
  return links.length > 0
    ? linkedSearch(problem, workspace, links)
    : gridSearch(problem, workspace);
}

/** The same steps and costs, under rules that are sure to give the best path. */
function withBestRules(problem: Problem): Problem {
  return {
    ...problem,
    heuristic: defaultHeuristic(problem.diagonal),
    weight: 1,
    ties: 'newest',
    neighbours: DEFAULT_NEIGHBOURS,
    stop: 'taken',
  };
}

export function hasBestRules(problem: Problem): boolean {
  return Object.entries(withBestRules(problem)).every(
    ([name, value]) => problem[name as keyof Problem] === value,
  );
}

export function bestSearch(problem: Problem): TreeSearch {
  return fastestAStar(withBestRules(problem), new Workspace());
}

/** Dijkstra's search with no goal: it takes every tile that it can reach, cheapest first. */
export function spreadingSearch(
  problem: Problem,
  workspace: Workspace = new Workspace(),
): TreeSearch {
  const endless: Problem = {
    ...withBestRules(problem),
    goal: -1,
    goals: undefined,
    heuristic: 'zero',
    ties: 'oldest',
  };
  return fastestAStar(endless, workspace);
}

/** Runs a search to its end. */
export function* complete<S extends BasicSearch>(search: S): Work<S> {
  // About half of a maze's tiles are open, and a search may have to take them all.
  const most = search.problem.grid.tiles.length / 2;
  for (search.run(0x4000); !search.done; search.run(0x4000)) yield Math.min(1, search.round / most);
  return search;
}
