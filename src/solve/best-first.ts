import * as steps from '../maze/steps';
import { costAt, MUD_COST } from '../maze/terrain';
import { MAX_RISE } from './buckets';
import { overestimate } from './guarantee';
import type { Heap } from './heap';
import { HEURISTICS, type Heuristic } from './heuristics';
import { SearchLoop } from './loop';
import type { Moves } from './moves';
import { DEFAULT_NEIGHBOURS, directionsOf } from './neighbours';
import type { Listener, Problem, Reached, Search } from './search';
import { A_STAR, type Strategy } from './strategy';
import * as state from './tile-states';
import { costOfPath, shown, unitsOf, type Steps, type Units } from './units';
import type { Workspace } from './workspace';

// As in loop.ts, so that they are not looked up at every use.
const { firstOf, offsetsOn } = steps;
const { CLOSED, DIRECTION_SHIFT, OPEN, SHUT } = state;

/** V8 compiles a function that is called often far better than one whose loop runs long. */
const SLICE = 128;

/** The search behind every solver: it guides the one loop by a strategy and the problem's rules. */
export class BestFirst extends SearchLoop implements Search {
  /**
   * V8 forgets the layout of a class when it collects the last instance, and with it the compiled
   * loop. A spare search, which never runs, prevents that.
   */
  static spare: Search;

  done = false;
  found = false;
  listener: Listener | undefined = undefined;

  /** The open list, unless it is the buckets, which are quicker but suit only plain steps. */
  private readonly heap: Heap | undefined;
  /** Only with `moves`. A single step's direction gives its parent. */
  private readonly parents: Int32Array | undefined;
  private readonly units: Units;
  private readonly moves: Moves | undefined;
  private readonly estimate: Strategy['estimate'];
  private readonly heuristic: Heuristic;
  private readonly goalX: number;
  private readonly countsG: boolean;
  private readonly lowestH: boolean;
  private readonly stopsEarly: boolean;
  private readonly order: number[] | undefined;

  constructor(
    readonly problem: Problem,
    workspace: Workspace,
    private readonly strategy: Strategy = A_STAR,
  ) {
    const { grid, start, goal } = problem;
    const { moves } = strategy;
    const ties = strategy.ties ?? problem.ties;
    const units = unitsOf(problem);
    const plain = suitsBuckets(problem, strategy);
    const heuristic = strategy.h ? problem.heuristic : 'zero';
    super(
      grid,
      goal,
      workspace,
      strategy.replace,
      heuristic === 'manhattan' ? 1 : 0,
      workspace.costsFor(grid.tiles.length, plain),
      moves?.offsets ?? offsetsOn(grid),
      moves?.costs ?? workspace.lengthsOf(units),
    );
    this.heap = plain ? undefined : workspace.emptyHeap(ties !== 'oldest');
    this.parents = moves && workspace.parentsFor(grid.tiles.length);
    this.units = units;
    this.moves = moves;
    this.estimate = strategy.estimate;
    this.heuristic = HEURISTICS[heuristic];
    this.goalX = (goal % grid.width) | 0;
    this.countsG = strategy.g === 1;
    this.lowestH = ties === 'lowest-h';
    this.stopsEarly = problem.stop === 'added';
    this.order = problem.neighbours === DEFAULT_NEIGHBOURS ? undefined : directionsOf(problem);

    if (moves) this.states.blank(grid);
    else this.states.copyAround(grid, start);
    this.states.bytes[start] |= OPEN;
    this.costs[start] = 0;
    if (plain) this.buckets.reset(start);
    else this.enqueue(start, -1);
  }

  run(rounds: number): void {
    for (const last = this.round + rounds; this.round < last && !this.done;) {
      const { round } = this;
      if (!this.heap && !this.listener && !this.stopsEarly && !this.order) {
        const slice = Math.min(last - round, SLICE) | 0;
        this.buckets.reserve(4 * slice);
        this.loop(slice);
      }
      if (this.round === round) this.guideOneRound();
      this.found =
        this.current === this.goal || (this.stopsEarly && this.costTo(this.goal) < Infinity);
      this.done = this.found || this.openCount === 0;
    }
  }

  private guideOneRound(): void {
    const { heap, offsets } = this;
    let tile;
    do tile = heap ? heap.pop() : this.buckets.pop();
    while (this.states.bytes[tile] & CLOSED);
    this.current = tile;
    const ways = tile === this.goal ? 0 : this.waysOn(tile);
    const tell = this.listener && this.reporter(tile, ways);
    const taken = this.loop(1, ways);
    if (this.order) {
      for (const direction of this.order)
        if (taken & (1 << direction)) this.enqueue(tile + offsets[direction], tile);
    } else
      for (let left = taken; left !== 0; left &= left - 1)
        this.enqueue(tile + offsets[firstOf(left)], tile);
    tell?.(taken);
  }

  private waysOn(tile: number): steps.Ways {
    const { problem, moves, states } = this;
    if (!moves) return states.waysFrom(problem.grid, tile, problem, this.offsets);
    const came = tile === problem.start ? -1 : states.bytes[tile] >> DIRECTION_SHIFT;
    return states.notClosed(tile, moves.from(tile, came), this.offsets);
  }

  private enqueue(tile: number, parent: number): void {
    if (this.parents) {
      this.parents[tile] = parent;
      this.states.note(tile);
    }
    const priority = this.priorityOf(tile);
    if (this.heap)
      this.heap.push(tile, priority, this.lowestH ? this.estimateAt(tile, this.units) : 0);
    else this.buckets.push(tile, priority - this.priorityOf(parent));
  }

  /** Notes each neighbour's G before a round, to tell the listener afterwards what was taken. */
  private reporter(tile: number, ways: steps.Ways): (taken: steps.Ways) => void {
    const offers: { direction: number; next: number; g: number; oldG: number | undefined }[] = [];
    for (const direction of directionsOf(this.problem)) {
      if (!(ways & (1 << direction))) continue;
      const next = tile + this.offsets[direction];
      const cost = this.lengths[direction] * (this.moves ? 1 : costAt(this.problem.grid, next));
      const old = this.costTo(next);
      const oldG = old < Infinity ? shown(this.units, old) : undefined;
      offers.push({ direction, next, g: shown(this.units, this.costs[tile] + cost), oldG });
    }
    return (taken: steps.Ways): void => {
      for (const { direction, next, g, oldG } of offers)
        this.listener?.(next, g, oldG, (taken & (1 << direction)) !== 0);
    };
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
    const y = (tile / this.width) | 0;
    const x = tile - Math.imul(y, this.width);
    const guess = this.heuristic(Math.abs(x - this.goalX), Math.abs(y - this.goalY), lengths);
    return this.estimate ? this.estimate(tile, guess) : guess;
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
    for (const tile of (this.heap ?? this.buckets).entries()) {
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
    return this.problem.diagonal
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

/** Whether the newest goes first, and every step raises F by a whole number that the buckets span. */
function suitsBuckets(problem: Problem, { g, h, moves }: Strategy): boolean {
  const { grid, diagonal, heuristic, weight, ties, stepCosts } = problem;
  const wholeSteps = !moves && !diagonal && weight === 1 && stepCosts.length === 1;
  const wholeH = !h || heuristic === 'manhattan' || heuristic === 'zero';
  return g === 1 && ties === 'newest' && wholeSteps && wholeH && !grid.costs && MUD_COST < MAX_RISE;
}
