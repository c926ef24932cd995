// A* itself. Every solver, the lab, the monsters and prepared mazes run this one loop.
import type { Grid } from '../maze/maze';
import * as steps from '../maze/steps';
import * as terrain from '../maze/terrain';
import * as ring from './buckets';
import type { Strategy } from './strategy';
import * as state from './tile-states';
import type { Workspace } from './workspace';

// V8 folds a module's own constants into the loop, but looks an import up at every use.
const { firstOf, straightWays, towards } = steps;
const { FLOOR, TERRAIN } = terrain;
const { bucketAbove, isEmpty, pop, push } = ring;
const { CLOSED, DIRECTION_SHIFT, ENTERABLE, KIND, OPEN } = state;

const FROM_FLOOR = ENTERABLE[FLOOR];
/** By kind, and 0 where each tile has its own. */
const COSTS = Uint8Array.from(TERRAIN, ({ cost }) => cost ?? 0);
/** A second way to an open tile is taken if it costs less than the first plus this. */
const LEEWAY = { cheaper: 0, never: -Infinity, always: Infinity };

/** `BestFirst` sets it up, guides it and reads it. */
export class SearchLoop {
  round = 0;
  current = -1;
  openCount = 1;

  protected readonly width: number;
  protected readonly states: state.TileStates;
  protected readonly buckets: ring.Buckets;
  protected readonly goalY: number;
  /** Not read unless the grid has rough tiles, and with them costs. */
  private readonly roughCosts: Uint8Array;
  private readonly leeway: number;

  constructor(
    grid: Grid,
    protected readonly goal: number,
    workspace: Workspace,
    replace: Strategy['replace'],
    /** By how much a step changes H in an unguided round: 1 for Manhattan, or 0 for no estimate. */
    private readonly slope: number,
    /** Each reached tile's G. */
    protected readonly costs: Int32Array | Float64Array,
    // By direction: how far a step moves a tile's index, and what it costs onto floor.
    protected readonly offsets: Int32Array,
    protected readonly lengths: Float64Array,
  ) {
    this.width = grid.width;
    this.goalY = (goal / grid.width) | 0;
    this.states = workspace.states;
    this.buckets = workspace.buckets;
    this.roughCosts = grid.costs ?? grid.tiles;
    this.leeway = LEEWAY[replace];
  }

  /**
   * By itself, the loop takes straight steps, with Manhattan's H or none and the buckets as its open
   * list, and stops short at the edge of the window. Any other round is guided: the caller takes
   * `current` from its open list and gives the ways from it, and gets back those to add to the list.
   *
   * That leaves no call in the loop, and `| 0` spares it checks for overflow. A call that any solver
   * has ever made there slows it by a third for all of them.
   */
  protected loop(rounds: number, given?: steps.Ways): steps.Ways {
    const { costs, offsets, lengths, width, goal, goalY } = this;
    const states = this.states.bytes;
    const { slots } = this.buckets;
    const guided = given !== undefined;
    const goalX = goal - goalY * width;
    const slope = this.slope | 0;
    const right = width - 2;
    const top = this.states.top + 1;
    const bottom = this.states.isBand ? this.states.bottom - 1 : -1;
    let lowest = this.buckets.lowest | 0;
    let left = rounds | 0;
    let current = this.current | 0;
    let openCount = this.openCount | 0;
    let taken = 0;

    while (left > 0 && openCount > 0) {
      // Take the best open tile, past any entry that an improvement left behind.
      if (!guided && isEmpty(slots, lowest)) {
        lowest = bucketAbove(lowest, 1);
        continue;
      }
      const tile = guided ? current : pop(slots, lowest);
      const here = states[tile];
      if (here & CLOSED) continue;
      const y = (tile / width) | 0;
      const x = (tile - Math.imul(y, width)) | 0;
      if ((x < 1 || x > right || y < top || y > bottom) && !guided) {
        push(slots, lowest, tile);
        break;
      }

      // Find the steps from it to tiles that are not closed.
      const enterable = (here & KIND) === FLOOR ? FROM_FLOOR : ENTERABLE[here & KIND];
      let ways = guided ? given | 0 : straightWays(states, width, tile, enterable);

      // Close it, and stop if it is the goal.
      states[tile] = here ^ (OPEN | CLOSED);
      current = tile;
      openCount = (openCount - 1) | 0;
      left = (left - 1) | 0;
      const dx = (goalX - x) | 0;
      const dy = (goalY - y) | 0;
      if ((dx | dy) === 0) break;

      // Offer each of those neighbours the way through it.
      const nearer = towards(dx, dy) & (0 - slope);
      const hereG = costs[tile];
      for (; ways !== 0; ways &= ways - 1) {
        const direction = firstOf(ways);
        const next = (tile + offsets[direction]) | 0;
        const there = states[next];
        const kind = there & KIND;
        const cost = kind === FLOOR ? 1 : COSTS[kind] || this.roughCosts[next] || 1;
        const g = hereG + (guided ? cost * lengths[direction] : cost);
        if (!(there & OPEN)) openCount = (openCount + 1) | 0;
        else if (g >= costs[next] + this.leeway) continue;
        states[next] = kind | OPEN | (direction << DIRECTION_SHIFT);
        costs[next] = g;
        // F rises by the step's cost. H falls with a step towards the goal, and rises with any other.
        const rise = (cost + slope - (((nearer >> direction) & 1) << 1)) | 0;
        if (guided) taken |= 1 << direction;
        else push(slots, bucketAbove(lowest, rise), next);
      }
    }
    this.buckets.lowest = lowest;
    this.round += rounds - left;
    this.current = current;
    this.openCount = openCount;
    return taken;
  }
}
