// Links are the chase's portals: steps between tiles that are far apart.
import { tilesApart } from '../maze/maze';
import type { Ways } from '../maze/steps';
import { costAt } from '../maze/terrain';
import { SingleSteps } from './moves';
import type { Problem } from './search';
import { A_STAR, type Strategy } from './strategy';

/** Two tiles that one straight step joins, both ways. A tile is in one link at most. */
export type Link = readonly [number, number];

/** The direction of a step along a link takes the place of a diagonal one. */
const THROUGH = 7;

/** A* that also follows links. It is for four directions and steps that cost 1. */
export function linked(problem: Problem, links: readonly Link[]): Strategy {
  if (links.length === 0) return A_STAR;
  const ends: number[] = [];
  for (const link of links) ends.push(link[0], link[1]);
  const moves = new LinkedSteps(problem, ends);
  return { g: 1, h: 1, replace: 'cheaper', moves, estimate: estimateThrough(problem, ends) };
}

/** In `linked`, each even place and the next hold the ends of a link. */
class LinkedSteps extends SingleSteps {
  constructor(
    problem: Problem,
    private readonly linked: number[],
  ) {
    super(problem, false);
  }

  override from(tile: number): Ways {
    const end = this.linked.indexOf(tile);
    if (end < 0) return super.from(tile);
    this.offsets[THROUGH] = this.linked[end ^ 1] - tile;
    this.costs[THROUGH] = costAt(this.grid, this.linked[end ^ 1]);
    return super.from(tile) | (1 << THROUGH);
  }
}

/** The steps to the goal if there were links but no walls. Manhattan alone would be too high. */
function estimateThrough({ grid, goal }: Problem, ends: number[]): Strategy['estimate'] {
  const rests = ends.map(() => grid.tiles.length);
  const estimate = (tile: number, direct: number): number => {
    let least = direct;
    for (let i = 0; i < ends.length; i++)
      least = Math.min(least, tilesApart(grid, tile, ends[i]) + rests[i]);
    return least;
  };
  // Each pass allows for one more link on the way.
  for (let pass = 0; pass < ends.length / 2; pass++) {
    for (let i = 0; i < ends.length; i++)
      rests[i] = 1 + estimate(ends[i ^ 1], tilesApart(grid, ends[i ^ 1], goal));
  }
  return estimate;
}
