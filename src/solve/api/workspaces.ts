// A game asks many questions of one maze, and may change its tiles between them. To check every tile
// each time would make a short path cost as much as the maze is large. So a maze is checked whole
// once, and after that only where an answer rests on it.
import { checkTiles } from '../../maze/check-grid';
import { positionOf, type Grid } from '../../maze/maze';
import { GridSearch } from '../fast/grid-search';
import type { BasicSearch } from '../search';
import { Workspace } from '../workspace';

const workspaces = new WeakMap<Uint8Array, Workspace>();

/** Only for a search that ends before any other code can run. */
export function workspaceFor(maze: Grid, checkAll: boolean): Workspace {
  let workspace = workspaces.get(maze.tiles);
  if (!workspace || checkAll) checkTiles(maze);
  if (!workspace) workspaces.set(maze.tiles, (workspace = new Workspace()));
  return workspace;
}

/** Checks the rows that a search by single steps can have seen. */
export function checkSearched(search: BasicSearch): void {
  const { grid, start, stepCosts, maxCost = Infinity } = search.problem;
  if (search instanceof GridSearch)
    return checkTiles(grid, search.states.top, search.states.bottom);
  const { y } = positionOf(grid, start);
  const rows = Math.min(search.round, Math.ceil(maxCost / stepCosts[0]));
  checkTiles(grid, Math.max(0, y - rows), Math.min(grid.height - 1, y + rows));
}
