import type { Grid } from '../maze/maze';
import { Buckets } from './buckets';

/**
 * The arrays of a search. Passing one workspace to search after search saves making
 * them again, and spoils the earlier search.
 */
export class Workspace {
  private states: Uint8Array | undefined;
  private costs: Int32Array | Float64Array | undefined;
  private readonly buckets = new Buckets();

  bucketsFrom(firstPriority: number): Buckets {
    this.buckets.reset(firstPriority);
    return this.buckets;
  }

  statesFor({ tiles }: Grid): Uint8Array {
    if (this.states?.length !== tiles.length) this.states = new Uint8Array(tiles.length);
    this.states.set(tiles);
    return this.states;
  }

  /** Not cleared: a search reads the cost of a tile only after reaching it. */
  costsFor({ tiles }: Grid, fractional: boolean): Int32Array | Float64Array {
    const Costs = fractional ? Float64Array : Int32Array;
    if (!(this.costs instanceof Costs) || this.costs.length !== tiles.length) {
      this.costs = new Costs(tiles.length);
    }
    return this.costs;
  }
}

const shared = new WeakMap<Uint8Array, Workspace>();

/** A workspace that lives as long as the grid, for searches that finish before the next starts. */
export function sharedWorkspace({ tiles }: Grid): Workspace {
  const workspace = shared.get(tiles) ?? new Workspace();
  shared.set(tiles, workspace);
  return workspace;
}
