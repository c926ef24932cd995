// Rectangles of pixels or of tiles. Both are kept row by row, in a layer of some width.

/** The right and bottom edges are just past its last column and row. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function wholeOf({ width, height }: { width: number; height: number }): Rect {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function grown({ left, top, right, bottom }: Rect, by: number): Rect {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function surrounds(a: Rect, b: Rect): boolean {
  return a.left < b.left && a.top < b.top && a.right > b.right && a.bottom > b.bottom;
}

export function crop(
  width: number,
  layer: Uint8Array,
  { left, top, right, bottom }: Rect,
): Uint8Array {
  const part = new Uint8Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++)
    part.set(layer.subarray(y * width + left, y * width + right), (y - top) * (right - left));
  return part;
}

/** The indexes along each side, clockwise from the top left. */
export function sidesOf(width: number, { left, top, right, bottom }: Rect): number[][] {
  const line = (length: number, from: number, step: number): number[] =>
    Array.from({ length }, (_, i) => from + i * step);
  return [
    line(right - left, top * width + left, 1),
    line(bottom - top, top * width + right - 1, width),
    line(right - left, (bottom - 1) * width + right - 1, -1),
    line(bottom - top, (bottom - 1) * width + left, -width),
  ];
}

/** For each side, the share of its indexes that are chosen. */
export function sideShares(width: number, rect: Rect, isChosen: (at: number) => boolean): number[] {
  return sidesOf(width, rect).map((side) => side.filter(isChosen).length / side.length);
}

/** The smallest rectangle round the chosen indexes of another. */
export function boundsOf(
  width: number,
  within: Rect,
  isChosen: (at: number) => boolean,
): Rect | undefined {
  const rect = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let y = within.top; y < within.bottom; y++) {
    let { left, right } = within;
    while (left < right && !isChosen(y * width + left)) left++;
    while (left < right && !isChosen(y * width + right - 1)) right--;
    if (left === right) continue;
    rect.left = Math.min(rect.left, left);
    rect.right = Math.max(rect.right, right);
    rect.top = Math.min(rect.top, y);
    rect.bottom = y + 1;
  }
  return rect.right > 0 ? rect : undefined;
}
