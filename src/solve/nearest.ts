import { contains, positionOf } from '../maze/maze';
import { defaultHeuristic, HEURISTICS } from './heuristics';
import type { Problem } from './search';
import { unitsOf } from './units';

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
