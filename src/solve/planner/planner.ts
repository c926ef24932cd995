import type { Grid } from '../../maze/maze';
import { offsetsOn, waysFrom } from '../../maze/steps';
import { isSolid, WATER } from '../../maze/terrain';
import { BestFirst } from '../best-first';
import { tilesNearest } from '../nearest';
import { rulesFrom, type SearchRules } from '../rules';
import { solutionAlong, type Solution } from '../solution';
import { problemBetween } from '../solve';
import { A_STAR, DIJKSTRA, type Strategy } from '../strategy';
import { unitsOf } from '../units';
import { Workspace } from '../workspace';
import { Corridors } from './corridors';
import { DeadEnds } from './dead-ends';
import { Landmarks } from './landmarks';
import { Regions } from './regions';

export type PlannerOptions = Partial<Pick<SearchRules, 'diagonal' | 'cutCorners' | 'stepCosts'>>;

/**
 * Studies a grid once, to find many best paths on it quickly. A path climbs out of its dead ends,
 * and A* joins the two halves from junction to junction, guided by landmarks.
 */
export class Planner {
  readonly rules: SearchRules;
  private readonly workspace = new Workspace();
  private readonly regions: Regions;
  private readonly deadEnds: DeadEnds;
  private readonly landmarks: Landmarks;
  private readonly strategy: Strategy;

  /** The grid must not change afterwards. */
  constructor(
    private readonly grid: Grid,
    { diagonal, cutCorners, stepCosts }: PlannerOptions,
  ) {
    const rules = (this.rules = rulesFrom({ diagonal, cutCorners, stepCosts }));
    const { tiles } = grid;
    const offsets = offsetsOn(grid);
    const ways = new Uint8Array(tiles.length);
    for (let tile = 0; tile < tiles.length; tile++)
      if (!isSolid(tiles[tile])) ways[tile] = waysFrom(grid, tile, rules);
    this.regions = new Regions(grid, ways, offsets);

    // The rest is for land, where every step can be taken back.
    for (let tile = tiles.indexOf(WATER); tile >= 0; tile = tiles.indexOf(WATER, tile + 1))
      ways[tile] = 0;
    this.deadEnds = new DeadEnds(ways, offsets);
    const moves = new Corridors(grid, ways, offsets, unitsOf(rules), rules.diagonal);
    const spreading: Strategy = { ...DIJKSTRA, moves };
    this.landmarks = new Landmarks(moves, this.regions, (from) => this.search(from, -1, spreading));
    this.strategy = { ...A_STAR, moves, estimate: (tile): number => this.landmarks.estimate(tile) };
  }

  /** The start must be an open tile. */
  solve(start: number, goal: number, nearest: boolean = false): Solution {
    const problem = problemBetween(this.grid, start, goal, this.rules);
    const isReachable = (tile: number): boolean => this.regions.leads(start, tile);
    if (!isReachable(goal)) {
      if (!nearest) return solutionAlong(problem, new Int32Array(0), 0);
      const choices = tilesNearest(problem, isReachable).map((tile) => this.solve(start, tile));
      return {
        ...choices.reduce((a, b) => (Number(b.cost) < Number(a.cost) ? b : a)),
        found: false,
      };
    }
    let expanded = 0;
    const searched = (from: number, to: number, strategy: Strategy): Int32Array => {
      const search = this.search(from, to, strategy);
      expanded = search.round;
      return search.path();
    };
    const path =
      this.grid.tiles[start] === WATER
        ? searched(start, goal, A_STAR)
        : this.deadEnds.path(start, goal, (from, to) => {
            this.landmarks.aimAt(to);
            return searched(from, to, this.strategy);
          });
    return solutionAlong(problem, path, expanded);
  }

  private search(from: number, to: number, strategy: Strategy): BestFirst {
    const problem = problemBetween(this.grid, from, to, this.rules);
    const search = new BestFirst(problem, this.workspace, strategy);
    search.run(Infinity);
    return search;
  }
}
