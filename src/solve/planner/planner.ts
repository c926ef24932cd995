import { tilesApart, type Grid } from '../../maze/maze';
import { offsetsOn, waysFrom, type Movement } from '../../maze/steps';
import { hasCosts, isSolid, WATER } from '../../maze/terrain';
import { gridSearch } from '../fast/choose';
import { MovesSearch } from '../fast/moves-search';
import { estimator } from '../graph';
import { tilesNearest } from '../nearest';
import { rulesFrom, type RuleOptions, type SearchRules } from '../rules';
import { problemBetween, type Problem, type TreeSearch } from '../search';
import { solutionAlong, solutionOf, type Solution } from '../solution';
import { shown, unitsOf, type Units } from '../units';
import { Workspace } from '../workspace';
import { Corridors } from './corridors';
import { DeadEnds } from './dead-ends';
import { Landmarks } from './landmarks';
import { Regions } from './regions';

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

  /** The grid must not change afterwards. */
  constructor(
    private readonly grid: Grid,
    { diagonal, cutCorners, stepCosts }: RuleOptions,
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
    this.landmarks = new Landmarks(moves, this.regions, (from) => this.spread(from));
  }

  solve(start: number, goal: number, nearest: boolean = false): Solution {
    const problem = problemBetween(this.grid, start, goal, this.rules);
    const kind = this.grid.tiles[start];
    if (isSolid(kind)) return this.solvePlainly({ ...problem, nearest });
    if (!this.regions.leads(start, goal))
      return nearest ? this.solveNearest(problem) : solutionAlong(problem, new Int32Array(0), 0);
    if (kind === WATER) return this.solvePlainly(problem);
    let expanded = 0;
    const path = this.deadEnds.path(start, goal, (from, to) => {
      const search = this.searchCore(from, to);
      search.run(Infinity);
      expanded = search.round;
      return search.path();
    });
    const cost = this.even ? shown(this.units, (path.length - 1) * this.units.straight) : undefined;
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
    const tiles = tilesNearest(problem, (tile) => this.regions.leads(start, tile));
    const choices = tiles.map((tile) => this.solve(start, tile));
    return { ...choices.reduce((a, b) => (Number(b.cost) < Number(a.cost) ? b : a)), found: false };
  }

  /** In the open, landmarks repay their slower rounds only where they know of a long way round. */
  private searchCore(from: number, to: number): TreeSearch {
    const { grid, landmarks, corridors, units, workspace } = this;
    const problem = problemBetween(grid, from, to, this.rules);
    landmarks.aimAt(to);
    if (this.open) {
      const junction = corridors.junctionBy(from);
      const direct = units.straight * tilesApart(grid, junction, to);
      if (landmarks.estimate(junction) <= DETOUR * direct) return gridSearch(problem, workspace);
    }
    const guess = estimator(problem, problem.heuristic, units);
    return new MovesSearch(problem, workspace, corridors, (tile) =>
      Math.max(guess(tile), landmarks.estimate(tile)),
    );
  }

  /** A finished search from a junction to all that it can reach. */
  private spread(from: number): TreeSearch {
    const problem = problemBetween(this.grid, from, -1, this.rules);
    const search = this.open
      ? gridSearch({ ...problem, heuristic: 'zero' }, this.workspace)
      : new MovesSearch(problem, this.workspace, this.corridors, () => 0);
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
