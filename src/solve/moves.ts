import type { Grid } from '../maze/maze';
import { firstOf, neighbour, waysFrom, type Direction, type Ways } from '../maze/steps';
import { costAt } from '../maze/terrain';
import type { Problem } from './search';
import { unitsOf, type Steps } from './units';

/** Takes the place of a search's own steps: leaps, portals or whole corridors. */
export abstract class Moves {
  // By direction, from the tile that was asked last: how far a move changes the index, and its cost.
  readonly offsets = new Int32Array(8);
  readonly costs = new Float64Array(8);

  /** Finds the moves from a tile that the search reached in direction `came`, or -1 at the start. */
  abstract from(tile: number, came: Direction): Ways;

  /** The tiles that a move passes between its ends, in order. */
  abstract between(from: number, direction: Direction, to: number): number[];
}

/** Single steps. Taken `backward`, a step costs what it would to enter the tile that it leaves. */
export class SingleSteps extends Moves {
  protected readonly grid: Grid;
  private readonly steps: Steps;

  constructor(
    private readonly problem: Problem,
    private readonly backward: boolean,
  ) {
    super();
    this.grid = problem.grid;
    this.steps = unitsOf(problem);
  }

  from(tile: number): Ways {
    const { grid, steps } = this;
    const all = waysFrom(grid, tile, this.problem);
    for (let ways = all; ways !== 0; ways &= ways - 1) {
      const direction = firstOf(ways);
      const next = neighbour(grid, tile, direction);
      const length = direction < 4 ? steps.straight : steps.diagonal;
      this.offsets[direction] = next - tile;
      this.costs[direction] = length * costAt(grid, this.backward ? tile : next);
    }
    return all;
  }

  between(): number[] {
    return [];
  }
}
