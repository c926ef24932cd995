// Which loop suits a problem. What none of them suits is left to the textbook search.
import { ALL_WAYS } from '../../maze/steps';
import { defaultHeuristic } from '../heuristics';
import { DEFAULT_NEIGHBOURS } from '../neighbours';
import type { Problem, TreeSearch } from '../search';
import { TextbookSearch } from '../textbook-search';
import { Workspace } from '../workspace';
import { BucketSearch } from './bucket-search';
import { FastSearch, SPARE_PROBLEM } from './fast-search';
import { HeapSearch } from './heap-search';

/** A* by a fast loop if one suits, or else by the textbook. */
export function fastestAStar(problem: Problem, workspace: Workspace): TreeSearch {
  return hasFastPath(problem)
    ? gridSearch(problem, workspace)
    : new TextbookSearch(problem, workspace, 'f');
}

/** Whether `gridSearch` keeps to the problem's rules. */
function hasFastPath(problem: Problem): boolean {
  const { heuristic, ties, stop, neighbours, goals, maxCost } = problem;
  return (
    heuristic !== 'euclidean' &&
    // The loop holds F against the limit, so H must not be too high.
    (maxCost === undefined || hasPlainH(problem)) &&
    ties !== 'lowest-h' &&
    stop === 'taken' &&
    neighbours === DEFAULT_NEIGHBOURS &&
    !goals &&
    barsWholeTiles(problem)
  );
}

function hasPlainH({ heuristic, diagonal, weight }: Problem): boolean {
  return weight === 1 && (heuristic === 'zero' || heuristic === defaultHeuristic(diagonal));
}

/** The loops leave a barred tile out whole. That differs only for a large walker that starts on one. */
function barsWholeTiles({ barred, start }: Problem): boolean {
  return !barred?.has(start) || [...barred.values()].every((ways) => ways === ALL_WAYS);
}

/** The problem must be one that `hasFastPath` accepts, as any with the default rules is. */
export function gridSearch(problem: Problem, workspace: Workspace): BucketSearch | HeapSearch {
  const { grid, diagonal, ties, stepCosts, maxCost } = problem;
  const hasSmallWholeSteps =
    !diagonal && hasPlainH(problem) && stepCosts.length === 1 && !grid.costs;
  return hasSmallWholeSteps && ties === 'newest' && maxCost === undefined
    ? new BucketSearch(problem, workspace)
    : new HeapSearch(problem, workspace);
}

FastSearch.spares.push(
  new BucketSearch(SPARE_PROBLEM, new Workspace()),
  new HeapSearch(SPARE_PROBLEM, new Workspace()),
);
