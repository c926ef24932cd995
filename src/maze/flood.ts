import type { Grid } from './maze';
import { firstOf, neighbour, waysFrom } from './steps';
import type { Work } from './work';

export interface Flood {
  /** The reachable tiles, nearest first. */
  order: Int32Array;
  /** Straight steps to each tile, or -1 where there is no way. */
  steps: Int32Array;
}

/** Counts the steps from one tile to all others. Mud counts as one step. */
export function* flood(grid: Grid, from: number): Work<Flood> {
  const steps = new Int32Array(grid.tiles.length).fill(-1);
  const order = new Int32Array(grid.tiles.length);
  let count = 0;
  order[count++] = from;
  steps[from] = 0;
  for (let i = 0; i < count; i++) {
    for (let ways = waysFrom(grid, order[i]); ways !== 0; ways &= ways - 1) {
      const next = neighbour(grid, order[i], firstOf(ways));
      if (steps[next] >= 0) continue;
      steps[next] = steps[order[i]] + 1;
      order[count++] = next;
    }
    if ((i & 0x3fff) === 0x3fff) yield i / order.length;
  }
  return { order: order.subarray(0, count), steps };
}
