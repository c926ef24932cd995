import { firstOf, offsetsOn, waysFrom, type Direction } from '../../maze/steps';
import { costAt } from '../../maze/terrain';
import type { Graph } from '../a-star';
import { goalTest } from '../graph';
import type { Problem } from '../search';
import { costLimit, costOfSteps, unitsOf, type Units } from '../units';
import type { FloodTotals } from './flood';

/** Every tile's cost to the cheapest goal. The way there from any tile is downhill. */
export class DistanceField {
  private readonly units: Units;
  private readonly offsets: Int32Array;
  private readonly isGoal: Graph['isGoal'];
  private readonly maxTotal: number;
  private highest: number | undefined = undefined;

  /** The problem's grid must not change afterwards. */
  constructor(
    readonly problem: Problem,
    private readonly flood: FloodTotals,
  ) {
    this.units = unitsOf(problem);
    this.offsets = offsetsOn(problem.grid);
    this.isGoal = goalTest(problem);
    this.maxTotal = costLimit(problem) + 1;
  }

  /** In the user's units, or Infinity where there is no way. */
  cost(tile: number): number {
    if (this.isGoal(tile)) return 0;
    const direction = this.downhill(tile);
    if (direction < 0) return Infinity;
    // By way of the next tile, since a wall that a walker steps out of has no total of its own.
    const { problem, units, flood } = this;
    const next = tile + this.offsets[direction];
    const diagonals = flood.diagonals?.[next] ?? 0;
    const straights = Math.round(
      (flood.totals[next] - 1 - diagonals * units.diagonal) / units.straight,
    );
    const step = costAt(problem.grid, next);
    return direction < 4
      ? costOfSteps(problem, straights + step, diagonals)
      : costOfSteps(problem, straights, diagonals + step);
  }

  /** The next tile on a best path, or -1 at a goal or where there is no way. */
  next(tile: number): number {
    const direction = this.isGoal(tile) ? -1 : this.downhill(tile);
    return direction < 0 ? -1 : tile + this.offsets[direction];
  }

  /** An open tile's cost as a share of the highest cost, from 0 up to 1. */
  share(tile: number): number {
    const { totals } = this.flood;
    if (this.highest === undefined) {
      this.highest = 0;
      for (let i = 0; i < totals.length; i++) this.highest = Math.max(this.highest, totals[i]);
    }
    return (totals[tile] - 1) / this.highest;
  }

  /** Both ends included. Empty where there is no way. */
  path(tile: number): Int32Array {
    const path = [tile];
    for (let at = this.next(tile); at >= 0; at = this.next(at)) path.push(at);
    return new Int32Array(path.length > 1 || this.isGoal(tile) ? path : []);
  }

  /** The first of the cheapest steps from a tile, or -1. */
  private downhill(tile: number): Direction {
    const { problem, units, offsets } = this;
    const { grid, barred } = problem;
    const { totals } = this.flood;
    let best = -1;
    let least = Infinity;
    for (let ways = waysFrom(grid, tile, problem); ways !== 0; ways &= ways - 1) {
      const direction = firstOf(ways);
      const next = tile + offsets[direction];
      if (totals[next] === 0 || (barred?.get(next) ?? 0) & (1 << direction)) continue;
      const length = direction < 4 ? units.straight : units.diagonal;
      const total = totals[next] + costAt(grid, next) * length;
      if (total >= least) continue;
      best = direction;
      least = total;
    }
    return least <= this.maxTotal ? best : -1;
  }
}
