// Where a search's rules lose the guarantee of a best path.
import { capitalised } from '../maze/wording';
import { costAt, hasCosts } from '../maze/terrain';
import { HEURISTICS } from './heuristics';
import type { Problem } from './search';
import { unitsOf, type StepLengths } from './units';

/** A clause that says why the path may not be the best, or undefined if it must be. */
type Caveat = string | undefined;

const STOPS_EARLY = 'the search stops before a cheaper way to the goal can turn up';

/** By solver. */
export const CAVEATS = {
  astar: (problem): Caveat => overestimate(problem) ?? earlyStop(problem),
  dijkstra: (problem): Caveat => earlyStop({ ...problem, heuristic: 'zero' }),
  bfs(problem): Caveat {
    if (hasCosts(problem.grid)) return 'breadth-first ignores the cost of mud and rough ground';
    const { straight, diagonal } = unitsOf(problem);
    if (!problem.diagonal || diagonal === straight) return undefined;
    return 'breadth-first counts a diagonal step as 1';
  },
  dfs: (): Caveat => 'depth-first keeps the first way it finds',
  greedy: (): Caveat => 'greedy ignores the cost so far',
  bidirectional: (problem): Caveat =>
    overestimate(problem) ?? (problem.stop === 'added' ? STOPS_EARLY : undefined),
  jps: (problem): Caveat => overestimate(problem) ?? earlyStop(problem, true),
} satisfies Record<string, (problem: Problem) => Caveat>;

/** By how much a straight and a diagonal step onto a tile cost more than H says. */
function slack(problem: Problem, estimated: StepLengths, terrain: number): number[] {
  const { straight, diagonal } = unitsOf(problem);
  const estimate = HEURISTICS[problem.heuristic];
  const ahead = terrain * straight - estimate(1, 0, estimated);
  return problem.diagonal ? [ahead, terrain * diagonal - estimate(1, 1, estimated)] : [ahead];
}

/** Each heuristic is a distance, so it is never too high unless it is too high for a single step. */
function overestimate(problem: Problem): Caveat {
  const { heuristic, weight } = problem;
  const units = unitsOf(problem);
  const tooHigh = (lengths: StepLengths): boolean => Math.min(...slack(problem, lengths, 1)) < 0;
  if (!tooHigh(units.weighted)) return undefined;
  return tooHigh(units)
    ? `${capitalised(heuristic)} overestimates diagonal steps`
    : `a weight of ${weight} makes H overestimate`;
}

/**
 * The first way to the goal is the best one if every last step adds the same to F. Where `leaps` of
 * any length end there, they must add nothing.
 */
function earlyStop(problem: Problem, leaps: boolean = false): Caveat {
  if (problem.stop === 'taken') return undefined;
  const rises = slack(problem, unitsOf(problem).weighted, costAt(problem.grid, problem.goal));
  return rises.every((rise) => rise === (leaps ? 0 : rises[0])) ? undefined : STOPS_EARLY;
}
