// What our writers and our readers of text and JSON agree on.
import type { Grid } from '../maze/maze';
import { isSolid, OUTSIDE, TERRAIN } from '../maze/terrain';

/** The character that we write for each kind of tile, in text and in JSON rows. */
export const SYMBOLS: readonly string[] = TERRAIN.map(({ symbol }) => symbol);

export const JSON_FORMAT = 'maze-tui';
/** Version 2 added costs and the outside of a shape. */
export const JSON_VERSION = 2;

/** Whether the outside can be told from floor by sight: it is walled off, and no mere margin. */
export function showsOutline({ width, tiles }: Grid): boolean {
  const isOutside = (tile: number): boolean => tiles[tile] === OUTSIDE;
  let [left, right, top, bottom, inside] = [width, 0, -1, 0, 0];
  for (let tile = 0; tile < tiles.length; tile++) {
    if (isOutside(tile)) continue;
    const x = tile % width;
    const touches =
      isOutside(tile - width) ||
      isOutside(tile + width) ||
      (x > 0 && isOutside(tile - 1)) ||
      (x < width - 1 && isOutside(tile + 1));
    if (touches && !isSolid(tiles[tile])) return false;
    inside++;
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = (tile - x) / width;
    if (top < 0) top = bottom;
  }
  return inside < (right - left + 1) * (bottom - top + 1);
}
