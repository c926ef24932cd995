// Links are the chase's portals: steps between tiles that are far apart.
import { tilesApart } from '../maze/maze';
import { firstOf, neighbour, waysFrom, type Ways } from '../maze/steps';
import { costAt } from '../maze/terrain';
import type { Strategy } from './best-first';
import { Moves } from './moves';
import type { Problem } from './search';

/** Two tiles that one straight step joins, both ways. A tile is in one link at most. */
export type Link = readonly [number, number];

/** The direction of a step along a link. */
const THROUGH = 8;

/** A strategy that also follows links. It is for four directions and steps that cost 1. */
export function linked(strategy: Strategy, problem: Problem, links: readonly Link[]): Strategy {
  if (links.length === 0) return strategy;
  const ends = links.flat();
  const estimate = strategy.h ? estimateThrough(problem, ends) : undefined;
  return { ...strategy, moves: new LinkedSteps(problem, ends), estimate };
}

/** In `linked`, each even place and the next hold the ends of a link. */
class LinkedSteps extends Moves {
  constructor(
    private readonly problem: Problem,
    private readonly linked: number[],
  ) {
    super();
  }

  from(tile: number): Ways {
    const { grid } = this.problem;
    const end = this.linked.indexOf(tile);
    const all = waysFrom(grid, tile) | (end < 0 ? 0 : 1 << THROUGH);
    for (let ways = all; ways !== 0; ways &= ways - 1) {
      const direction = firstOf(ways);
      const next = direction === THROUGH ? this.linked[end ^ 1] : neighbour(grid, tile, direction);
      this.ends[direction] = next;
      this.costs[direction] = costAt(grid, next);
    }
    return all;
  }

  passed(): void {}
}

/** The steps to the goal if there were links but no walls. Manhattan alone would be too high. */
function estimateThrough({ grid, goal }: Problem, ends: number[]): (tile: number) => number {
  const rests = ends.map(() => Infinity);
  const estimate = (tile: number): number =>
    ends.reduce(
      (best, end, i) => Math.min(best, tilesApart(grid, tile, end) + rests[i]),
      tilesApart(grid, tile, goal),
    );
  // Each pass allows for one more link on the way.
  for (let pass = 0; pass < ends.length / 2; pass++)
    for (let i = 0; i < ends.length; i++) rests[i] = 1 + estimate(ends[i ^ 1]);
  return estimate;
}
