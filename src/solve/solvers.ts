import { MazeError } from '../maze/errors';
import { namesOf } from '../maze/tables';
import { hasCosts, WATER } from '../maze/terrain';
import { Bidirectional } from './bidirectional';
import { fastestAStar } from './fast/choose';
import { goalsOf } from './graph';
import { CAVEATS } from './guarantee';
import { jumpPoints } from './jump-points';
import type { Order, BasicSearch, Problem, Search } from './search';
import { TextbookSearch } from './textbook-search';
import { unitsOf } from './units';
import { WatchedSearch } from './watched-search';
import { Workspace } from './workspace';

interface Solver {
  label: string;
  order: Order;
  /** Where it differs from the textbook search in more than its order. */
  begin?(problem: Problem, workspace: Workspace): TextbookSearch | Bidirectional;
  /** Why it cannot solve this problem at all, if so. */
  refusal?(problem: Problem): string | undefined;
}

const table = {
  astar: { label: 'A*', order: 'f' },
  dijkstra: { label: 'Dijkstra', order: 'g' },
  bfs: { label: 'Breadth-first', order: 'oldest' },
  dfs: { label: 'Depth-first', order: 'newest' },
  greedy: { label: 'Greedy', order: 'h' },
  bidirectional: {
    label: 'Bidirectional A*',
    order: 'f',
    begin: (problem: Problem, workspace: Workspace): Bidirectional =>
      new Bidirectional(problem, workspace),
    refusal: (problem: Problem): string | undefined =>
      [problem.start, ...goalsOf(problem)].some((end) => problem.grid.tiles[end] === WATER)
        ? 'Bidirectional A* cannot have an end in water: a step ashore has no way back.'
        : undefined,
  },
  jps: {
    label: 'Jump point search',
    order: 'f',
    begin: (problem: Problem, workspace: Workspace): TextbookSearch =>
      new TextbookSearch(problem, workspace, 'f', { leaps: jumpPoints(problem) }),
    refusal(problem: Problem): string | undefined {
      const { grid, start, barred } = problem;
      const { straight, diagonal } = unitsOf(problem);
      if (grid.tiles[start] === WATER) return 'Jump point search cannot start in water.';
      if (barred) return 'Jump point search cannot avoid tiles.';
      if (diagonal > 2 * straight && problem.diagonal)
        return 'Jump point search cannot handle a diagonal step that costs more than two straight ones.';
      if (!hasCosts(grid)) return undefined;
      return 'Jump point search cannot handle mud or rough ground: it skips tiles, so all must cost the same.';
    },
  },
} satisfies Record<string, Solver>;

export type SolverName = keyof typeof table;
export const SOLVERS: Record<SolverName, Solver> = table;
export const SOLVER_NAMES: SolverName[] = namesOf(SOLVERS);

/** The textbook search, for whoever shows its rounds. */
export function beginSearch(
  solver: SolverName,
  problem: Problem,
  workspace: Workspace = new Workspace(),
): Search {
  return new WatchedSearch(textbookSearch(solver, problem, workspace));
}

function textbookSearch(
  solver: SolverName,
  problem: Problem,
  workspace: Workspace,
): TextbookSearch | Bidirectional {
  const { refusal, begin, order } = SOLVERS[solver];
  const reason = refusal?.(problem);
  if (reason) throw new MazeError(`${reason} Use the solver astar.`);
  return begin?.(problem, workspace) ?? new TextbookSearch(problem, workspace, order);
}

/** The same rounds and the same path as `beginSearch`, by a fast loop where one suits. */
export function fastestSearch(
  solver: SolverName,
  problem: Problem,
  workspace: Workspace = new Workspace(),
): BasicSearch {
  if (solver === 'astar') return fastestAStar(problem, workspace);
  if (solver === 'dijkstra') return fastestAStar({ ...problem, heuristic: 'zero' }, workspace);
  return textbookSearch(solver, problem, workspace);
}

/** A sentence that warns when these choices do not guarantee the best path. */
export function warningFor(solver: SolverName, problem: Problem): string | undefined {
  const caveat = CAVEATS[solver](problem);
  return caveat && `The best path is not guaranteed: ${caveat}.`;
}
