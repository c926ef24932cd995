// The option `nearest`: where to go when no goal can be reached.
import { contains, positionOf } from '../maze/maze';
import { isSolid } from '../maze/terrain';
import { GridSearch } from './fast/grid-search';
import { estimator } from './graph';
import { defaultHeuristic, HEURISTICS } from './heuristics';
import type { BasicSearch, Problem } from './search';
import { bestSearch, hasBestRules, spreadingSearch } from './solve';
import { unitsOf } from './units';
import type { Workspace } from './workspace';

/**
 * The best path to the reachable tile that is nearest to a goal. Among equally near tiles it is the
 * cheapest to reach, and then the first in reading order. It may overwrite the workspace.
 */
export function nearestPath(failed: BasicSearch, workspace?: Workspace): Int32Array {
  const { problem } = failed;
  const { grid, start, goals, maxCost } = problem;
  if (goals || maxCost !== undefined || isSolid(grid.tiles[start]))
    return nearestBySpreading(problem, workspace);
  // In failing, the default search has already closed every reachable tile at its best cost.
  const isDefault = failed instanceof GridSearch && hasBestRules(problem);
  const search = isDefault ? failed : bestSearch(problem);
  search.run(Infinity);
  const nearest = tilesNearest(problem, (tile) => search.costTo(tile) < Infinity);
  return search.pathTo(nearest.reduce((a, b) => (search.costTo(b) < search.costTo(a) ? b : a)));
}

/** Tries every reachable tile, which is slower but suits any problem. */
function nearestBySpreading(problem: Problem, workspace?: Workspace): Int32Array {
  const { grid, start, diagonal } = problem;
  const distanceOf = estimator(problem, defaultHeuristic(diagonal), unitsOf(problem));
  const search = spreadingSearch(problem, workspace);
  let best = start;
  // A walker in a wall steps out, even if that takes it farther from the goal.
  let least = isSolid(grid.tiles[start]) ? Infinity : distanceOf(start);
  for (search.run(1); !search.done;) {
    search.run(1);
    const tile = search.current;
    const distance = distanceOf(tile);
    const gap = distance - least || search.costTo(tile) - search.costTo(best) || tile - best;
    if (gap < 0) [best, least] = [tile, distance];
  }
  return search.pathTo(best);
}

/** The reachable tiles from which the way to the goal would be cheapest if there were no walls. */
export function tilesNearest(problem: Problem, isReachable: (tile: number) => boolean): number[] {
  const { grid } = problem;
  const goal = positionOf(grid, problem.goal);
  const units = unitsOf(problem);
  const distanceOf = HEURISTICS[defaultHeuristic(problem.diagonal)];
  let least = Infinity;
  let nearest: number[] = [];
  // Square rings round the goal, until even their closest tiles are too far. The start is in one.
  for (let ring = 0; ring * units.straight <= least; ring++) {
    for (let y = Math.max(0, goal.y - ring); y <= goal.y + ring && y < grid.height; y++) {
      const dy = Math.abs(y - goal.y);
      for (let x = goal.x - ring; x <= goal.x + ring; x += dy === ring ? 1 : 2 * ring) {
        if (!contains(grid, x, y) || !isReachable(y * grid.width + x)) continue;
        const distance = distanceOf(Math.abs(x - goal.x), dy, units);
        if (distance < least) [least, nearest] = [distance, []];
        if (distance === least) nearest.push(y * grid.width + x);
      }
    }
  }
  return nearest.sort((a, b) => a - b);
}
