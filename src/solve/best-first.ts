import { checkTile } from '../maze/check-grid';
import * as steps from '../maze/steps';
import { costAt, ENTERS, FLOOR, MUD_COST } from '../maze/terrain';
import * as ring from './buckets';
import { overestimate } from './guarantee';
import type { Heap } from './heap';
import { HEURISTICS, type Heuristic } from './heuristics';
import type { Moves } from './moves';
import type { Listener, Problem, Reached, Search } from './search';
import { A_STAR, type Strategy } from './strategy';
import type { TileStates } from './tile-states';
import { costOfPath, shown, unitsOf, type Steps, type Units } from './units';
import type { Workspace } from './workspace';

// V8 folds a module's own constants into the loop, but looks an import up at every use.
const { ALL_STRAIGHT, diagonalWays, firstOf, offsetsOn, straightWays, towards, waysFrom } = steps;
const { bucketAbove, isEmpty, MAX_RISE, pop, push } = ring;
const PLAIN = FLOOR;

// A tile's state is one byte: its kind, these two flags, and the direction that it was reached in.
const KIND = 7;
const OPEN = 8;
const CLOSED = 16;
/** Both flags: ruled out without having been taken. */
const SHUT = OPEN | CLOSED;
const DIRECTION_SHIFT = 5;

/** By the kind that a step leaves, the states that it may end on: open or not, but never closed. */
const OFFERS = ENTERS.map((kinds) => kinds | (kinds << OPEN));
const PLAIN_OFFERS = OFFERS[PLAIN];

/** V8 compiles a function that is called often far better than one whose loop runs long. */
const SLICE = 128;

/** The search behind every solver: take the best open tile, close it, offer its neighbours. */
export class BestFirst implements Search {
  round = 0;
  done = false;
  found = false;
  current = -1;
  openCount = 1;
  listener: Listener | undefined = undefined;

  private readonly states: TileStates;
  /** Each reached tile's G, in `units`. */
  private readonly costs: Int32Array | Float64Array;
  /** Only with `moves`. A single step's direction gives its parent. */
  private readonly parents: Int32Array | undefined;
  /** Whether the open list is the buckets, which are quicker, or the heap, which takes any F. */
  private readonly bucketed: boolean;
  private readonly buckets: ring.Buckets;
  private readonly heap: Heap;

  // The problem and the strategy, unpacked.
  private readonly units: Units;
  private readonly width: number;
  private readonly goal: number;
  private readonly goalX: number;
  private readonly goalY: number;
  private readonly diagonal: boolean;
  private readonly stopsEarly: boolean;
  private readonly lowestH: boolean;
  private readonly countsG: boolean;
  private readonly replace: Strategy['replace'];
  private readonly moves: Moves | undefined;
  private readonly estimate: Strategy['estimate'];
  private readonly heuristic: Heuristic;
  /** With buckets, by how much a step changes H: 1 for Manhattan, and 0 for none. */
  private readonly slope: number;
  // By direction: how far a step moves a tile's index, and what it costs onto floor.
  private readonly offsets: Int32Array;
  private readonly lengths: Float64Array;

  constructor(
    readonly problem: Problem,
    workspace: Workspace,
    private readonly strategy: Strategy = A_STAR,
  ) {
    const { grid, start, goal } = problem;
    const { moves } = strategy;
    const ties = strategy.ties ?? problem.ties;
    const heuristic = strategy.h ? problem.heuristic : 'zero';
    this.units = unitsOf(problem);
    this.width = grid.width;
    this.goal = goal;
    this.goalY = (goal / grid.width) | 0;
    this.goalX = (goal % grid.width) | 0;
    this.diagonal = problem.diagonal;
    this.stopsEarly = problem.stop === 'added';
    this.lowestH = ties === 'lowest-h';
    this.countsG = strategy.g === 1;
    this.replace = strategy.replace;
    this.moves = moves;
    this.estimate = strategy.estimate;
    this.heuristic = HEURISTICS[heuristic];
    this.slope = heuristic === 'manhattan' ? 1 : 0;
    this.offsets = moves?.offsets ?? offsetsOn(grid);
    this.lengths = moves?.costs ?? workspace.lengthsOf(this.units);
    this.bucketed =
      ties === 'newest' &&
      this.countsG &&
      !moves &&
      (heuristic === 'manhattan' || heuristic === 'zero') &&
      risesGently(problem);

    this.states = workspace.states;
    this.costs = workspace.costsFor(grid.tiles.length, this.bucketed);
    this.parents = moves && workspace.parentsFor(grid.tiles.length);
    this.buckets = workspace.buckets;
    this.heap = workspace.emptyHeap(ties !== 'oldest');
    if (moves) this.states.blank(grid);
    else this.states.copyAround(grid, start);
    this.states.bytes[start] |= OPEN;
    this.costs[start] = 0;
    if (this.bucketed) this.buckets.reset(start);
    else this.enqueue(start, -1);
  }

  run(rounds: number): void {
    for (let left = rounds; left > 0 && !this.done; left -= SLICE) {
      const slice = Math.min(left, SLICE) | 0;
      if (this.bucketed) this.buckets.reserve(4 * slice);
      this.runSlice(slice);
      this.found = this.current === this.goal || (this.stopsEarly && this.hasAddedGoal());
      this.done = this.found || this.openCount === 0;
    }
  }

  /**
   * The loop is one function over local variables, and `| 0` tells V8 that they are integers. Without
   * either it takes half as long again.
   */
  private runSlice(rounds: number): void {
    const { costs, offsets, lengths, replace, listener, bucketed, diagonal, stopsEarly } = this;
    const { bytes: states, left, right, top, bottom } = this.states;
    const { slots } = this.buckets;
    const width = this.width | 0;
    const goal = this.goal | 0;
    const goalX = this.goalX | 0;
    const goalY = this.goalY | 0;
    const slope = this.slope | 0;
    const stepping = this.moves === undefined;
    const last = (this.round + rounds) | 0;
    let lowest = this.buckets.lowest | 0;
    let round = this.round | 0;
    let tile = this.current | 0;
    let openCount = this.openCount | 0;

    while (round < last && openCount > 0) {
      // Take the best open tile, past any entry that an improvement left behind, and close it.
      if (bucketed !== true) tile = this.heap.pop() | 0;
      else if (!isEmpty(slots, lowest)) tile = pop(slots, lowest);
      else {
        lowest = bucketAbove(lowest, 1);
        continue;
      }
      const here = states[tile];
      if (here & CLOSED) continue;
      states[tile] = here ^ (OPEN | CLOSED);
      openCount = (openCount - 1) | 0;
      round = (round + 1) | 0;
      if (tile === goal) break;

      // Find the steps from it to tiles that are not closed.
      const y = (tile / width) | 0;
      const x = (tile - Math.imul(y, width)) | 0;
      let ways;
      if (stepping && x > left && x < right && y > top && y < bottom) {
        const offers = (here & KIND) === PLAIN ? PLAIN_OFFERS : OFFERS[here & KIND];
        ways = straightWays(states, width, tile, offers) | 0;
        if (diagonal === true) ways |= this.diagonalsFrom(tile, offers);
      } else ways = this.otherWaysFrom(tile) | 0;
      const nearer = towards((goalX - x) | 0, (goalY - y) | 0) & (0 - slope);

      // Offer each of those the way through this tile.
      const hereG = costs[tile];
      for (; ways !== 0; ways &= ways - 1) {
        const direction = firstOf(ways);
        const next = (tile + offsets[direction]) | 0;
        const state = states[next];
        const terrain = (state & KIND) === PLAIN ? 1 : this.terrainAt(next) | 0;
        const g = hereG + (bucketed === true ? terrain : terrain * lengths[direction]);
        let oldG = -1;
        let taken = true;
        if (state & OPEN) {
          oldG = costs[next];
          taken = replace === 'cheaper' ? g < oldG : replace === 'always';
        } else openCount = (openCount + 1) | 0;
        if (taken) {
          states[next] = (state & KIND) | OPEN | (direction << DIRECTION_SHIFT);
          costs[next] = g;
          if (bucketed === true) {
            // H falls with a step towards the goal, and rises with any other.
            const rise = terrain + slope - (((nearer >> direction) & 1) << 1);
            push(slots, bucketAbove(lowest, rise), next);
          } else this.enqueue(next, tile);
        }
        if (listener !== undefined) this.tell(listener, next, g, oldG, taken);
      }
      if (stopsEarly === true && this.hasAddedGoal()) break;
    }
    this.buckets.lowest = lowest;
    this.round = round;
    this.current = tile;
    this.openCount = openCount;
  }

  private diagonalsFrom(tile: number, offers: number): steps.Ways {
    const { width } = this;
    const { bytes } = this.states;
    // A closed tile is no obstacle to a step that passes it.
    const passes = offers | (offers << CLOSED);
    const clear = this.problem.cutCorners ? ALL_STRAIGHT : straightWays(bytes, width, tile, passes);
    return diagonalWays(bytes, width, tile, offers, clear);
  }

  /** The strategy's own moves, or else the steps from a tile at the edge of the window. */
  private otherWaysFrom(tile: number): steps.Ways {
    const { problem, moves, offsets } = this;
    const { bytes } = this.states;
    if (!moves) this.states.reach(problem.grid, tile);
    const came = tile === problem.start ? -1 : bytes[tile] >> DIRECTION_SHIFT;
    let ways = moves ? moves.from(tile, came) : waysFrom(problem.grid, tile, problem);
    for (let left = ways; left !== 0; left &= left - 1) {
      const direction = firstOf(left);
      const closed = (bytes[tile + offsets[direction]] & CLOSED) / CLOSED;
      ways ^= closed << direction;
    }
    return ways;
  }

  private terrainAt(tile: number): number {
    checkTile(this.problem.grid, tile);
    return costAt(this.problem.grid, tile);
  }

  private enqueue(tile: number, parent: number): void {
    if (this.parents) {
      this.parents[tile] = parent;
      this.states.note(tile);
    }
    const tieBreak = this.lowestH ? this.estimateAt(tile, this.units) : 0;
    this.heap.push(tile, this.priorityOf(tile), tieBreak);
  }

  private tell(listener: Listener, tile: number, g: number, oldG: number, taken: boolean): void {
    listener(tile, shown(this.units, g), oldG < 0 ? undefined : shown(this.units, oldG), taken);
  }

  private hasAddedGoal(): boolean {
    return this.costTo(this.goal) < Infinity;
  }

  /** Whether it closes tiles one step at a time, each at its best cost. */
  get isExact(): boolean {
    return this.strategy === A_STAR && !overestimate(this.problem);
  }

  /** Rules a tile out for good, because the search from the other end has closed it. */
  shut(tile: number): void {
    const { states } = this;
    states.reach(this.problem.grid, tile);
    states.note(tile);
    if ((states.bytes[tile] & SHUT) === OPEN) this.openCount--;
    states.bytes[tile] |= SHUT;
  }

  /** In the search's units, the cheapest known cost to a tile, or Infinity. */
  costTo(tile: number): number {
    const flags = this.states.at(this.width, tile) & SHUT;
    return flags === OPEN || flags === CLOSED ? this.costs[tile] : Infinity;
  }

  /** In the search's units, what orders a reached tile in the open list. */
  priorityOf(tile: number): number {
    const h = this.estimateAt(tile, this.countsG ? this.units.weighted : this.units);
    return this.countsG ? this.costs[tile] + h : h;
  }

  private estimateAt(tile: number, lengths: Steps): number {
    if (this.estimate) return this.estimate(tile);
    const y = (tile / this.width) | 0;
    const x = tile - Math.imul(y, this.width);
    return this.heuristic(Math.abs(x - this.goalX), Math.abs(y - this.goalY), lengths);
  }

  inspect(tile: number): Reached | undefined {
    const g = this.costTo(tile);
    if (g === Infinity) return undefined;
    const { units, strategy } = this;
    return {
      tile,
      closed: (this.states.bytes[tile] & CLOSED) !== 0,
      g: shown(units, g),
      h: shown(units, this.estimateAt(tile, units)),
      f: shown(units, strategy.h ? this.priorityOf(tile) : g),
      parent: tile === this.problem.start ? -1 : this.parentOf(tile),
      backward: strategy.backward ?? false,
    };
  }

  open(limit: number): Reached[] {
    const list = new Map<number, Reached>();
    for (const tile of (this.bucketed ? this.buckets : this.heap).entries()) {
      if (list.size >= Math.min(limit, this.openCount)) break;
      const reached = this.inspect(tile);
      if (reached && !reached.closed) list.set(tile, reached);
    }
    return [...list.values()];
  }

  path(): Int32Array {
    return this.found ? this.pathTo(this.goal) : new Int32Array(0);
  }

  cost(): number {
    if (!this.found) return Infinity;
    // With diagonals, G may rest on a rounded √2.
    return this.diagonal
      ? costOfPath(this.problem, this.path())
      : shown(this.units, this.costs[this.goal]);
  }

  /** Follows the parents back from a reached tile, with the tiles that any move passed over. */
  pathTo(end: number): Int32Array {
    const { moves } = this;
    const { bytes } = this.states;
    const { start } = this.problem;
    // No step costs less than a straight one onto floor, so G bounds the length.
    const path = new Int32Array(Math.min(this.costs[end] / this.units.straight + 1, bytes.length));
    let first = path.length;
    for (let tile = end; tile !== start;) {
      const parent = this.parentOf(tile);
      path[--first] = tile;
      if (moves) {
        const passed = moves.between(parent, bytes[tile] >> DIRECTION_SHIFT, tile);
        for (let i = passed.length - 1; i >= 0; i--) path[--first] = passed[i];
      }
      tile = parent;
    }
    path[--first] = start;
    return first === 0 ? path : path.subarray(first);
  }

  private parentOf(tile: number): number {
    if (this.parents) return this.parents[tile];
    return tile - this.offsets[this.states.bytes[tile] >> DIRECTION_SHIFT];
  }
}

/** Whether every step raises G + Manhattan by a whole number that the buckets can span. */
function risesGently({ grid, diagonal, weight, stepCosts }: Problem): boolean {
  return !diagonal && weight === 1 && stepCosts.length === 1 && !grid.costs && MUD_COST < MAX_RISE;
}
