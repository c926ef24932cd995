// The spacing of a grid. Along each axis, the edges from light to dark recur at a steady period,
// and so do those from dark to light. The two series differ by the thickness of a thin wall or a
// rule, and coincide where the tiles are plain blocks.
import type { Work } from '../../maze/work';
import { DARK, type Inks } from './inks';
import { quantile, type Rect } from './pixels';

/** A line across the picture along which the shade changes. */
interface Edge {
  at: number;
  weight: number;
  /** Whether the change is, somewhere, too great for noise or a rule. */
  sharp: boolean;
}

export interface Edges {
  from: number;
  to: number;
  /** From light to dark. */
  rises: Edge[];
  falls: Edge[];
}

export interface Rhythm {
  edges: Edges;
  period: number;
  /** Where one of the rises lies. */
  phase: number;
  /** From a rise to the next fall. */
  dark: number;
}

/** The pixels of one row, or one column, of tiles. */
export interface Band {
  from: number;
  to: number;
  /** Whether it is one of the narrower kind, where two widths alternate. */
  narrow: boolean;
}

/** Steps in shade up to this are noise. */
const NOISE = 8;
/** How well the edges must keep to a period, where 1 is exactly. */
const MIN_FIT = 0.72;
const MAX_RHYTHMS = 4;

/** The edges between columns, and those between rows. */
export function* findEdges({ width, values }: Inks, rect: Rect): Work<[Edges, Edges]> {
  const { left, top, right, bottom } = rect;
  const [across, down] = [right - left, bottom - top].map((length) => ({
    sums: new Int32Array(2 * length),
    sharp: new Uint8Array(2 * length),
  }));
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * width + left; x < right; x++, at++) {
      const value = values[at];
      if (value > DARK) continue;
      if (x > left) addStep(across, x - left, values[at - 1], value);
      if (y > top) addStep(down, y - top, values[at - width], value);
    }
    if (y % 64 === 0) yield (y - top) / (bottom - top);
  }
  return [edgesOf(across, left), edgesOf(down, top)];
}

/** Rises are kept at even indexes, and falls at odd ones. */
interface Steps {
  sums: Int32Array;
  sharp: Uint8Array;
}

function addStep(steps: Steps, place: number, before: number, value: number): void {
  const size = Math.abs(value - before);
  if (size <= NOISE || before > DARK) return;
  const index = 2 * place + (value > before ? 0 : 1);
  steps.sums[index] += size;
  if (size > 0.45 * DARK) steps.sharp[index] = 1;
}

function edgesOf({ sums, sharp }: Steps, from: number): Edges {
  const length = sums.length / 2;
  const [rises, falls] = [0, 1].map((kind) => {
    const own = sums.filter((_, index) => index % 2 === kind);
    // Grain adds about the same to every line.
    const grain = quantile(own, 0.25);
    const sum = (place: number): number => Math.max(0, (own[place] ?? 0) - grain);
    const peaks: Edge[] = [];
    for (let place = 0; place < length; place++) {
      const [before, here, after] = [sum(place - 1), sum(place), sum(place + 1)];
      if (here <= before || here < after) continue;
      // A soft edge is spread over its neighbours, which place it within the pixel.
      const total = before + here + after;
      peaks.push({
        at: from + place + (after - before) / total,
        weight: total,
        sharp: sharp[2 * place + kind] === 1,
      });
    }
    const most = peaks.reduce((max, { weight }) => Math.max(max, weight), 0);
    return peaks.filter((peak) => peak.sharp || peak.weight > most / 30);
  });
  return { from, to: from + length, rises, falls };
}

/** The periods that the edges keep to, longest first. A pixel a tile always fits, and comes last. */
export function rhythmsOf(edges: Edges): Rhythm[] {
  const length = edges.to - edges.from;
  const step = 1 / (8 * length);
  const [rises, falls] = [edges.rises, edges.falls].map((series) => new Spectrum(series, step));
  const found: Rhythm[] = [];
  let [earlier, last] = [1, 0];
  for (let i = 1; i * step < 0.52 && found.length < MAX_RHYTHMS; i++) {
    const fit = (rises.next() + falls.next()) / (rises.total + falls.total);
    if (i > 7 && last > MIN_FIT && last >= earlier && last > fit) {
      const offset = (fit - earlier) / (2 * (2 * last - fit - earlier));
      found.push(rhythmAt(edges, Math.max(2, 1 / ((i - 1 + offset) * step))));
    }
    [earlier, last] = [last, fit];
  }
  return [...found, { edges, period: 1, phase: 0, dark: 0 }];
}

/** Rhythms for the columns and for the rows, largest first. Only the first may have oblong tiles. */
export function rhythmPairs([across, down]: Edges[]): [Rhythm, Rhythm][] {
  const others = rhythmsOf(down);
  const pairs = rhythmsOf(across).flatMap((a) => others.map((b): [Rhythm, Rhythm] => [a, b]));
  const sizeOf = (rhythm: Rhythm): number => rhythm.period / (isSlim(rhythm) ? 1 : 2);
  const ratio = (pair: Rhythm[]): number =>
    Math.max(...pair.map(sizeOf)) / Math.min(...pair.map(sizeOf));
  const area = ([a, b]: Rhythm[]): number => a.period * b.period;
  return pairs
    .filter((pair) => ratio(pair) < 2.6)
    .sort((a, b) => area(b) - area(a))
    .filter(
      (pair, i) =>
        i === 0 || ratio(pair) < 1.1 || Math.abs(pair[0].period / pair[1].period - 1) < 0.1,
    );
}

/** How strongly a series of edges recurs, at one frequency after another. */
class Spectrum {
  readonly total: number;
  /** For each edge: its arrow, and the turn that the next frequency gives it. */
  private readonly arrows: Float64Array;

  constructor(series: Edge[], step: number) {
    this.total = series.reduce((sum, { weight }) => sum + Math.sqrt(weight), 0);
    this.arrows = Float64Array.from(
      series.flatMap(({ at, weight }) => {
        const turn = 2 * Math.PI * at * step;
        return [Math.sqrt(weight), 0, Math.cos(turn), Math.sin(turn)];
      }),
    );
  }

  next(): number {
    const { arrows } = this;
    let x = 0;
    let y = 0;
    for (let i = 0; i < arrows.length; i += 4) {
      const turned = arrows[i] * arrows[i + 2] - arrows[i + 1] * arrows[i + 3];
      y += arrows[i + 1] = arrows[i] * arrows[i + 3] + arrows[i + 1] * arrows[i + 2];
      x += arrows[i] = turned;
    }
    return Math.hypot(x, y);
  }
}

function rhythmAt(edges: Edges, period: number): Rhythm {
  const [rise, fall] = [edges.rises, edges.falls].map((series) => {
    const sum = (part: (angle: number) => number): number =>
      series.reduce((all, { at, weight }) => all + weight * part((2 * Math.PI * at) / period), 0);
    return series.length
      ? (Math.atan2(sum(Math.sin), sum(Math.cos)) * period) / (2 * Math.PI)
      : undefined;
  });
  const phase = rise ?? fall ?? 0;
  return { edges, period, phase, dark: ((fall ?? phase) - phase + period) % period };
}

/** The width of the narrower of the two kinds of band. It is about 0 between plain blocks. */
export function narrowWidth({ period, dark }: Rhythm): number {
  return Math.min(dark, period - dark);
}

/** Whether the narrow bands are rules, thin walls or nothing, and so no blocks. */
export function isSlim(rhythm: Rhythm): boolean {
  return narrowWidth(rhythm) < 0.3 * rhythm.period;
}

/** The bands of both widths that lie in the picture, each moved onto the edges that are near it. */
export function bandsOf({ edges, period, phase, dark }: Rhythm): Band[] {
  const reach = period === 1 ? 0.5 : Math.max(0.7, period / 10);
  const [rise, fall] = [edges.rises, edges.falls].map((series) => snapper(series, reach, period));
  const bands: Band[] = [];
  const add = (
    from: number,
    to: number,
    narrow: boolean,
    snap: typeof rise,
    snapEnd = snap,
  ): void => {
    const [start, end] = [snap(from), snapEnd(to)];
    const band = {
      from: Math.max(edges.from, start ?? from),
      to: Math.min(edges.to, end ?? to),
      narrow,
    };
    const inside = Math.min(edges.to, to) - Math.max(edges.from, from);
    // An outer wall may be cut short by the picture's edge.
    if (inside > (narrow ? 0.2 : 0.55) * (to - from) || (narrow && inside >= 0 && to === from))
      bands.push(band);
  };
  const first = Math.floor((edges.from - phase) / period) - 1;
  for (let i = first; phase + i * period < edges.to; i++) {
    const at = phase + i * period;
    add(at, at + dark, dark <= period / 2, rise, fall);
    add(at + dark, at + period, dark > period / 2, fall, rise);
  }
  return bands;
}

/** Finds the heaviest edge within reach of a place. */
function snapper(
  series: Edge[],
  reach: number,
  period: number,
): (at: number) => number | undefined {
  const byPixel = new Map(series.map((edge) => [Math.round(edge.at), edge]));
  return (at) => {
    let best: Edge | undefined;
    for (
      let pixel = Math.floor(at - reach);
      period > 1 && pixel <= Math.ceil(at + reach);
      pixel++
    ) {
      const edge = byPixel.get(pixel);
      if (edge && Math.abs(edge.at - at) <= reach && edge.weight > (best?.weight ?? 0)) best = edge;
    }
    return best?.at;
  };
}

/** Whether a sharp edge runs through the middle of a band. */
export function hasStrayEdge({ rises, falls }: Edges, bands: Band[]): boolean {
  const inside = new Set<number>();
  for (const { from, to } of bands) {
    const slack = Math.max(2, (to - from) / 6);
    for (let pixel = Math.ceil(from + slack); pixel <= to - slack; pixel++) inside.add(pixel);
  }
  return [...rises, ...falls].some(
    ({ at, weight, sharp }) => sharp && weight > 2 * DARK && inside.has(Math.round(at)),
  );
}
