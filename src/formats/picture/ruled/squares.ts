// Finds the equal squares that rules cut a board into, and the columns and rows that they lie in.
import * as mask from '../../mask';
import type { Box, Region } from '../../mask';
import { tally } from '../../read/table';
import { isFlatAt, median, type Pixels } from '../image/colour';
import type { Band } from '../layout';

/** Of the patches of one colour that are roughly square, those of the size that covers the most. */
export function findSquares(pixels: Pixels): Region[] {
  const { width } = pixels;
  const bySize = new Map<number, Region[]>();
  for (const patch of mask.regionsWhere(pixels, (at) => isFlatAt(pixels, at)).regions) {
    const [area, key] = [mask.areaOf(patch), mask.heightOf(patch) * width + mask.widthOf(patch)];
    if (patch.size < Math.max(16, area / 2) || area < 0.4 * mask.extentOf(patch) ** 2) continue;
    if (!bySize.get(key)?.push(patch)) bySize.set(key, [patch]);
  }
  const groups = [...bySize.values()];
  const areAlike = (a: Box, b: Box): boolean =>
    [mask.widthOf, mask.heightOf].every((side) => Math.abs(side(a) - side(b)) <= 2 + side(a) / 12);
  let squares: Region[] = [];
  for (const [model] of groups) {
    const alike = groups.filter(([other]) => areAlike(model, other)).flat();
    if (alike.length >= 8 && mask.sizeOf(alike) > mask.sizeOf(squares)) squares = alike;
  }
  // A button may be of that size too, but lines up with few others.
  const [lefts, tops] = (['left', 'top'] as const).map(
    (side) => new Map(tally(squares.map((it) => it[side]))),
  );
  const linesUp = (counts: Map<number, number>, at: number): boolean =>
    [-2, -1, 0, 1, 2].reduce((sum, off) => sum + (counts.get(at + off) ?? 0), 0) >
    Math.max(1, Math.sqrt(squares.length) / 10);
  return squares.filter(({ left, top }) => linesUp(lefts, left) && linesUp(tops, top));
}

/** Evenly spaced bands from 0 to `limit`, with one through each span. None if the spans are uneven or far apart. */
export function bandsThrough(spans: number[][], limit: number): Band[] {
  const side = median(spans.map(([from, to]) => to - from));
  const middles = spans.map(([from, to]) => (from + to) / 2).sort((a, b) => a - b);
  const lines: number[][] = [];
  for (const [i, at] of middles.entries())
    if (at - middles[i - 1] < side / 2) lines.at(-1)?.push(at);
    else lines.push([at]);
  const places = lines.map((line) => median(line));
  // The outermost may be cut short.
  const inner = places.length > 8 ? places.slice(1, -1) : places;
  const [first, last] = [inner[0], inner[inner.length - 1]];
  const steps = inner.slice(1).map((at, i) => at - inner[i]);
  const usual = median(steps);
  const pitch = (last - first) / steps.reduce((sum, step) => sum + Math.round(step / usual), 0);
  const isEven = places.every((at) => Math.cos((2 * Math.PI * (at - first)) / pitch) > 0);
  if (!isEven || places.length < 3 || pitch > 1.6 * side) return [];
  const bands: Band[] = [];
  for (let at = ((first - side / 4) % pitch) + side / 4; at < limit - side / 4; at += pitch) {
    const [from, to] = [Math.round(at - side / 2), Math.round(at + side / 2)];
    bands.push({ from: Math.max(0, from), to: Math.min(limit, to), isLine: false });
  }
  return bands;
}
