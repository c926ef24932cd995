import { MazeError } from '../maze/errors';
import { namesOf } from '../maze/tables';
import { hasCosts, WATER } from '../maze/terrain';
import { BestFirst } from './best-first';
import { Bidirectional } from './bidirectional';
import { CAVEATS, earlyStop, overestimate, type Caveat } from './guarantee';
import { JumpPoints } from './jump-points';
import type { Problem, Search } from './search';
import { A_STAR, DIJKSTRA, type Strategy } from './strategy';
import { unitsOf } from './units';
import { Workspace } from './workspace';

interface Solver {
  label: string;
  /** What decides the next tile: the lowest F, G or H, or its age. */
  order: 'f' | 'g' | 'h' | 'oldest' | 'newest';
  begin(problem: Problem, workspace: Workspace): Search;
  /** Why the path may not be the best one, if so. */
  caveat(problem: Problem): Caveat | undefined;
  /** Why it cannot solve this problem at all, if so. */
  refusal?(problem: Problem): string | undefined;
}

function bestFirst(strategy: Strategy): Solver['begin'] {
  return (problem: Problem, workspace: Workspace): Search =>
    new BestFirst(problem, workspace, strategy);
}

const table = {
  astar: {
    label: 'A*',
    order: 'f',
    begin: bestFirst(A_STAR),
    caveat: (problem: Problem): Caveat | undefined => overestimate(problem) ?? earlyStop(problem),
  },
  dijkstra: {
    label: 'Dijkstra',
    order: 'g',
    begin: bestFirst(DIJKSTRA),
    caveat: (problem: Problem): Caveat | undefined => earlyStop({ ...problem, heuristic: 'zero' }),
  },
  bfs: {
    label: 'Breadth-first',
    order: 'oldest',
    begin: bestFirst({ g: 0, h: 0, ties: 'oldest', replace: 'never' }),
    caveat(problem: Problem): Caveat | undefined {
      if (hasCosts(problem.grid)) return 'ignores-terrain';
      const { straight, diagonal } = unitsOf(problem);
      return problem.diagonal && diagonal !== straight ? 'ignores-diagonals' : undefined;
    },
  },
  dfs: {
    label: 'Depth-first',
    order: 'newest',
    begin: bestFirst({ g: 0, h: 0, ties: 'newest', replace: 'always' }),
    caveat: (): Caveat => 'first-way',
  },
  greedy: {
    label: 'Greedy',
    order: 'h',
    begin: bestFirst({ ...A_STAR, g: 0 }),
    caveat: (): Caveat => 'ignores-g',
  },
  bidirectional: {
    label: 'Bidirectional A*',
    order: 'f',
    begin: (problem: Problem, workspace: Workspace): Search =>
      new Bidirectional(problem, workspace),
    caveat: (problem: Problem): Caveat | undefined =>
      overestimate(problem) ?? (problem.stop === 'added' ? 'early-stop' : undefined),
    refusal: ({ grid, start, goal }: Problem): string | undefined =>
      grid.tiles[start] === WATER || grid.tiles[goal] === WATER
        ? 'Bidirectional A* cannot have an end in water: a step ashore has no way back.'
        : undefined,
  },
  jps: {
    label: 'Jump point search',
    order: 'f',
    begin: (problem: Problem, workspace: Workspace): Search =>
      new BestFirst(problem, workspace, { ...A_STAR, moves: new JumpPoints(problem) }),
    caveat: (problem: Problem): Caveat | undefined =>
      overestimate(problem) ?? earlyStop(problem, true),
    refusal(problem: Problem): string | undefined {
      const { grid, start } = problem;
      const { straight, diagonal } = unitsOf(problem);
      if (grid.tiles[start] === WATER) return 'Jump point search cannot start in water.';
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
  const caveat = SOLVERS[solver].caveat(problem);
  return caveat && `The best path is not guaranteed: ${CAVEATS[caveat](problem)}.`;
}
