import * as kinds from '../maze/terrain';
import * as steps from '../maze/steps';
import type { Frontier } from './frontier';
import { Heap } from './heap';
import { HEURISTICS } from './heuristics';
import type { Listener, Problem, Reached, Search, TieOrder } from './search';
import type { Workspace } from './workspace';

// V8 folds a module's own constants into the loop, but looks an import up at every use.
const { MUD, MUD_COST, WALL, WATER } = kinds;
const { DIAGONAL } = steps;
const DX = Int8Array.from(steps.DX);
const DY = Int8Array.from(steps.DY);

// One byte a tile: its kind in the low three bits, these two flags, and the direction it came in.
const OPEN = 8;
const CLOSED = 16;
const SHUT = OPEN | CLOSED;
const KIND = 7;
const DIRECTION_SHIFT = 5;

/** What makes this one loop A*, Dijkstra, greedy or any of the others. */
export interface Strategy {
  /** The weights of G and H in a tile's priority. */
  g: 0 | 1;
  h: 0 | 1;
  /** A tie order that the solver is defined by. */
  ties?: TieOrder;
  /** When a second way to an open tile replaces its parent. */
  replace: 'cheaper' | 'never' | 'always';
  /**
   * Replaces single steps: how many tiles to go in a direction, or 0. `came` is the direction in
   * which the search arrived, or -1 at the start.
   */
  leap?(problem: Problem, tile: number, came: number, direction: number): number;
}

export const A_STAR: Strategy = { g: 1, h: 1, replace: 'cheaper' };

/** The search behind every solver: take the best open tile, close it, offer its neighbours. */
export class BestFirst implements Search {
  round = 0;
  done = false;
  found = false;
  current = -1;
  openCount = 0;
  listener: Listener | undefined = undefined;

  private readonly width: number;
  private readonly costs: Int32Array | Float64Array;
  private readonly height: number;
  private readonly states: Uint8Array;
  private readonly frontier: Frontier;
  /** How far a step in each direction moves a tile's index. */
  private readonly offsets: Int32Array;
  /** For a strategy that leaps, this round's length in each direction. */
  private readonly leap: Int32Array | undefined;
  private readonly goalX: number;
  private readonly goalY: number;
  private readonly estimate: (dx: number, dy: number) => number;

  /** A `backward` search runs from the real goal, so it takes every step in reverse. */
  constructor(
    readonly problem: Problem,
    workspace: Workspace,
    private readonly strategy: Strategy = A_STAR,
    private readonly backward: boolean = false,
  ) {
    const { grid, start, goal, diagonal } = problem;
    const heuristic = strategy.h ? problem.heuristic : 'zero';
    const newestFirst = (strategy.ties ?? problem.ties) === 'newest';
    this.width = grid.width;
    this.height = grid.height;
    this.offsets = new Int32Array(8);
    for (let i = 0; i < 8; i++) this.offsets[i] = DY[i] * grid.width + DX[i];
    this.leap = strategy.leap && new Int32Array(8);
    this.goalX = goal % grid.width;
    this.goalY = (goal / grid.width) | 0;
    this.estimate = HEURISTICS[heuristic];
    this.states = workspace.statesFor(grid);
    this.costs = workspace.costsFor(grid, diagonal);
    this.costs[start] = 0;
    this.states[start] |= OPEN;
    this.openCount = 1;

    const first = this.estimateAt(start);
    const whole = !diagonal && (heuristic === 'manhattan' || heuristic === 'zero');
    const risesGently = strategy.g && whole && !strategy.leap;
    this.frontier =
      risesGently && newestFirst ? workspace.bucketsFrom(first) : new Heap(newestFirst);
    this.frontier.push(start, first);
  }

  run(rounds: number): void {
    // One function over local variables: split into methods, the loop is a third slower.
    const { states, costs, frontier, offsets, estimate, listener, leap, backward } = this;
    const { width, height, goalX, goalY } = this;
    const { goal, diagonal } = this.problem;
    const { g: weight, replace } = this.strategy;
    let { round, current: tile, openCount } = this;
    for (
      let left = this.done ? 0 : Math.min(rounds, states.length) | 0;
      left > 0 && openCount > 0;
      left--
    ) {
      // Take the best open tile, past any entries that an improvement left behind.
      let here;
      do here = states[(tile = frontier.pop())];
      while (here & CLOSED);
      states[tile] = here ^ (OPEN | CLOSED);
      openCount--;
      round++;
      if (tile === goal) break;

      const y = (tile / width) | 0;
      const x = tile - Math.imul(y, width);
      const hereG = costs[tile];
      // One bit for each direction to try. Beyond the edge is wall.
      const sides =
        (x > 0 ? states[tile - 1] : WALL) |
        ((x < width - 1 ? states[tile + 1] : WALL) << 8) |
        ((y > 0 ? states[tile - width] : WALL) << 16) |
        ((y < height - 1 ? states[tile + width] : WALL) << 24);
      const solid = WALL | (~here & WATER);
      let ways = leap ? this.leapsFrom(tile) : clearOf(sides, solid | CLOSED);
      if (diagonal && !leap)
        ways |= this.diagonalsFrom(tile, clearOf(sides, solid), solid | CLOSED);

      for (; ways !== 0; ways &= ways - 1) {
        const direction = 31 - Math.clz32(ways & -ways);
        const length = leap ? leap[direction] : 1;
        const next = tile + Math.imul(length, offsets[direction]);
        const state = states[next];
        const cost = (backward ? here : state) & MUD ? MUD_COST : length;
        const g = hereG + (direction < 4 ? cost : cost * DIAGONAL);
        if (state & OPEN) {
          const taken = replace === 'cheaper' ? g < costs[next] : replace === 'always';
          listener?.(next, g, costs[next], taken);
          if (!taken) continue;
        } else {
          listener?.(next, g, undefined, true);
          openCount++;
        }
        states[next] = (state & KIND) | OPEN | (direction << DIRECTION_SHIFT);
        costs[next] = g;
        const dx = x + Math.imul(length, DX[direction]) - goalX;
        const dy = y + Math.imul(length, DY[direction]) - goalY;
        frontier.push(next, (weight ? g : 0) + estimate(Math.abs(dx), Math.abs(dy)));
      }
    }
    this.round = round;
    this.current = tile;
    this.openCount = openCount;
    this.found = round > 0 && tile === goal;
    this.done = this.found || openCount === 0;
  }

  /** The diagonal directions whose two sides are clear and whose tile has none of the `shut` flags. */
  private diagonalsFrom(tile: number, clear: number, shut: number): number {
    const { states, width } = this;
    let ways = 0;
    if ((clear & 0b0101) === 0b0101 && !(states[tile - width - 1] & shut)) ways |= 1 << 4;
    if ((clear & 0b1010) === 0b1010 && !(states[tile + width + 1] & shut)) ways |= 1 << 5;
    if ((clear & 0b0110) === 0b0110 && !(states[tile - width + 1] & shut)) ways |= 1 << 6;
    if ((clear & 0b1001) === 0b1001 && !(states[tile + width - 1] & shut)) ways |= 1 << 7;
    return ways;
  }

  /** The directions in which the strategy leaps to a tile that is not closed. Fills in `leap`. */
  private leapsFrom(tile: number): number {
    const { problem, leap, strategy } = this;
    const came = tile === problem.start ? -1 : this.states[tile] >> DIRECTION_SHIFT;
    let ways = 0;
    for (let direction = 0; leap && direction < (problem.diagonal ? 8 : 4); direction++) {
      leap[direction] = strategy.leap?.(problem, tile, came, direction) ?? 0;
      if (!this.isClosed(tile + leap[direction] * this.offsets[direction])) ways |= 1 << direction;
    }
    return ways;
  }

  /** Rules a tile out for good, because the search from the other end has closed it. */
  shut(tile: number): void {
    if ((this.states[tile] & SHUT) === OPEN) this.openCount--;
    this.states[tile] |= SHUT;
  }

  private isClosed(tile: number): boolean {
    return (this.states[tile] & CLOSED) !== 0;
  }

  /** The cheapest known cost to a tile that is open or closed, and otherwise Infinity. */
  costTo(tile: number): number {
    const flags = this.states[tile] & SHUT;
    return flags === OPEN || flags === CLOSED ? this.costs[tile] : Infinity;
  }

  inspect(tile: number): Reached | undefined {
    const g = this.costTo(tile);
    if (g === Infinity) return undefined;
    const h = this.estimateAt(tile);
    const f = this.strategy.g || !this.strategy.h ? g + h : h;
    const parent = tile === this.problem.start ? -1 : this.parentOf(tile);
    return { tile, closed: this.isClosed(tile), g, h, f, parent, backward: this.backward };
  }

  open(limit: number): Reached[] {
    const list = new Map<number, Reached>();
    for (const tile of this.frontier.entries()) {
      if (list.size >= Math.min(limit, this.openCount)) break;
      const reached = this.inspect(tile);
      if (reached && !reached.closed) list.set(tile, reached);
    }
    return [...list.values()];
  }

  path(): Int32Array {
    return this.found ? this.pathTo(this.problem.goal) : new Int32Array(0);
  }

  /** Follows the parents back from a reached tile, with the tiles that any leap passed over. */
  pathTo(end: number): Int32Array {
    const { start } = this.problem;
    // Every step costs at least one, so G bounds the length.
    const path = new Int32Array(Math.floor(this.costs[end]) + 1);
    let first = path.length;
    for (let tile = end; tile !== start;) {
      const offset = this.offsets[this.states[tile] >> DIRECTION_SHIFT];
      for (const parent = this.parentOf(tile); tile !== parent; tile -= offset)
        path[--first] = tile;
    }
    path[--first] = start;
    return path.subarray(first);
  }

  private parentOf(tile: number): number {
    const direction = this.states[tile] >> DIRECTION_SHIFT;
    const offset = this.offsets[direction];
    if (!this.leap) return tile - offset;
    // A leap began at the nearest closed tile behind whose G explains this one's.
    const unit = direction < 4 ? 1 : DIAGONAL;
    for (let length = 1; ; length++) {
      const from = tile - length * offset;
      if (this.isClosed(from) && this.costs[from] + length * unit === this.costs[tile]) return from;
    }
  }

  private estimateAt(tile: number): number {
    const y = (tile / this.width) | 0;
    return this.estimate(Math.abs(tile - y * this.width - this.goalX), Math.abs(y - this.goalY));
  }
}

/** Of four state bytes packed in one number, those with none of `flags` set, as bits 0 to 3. */
function clearOf(packed: number, flags: number): number {
  // Adding 0x7f carries into a byte's top bit unless it is zero. The product gathers those bits.
  const hits = ((packed & Math.imul(flags, 0x01010101)) + 0x7f7f7f7f) | 0;
  return Math.imul((~hits >>> 7) & 0x01010101, 0x10204080) >>> 28;
}
