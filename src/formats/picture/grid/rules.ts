// Redraws a board whose tiles are ruled off as one of plain blocks.
import { tileAt } from '../../../maze/maze';
import * as mask from '../../mask';
import type { Box, Region } from '../../mask';
import {
  brightness,
  difference,
  isColourful,
  isFlatAt,
  median,
  SAME_COLOUR,
  type Pixels,
} from '../image/colour';
import { boxOfTile, tileUnder, type Band } from '../layout';

/** The side of a tile in the new picture, in pixels. */
export const RULED_SIDE = 12;

/** The board alone, without its rules and its writing. Undefined if the picture has no rules. */
export function withoutRules(picture: Pixels): Pixels | undefined {
  const { width, height, colours } = picture;
  const squares = findSquares(picture);
  if (100 * mask.sizeOf(squares) < width * height) return undefined;
  const columns = bandsThrough(squares.map(({ left, right }) => [left, right + 1]), width); // prettier-ignore
  const rows = bandsThrough(squares.map(({ top, bottom }) => [top, bottom + 1]), height); // prettier-ignore
  const layout = { columns, rows };
  const ruled = mask.maskWhere({ width: columns.length, height: rows.length }, () => 0);
  for (const square of ruled.data.length > 0 ? squares : [])
    ruled.data[tileAt(ruled, tileUnder(layout, mask.centreOf(square)))] = 1;
  const inner = mask.boundsOf(ruled, (tile) => ruled.data[tile] === 1);
  if (!inner || squares.length < 0.3 * mask.areaOf(inner)) return undefined;

  /** The pixel at a share of a tile's width and height. */
  const pixelAt = (tile: number, across: number, down: number): number => {
    const box = boxOfTile(layout, tile);
    const [x, y] = [box.left + across * mask.widthOf(box), box.top + down * mask.heightOf(box)];
    return Math.floor(y) * width + Math.floor(x);
  };
  // Dots and lines keep clear of a tile's corners.
  const grounds = Array.from(ruled.data, (_, tile) =>
    median(
      [0.15, 0.85].flatMap((x) => [0.15, 0.85].map((y) => colours[pixelAt(tile, x, y)])),
      brightness,
    ),
  );
  const has = (tile: number, colour: number): boolean =>
    difference(grounds[tile], colour) <= SAME_COLOUR;
  const tiles = mask.indicesIn(inner, ruled.width);
  // Between tiles of one colour, rules are all alike. Lines that are not are walls.
  const inksByColour = new Map<number, number[]>();
  for (const tile of mask.indicesIn({ ...inner, right: inner.right - 1 }, ruled.width)) {
    const between = colours.subarray(pixelAt(tile, 0.85, 0.2), pixelAt(tile + 1, 0.15, 0.2));
    const ink = between.reduce(
      (sum, it) => sum + Math.max(0, difference(it, grounds[tile]) - 16),
      0,
    );
    const key = grounds[tile] & 0xe0e0e0;
    if (has(tile + 1, grounds[tile]) && !inksByColour.get(key)?.push(ink))
      inksByColour.set(key, [ink]);
  }
  const isUneven = (inks: number[]): boolean =>
    inks.sort((a, b) => a - b)[Math.floor(0.93 * inks.length)] > 2 * inks[inks.length >> 3] + 150;
  if ([...inksByColour.values()].some((inks) => inks.length > 8 && isUneven(inks)))
    return undefined;

  // Walls in the colour of the rules show no squares, so an outer wall may lie beyond them.
  const floor = median(tiles.flatMap((tile) => (ruled.data[tile] ? grounds[tile] : [])));
  const unruled = tiles.filter((tile) => !ruled.data[tile] && !has(tile, floor));
  const wall = median(unruled.map((tile) => grounds[tile]));
  const outer = mask.intersection(mask.grow(inner, 1), mask.boxOf(ruled));
  const board = mask
    .sidesOf(outer)
    .filter((side) => 30 * unruled.length > tiles.length && !mask.overlap(side, inner))
    .filter((side) => mask.countIn(side, ruled.width, (tile) => !has(tile, wall)) <= 2)
    .reduce(mask.union, inner);

  // A coloured dot or line covers the middle of its tile, and the fringe of a letter does not.
  const dots = grounds.map((ground, tile) => {
    const middle = [0.45, 0.5, 0.55].map((it) => colours[pixelAt(tile, it, 0.5)]);
    return middle.filter(isColourful).length > 1 && !has(tile, middle[1]) ? middle[1] : ground;
  });
  const [across, down] = [mask.widthOf(board), mask.heightOf(board)].map((it) => it * RULED_SIDE);
  const redrawn = new Int32Array(across * down).map((_, at) => {
    const [x, y] = [at % across, Math.floor(at / across)].map((it) => (it + 0.5) / RULED_SIDE);
    const tile = tileAt(ruled, { x: board.left + Math.floor(x), y: board.top + Math.floor(y) });
    const isInMiddle = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.3;
    return isInMiddle ? dots[tile] : grounds[tile];
  });
  return { width: across, height: down, colours: redrawn };
}

/** Of the patches of one colour that are roughly square, those of the size that covers the most. */
function findSquares(pixels: Pixels): Region[] {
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
  return squares;
}

/** Evenly spaced bands from 0 to `limit`, with one through each span. None if the spans are uneven or far apart. */
function bandsThrough(spans: number[][], limit: number): Band[] {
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
