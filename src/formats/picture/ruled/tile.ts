// The colours of one tile of a ruled board.
import * as mask from '../../mask';
import type { Box } from '../../mask';
import {
  blue,
  brightness,
  chroma,
  difference,
  green,
  isNeutral,
  median,
  red,
  rgb,
  type Pixels,
} from '../image/colour';

export interface Tile {
  box: Box;
  ground: number;
  /** The colour of the dot, line or letter on it, if there is one. */
  figure?: number;
  /** Whether that reaches its rim, as a line does and a letter does not. */
  isCrossed: boolean;
  /** It shows no rules, and was taken in as part of an outer wall. */
  isOuterWall?: boolean;
}

export const hasPaint = ({ figure = 0 }: Tile): boolean => chroma(figure) >= 100;
export const hasWriting = (tile: Tile): boolean =>
  !tile.isCrossed && !hasPaint(tile) && difference(tile.figure ?? tile.ground, tile.ground) > 80;

export function tileIn(box: Box, { width, colours }: Pixels): Tile {
  const side = Math.min(mask.widthOf(box), mask.heightOf(box));
  const [outer, inner, middle] = [0.11, 0.16, 0.2].map((it) =>
    mask.grow(box, -Math.round(it * side)),
  );
  // Dots and lines keep clear of the corners.
  const corners = [outer, inner].flatMap(({ left, top, right, bottom }) =>
    [top, bottom - 1].flatMap((y) => [colours[y * width + left], colours[y * width + right - 1]]),
  );
  const ground = median(corners, brightness);
  const contrast = (colour: number): number => difference(colour, ground);
  const others: number[] = [];
  mask.eachIn(middle, width, (at) => contrast(colours[at]) > 40 && others.push(colours[at]));
  // Much of a thin figure is its soft edge.
  const boldness = (colour: number): number => contrast(colour) + chroma(colour);
  const bold = others.sort((a, b) => boldness(b) - boldness(a))[others.length >> 2];
  // Letters on a screen have coloured fringes, which cancel out.
  const [r, g, b] = [red, green, blue].map(
    (channel) => others.reduce((sum, it) => sum + channel(it), 0) / others.length,
  );
  const colour = chroma(rgb(r, g, b)) < 24 && !isNeutral(bold) ? rgb(r, g, b) : bold;
  const figure = others.length > 0.03 * mask.areaOf(middle) ? colour : undefined;
  const isCrossed =
    figure !== undefined &&
    mask.ringOf(outer, width).some((at) => contrast(colours[at]) > contrast(figure) / 2);
  return { box, ground, figure, isCrossed };
}
