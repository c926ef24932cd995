import type { Grid } from '../../maze/maze';
import { firstOf, opposite, type Direction, type Ways } from '../../maze/steps';
import { costAt, hasCosts } from '../../maze/terrain';
import type { Moves } from '../fast/moves-search';
import type { StepLengths } from '../units';

/** Moves from junction to junction, so that a corridor of any length is one round of a search. */
export class Corridors implements Moves {
  readonly offsets = new Int32Array(8);
  readonly costs = new Float64Array(8);
  /** The tiles where there is a choice. */
  readonly junctions: number[] = [];
  /** For each tile: its junction's number (1, 2, ...), or its corridor's (-1, -2, ...), or 0. */
  readonly ids: Int32Array;
  /** Whether a way costs the same in both directions. */
  readonly symmetric: boolean;
  /** A move stops here too, even within a corridor. */
  goal = -1;

  // Each corridor has two entries, one for each way along it: where that ends, and what it costs.
  private readonly exits: number[] = [];
  private readonly lengths: number[] = [];
  private readonly hasEqualGround: boolean;

  constructor(
    private readonly grid: Grid,
    private readonly ways: Uint8Array,
    private readonly stepOffsets: Int32Array,
    private readonly steps: StepLengths,
    private readonly diagonal: boolean,
  ) {
    this.hasEqualGround = !hasCosts(grid);
    this.symmetric = this.hasEqualGround || !diagonal;
    const ids = (this.ids = new Int32Array(ways.length));
    for (let tile = 0; tile < ways.length; tile++) {
      const others = ways[tile] & (ways[tile] - 1);
      if ((others & (others - 1)) !== 0) ids[tile] = this.junctions.push(tile);
    }
    for (const junction of this.junctions) this.measureFrom(junction);
    // A ring has no junction, so any of its tiles must serve.
    for (let tile = 0; tile < ways.length; tile++) {
      if (ways[tile] === 0 || ids[tile] !== 0) continue;
      ids[tile] = this.junctions.push(tile);
      this.measureFrom(tile);
    }
  }

  from(tile: number): Ways {
    const { ids, offsets, costs, exits, goal } = this;
    const all = this.ways[tile];
    const inCorridor = ids[tile] < 0;
    const goalId = goal < 0 ? 0 : ids[goal];
    for (let ways = all; ways !== 0; ways &= ways - 1) {
      const direction = firstOf(ways);
      const next = tile + this.stepOffsets[direction];
      const id = ids[next];
      if (id > 0) {
        offsets[direction] = next - tile;
        costs[direction] = this.stepCost(tile, direction, next);
      } else if (inCorridor || id === goalId) this.follow(tile, direction);
      else {
        const entry = 2 * ~id + (exits[2 * ~id] === tile ? 1 : 0);
        offsets[direction] = exits[entry] - tile;
        costs[direction] = this.lengths[entry];
      }
    }
    return all;
  }

  between(from: number, direction: Direction): number[] {
    const passed: number[] = [];
    this.follow(from, direction, passed);
    return passed;
  }

  /** For the goal within a corridor: the junction at each end, and the cost from there. */
  waysInto(goal: number): [number, number][] {
    const into: [number, number][] = [];
    for (let ways = this.ways[goal]; ways !== 0; ways &= ways - 1) {
      const back = opposite(this.follow(goal, firstOf(ways)));
      const junction = goal + this.offsets[firstOf(ways)];
      this.follow(junction, back);
      into.push([junction, this.costs[back]]);
    }
    return into;
  }

  /** Walks to the next junction or the goal, and notes the move. Returns its last direction. */
  private follow(from: number, first: Direction, passed?: number[]): Direction {
    const { ways, stepOffsets, ids, goal } = this;
    let tile = from;
    let cost = 0;
    let direction = first;
    for (;;) {
      const next = tile + stepOffsets[direction];
      cost += this.stepCost(tile, direction, next);
      tile = next;
      if (ids[tile] > 0 || tile === goal) break;
      passed?.push(tile);
      direction = firstOf(ways[tile] & ~(1 << opposite(direction)));
    }
    this.offsets[first] = tile - from;
    this.costs[first] = cost;
    return direction;
  }

  private measureFrom(junction: number): void {
    const { ids, offsets, costs, exits, lengths } = this;
    for (let ways = this.ways[junction]; ways !== 0; ways &= ways - 1) {
      const direction = firstOf(ways);
      if (ids[junction + this.stepOffsets[direction]] !== 0) continue;
      const inside: number[] = [];
      const back = opposite(this.follow(junction, direction, inside));
      for (const tile of inside) ids[tile] = ~(exits.length >> 1);
      const end = junction + offsets[direction];
      exits.push(end, junction);
      lengths.push(costs[direction]);
      if (!this.symmetric) this.follow(end, back);
      lengths.push(costs[this.symmetric ? direction : back]);
    }
  }

  private stepCost(from: number, direction: Direction, to: number): number {
    const { grid, steps } = this;
    const length = direction < 4 ? steps.straight : steps.diagonal;
    if (this.hasEqualGround) return length;
    // Without diagonals, a step pays half for the tile it leaves and half for the one it enters. That
    // keeps the best path the best, and makes it cost the same both ways, which sharpens landmarks.
    return (
      length * (this.diagonal ? costAt(grid, to) : (costAt(grid, from) + costAt(grid, to)) / 2)
    );
  }
}
