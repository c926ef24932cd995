import * as steps from '../../maze/steps';
import * as terrain from '../../maze/terrain';
import type { Heap } from '../heap';
import { HEURISTICS } from '../heuristics';
import type { Problem } from '../search';
import { costLimit } from '../units';
import type { Workspace } from '../workspace';
import { GridSearch } from './grid-search';
import * as state from './tile-states';

// Copied for V8's sake, as in bucket-search.ts.
const DX = Int8Array.from(steps.DX);
const DY = Int8Array.from(steps.DY);
const BETWEEN = steps.BETWEEN;
const straightWays = steps.straightWays;
const diagonalWays = steps.diagonalWays;
const ENTERABLE = state.ENTERABLE;
const firstOf = steps.firstOf;
const CLOSED = state.CLOSED;
const OPEN = state.OPEN;
const KIND = state.KIND;
const DIRECTION_SHIFT = state.DIRECTION_SHIFT;
const KIND_COSTS = terrain.KIND_COSTS;

/** The loop for diagonals, rough ground, a weight and the like, which need a heap. */
export class HeapSearch extends GridSearch<Float64Array> {
  private readonly heap: Heap;
  private readonly limit: number;
  /** The cost of a straight and of a diagonal step. */
  private readonly lengths: Float64Array;

  constructor(problem: Problem, workspace: Workspace) {
    super(problem, workspace.states, workspace.costsFor(problem.grid.tiles.length));
    this.lengths = Float64Array.of(this.units.straight, this.units.diagonal);
    this.limit = costLimit(problem);
    this.heap = workspace.emptyHeap(problem.ties === 'newest');
    this.heap.push(problem.start, this.estimate(problem.start));
  }

  protected loop(rounds: number): void {
    const { problem, costs, offsets, goalX, goalY, states, heap, limit, lengths } = this;
    const { width, tiles, costs: roughCosts = tiles } = problem.grid;
    const { bytes } = states;
    const { weighted } = this.units;
    // Every heuristic but the Euclidean is perStep × (dx + dy) − saving × min(dx, dy).
    const heuristic = HEURISTICS[problem.heuristic];
    const perStep = heuristic(1, 0, weighted);
    const saving = 2 * perStep - heuristic(1, 1, weighted);
    let roundsLeft = rounds | 0;
    let openCount = this.openCount | 0;

    while (roundsLeft > 0 && openCount > 0) {
      const tile = heap.pop();
      if (bytes[tile] & CLOSED) continue;
      bytes[tile] ^= OPEN | CLOSED;
      this.current = tile;
      openCount--;
      roundsLeft--;
      if (tile === problem.goal) break;

      const y = (tile / width) | 0;
      const x = tile - Math.imul(y, width);
      const hereG = costs[tile];
      let ways;
      if (x <= states.left || x >= states.right || y <= states.top || y >= states.bottom)
        ways = states.waysAtEdge(problem, tile);
      else {
        const enterable = ENTERABLE[bytes[tile] & KIND];
        ways = straightWays(bytes, width, tile, enterable);
        if (problem.diagonal) {
          // A closed tile is no obstacle to a step that passes it.
          const passable = problem.cutCorners ? -1 : enterable | (enterable << CLOSED);
          const clear = straightWays(bytes, width, tile, passable);
          ways |= diagonalWays(bytes, width, tile, enterable) & BETWEEN[clear];
        }
      }
      for (; ways !== 0; ways &= ways - 1) {
        const direction = firstOf(ways);
        const next = (tile + offsets[direction]) | 0;
        const there = bytes[next];
        const cost = KIND_COSTS[there & KIND] || roughCosts[next] || 1;
        const g = hereG + cost * lengths[direction >> 2];
        if (there & OPEN && g >= costs[next]) continue;
        const dx = Math.abs(x + DX[direction] - goalX);
        const dy = Math.abs(y + DY[direction] - goalY);
        const f = g + (perStep * (dx + dy) - saving * Math.min(dx, dy));
        if (f > limit) continue;
        if (!(there & OPEN)) openCount++;
        bytes[next] = (there & KIND) | OPEN | (direction << DIRECTION_SHIFT);
        costs[next] = g;
        heap.push(next, f);
      }
    }
    this.round += rounds - roundsLeft;
    this.openCount = openCount;
  }
}
