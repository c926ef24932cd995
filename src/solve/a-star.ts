// A* as a textbook has it. The lab, the course and the trace step through this very function.
// `solve` runs the tuned loops in fast/ where it can, and a test holds them to it round for round.
import type { TileSet } from '../maze/tile-set';
import type { OpenList } from './open-list';

/** A step to a tile, and what it costs. */
export interface Edge {
  tile: number;
  cost: number;
}

/** All that A* needs to know about a maze. A tile is a number. */
export interface Graph {
  neighbours(tile: number): Edge[];
  /** H: a guess at the cost from a tile to the goal. */
  heuristic(tile: number): number;
  isGoal(tile: number): boolean;
}

/** What A* writes down as it goes. The caller owns it, and so can show it between rounds. */
export interface SearchState {
  /** The tiles that have been reached and are waiting for their turn. */
  open: OpenList;
  /** The tiles that have had their turn. */
  closed: TileSet;
  /** G: for each reached tile, the cost of the best way to it found so far. */
  g: Float64Array;
  /** For each reached tile, the one before it on that way. */
  parent: Int32Array;
}

export const NO_PARENT = -1;

/** Returns the path, or an empty list if there is none. `yield` only pauses it before each round. */
export function* aStar(
  start: number,
  { neighbours, heuristic, isGoal }: Graph,
  { open, closed, g, parent }: SearchState,
): Generator<void, number[]> {
  g[start] = 0;
  parent[start] = NO_PARENT;
  open.add(start, heuristic(start));

  while (open.size > 0) {
    yield;
    const current = open.takeLowest();
    closed.add(current);
    if (isGoal(current)) return pathTo(current, parent);

    for (const { tile, cost } of neighbours(current)) {
      if (closed.has(tile)) continue;
      const newG = g[current] + cost;
      if (!open.has(tile) || newG < g[tile]) {
        g[tile] = newG;
        parent[tile] = current;
        open.add(tile, newG + heuristic(tile)); // F = G + H
      }
    }
  }
  return [];
}

/** Follows the parents back to the start. */
export function pathTo(end: number, parent: Int32Array): number[] {
  const path = [];
  for (let tile = end; tile !== NO_PARENT; tile = parent[tile]) path.push(tile);
  return path.reverse();
}
