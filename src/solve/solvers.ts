import { namesOf } from '../maze/tables';
import { MazeError } from '../maze/errors';
import { MUD, WATER } from '../maze/terrain';
import { A_STAR, BestFirst, type Strategy } from './best-first';
import { Bidirectional } from './bidirectional';
import { jump } from './jump-points';
import type { Problem, Search } from './search';
import { Workspace } from './workspace';

interface Solver {
  label: string;
  /** What decides the next tile. */
  takes: 'lowest F' | 'lowest G' | 'lowest H' | 'oldest' | 'newest';
  begin(problem: Problem, workspace: Workspace): Search;
  /** Why the path may not be the best one, if so. */
  caveat?(problem: Problem): string | undefined;
  /** Why it cannot solve this problem at all, if so. */
  refusal?(problem: Problem): string | undefined;
}

function bestFirst(strategy: Strategy): Solver['begin'] {
  return (problem: Problem, workspace: Workspace): Search =>
    new BestFirst(problem, workspace, strategy);
}

function overestimate({ diagonal, heuristic }: Problem): string | undefined {
  return diagonal && heuristic === 'manhattan'
    ? 'Manhattan overestimates diagonal steps'
    : undefined;
}

const table = {
  astar: { label: 'A*', takes: 'lowest F', begin: bestFirst(A_STAR), caveat: overestimate },
  dijkstra: { label: 'Dijkstra', takes: 'lowest G', begin: bestFirst({ ...A_STAR, h: 0 }) },
  bfs: {
    label: 'Breadth-first',
    takes: 'oldest',
    begin: bestFirst({ g: 0, h: 0, ties: 'oldest', replace: 'never' }),
    caveat({ grid, diagonal }: Problem): string | undefined {
      if (grid.tiles.includes(MUD)) return 'breadth-first ignores the cost of mud';
      return diagonal ? 'breadth-first counts a diagonal step as 1' : undefined;
    },
  },
  dfs: {
    label: 'Depth-first',
    takes: 'newest',
    begin: bestFirst({ g: 0, h: 0, ties: 'newest', replace: 'always' }),
    caveat: (): string => 'depth-first keeps the first way it finds',
  },
  greedy: {
    label: 'Greedy',
    takes: 'lowest H',
    begin: bestFirst({ ...A_STAR, g: 0 }),
    caveat: (): string => 'greedy ignores the cost so far',
  },
  bidirectional: {
    label: 'Bidirectional A*',
    takes: 'lowest F',
    begin: (problem: Problem, workspace: Workspace): Search =>
      new Bidirectional(problem, workspace),
    caveat: overestimate,
    refusal: ({ grid, start, goal }: Problem): string | undefined =>
      grid.tiles[start] === WATER || grid.tiles[goal] === WATER
        ? 'Bidirectional A* cannot have an end in water: a step ashore has no way back.'
        : undefined,
  },
  jps: {
    label: 'Jump point search',
    takes: 'lowest F',
    begin: bestFirst({ ...A_STAR, leap: jump }),
    caveat: overestimate,
    refusal({ grid, start }: Problem): string | undefined {
      if (grid.tiles[start] === WATER) return 'Jump point search cannot start in water.';
      if (!grid.tiles.includes(MUD)) return undefined;
      return 'Jump point search cannot handle mud: it skips tiles, so all must cost the same.';
    },
  },
} satisfies Record<string, Solver>;

export type SolverName = keyof typeof table;
export const SOLVERS: Record<SolverName, Solver> = table;
export const SOLVER_NAMES: SolverName[] = namesOf(SOLVERS);

export function beginSearch(
  solver: SolverName,
  problem: Problem,
  workspace: Workspace = new Workspace(),
): Search {
  const refusal = SOLVERS[solver].refusal?.(problem);
  if (refusal) throw new MazeError(`${refusal} Use the solver astar.`);
  return SOLVERS[solver].begin(problem, workspace);
}

/** A sentence that warns when these choices do not guarantee the best path. */
export function warningFor(solver: SolverName, problem: Problem): string | undefined {
  const caveat = SOLVERS[solver].caveat?.(problem);
  return caveat && `The best path is not guaranteed: ${caveat}.`;
}
