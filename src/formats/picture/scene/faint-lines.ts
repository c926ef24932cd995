// Finds the thin walls that blur or compression has faded.
import * as mask from '../../mask';
import type { Mask } from '../../mask';

/** The least contrast of a faint line, where that of dark and light is 255. */
const FAINT = 56;
/** In pixels. A wall this thin fades where it slants. */
const HAIRLINE = 2;

interface Drawing {
  /** Each pixel's place between floor, 0, and wall, 255. */
  ink: Uint8Array;
  /** What is plainly wall. */
  bold: Mask;
  painted: Mask;
  passage: number;
}

export function withFaintLines(drawing: Drawing): Mask {
  const { bold, ink, painted } = drawing;
  const [stroke, size] = [mask.thicknessOf(bold, 1), mask.countOf(bold)];
  const isLine = (at: number): boolean =>
    !painted.data[at] && ink[at] >= FAINT && isFaded(at, drawing, stroke);
  const all = mask.maskWhere(bold, (at) => bold.data[at] || isLine(at));
  // A few faint lines among thick walls are pencil, or a watermark.
  return stroke >= 6 && mask.countOf(all) - size < size / stroke ? bold : all;
}

function isFaded(at: number, { ink, passage, bold: { width } }: Drawing, stroke: number): boolean {
  // A slanting hairline is a staircase, so one inked neighbour along it will do. In a narrow passage that would let in smears.
  const sidesNeeded = stroke <= HAIRLINE && passage >= 8 ? 1 : 2;
  // What is nearly as wide as a passage is a shade of the floor.
  const widest = Math.min(2 * stroke, Math.floor(passage / 3));
  return [1, width + 1, width, width - 1].some((across, i, steps) => {
    const along = steps[(i + 2) % 4];
    const inkAt = (reach: number): number =>
      Math.max(ink[at - reach * across] ?? 0, ink[at + reach * across] ?? 0);
    // A line that is out of focus is wide, and only its crest is taken.
    const isCrest = passage >= 12 && ink[at] >= inkAt(1);
    const beside = isCrest ? Math.min(inkAt(2), inkAt(4), inkAt(widest)) : inkAt(2);
    const sides = +(ink[at - along] >= FAINT / 3) + +(ink[at + along] >= FAINT / 3);
    return ink[at] - beside >= FAINT && sides >= sidesNeeded;
  });
}
