import { NO_PARENT, pathTo, type Graph, type SearchState } from './a-star';

/**
 * Breadth-first or depth-first search. Beside `aStar`, every tile has the same priority, so the open
 * list is a queue or a stack, and no costs are compared. G is kept only to be shown.
 */
export function* blindSearch(
  start: number,
  { neighbours, isGoal }: Graph,
  { open, closed, g, parent }: SearchState,
  depthFirst: boolean,
): Generator<void, number[]> {
  g[start] = 0;
  parent[start] = NO_PARENT;
  open.add(start, 0);

  while (open.size > 0) {
    yield;
    const current = open.takeLowest();
    closed.add(current);
    if (isGoal(current)) return pathTo(current, parent);

    for (const { tile, cost } of neighbours(current)) {
      // Breadth-first keeps the first way to a tile, and depth-first the latest.
      if (closed.has(tile) || (open.has(tile) && !depthFirst)) continue;
      g[tile] = g[current] + cost;
      parent[tile] = current;
      open.add(tile, 0);
    }
  }
  return [];
}
