import { firstOf, type Direction, type Ways } from '../../maze/steps';
import type { Heap } from '../heap';
import type { Problem } from '../search';
import type { Workspace } from '../workspace';
import { FastSearch } from './fast-search';

/** Takes the place of single steps: steps with portals, or whole corridors. */
export interface Moves {
  /** Finds the moves from a tile, one for each direction at most, and fills in the two arrays. */
  from(tile: number): Ways;
  /** By direction, how far a move changes a tile's index. */
  readonly offsets: Int32Array;
  readonly costs: Float64Array;
  /** The tiles that a move passes between its ends, in order. */
  between?(from: number, direction: Direction): number[];
}

// A tile's mark is the search's stamp, plus CLOSED, plus the direction of the move that reached it.
// Stamps rise, so a mark below the stamp was left by an earlier search, and nothing need be cleared.
const DIRECTION = 7;
const CLOSED = 8;
const STAMP_STEP = 16;
const LAST_STAMP = 2 ** 29;

/** The loop for moves that may end anywhere on the grid. Ties go to the newest. */
export class MovesSearch extends FastSearch {
  private readonly heap: Heap;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  private readonly marks: Int32Array;
  private readonly stamp: number;

  constructor(
    problem: Problem,
    workspace: Workspace,
    private readonly moves: Moves,
    protected readonly estimate: (tile: number) => number,
  ) {
    super(problem);
    const size = problem.grid.tiles.length;
    if (workspace.marks.length < size || workspace.stamp >= LAST_STAMP) {
      workspace.marks = new Int32Array(size);
      workspace.stamp = 0;
    }
    this.marks = workspace.marks;
    this.stamp = workspace.stamp += STAMP_STEP;
    this.costs = workspace.costsFor(size);
    this.parents = workspace.parentsFor(size);
    this.heap = workspace.emptyHeap(true);
    this.marks[problem.start] = this.stamp;
    this.costs[problem.start] = 0;
    this.heap.push(problem.start, estimate(problem.start));
  }

  protected loop(rounds: number): void {
    const { heap, moves, costs, parents, marks, stamp, estimate } = this;
    const closed = stamp + CLOSED;
    for (const last = this.round + rounds; this.round < last && this.openCount > 0;) {
      const tile = heap.pop();
      if (marks[tile] >= closed) continue;
      marks[tile] += CLOSED;
      this.current = tile;
      this.openCount--;
      this.round++;
      if (tile === this.problem.goal) break;

      for (let ways = moves.from(tile); ways !== 0; ways &= ways - 1) {
        const direction = firstOf(ways);
        const next = tile + moves.offsets[direction];
        const g = costs[tile] + moves.costs[direction];
        if (marks[next] < stamp) this.openCount++;
        else if (marks[next] >= closed || g >= costs[next]) continue;
        marks[next] = stamp + direction;
        costs[next] = g;
        parents[next] = tile;
        heap.push(next, g + estimate(next));
      }
    }
  }

  costTo(tile: number): number {
    return this.marks[tile] >= this.stamp ? this.costs[tile] : Infinity;
  }

  pathTo(end: number): Int32Array {
    const { moves, parents, marks } = this;
    const { start } = this.problem;
    // No step costs less than a straight one onto floor, so G bounds the length.
    const path = new Int32Array(Math.min(this.costs[end] / this.units.straight + 1, marks.length));
    let first = path.length;
    for (let tile = end; tile !== start; tile = parents[tile]) {
      path[--first] = tile;
      if (!moves.between) continue;
      const passed = moves.between(parents[tile], marks[tile] & DIRECTION);
      for (let i = passed.length - 1; i >= 0; i--) path[--first] = passed[i];
    }
    path[--first] = start;
    return first === 0 ? path : path.subarray(first);
  }

  protected isClosed(tile: number): boolean {
    return this.marks[tile] >= this.stamp + CLOSED;
  }

  parentOf(tile: number): number {
    return this.parents[tile];
  }
}
