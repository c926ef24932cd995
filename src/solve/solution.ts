import { positionsOf, type Position } from '../maze/maze';
import { BestFirst } from './best-first';
import { tilesNearest } from './nearest';
import type { Problem, Search } from './search';
import { bestSearch } from './solve';
import { costOfPath } from './units';

interface Route {
  steps: number;
  /** The number of tiles that the search took from its open list. */
  expanded: number;
  /** From start to goal, both included. With `nearest`, it may end short of the goal. */
  path: Position[];
}

/** `cost` is that of the path, and null when the path is empty. */
export type Solution = Route &
  ({ found: true; cost: number } | { found: false; cost: number | null });

/** The path that a finished search answers with: to the goal, or with `nearest` as near as can be. */
export function answerOf(search: Search): Int32Array {
  if (search.found || !search.problem.nearest) return search.path();
  // Failing, a search that keeps its guarantee has closed every reachable tile at its best cost.
  const best = search instanceof BestFirst && search.isExact ? search : bestSearch(search.problem);
  best.run(Infinity);
  const nearest = tilesNearest(search.problem, (tile) => best.costTo(tile) < Infinity);
  return best.pathTo(nearest.reduce((a, b) => (best.costTo(b) < best.costTo(a) ? b : a)));
}

/** A finished search as plain data that shares nothing with it. */
export function solutionOf(search: Search, tiles: Int32Array = answerOf(search)): Solution {
  const { problem } = search;
  // Without diagonals the search knows the cost, which saves a pass over the path.
  const cost = search.found && !problem.diagonal ? search.cost() : undefined;
  return solutionAlong(problem, tiles, search.round, cost);
}

export function solutionAlong(
  problem: Problem,
  tiles: Int32Array,
  expanded: number,
  cost: number = costOfPath(problem, tiles),
): Solution {
  if (tiles.length === 0) return { found: false, cost: null, steps: 0, expanded, path: [] };
  const steps = tiles.length - 1;
  return {
    found: tiles[steps] === problem.goal,
    cost,
    steps,
    expanded,
    path: positionsOf(problem.grid, tiles),
  };
}
