// Connected stretches of tiles.
import type { Grid } from '../../maze/maze';
import type { Work } from '../../maze/work';

/** Noise has millions of regions. Past this many, only the large ones are kept. */
const MAX_SMALL = 10_000;

/**
 * The tiles that are set in a layer and join `from` by straight steps, nearest first. It clears
 * them, and returns a view of `queue`.
 */
export function* spread(
  width: number,
  layer: Uint8Array,
  from: number,
  queue: Int32Array,
): Work<Int32Array> {
  let count = 0;
  const reach = (tile: number): void => {
    if (layer[tile] === 0) return;
    layer[tile] = 0;
    queue[count++] = tile;
  };
  reach(from);
  for (let i = 0; i < count; i++) {
    const tile = queue[i];
    const x = tile % width;
    if (x > 0) reach(tile - 1);
    if (x < width - 1) reach(tile + 1);
    if (tile >= width) reach(tile - width);
    if (tile + width < layer.length) reach(tile + width);
    if ((i & 0xffff) === 0xffff) yield i / layer.length;
  }
  return queue.subarray(0, count);
}

/** The regions of the tiles that are set in a layer, largest first. It clears the layer. */
export function* regionsOf(width: number, layer: Uint8Array): Work<Int32Array[]> {
  const regions: Int32Array[] = [];
  let queue = new Int32Array(layer.length);
  for (let tile = 0; tile < layer.length; tile++) {
    if (layer[tile] === 0) continue;
    const region = yield* spread(width, layer, tile, queue);
    if (regions.length < MAX_SMALL || region.length > layer.length / MAX_SMALL)
      regions.push(region);
    queue = queue.subarray(region.length);
  }
  return regions.sort((a, b) => b.length - a.length);
}

/** 1 for each tile of a kind. */
export function layerOf({ tiles }: Grid, kind: number): Uint8Array {
  const layer = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) if (tiles[tile] === kind) layer[tile] = 1;
  return layer;
}
