import * as steps from '../../maze/steps';
import * as terrain from '../../maze/terrain';
import type { Problem } from '../search';
import type { Workspace } from '../workspace';
import * as ring from './buckets';
import { GridSearch } from './grid-search';
import * as state from './tile-states';

// V8 folds a module's own constants into the loop, but looks an import up at every use.
const firstOf = steps.firstOf;
const straightWays = steps.straightWays;
const towards = steps.towards;
const bucketAbove = ring.bucketAbove;
const isEmpty = ring.isEmpty;
const pop = ring.pop;
const push = ring.push;
const CLOSED = state.CLOSED;
const OPEN = state.OPEN;
const KIND = state.KIND;
const DIRECTION_SHIFT = state.DIRECTION_SHIFT;
const ENTERABLE = state.ENTERABLE;
const FLOOR = terrain.FLOOR;
const KIND_COSTS = terrain.KIND_COSTS;
const FROM_FLOOR = ENTERABLE[FLOOR];

/**
 * The quickest loop, for four directions on floor and mud. There a step raises F by a small whole
 * number, so the open list can be a ring of buckets, and F itself is never worked out.
 */
export class BucketSearch extends GridSearch<Int32Array> {
  private readonly buckets: ring.Buckets;

  constructor(problem: Problem, workspace: Workspace) {
    super(problem, workspace.states, workspace.wholeCostsFor(problem.grid.tiles.length));
    this.buckets = workspace.buckets;
    this.buckets.reset(problem.start);
  }

  // `| 0` tells V8 that a sum is a small integer, which spares it a check for overflow.
  protected loop(rounds: number): void {
    this.buckets.reserve(4 * rounds);
    const { costs, offsets, goalX, goalY, states } = this;
    const { width } = this.problem.grid;
    const { bytes } = states;
    const { slots } = this.buckets;
    /** By how much a step changes H. */
    const slope = this.problem.heuristic === 'zero' ? 0 : 1;
    const { left, right, top, bottom } = states;
    let lowest = this.buckets.lowest | 0;
    let roundsLeft = rounds | 0;
    let current = this.current | 0;
    let openCount = this.openCount | 0;

    while (roundsLeft > 0 && openCount > 0) {
      // Take the best open tile, past any entry that an improvement left behind.
      if (isEmpty(slots, lowest)) {
        lowest = bucketAbove(lowest, 1);
        continue;
      }
      const tile = pop(slots, lowest);
      const here = bytes[tile];
      if (here & CLOSED) continue;

      // Close it, and stop if it is the goal.
      bytes[tile] = here ^ (OPEN | CLOSED);
      current = tile;
      openCount = (openCount - 1) | 0;
      roundsLeft = (roundsLeft - 1) | 0;
      const y = (tile / width) | 0;
      const x = (tile - Math.imul(y, width)) | 0;
      const dx = (goalX - x) | 0;
      const dy = (goalY - y) | 0;
      if ((dx | dy) === 0) break;

      // Offer the way through it to each neighbour that is not closed.
      const enterable = (here & KIND) === FLOOR ? FROM_FLOOR : ENTERABLE[here & KIND];
      let ways =
        x <= left || x >= right || y <= top || y >= bottom
          ? states.waysAtEdge(this.problem, tile)
          : straightWays(bytes, width, tile, enterable);
      const nearer = towards(dx, dy) & (0 - slope);
      const hereG = costs[tile];
      for (; ways !== 0; ways &= ways - 1) {
        const direction = firstOf(ways);
        const next = (tile + offsets[direction]) | 0;
        const there = bytes[next];
        const kind = there & KIND;
        const cost = kind === FLOOR ? 1 : KIND_COSTS[kind] || 1;
        const g = (hereG + cost) | 0;
        if (!(there & OPEN)) openCount = (openCount + 1) | 0;
        else if (g >= costs[next]) continue;
        bytes[next] = kind | OPEN | (direction << DIRECTION_SHIFT);
        costs[next] = g;
        // F rises by the step's cost. H falls with a step towards the goal, and rises with any other.
        const rise = (cost + slope - (((nearer >> direction) & 1) << 1)) | 0;
        push(slots, bucketAbove(lowest, rise), next);
      }
    }
    this.buckets.lowest = lowest;
    this.round += rounds - roundsLeft;
    this.current = current;
    this.openCount = openCount;
  }
}
