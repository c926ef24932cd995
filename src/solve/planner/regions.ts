import type { Grid } from '../../maze/maze';
import { firstOf } from '../../maze/steps';
import { isSolid, WATER } from '../../maze/terrain';

/** Tiles that can all reach each other. A step ashore has no way back, so water is apart from land. */
export class Regions {
  readonly count: number;
  /** Each open tile's region, from 1. */
  private readonly labels: Int32Array;
  /** For a region of water, the regions of land that it touches. */
  private readonly shores = new Map<number, Set<number>>();

  /** `ways` has the legal steps from each tile. */
  constructor({ tiles }: Grid, ways: Uint8Array, offsets: Int32Array) {
    const labels = (this.labels = new Int32Array(tiles.length));
    const queue = new Int32Array(tiles.length);
    let label = 0;
    // Land goes first, so that water finds its shores labelled.
    for (const wet of tiles.includes(WATER) ? [false, true] : [false]) {
      for (let seed = 0; seed < tiles.length; seed++) {
        if (labels[seed] !== 0 || isSolid(tiles[seed]) || (tiles[seed] === WATER) !== wet) continue;
        labels[seed] = ++label;
        if (wet) this.shores.set(label, new Set());
        queue[0] = seed;
        for (let count = 1; count > 0;) {
          const tile = queue[--count];
          for (let left = ways[tile]; left !== 0; left &= left - 1) {
            const next = tile + offsets[firstOf(left)];
            if (labels[next] === 0) labels[(queue[count++] = next)] = label;
            else if (wet) this.shores.get(label)?.add(labels[next]);
          }
        }
      }
    }
    this.count = label;
  }

  of(tile: number): number {
    return this.labels[tile];
  }

  connects(from: number, to: number): boolean {
    const { labels, shores } = this;
    return labels[from] === labels[to] || (shores.get(labels[from])?.has(labels[to]) ?? false);
  }
}
