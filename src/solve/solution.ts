import { positionsOf, type Position } from '../maze/maze';
import { goalsOf } from './graph';
import { nearestPath } from './nearest';
import type { BasicSearch, Problem } from './search';
import { costOfPath } from './units';
import type { Workspace } from './workspace';

interface SolutionBase {
  steps: number;
  /** The number of tiles that the search took from its open list. */
  expanded: number;
  /** From start to goal, both included. With `nearest`, it may end short of the goal. */
  path: Position[];
}

/** `cost` is that of the path, and null when the path is empty. */
export type Solution = SolutionBase &
  ({ found: true; cost: number } | { found: false; cost: number | null });

/** The path that a finished search answers with: to the goal, or with `nearest` as near as can be. */
export function answerOf(search: BasicSearch, workspace?: Workspace): Int32Array {
  return search.found || !search.problem.nearest ? search.path() : nearestPath(search, workspace);
}

/** A finished search as plain data that shares nothing with it. */
export function solutionOf(search: BasicSearch, tiles: Int32Array = answerOf(search)): Solution {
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
    found: goalsOf(problem).includes(tiles[steps]),
    cost,
    steps,
    expanded,
    path: positionsOf(problem.grid, tiles),
  };
}
