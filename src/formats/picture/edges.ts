// The straight lines across a picture along which its shade changes.
import type { Work } from '../../maze/work';
import { DARK, type Inks } from './inks';
import { quantile } from './pixels';
import type { Rect } from './rects';

export interface Edge {
  at: number;
  weight: number;
  /** Whether the change is, somewhere, too great for noise or a rule. */
  sharp: boolean;
}

/** Along one axis, which runs between `from` and `to`. */
export interface Edges {
  from: number;
  to: number;
  /** From light to dark. */
  rises: Edge[];
  falls: Edge[];
}

/** For each line between two pixels, at twice its place for rises and one further for falls. */
interface Steps {
  sums: Int32Array;
  sharp: Uint8Array;
}

/** Steps in shade up to this are noise. */
const NOISE = 8;
const SHARP = 0.45 * DARK;

/** The edges between columns, and those between rows. */
export function* findEdges({ width, values }: Inks, rect: Rect): Work<Edges[]> {
  const { left, top, right, bottom } = rect;
  const [across, down] = [right - left, bottom - top].map((length) => ({
    sums: new Int32Array(2 * length),
    sharp: new Uint8Array(2 * length),
  }));
  // JPEG rings a mark with dark specks.
  const isNearPaint = (at: number): boolean =>
    [-2, -1, 0, 1, 2].some((dy) =>
      [-2, -1, 0, 1, 2].some((dx) => values[at + dy * width + dx] > DARK),
    );
  const addStep = (steps: Steps, place: number, before: number, at: number): void => {
    const size = Math.abs(values[at] - before);
    if (size <= NOISE || before > DARK) return;
    const index = 2 * place + (values[at] > before ? 0 : 1);
    steps.sums[index] += size;
    if (size > SHARP && !steps.sharp[index] && !isNearPaint(at)) steps.sharp[index] = 1;
  };
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * width + left; x < right; x++, at++) {
      const value = values[at];
      if (value > DARK) continue;
      if (x > left && values[at - 1] !== value) addStep(across, x - left, values[at - 1], at);
      if (y > top && values[at - width] !== value) addStep(down, y - top, values[at - width], at);
    }
    if (y % 64 === 0) yield (y - top) / (bottom - top);
  }
  return [edgesOf(across, left), edgesOf(down, top)];
}

function edgesOf({ sums, sharp }: Steps, from: number): Edges {
  const length = sums.length / 2;
  const [rises, falls] = [0, 1].map((kind) => {
    const own = sums.filter((_, index) => index % 2 === kind);
    // Grain adds about the same to every line.
    const grain = quantile(own, 0.25);
    const sum = (place: number): number => Math.max(0, (own[place] ?? 0) - grain);
    const least = own.reduce((most, each) => Math.max(most, each)) / 30;
    const peaks: Edge[] = [];
    for (let place = 0; place < length; place++) {
      const [before, here, after] = [sum(place - 1), sum(place), sum(place + 1)];
      if (here <= before || here < after) continue;
      const weight = before + here + after;
      const isSharp = sharp[2 * place + kind] === 1;
      // JPEG and rescaling leave faint echoes beside an edge.
      const isEcho = sums
        .subarray(Math.max(0, 2 * place - 8), 2 * place + 10)
        .some((near) => near > 5 * weight);
      // A soft edge is spread over its neighbours, which place it within the pixel.
      if (isSharp || (weight > least && !isEcho))
        peaks.push({ at: from + place + (after - before) / weight, weight, sharp: isSharp });
    }
    return peaks;
  });
  return { from, to: from + length, rises, falls };
}
