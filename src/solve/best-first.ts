import { MUD, MUD_COST, WALL, WATER } from '../maze/maze';
import { DIAGONAL, DX, DY } from '../maze/steps';
import { Buckets } from './buckets';
import type { Frontier } from './frontier';
import { Heap } from './heap';
import { HEURISTICS } from './heuristics';
import type { Listener, Problem, Reached, Search, TieOrder } from './search';
import type { Workspace } from './workspace';

// One byte a tile: its kind in the low three bits, these two flags, and the direction it came in.
const OPEN = 8;
const CLOSED = 16;
const KIND = 7;
const DIRECTION_SHIFT = 5;

/** What makes this one loop A*, Dijkstra, greedy, breadth-first or depth-first. */
export interface Strategy {
  /** The weights of G and H in a tile's priority. */
  g: 0 | 1;
  h: 0 | 1;
  /** A tie order that the solver is defined by. */
  ties?: TieOrder;
  /** When a second way to an open tile replaces its parent. */
  replace: 'cheaper' | 'never' | 'always';
  /** Steps may span many tiles, so priorities can leap. */
  leaps?: boolean;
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

  protected readonly width: number;
  protected readonly costs: Int32Array | Float64Array;
  private readonly height: number;
  private readonly states: Uint8Array;
  private readonly frontier: Frontier;
  /** How far a step in each direction moves a tile's index. */
  private readonly offsets: Int32Array;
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
    this.offsets = Int32Array.from(DX).map((dx, i) => DY[i] * grid.width + dx);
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
    const risesGently = strategy.g ? whole && !strategy.leaps : !strategy.h;
    this.frontier = risesGently ? new Buckets(newestFirst, first) : new Heap(newestFirst);
    this.frontier.push(start, first);
  }

  run(rounds: number): void {
    const { states, frontier } = this;
    const { goal } = this.problem;
    for (let left = rounds; left > 0 && !this.done; left--) {
      let tile = frontier.pop();
      while (states[tile] & CLOSED) tile = frontier.pop();
      states[tile] ^= OPEN | CLOSED;
      this.current = tile;
      this.openCount--;
      this.round++;
      if (tile === goal) this.done = this.found = true;
      else this.expand(tile);
      if (this.openCount === 0) this.done = true;
    }
  }

  /** Offers each legal neighbour that is not closed: left, right, up, down, then the diagonals. */
  protected expand(tile: number): void {
    const { states, width, offsets, backward } = this;
    const here = states[tile];
    const y = (tile / width) | 0;
    const x = tile - y * width;
    // Beyond the edge is wall. The rest is arithmetic, because branches would be coin flips.
    const left = x > 0 ? states[tile - 1] : WALL;
    const right = x < width - 1 ? states[tile + 1] : WALL;
    const up = y > 0 ? states[tile - width] : WALL;
    const down = y < this.height - 1 ? states[tile + width] : WALL;
    const solid = WALL | (~here & WATER);
    let ways = clearOf(left | (right << 8) | (up << 16) | (down << 24), solid | CLOSED);
    if (this.problem.diagonal) {
      const sides = clearOf(left | (right << 8) | (up << 16) | (down << 24), solid);
      if ((sides & 5) === 5 && !(states[tile - width - 1] & (solid | CLOSED))) ways |= 16;
      if ((sides & 10) === 10 && !(states[tile + width + 1] & (solid | CLOSED))) ways |= 32;
      if ((sides & 6) === 6 && !(states[tile - width + 1] & (solid | CLOSED))) ways |= 64;
      if ((sides & 9) === 9 && !(states[tile + width - 1] & (solid | CLOSED))) ways |= 128;
    }
    const g = this.costs[tile];
    for (; ways !== 0; ways &= ways - 1) {
      const direction = 31 - Math.clz32(ways & -ways);
      const next = tile + offsets[direction];
      const cost = (backward ? here : states[next]) & MUD ? MUD_COST : 1;
      const total = g + (direction < 4 ? cost : cost * DIAGONAL);
      this.offer(next, x + DX[direction], y + DY[direction], direction, total);
    }
  }

  /** Opens a tile, or gives an open one a new parent. Tells whether it did either. */
  protected offer(tile: number, x: number, y: number, direction: number, g: number): boolean {
    const { states, costs, strategy } = this;
    const state = states[tile];
    if (state & OPEN) {
      const taken =
        strategy.replace === 'cheaper' ? g < costs[tile] : strategy.replace === 'always';
      this.listener?.(tile, g, costs[tile], taken);
      if (!taken) return false;
    } else {
      this.listener?.(tile, g, undefined, true);
      this.openCount++;
    }
    states[tile] = (state & KIND) | OPEN | (direction << DIRECTION_SHIFT);
    costs[tile] = g;
    const h = this.estimate(Math.abs(x - this.goalX), Math.abs(y - this.goalY));
    this.frontier.push(tile, strategy.g * g + h);
    return true;
  }

  isClosed(tile: number): boolean {
    return (this.states[tile] & CLOSED) !== 0;
  }

  /** The cheapest known cost to a tile, or Infinity. */
  costTo(tile: number): number {
    return this.states[tile] & (OPEN | CLOSED) ? this.costs[tile] : Infinity;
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

  /** Follows the parents back from a reached tile. */
  pathTo(end: number): Int32Array {
    const { start } = this.problem;
    // Every step costs at least one, so G bounds the length.
    const path = new Int32Array(Math.floor(this.costs[end]) + 1);
    let first = path.length;
    for (let tile = end; tile !== start; tile = this.parentOf(tile)) path[--first] = tile;
    path[--first] = start;
    return path.subarray(first);
  }

  protected parentOf(tile: number): number {
    return tile - this.offsets[this.directionTo(tile)];
  }

  /** The direction in which the search arrived at a tile. */
  protected directionTo(tile: number): number {
    return this.states[tile] >> DIRECTION_SHIFT;
  }

  private estimateAt(tile: number): number {
    const y = (tile / this.width) | 0;
    return this.estimate(Math.abs(tile - y * this.width - this.goalX), Math.abs(y - this.goalY));
  }
}

/** Of four state bytes packed in one number, those with none of `flags` set, as bits 0 to 3. */
function clearOf(packed: number, flags: number): number {
  const hits = (packed & (flags * 0x01010101)) + 0x7f7f7f7f;
  return Math.imul((~hits >>> 7) & 0x01010101, 0x10204080) >>> 28;
}
