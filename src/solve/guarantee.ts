// Where a search's rules lose the guarantee of a best path.
import { costAt } from '../maze/terrain';
import { HEURISTICS } from './heuristics';
import type { Problem } from './search';
import { unitsOf, type Steps } from './units';

/** Each reason, and the clause that tells it. */
export const CAVEATS = {
  overestimate: ({ heuristic }: Problem): string =>
    `${heuristic[0].toUpperCase()}${heuristic.slice(1)} overestimates diagonal steps`,
  weight: ({ weight }: Problem): string => `a weight of ${weight} makes H overestimate`,
  'early-stop': (): string => 'the search stops before a cheaper way to the goal can turn up',
  'ignores-terrain': (): string => 'breadth-first ignores the cost of mud and rough ground',
  'ignores-diagonals': (): string => 'breadth-first counts a diagonal step as 1',
  'first-way': (): string => 'depth-first keeps the first way it finds',
  'ignores-g': (): string => 'greedy ignores the cost so far',
};

export type Caveat = keyof typeof CAVEATS;

/** By how much a straight and a diagonal step onto a tile cost more than H says. */
function slack(problem: Problem, estimated: Steps, terrain: number): number[] {
  const { straight, diagonal } = unitsOf(problem);
  const estimate = HEURISTICS[problem.heuristic];
  const ahead = terrain * straight - estimate(1, 0, estimated);
  return problem.diagonal ? [ahead, terrain * diagonal - estimate(1, 1, estimated)] : [ahead];
}

/** Each heuristic is a distance, so it is never too high unless it is for a single step. */
export function overestimate(problem: Problem): Caveat | undefined {
  const units = unitsOf(problem);
  const tooHigh = (steps: Steps): boolean => Math.min(...slack(problem, steps, 1)) < 0;
  if (!tooHigh(units.weighted)) return undefined;
  return tooHigh(units) ? 'overestimate' : 'weight';
}

/**
 * The first way to the goal is the best one if every last step adds the same to F. Where `leaps` of
 * any length end there, they must add nothing.
 */
export function earlyStop(problem: Problem, leaps: boolean = false): Caveat | undefined {
  if (problem.stop === 'taken') return undefined;
  const rises = slack(problem, unitsOf(problem).weighted, costAt(problem.grid, problem.goal));
  return rises.every((rise) => rise === (leaps ? 0 : rises[0])) ? undefined : 'early-stop';
}
