import { positionOf } from '../../maze/maze';
import { offsetsOn } from '../../maze/steps';
import { HEURISTICS } from '../heuristics';
import type { Problem } from '../search';
import { FastSearch } from './fast-search';
import { CLOSED, DIRECTION_SHIFT, EXCLUDED, OPEN, type TileStates } from './tile-states';

/** A search by single steps. One byte a tile holds its kind, whether it is closed, and its parent. */
export abstract class GridSearch<Costs extends Int32Array | Float64Array> extends FastSearch {
  /** How far a step in each direction moves a tile's index. */
  protected readonly offsets: Int32Array;
  protected readonly goalX: number;
  protected readonly goalY: number;

  constructor(
    problem: Problem,
    readonly states: TileStates,
    /** Each reached tile's G. */
    protected readonly costs: Costs,
  ) {
    super(problem);
    const { grid, start, goal, barred } = problem;
    this.offsets = offsetsOn(grid);
    ({ x: this.goalX, y: this.goalY } = positionOf(grid, goal));
    states.copyAround(grid, start);
    if (barred) for (const tile of barred.keys()) if (tile !== start) states.exclude(grid, tile);
    states.bytes[start] |= OPEN;
    costs[start] = 0;
  }

  costTo(tile: number): number {
    const flags = this.states.at(this.problem.grid.width, tile) & EXCLUDED;
    return flags === OPEN || flags === CLOSED ? this.costs[tile] : Infinity;
  }

  pathTo(end: number): Int32Array {
    const { offsets } = this;
    const { bytes } = this.states;
    const { start } = this.problem;
    // No step costs less than a straight one onto floor, so G bounds the length.
    const path = new Int32Array(Math.min(this.costs[end] / this.units.straight + 1, bytes.length));
    let first = path.length;
    for (let tile = end; tile !== start; tile -= offsets[bytes[tile] >> DIRECTION_SHIFT])
      path[--first] = tile;
    path[--first] = start;
    return first === 0 ? path : path.subarray(first);
  }

  protected isClosed(tile: number): boolean {
    return (this.states.bytes[tile] & CLOSED) !== 0;
  }

  parentOf(tile: number): number {
    return tile - this.offsets[this.states.bytes[tile] >> DIRECTION_SHIFT];
  }

  protected estimate(tile: number): number {
    const { grid, heuristic } = this.problem;
    const { x, y } = positionOf(grid, tile);
    return HEURISTICS[heuristic](
      Math.abs(x - this.goalX),
      Math.abs(y - this.goalY),
      this.units.weighted,
    );
  }
}
