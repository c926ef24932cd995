// Finds a board that needs no rules, because the picture is nothing but flat and equal squares.
import { gcd } from '../../gcd';
import { boxOf } from '../../mask';
import type { Pixels } from '../image/colour';
import { boxOfTile, evenLayout } from '../layout';
import type { RuledBoard } from './find';
import { tileIn } from './tile';

/** A larger board has walls enough to show its grid. */
const MAX_TILES = 64;

export function findExactBoard(pixels: Pixels): RuledBoard | undefined {
  const { width, height, colours } = pixels;
  let side = gcd(width, height);
  const isSmall = (): boolean => colours.length <= MAX_TILES * side ** 2;
  for (let at = 1; at < colours.length && isSmall(); at++) {
    if (colours[at] !== colours[at - 1]) side = gcd(side, at % width);
    if (at >= width && colours[at] !== colours[at - width])
      side = gcd(side, Math.floor(at / width));
  }
  if (!isSmall() || Math.min(width, height) < 3 * side) return undefined;
  const layout = evenLayout(boxOf(pixels), side);
  const length = colours.length / side ** 2;
  return {
    ...layout,
    tiles: Array.from({ length }, (_, tile) => tileIn(boxOfTile(layout, tile), pixels)),
  };
}
