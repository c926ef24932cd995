import { checkName } from '../maze/checks';
import { MazeError } from '../maze/errors';
import { tileAt, type Grid, type Maze } from '../maze/maze';
import type { Work } from '../maze/work';
import { BestFirst } from './best-first';
import { defaultHeuristic, HEURISTIC_NAMES } from './heuristics';
import { TIE_ORDERS, type Problem, type Search, type SearchRules } from './search';
import { beginSearch, SOLVER_NAMES, type SolverName } from './solvers';
import { Workspace } from './workspace';

export interface SearchSettings extends SearchRules {
  solver: SolverName;
}

/** Checks the options and fills in those left out. */
export function settingsFrom(options: Partial<SearchSettings>): SearchSettings {
  const diagonal = options.diagonal ?? false;
  if (typeof diagonal !== 'boolean')
    throw new MazeError('The option diagonal must be true or false.');
  return {
    solver: checkName('solver', options.solver ?? 'astar', SOLVER_NAMES),
    diagonal,
    heuristic: checkName(
      'heuristic',
      options.heuristic ?? defaultHeuristic(diagonal),
      HEURISTIC_NAMES,
    ),
    ties: checkName('tie order', options.ties ?? 'newest', TIE_ORDERS),
  };
}

export function problemFor(maze: Maze, { diagonal, heuristic, ties }: SearchRules): Problem {
  const start = tileAt(maze, maze.start);
  return { grid: maze, start, goal: tileAt(maze, maze.goal), diagonal, heuristic, ties };
}

/** Plain A* in four directions, as the hero and the monsters move. */
export function walkingSearch(
  grid: Grid,
  start: number,
  goal: number,
  workspace: Workspace = new Workspace(),
): Search {
  const problem: Problem = {
    grid,
    start,
    goal,
    diagonal: false,
    heuristic: 'manhattan',
    ties: 'newest',
  };
  return new BestFirst(problem, workspace);
}

/** Dijkstra's search with no goal: it closes every tile that it can reach, cheapest first. */
export function spreadingSearch(grid: Grid, start: number, diagonal: boolean): Search {
  return beginSearch('dijkstra', {
    grid,
    start,
    goal: -1,
    diagonal,
    heuristic: 'zero',
    ties: 'oldest',
  });
}

/** Runs a search to its end. */
export function* complete(search: Search): Work<Search> {
  // About half of a maze's tiles are open, and a search may have to take them all.
  const most = search.problem.grid.tiles.length / 2;
  for (search.run(0x4000); !search.done; search.run(0x4000)) yield Math.min(1, search.round / most);
  return search;
}
