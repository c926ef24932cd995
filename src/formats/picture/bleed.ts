// A mark bleeds into the thin wall beside it, and into a doorway, and each then looks like the other.
import { DARK, placeOf, strength, type Inks } from './inks';
import { coreOf } from './mosaic';
import { quantile } from './pixels';
import type { Band } from './rhythm';

/** How many pixels from a line paint may be, and still tint it. */
const REACH = 3;

interface Mix {
  /** The strength of the line's colour. */
  line: number;
  /** How far the colour strays from the shades, which only paint can cause. */
  aside: number;
}

/** The strength of a piece of a line with the paint taken out of it, if there is any near. */
export function underPaint(
  inks: Inks,
  column: Band,
  row: Band,
  darkLines: boolean,
): number | undefined {
  const { width, height, colours, values } = inks;
  const [line, piece] = column.narrow ? [column, row] : [row, column];
  const pixelAt = (across: number, along: number): number =>
    column.narrow ? along * width + across : across * width + along;
  const mixAt = (at: number): Mix => {
    const { share, aside } = placeOf(colours[at], inks);
    return { line: strength(share * DARK, darkLines), aside };
  };
  const [first, end] = [Math.floor(line.from), Math.ceil(line.to)];
  const limit = Math.min(column.narrow ? width : height, end + REACH);
  const places = coreOf(piece);

  // The purest pixel of each paint, of which there may be two: a mark and a solution.
  let purest: Map<number, Mix> | undefined;
  for (const along of places) {
    for (let across = Math.max(0, first - REACH); across < limit; across++) {
      const at = pixelAt(across, along);
      if (values[at] <= DARK) continue;
      const mix = mixAt(at);
      purest ??= new Map();
      if (mix.aside > (purest.get(values[at])?.aside ?? 0)) purest.set(values[at], mix);
    }
  }
  if (!purest) return undefined;

  const paints = [...purest.values()];
  const unmixed = ({ line, aside }: Mix): number =>
    Math.min(...paints.map((paint) => line - (paint.line * aside) / paint.aside));
  const middle =
    line.to - line.from < 3
      ? Array.from({ length: end - first }, (_, i) => first + i)
      : coreOf(line);
  const strongest = (along: number): number =>
    Math.max(...middle.map((across) => unmixed(mixAt(pixelAt(across, along)))));
  return quantile(places.map(strongest), 0.4);
}
