import type { TreeSearch } from '../search';
import type { Corridors } from './corridors';
import type { Regions } from './regions';

const COUNT = 8;
/** A larger table gets fewer landmarks. This is 128 MB. */
const MAX_ENTRIES = 2 ** 24;
/** A region with fewer junctions is searched in no time anyway. */
const MIN_JUNCTIONS = 16;

/**
 * The cost from a few far-flung junctions to all others. If the goal is 100 from a landmark and a
 * tile is 30, then at least 70 lie between them: an estimate that knows about walls.
 */
export class Landmarks {
  private readonly count: number;
  /** A row for each junction's number, with a column for each landmark. Row 0 is the goal's. */
  private readonly costs: Float64Array;

  /** `spread` gives a finished search from a tile to all that it can reach. */
  constructor(
    private readonly corridors: Corridors,
    regions: Regions,
    spread: (from: number) => TreeSearch,
  ) {
    const { junctions } = corridors;
    this.count = Math.max(1, Math.min(COUNT, Math.floor(MAX_ENTRIES / junctions.length)));
    this.costs = new Float64Array((junctions.length + 1) * this.count);
    const byRegion = new Map<number, number[]>();
    for (const tile of junctions) {
      const others = byRegion.get(regions.of(tile));
      if (others) others.push(tile);
      else byRegion.set(regions.of(tile), [tile]);
    }
    for (const tiles of byRegion.values())
      if (tiles.length >= MIN_JUNCTIONS) this.place(tiles, spread);
  }

  /** Each landmark is the junction farthest from those before it. */
  private place(junctions: number[], spread: (from: number) => TreeSearch): void {
    const { count, costs } = this;
    const { ids } = this.corridors;
    const nearest = new Float64Array(junctions.length).fill(Infinity);
    for (let landmark = 0, farthest = 0; landmark < count; landmark++) {
      const search = spread(junctions[farthest]);
      for (let i = 0, most = 0; i < junctions.length; i++) {
        const cost = search.costTo(junctions[i]);
        costs[ids[junctions[i]] * count + landmark] = cost;
        if (cost < nearest[i]) nearest[i] = cost;
        if (nearest[i] > most) most = nearest[(farthest = i)];
      }
    }
  }

  /** Makes a tile of the core the goal of the estimates and moves that follow. */
  setGoal(goal: number): void {
    const { count, costs, corridors } = this;
    const { ids } = corridors;
    corridors.goal = goal;
    if (ids[goal] > 0) {
      costs.copyWithin(0, ids[goal] * count, (ids[goal] + 1) * count);
      return;
    }
    costs.fill(Infinity, 0, count);
    for (const [junction, rest] of corridors.waysInto(goal)) {
      for (let i = 0; i < count; i++)
        costs[i] = Math.min(costs[i], costs[ids[junction] * count + i] + rest);
    }
  }

  estimate(tile: number): number {
    const { count, costs } = this;
    const { ids, symmetric } = this.corridors;
    // Within a corridor, a search stands only on its start and its goal.
    const row = Math.max(0, ids[tile]) * count;
    let most = 0;
    for (let i = 0; i < count; i++) {
      const gap = costs[i] - costs[row + i];
      most = Math.max(most, symmetric ? Math.abs(gap) : gap);
    }
    return most;
  }
}
