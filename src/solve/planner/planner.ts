import type { Grid } from '../../maze/maze';
import { offsetsOn, waysFrom, type Movement } from '../../maze/steps';
import { hasCosts, isSolid, WATER } from '../../maze/terrain';
import { gridSearch } from '../fast/choose';
import { tilesNearest } from '../nearest';
import { rulesFrom, type RuleOptions, type SearchRules } from '../rules';
import { problemBetween, type Problem } from '../search';
import { solutionAlong, solutionOf, type Solution } from '../solution';
import { costOfSteps } from '../units';
import { Workspace } from '../workspace';
import type { Core } from './core';
import { DeadEnds } from './dead-ends';
import { JunctionGraph } from './junction-graph';
import { OpenGround } from './open-ground';
import { Regions } from './regions';

/**
 * Studies a grid once, to find many best paths on it quickly. A path climbs out of its dead ends,
 * and A* joins the two halves across the core that is left.
 */
export class Planner {
  readonly rules: SearchRules;
  private readonly workspace = new Workspace();
  private readonly hasEqualSteps: boolean;
  private readonly regions: Regions;
  private readonly deadEnds: DeadEnds;
  private readonly core: Core;

  /** The grid must not change afterwards. */
  constructor(
    private readonly grid: Grid,
    { diagonal, cutCorners, stepCosts }: RuleOptions,
  ) {
    const rules = (this.rules = rulesFrom({ diagonal, cutCorners, stepCosts }));
    const { tiles } = grid;
    const offsets = offsetsOn(grid);
    const ways = waysOf(grid, rules);
    this.hasEqualSteps = !rules.diagonal && !hasCosts(grid);
    this.regions = new Regions(grid, ways, offsets);

    // The rest is for land, where every step can be taken back.
    for (let tile = tiles.indexOf(WATER); tile >= 0; tile = tiles.indexOf(WATER, tile + 1))
      ways[tile] = 0;
    this.deadEnds = new DeadEnds(ways, offsets);
    this.core =
      this.hasEqualSteps && isMostlyJunctions(ways)
        ? new OpenGround(grid, ways, offsets, this.regions)
        : new JunctionGraph(grid, ways, offsets, this.regions, rules);
  }

  solve(start: number, goal: number, nearest: boolean = false): Solution {
    const problem = problemBetween(this.grid, start, goal, this.rules);
    const kind = this.grid.tiles[start];
    if (isSolid(kind)) return this.solvePlainly({ ...problem, nearest });
    if (!this.regions.connects(start, goal))
      return nearest ? this.solveNearest(problem) : solutionAlong(problem, new Int32Array(0), 0);
    if (kind === WATER) return this.solvePlainly(problem);
    let expanded = 0;
    const path = this.deadEnds.path(start, goal, (from, to) => {
      const middle = this.core.join(from, to);
      expanded = middle.expanded;
      return middle.path;
    });
    const cost = this.hasEqualSteps ? costOfSteps(problem, path.length - 1, 0) : undefined;
    return solutionAlong(problem, path, expanded, cost);
  }

  /** For a start in a wall or in water, which the tables leave out: a step from there is one-way. */
  private solvePlainly(problem: Problem): Solution {
    const search = gridSearch(problem, this.workspace);
    search.run(Infinity);
    return solutionOf(search);
  }

  private solveNearest(problem: Problem): Solution {
    const { start } = problem;
    const tiles = tilesNearest(problem, (tile) => this.regions.connects(start, tile));
    const choices = tiles.map((tile) => this.solve(start, tile));
    return { ...choices.reduce((a, b) => (Number(b.cost) < Number(a.cost) ? b : a)), found: false };
  }
}

/** Whether more tiles have three ways or more than have two. */
function isMostlyJunctions(ways: Uint8Array): boolean {
  let balance = 0;
  for (let tile = 0; tile < ways.length; tile++) {
    const others = ways[tile] & (ways[tile] - 1);
    if (others !== 0) balance += (others & (others - 1)) !== 0 ? 1 : -1;
  }
  return balance > 0;
}

/** The legal steps from each open tile. */
function waysOf(grid: Grid, movement: Movement): Uint8Array {
  const { tiles } = grid;
  const ways = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++)
    if (!isSolid(tiles[tile])) ways[tile] = waysFrom(grid, tile, movement);
  return ways;
}
