// A problem's steps, goals and estimates, as the textbook search asks for them.
import { positionOf } from '../maze/maze';
import { offsetsOn, opposite, waysFrom } from '../maze/steps';
import { costAt } from '../maze/terrain';
import type { Edge, Graph } from './a-star';
import { HEURISTICS, type HeuristicName } from './heuristics';
import { directionsOf } from './neighbours';
import type { Problem } from './search';
import { unitsOf, type StepLengths } from './units';

export function goalsOf({ goal, goals }: Problem): readonly number[] {
  return goals ?? [goal];
}

export function goalTest({ goal, goals }: Problem): Graph['isGoal'] {
  const set = goals && new Set(goals);
  return set ? (tile): boolean => set.has(tile) : (tile): boolean => tile === goal;
}

/** The legal steps from a tile. `backward` gives those onto it, which on land join the same tiles. */
export function singleSteps(problem: Problem, backward: boolean = false): Graph['neighbours'] {
  const { grid, barred } = problem;
  const { straight, diagonal } = unitsOf(problem);
  const directions = directionsOf(problem);
  const offsets = offsetsOn(grid);
  return (from) => {
    const ways = waysFrom(grid, from, problem);
    const edges: Edge[] = [];
    for (const direction of directions) {
      if (!(ways & (1 << direction))) continue;
      const tile = from + offsets[direction];
      const entered = backward ? from : tile;
      const heading = backward ? opposite(direction) : direction;
      if ((barred?.get(entered) ?? 0) & (1 << heading)) continue;
      edges.push({ tile, cost: costAt(grid, entered) * (direction < 4 ? straight : diagonal) });
    }
    return edges;
  };
}

/** A heuristic's estimate for the nearest goal, or 0 where there is no goal. */
export function estimator(
  problem: Problem,
  name: HeuristicName,
  lengths: StepLengths,
): Graph['heuristic'] {
  const { grid } = problem;
  const goals = goalsOf(problem).map((goal) => positionOf(grid, goal));
  if (name === 'zero' || goals.length === 0) return () => 0;
  const heuristic = HEURISTICS[name];
  return (tile) => {
    const { x, y } = positionOf(grid, tile);
    let least = Infinity;
    for (const goal of goals)
      least = Math.min(least, heuristic(Math.abs(x - goal.x), Math.abs(y - goal.y), lengths));
    return least;
  };
}
