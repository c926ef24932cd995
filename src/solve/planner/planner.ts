import { tilesApart, type Grid } from '../../maze/maze';
import { offsetsOn, waysFrom, type Movement } from '../../maze/steps';
import { hasCosts, isSolid, WATER } from '../../maze/terrain';
import { BestFirst } from '../best-first';
import { tilesNearest } from '../nearest';
import { rulesFrom, type SearchRules } from '../rules';
import type { Problem } from '../search';
import { solutionAlong, type Solution } from '../solution';
import { problemBetween } from '../solve';
import { A_STAR, DIJKSTRA, type Strategy } from '../strategy';
import { shown, unitsOf, type Units } from '../units';
import { Workspace } from '../workspace';
import { Corridors } from './corridors';
import { DeadEnds } from './dead-ends';
import { Landmarks } from './landmarks';
import { Regions } from './regions';

export type PlannerOptions = Partial<Pick<SearchRules, 'diagonal' | 'cutCorners' | 'stepCosts'>>;

/** How many times the direct distance a way must be, to count as a long way round. */
const DETOUR = 1.5;

/**
 * Studies a grid once, to find many best paths on it quickly. A path climbs out of its dead ends,
 * and A* joins the two halves from junction to junction, guided by landmarks.
 */
export class Planner {
  readonly rules: SearchRules;
  private readonly workspace = new Workspace();
  private readonly units: Units;
  /** Whether all steps cost the same. */
  private readonly even: boolean;
  /** Whether most tiles are junctions, on a grid where plain A* is at its quickest. */
  private readonly open: boolean;
  private readonly regions: Regions;
  private readonly deadEnds: DeadEnds;
  private readonly corridors: Corridors;
  private readonly landmarks: Landmarks;
  private readonly byLandmarks: Strategy;

  /** The grid must not change afterwards. */
  constructor(
    private readonly grid: Grid,
    { diagonal, cutCorners, stepCosts }: PlannerOptions,
  ) {
    const rules = (this.rules = rulesFrom({ diagonal, cutCorners, stepCosts }));
    const { tiles } = grid;
    const offsets = offsetsOn(grid);
    const ways = waysOf(grid, rules);
    this.units = unitsOf(rules);
    this.even = !rules.diagonal && !hasCosts(grid);
    this.regions = new Regions(grid, ways, offsets);

    // The rest is for land, where every step can be taken back.
    for (let tile = tiles.indexOf(WATER); tile >= 0; tile = tiles.indexOf(WATER, tile + 1))
      ways[tile] = 0;
    this.deadEnds = new DeadEnds(ways, offsets);
    const moves = (this.corridors = new Corridors(grid, ways, offsets, this.units, rules.diagonal));
    this.open = this.even && moves.junctions.length > moves.tilesWithin;
    // With no goal, plain A* too closes every tile at its best cost.
    const spreading = this.open ? A_STAR : { ...DIJKSTRA, moves };
    this.landmarks = new Landmarks(moves, this.regions, (from) => this.search(from, -1, spreading));
    this.byLandmarks = {
      ...A_STAR,
      moves,
      estimate: (tile, guess): number => Math.max(guess, this.landmarks.estimate(tile)),
    };
  }

  /** The start must be an open tile. */
  solve(start: number, goal: number, nearest: boolean = false): Solution {
    const problem = problemBetween(this.grid, start, goal, this.rules);
    if (!this.regions.leads(start, goal))
      return nearest ? this.solveNearest(problem) : solutionAlong(problem, new Int32Array(0), 0);
    let expanded = 0;
    const across = (
      from: number,
      to: number,
      strategy: Strategy = this.strategyFor(from, to),
    ): Int32Array => {
      const search = this.search(from, to, strategy);
      expanded = search.round;
      return search.path();
    };
    const path =
      this.grid.tiles[start] === WATER
        ? across(start, goal, A_STAR)
        : this.deadEnds.path(start, goal, across);
    const cost = this.even ? shown(this.units, (path.length - 1) * this.units.straight) : undefined;
    return solutionAlong(problem, path, expanded, cost);
  }

  private solveNearest(problem: Problem): Solution {
    const { start } = problem;
    const tiles = tilesNearest(problem, (tile) => this.regions.leads(start, tile));
    const choices = tiles.map((tile) => this.solve(start, tile));
    return { ...choices.reduce((a, b) => (Number(b.cost) < Number(a.cost) ? b : a)), found: false };
  }

  /** In the open, landmarks repay their slower rounds only where they know of a long way round. */
  private strategyFor(from: number, to: number): Strategy {
    this.landmarks.aimAt(to);
    if (!this.open) return this.byLandmarks;
    const junction = this.corridors.junctionBy(from);
    const direct = this.units.straight * tilesApart(this.grid, junction, to);
    return this.landmarks.estimate(junction) > DETOUR * direct ? this.byLandmarks : A_STAR;
  }

  private search(from: number, to: number, strategy: Strategy): BestFirst {
    const problem = problemBetween(this.grid, from, to, this.rules);
    // To change between the two kinds of search, a workspace would have to clear every tile.
    const search = new BestFirst(
      problem,
      strategy.moves ? this.workspace : this.workspace.second,
      strategy,
    );
    search.run(Infinity);
    return search;
  }
}

/** The legal steps from each open tile. */
function waysOf(grid: Grid, movement: Movement): Uint8Array {
  const { tiles } = grid;
  const ways = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++)
    if (!isSolid(tiles[tile])) ways[tile] = waysFrom(grid, tile, movement);
  return ways;
}
