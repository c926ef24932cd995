import { checkTile } from '../maze/check-grid';
import { DX, DY, firstOf, straightWays, waysFrom } from '../maze/steps';
import { costAt, MUD_COST } from '../maze/terrain';
import { MAX_RISE } from './buckets';
import type { Frontier } from './frontier';
import { overestimate } from './guarantee';
import { Heap } from './heap';
import { HEURISTICS } from './heuristics';
import type { Moves } from './moves';
import type { TieOrder } from './rules';
import type { Listener, Problem, Reached, Search } from './search';
import { costOfPath, shown, unitsOf, type Steps, type Units } from './units';
import type { Workspace } from './workspace';

// A tile's mark is the workspace's stamp once it is reached, plus the direction it came in and these.
const DIRECTION = 15;
const CLOSED = 16;
/** Closed without having been taken. */
const SHUT = 32;

/** What makes this one loop A*, Dijkstra, greedy or any of the others. */
export interface Strategy {
  /** Whether G and H count in a tile's priority. */
  g: 0 | 1;
  h: 0 | 1;
  /** A tie order that the solver is defined by. */
  ties?: TieOrder;
  /** When a second way to an open tile replaces its parent. */
  replace: 'cheaper' | 'never' | 'always';
  /** The search runs from the real goal, so it takes every step in reverse. */
  backward?: boolean;
  /** In place of single steps. */
  moves?: Moves;
  /** In place of the problem's heuristic. */
  estimate?: (tile: number) => number;
}

export const A_STAR: Strategy = { g: 1, h: 1, replace: 'cheaper' };

/** The search behind every solver: take the best open tile, close it, offer its neighbours. */
export class BestFirst implements Search {
  round = 0;
  done = false;
  found = false;
  current = -1;
  openCount = 1;
  listener: Listener | undefined = undefined;

  private readonly units: Units;
  private readonly stamp: number;
  private readonly marks: Uint16Array;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array | undefined;
  private readonly frontier: Frontier;
  private readonly lowestH: boolean;

  constructor(
    readonly problem: Problem,
    workspace: Workspace,
    private readonly strategy: Strategy = A_STAR,
  ) {
    const { grid, start, diagonal, heuristic } = problem;
    const ties = strategy.ties ?? problem.ties;
    this.units = unitsOf(problem);
    this.lowestH = ties === 'lowest-h';
    workspace.reset(grid.tiles.length);
    this.stamp = workspace.stamp;
    this.marks = workspace.marks;
    this.costs = workspace.costs;
    this.parents = strategy.moves && workspace.parentsFor(grid.tiles.length);
    this.marks[start] = this.stamp;
    this.costs[start] = 0;

    const first = this.priorityOf(start);
    const whole = !diagonal && (heuristic === 'manhattan' || heuristic === 'zero');
    const plain = this.units.straight === 1 && problem.weight === 1 && !strategy.moves;
    const gentle = strategy.g && whole && plain && !grid.costs && MUD_COST < MAX_RISE;
    if (gentle && ties === 'newest') workspace.buckets.reset(first);
    this.frontier = gentle && ties === 'newest' ? workspace.buckets : new Heap(ties !== 'oldest');
    this.frontier.push(start, first, 0);
  }

  run(rounds: number): void {
    const { problem, marks, costs, parents, stamp, frontier, units, listener } = this;
    const { grid, start, goal } = problem;
    const { moves, replace, backward } = this.strategy;
    for (let left = rounds; left > 0 && !this.done; left--) {
      // Take the best open tile, past any entries that an improvement left behind.
      let tile;
      do tile = frontier.pop();
      while (marks[tile] & CLOSED);
      marks[tile] |= CLOSED;
      this.current = tile;
      this.openCount--;
      this.round++;

      let ways = 0;
      if (tile === goal) this.found = true;
      else if (moves) ways = moves.from(tile, tile === start ? -1 : marks[tile] & DIRECTION);
      else if (problem.diagonal) ways = waysFrom(grid, tile, problem);
      else ways = straightWays(grid.tiles, grid.width, tile, tile % grid.width);
      for (; ways !== 0; ways &= ways - 1) {
        const direction = firstOf(ways);
        const next = moves
          ? moves.ends[direction]
          : tile + DY[direction] * grid.width + DX[direction];
        const isOpen = marks[next] >= stamp;
        if (isOpen && marks[next] & CLOSED) continue;
        checkTile(grid, next);
        const step = direction < 4 ? units.straight : units.diagonal;
        const g =
          costs[tile] +
          (moves ? moves.costs[direction] : step * costAt(grid, backward ? tile : next));
        const oldG = costs[next];
        const taken = !isOpen || (replace === 'cheaper' ? g < oldG : replace === 'always');
        if (taken) {
          if (!isOpen) this.openCount++;
          marks[next] = stamp | direction;
          costs[next] = g;
          if (parents) parents[next] = tile;
          frontier.push(
            next,
            this.priorityOf(next),
            this.lowestH ? this.estimateAt(next, units) : 0,
          );
          if (next === goal && problem.stop === 'added') this.found = true;
        }
        listener?.(next, shown(units, g), isOpen ? shown(units, oldG) : undefined, taken);
      }
      this.done = this.found || this.openCount === 0;
    }
  }

  /** Whether it closes tiles one step at a time, each at its best cost. */
  get isExact(): boolean {
    return this.strategy === A_STAR && !overestimate(this.problem);
  }

  /** Rules a tile out for good, because the search from the other end has closed it. */
  shut(tile: number): void {
    if (this.marks[tile] >= this.stamp && !(this.marks[tile] & CLOSED)) this.openCount--;
    this.marks[tile] = Math.max(this.stamp, this.marks[tile]) | CLOSED | SHUT;
  }

  /** In the search's units, the cheapest known cost to a tile, or Infinity. */
  costTo(tile: number): number {
    const mark = this.marks[tile];
    return mark >= this.stamp && !(mark & SHUT) ? this.costs[tile] : Infinity;
  }

  /** In the search's units, what orders a reached tile in the open list. */
  priorityOf(tile: number): number {
    if (!this.strategy.g) return this.estimateAt(tile, this.units);
    return this.costs[tile] + this.estimateAt(tile, this.units.weighted);
  }

  inspect(tile: number): Reached | undefined {
    const g = this.costTo(tile);
    if (g === Infinity) return undefined;
    const { units, strategy } = this;
    return {
      tile,
      closed: (this.marks[tile] & CLOSED) !== 0,
      g: shown(units, g),
      h: shown(units, this.estimateAt(tile, units)),
      f: shown(units, strategy.h ? this.priorityOf(tile) : g),
      parent: tile === this.problem.start ? -1 : this.parentOf(tile),
      backward: strategy.backward ?? false,
    };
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

  cost(): number {
    const { problem } = this;
    if (!this.found) return Infinity;
    return problem.diagonal
      ? costOfPath(problem, this.path())
      : shown(this.units, this.costs[problem.goal]);
  }

  /** Follows the parents back from a reached tile, with the tiles that any move passed over. */
  pathTo(end: number): Int32Array {
    const path = [end];
    for (let tile = end; tile !== this.problem.start; path.push(tile)) {
      const parent = this.parentOf(tile);
      this.strategy.moves?.passed(parent, this.marks[tile] & DIRECTION, tile, path);
      tile = parent;
    }
    return new Int32Array(path).reverse();
  }

  private parentOf(tile: number): number {
    const direction = this.marks[tile] & DIRECTION;
    return this.parents?.[tile] ?? tile - DY[direction] * this.problem.grid.width - DX[direction];
  }

  private estimateAt(tile: number, steps: Steps): number {
    const { h, estimate } = this.strategy;
    if (!h) return 0;
    if (estimate) return estimate(tile);
    const { grid, goal, heuristic } = this.problem;
    const { width } = grid;
    const dy = ((tile / width) | 0) - ((goal / width) | 0);
    return HEURISTICS[heuristic](Math.abs(tile - goal - dy * width), Math.abs(dy), steps);
  }
}
