import { positionOf, type Position } from '../maze/maze';
import { pathCost } from '../maze/steps';
import type { Search } from './search';

export interface Solution {
  found: boolean;
  /** Null when there is no path. */
  cost: number | null;
  steps: number;
  /** The number of tiles that the search took from its open list. */
  expanded: number;
  /** From start to goal, both included. */
  path: Position[];
}

/** A finished search as plain data that shares nothing with it. */
export function solutionOf(search: Search): Solution {
  const { grid } = search.problem;
  const tiles = search.path();
  const path = new Array<Position>(tiles.length);
  for (let i = 0; i < tiles.length; i++) path[i] = positionOf(grid, tiles[i]);
  return {
    found: search.found,
    cost: search.found ? pathCost(grid, tiles) : null,
    steps: Math.max(0, tiles.length - 1),
    expanded: search.round,
    path,
  };
}
