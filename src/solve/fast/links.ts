// Links are the chase's portals: steps between tiles that are far apart.
import { tilesApart, type Grid } from '../../maze/maze';
import { firstOf, offsetsOn, waysFrom, type Ways } from '../../maze/steps';
import { costAt } from '../../maze/terrain';
import type { Problem } from '../search';
import { Workspace } from '../workspace';
import { FastSearch, SPARE_PROBLEM } from './fast-search';
import { MovesSearch, type Moves } from './moves-search';

/** Two tiles that one straight step joins, both ways. A tile is in one link at most. */
export type Link = readonly [number, number];

/** The direction of a step along a link. It comes after the four straight ones. */
const THROUGH = 7;

/** A* that also follows links. It is for four directions and steps that cost 1. */
export function linkedSearch(
  problem: Problem,
  workspace: Workspace,
  links: readonly Link[],
): MovesSearch {
  // The twin of ends[i] is ends[i ^ 1].
  const ends: number[] = [];
  for (const link of links) ends.push(link[0], link[1]);
  const moves = new LinkedSteps(problem.grid, ends);
  return new MovesSearch(problem, workspace, moves, estimateThrough(problem, ends));
}

class LinkedSteps implements Moves {
  readonly offsets: Int32Array;
  readonly costs = new Float64Array(8);

  constructor(
    private readonly grid: Grid,
    private readonly ends: number[],
  ) {
    this.offsets = offsetsOn(grid);
  }

  from(tile: number): Ways {
    const { grid, ends, offsets, costs } = this;
    let all = waysFrom(grid, tile);
    const end = ends.indexOf(tile);
    if (end >= 0) {
      offsets[THROUGH] = ends[end ^ 1] - tile;
      all |= 1 << THROUGH;
    }
    for (let ways = all; ways !== 0; ways &= ways - 1)
      costs[firstOf(ways)] = costAt(grid, tile + offsets[firstOf(ways)]);
    return all;
  }
}

/** The steps to the goal if there were links but no walls. Manhattan alone would be too high. */
function estimateThrough({ grid, goal }: Problem, ends: number[]): (tile: number) => number {
  /** From each end, through its link, to the goal. */
  const remaining = ends.map(() => grid.tiles.length);
  const estimate = (tile: number): number => {
    let least = tilesApart(grid, tile, goal);
    for (let i = 0; i < ends.length; i++)
      least = Math.min(least, tilesApart(grid, tile, ends[i]) + remaining[i]);
    return least;
  };
  // Each pass allows for one more link on the way.
  for (let pass = 0; pass < ends.length / 2; pass++)
    for (let i = 0; i < ends.length; i++) remaining[i] = 1 + estimate(ends[i ^ 1]);
  return estimate;
}

FastSearch.spares.push(linkedSearch(SPARE_PROBLEM, new Workspace(), []));
