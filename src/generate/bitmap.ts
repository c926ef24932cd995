// A shape as dots: the pixels of a picture, or the cells of a maze.
import type { Work } from '../maze/work';
import { DisjointSets } from './disjoint-sets';
import { isTimeToYield } from './stages';

/** Dots row by row: 1 inside the shape, 0 outside. */
export interface Bitmap {
  width: number;
  height: number;
  dots: Uint8Array;
}

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, dots: new Uint8Array(width * height) };
}

/** How many dots are inside. */
export function countOf({ dots }: Bitmap): number {
  let count = 0;
  for (let dot = 0; dot < dots.length; dot++) count += dots[dot];
  return count;
}

/** The connected components of equal dots. With `corners`, diagonal neighbours are connected too. */
export function* componentsOf(
  { width, dots }: Bitmap,
  corners: boolean = false,
): Work<DisjointSets> {
  const pieces = new DisjointSets(dots.length);
  for (let dot = 0; dot < dots.length; dot++) {
    const x = dot % width;
    const above = dot - width;
    if (x > 0 && dots[dot - 1] === dots[dot]) pieces.join(dot - 1, dot);
    if (above >= 0 && dots[above] === dots[dot]) pieces.join(above, dot);
    else if (above >= 0 && corners) {
      if (x > 0 && dots[above - 1] === dots[dot]) pieces.join(above - 1, dot);
      if (x < width - 1 && dots[above + 1] === dots[dot]) pieces.join(above + 1, dot);
    }
    if (isTimeToYield(dot)) yield dot / dots.length;
  }
  return pieces;
}

export interface FloodFill {
  /** The dots that were reached, nearest first. */
  order: Int32Array;
  /** For each dot, the one that it was reached from. A source has itself, and the unreached -1. */
  from: Int32Array;
}

/** Breadth-first search from the sources over the dots inside. The bitmap needs a blank border. */
export function* floodFill({ width, dots }: Bitmap, sources: Iterable<number>): Work<FloodFill> {
  const order = new Int32Array(dots.length);
  const from = new Int32Array(dots.length).fill(-1);
  const offsets = [-1, 1, -width, width];
  let count = 0;
  for (const source of sources) if (from[source] < 0) order[count++] = from[source] = source;
  for (let i = 0; i < count; i++) {
    for (let direction = 0; direction < 4; direction++) {
      const next = order[i] + offsets[direction];
      if (!dots[next] || from[next] >= 0) continue;
      from[next] = order[i];
      order[count++] = next;
    }
    if (isTimeToYield(i)) yield i / dots.length;
  }
  return { order: order.subarray(0, count), from };
}

/** A rectangle of dots, with a blank border round it. */
export function paddedBitmap(columns: number, rows: number): Bitmap {
  const bitmap = blankBitmap(columns + 2, rows + 2);
  for (let row = 1; row <= rows; row++)
    bitmap.dots.fill(1, row * bitmap.width + 1, (row + 1) * bitmap.width - 1);
  return bitmap;
}
