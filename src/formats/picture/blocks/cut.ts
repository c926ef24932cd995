// Cuts a picture into tiles, and takes the colours of each.
import * as mask from '../../mask';
import type { Box } from '../../mask';
import { brightness, difference, type Pixels } from '../colour';
import { evenLayout, type Band, type Layout } from '../layout';

/** What differs by more than this from the rest of its tile is a figure on it. */
const FIGURE = 48;
/** The share of a tile, at each side, that may be blurred or ruled. A small tile has no room for that. */
export const rimOf = ({ from, to }: Band): number =>
  to - from < 6 ? 0 : Math.round((to - from) / 5);

/** A picture with a pixel for each tile, in the colour of its ground. */
export interface Cut extends Pixels, Layout {
  /** The colour of the dot, line or letter on each tile, or else of its ground. */
  figures: Int32Array;
  /** 1 on a tile whose ground is not of one colour. */
  mixed: Int32Array;
}

export function cutInto(pixels: Pixels, { columns, rows }: Layout): Cut {
  const [width, height] = [columns.length, rows.length];
  const [colours, figures, mixed] = [0, 1, 2].map(() => new Int32Array(width * height));
  const inner = (band: Band, limit: number): number[] => {
    const from = Math.max(0, Math.min(limit - 1, band.from + rimOf(band)));
    return [from, Math.max(from + 1, Math.min(limit, band.to - rimOf(band)))];
  };
  for (let tile = 0; tile < colours.length; tile++) {
    const [left, right] = inner(columns[tile % width], pixels.width);
    const [top, bottom] = inner(rows[Math.floor(tile / width)], pixels.height);
    const box = { left, top, right, bottom };
    const middle = pixels.colours[((top + bottom) >> 1) * pixels.width + ((left + right) >> 1)];
    colours[tile] = figures[tile] = middle;
    if (figureIn(box, pixels, middle) === middle) continue;
    const ring = mask.ringOf(box, pixels.width).map((at) => pixels.colours[at]);
    const ground = ring.sort((a, b) => brightness(a) - brightness(b))[ring.length >> 1];
    const others = ring.filter((colour) => difference(colour, ground) > FIGURE);
    colours[tile] = ground;
    mixed[tile] = +(3 * others.length > ring.length);
    if (difference(middle, ground) <= FIGURE) figures[tile] = figureIn(box, pixels, ground);
  }
  return { width, height, columns, rows, colours, figures, mixed };
}

/** The colour in a box that is least like its ground, or the ground if none stands out. */
function figureIn(box: Box, { width, colours }: Pixels, ground: number): number {
  let [figure, most] = [ground, FIGURE];
  mask.eachIn(box, width, (at) => {
    const distance = colours[at] === ground ? 0 : difference(colours[at], ground);
    if (distance > most) [figure, most] = [colours[at], distance];
  });
  return figure;
}

/** A tile for each pixel. */
export function cutFinest(pixels: Pixels): Cut {
  const mixed = new Int32Array(pixels.colours.length);
  return { ...pixels, ...evenLayout(mask.boxOf(pixels), 1), figures: pixels.colours, mixed };
}

export function partOf(cut: Cut, box: Box): Cut {
  if (mask.encloses(box, mask.boxOf(cut))) return cut;
  const [colours, figures, mixed] = [cut.colours, cut.figures, cut.mixed].map((all) => {
    const part = new Int32Array(mask.areaOf(box));
    let next = 0;
    mask.eachIn(box, cut.width, (tile) => (part[next++] = all[tile]));
    return part;
  });
  const [columns, rows] = [
    cut.columns.slice(box.left, box.right),
    cut.rows.slice(box.top, box.bottom),
  ];
  return { width: columns.length, height: rows.length, columns, rows, colours, figures, mixed };
}
