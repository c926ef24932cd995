// A rectangle of tiles or pixels.

/** `right` and `bottom` are one past the last. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The indices of a box's outermost tiles, clockwise from its top left. */
export function ringOf({ left, top, right, bottom }: Box, width: number): number[] {
  const ring: number[] = [];
  for (let x = left; x < right - 1; x++) ring.push(top * width + x);
  for (let y = top; y < bottom - 1; y++) ring.push(y * width + right - 1);
  for (let x = right - 1; x > left; x--) ring.push((bottom - 1) * width + x);
  for (let y = bottom - 1; y > top; y--) ring.push(y * width + left);
  return ring;
}
