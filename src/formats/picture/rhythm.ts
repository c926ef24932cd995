// The spacing of a grid. Along each axis, the edges from light to dark recur at a steady period,
// and so do those from dark to light. The two series differ by the thickness of a thin wall or a
// rule, and coincide where the tiles are plain blocks.
import type { Edge, Edges } from './edges';
import { DARK } from './inks';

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

/** How well the edges must keep to a period, where 1 is exactly. */
const MIN_FIT = 0.72;
const MAX_RHYTHMS = 4;

/** The periods that the edges keep to, longest first. A pixel a tile always fits, and comes last. */
function rhythmsOf(edges: Edges): Rhythm[] {
  // Faint edges count, since they may be rules. But where no period fits, they may be noise.
  const fitting = periodsOf(edges, 0.5);
  const periods = fitting.some((period) => period > 4) ? fitting : periodsOf(edges, 1.5);
  return [
    ...periods.map((period) => rhythmAt(edges, period)),
    { edges, period: 1, phase: 0, dark: 0 },
  ];
}

/** Each edge counts by a power of its weight. */
function periodsOf(edges: Edges, power: number): number[] {
  const length = edges.to - edges.from;
  const step = 1 / (8 * length);
  const [rises, falls] = [edges.rises, edges.falls].map(
    (series) => new Spectrum(series, step, power),
  );
  const found: number[] = [];
  let [earlier, last] = [1, 0];
  for (let i = 1; i * step < 0.52 && found.length < MAX_RHYTHMS; i++) {
    const fit = (rises.next() + falls.next()) / (rises.total + falls.total);
    if (i > 7 && last > MIN_FIT && last >= earlier && last > fit) {
      const offset = (fit - earlier) / (2 * (2 * last - fit - earlier));
      found.push(Math.max(2, 1 / ((i - 1 + offset) * step)));
    }
    [earlier, last] = [last, fit];
  }
  return found;
}

/** Rhythms for the columns and for the rows, largest first. Only the first may have oblong tiles. */
export function rhythmPairs([across, down]: Edges[]): Rhythm[][] {
  const others = rhythmsOf(down);
  const pairs = rhythmsOf(across).flatMap((a) => others.map((b) => [a, b]));
  const tileSide = (rhythm: Rhythm): number => rhythm.period / (isSlim(rhythm) ? 1 : 2);
  const ratio = ([a, b]: number[]): number => Math.max(a / b, b / a);
  const isSquare = (pair: Rhythm[]): boolean =>
    ratio(pair.map(tileSide)) < 1.1 || ratio(pair.map(({ period }) => period)) < 1.1;
  // Where a tile is only a pixel or two, some other period may fit by chance.
  const isOblong = (pair: Rhythm[]): boolean =>
    ratio(pair.map(tileSide)) < 2.6 && pair.every((rhythm) => tileSide(rhythm) >= 3);
  return pairs
    .filter((pair) => isSquare(pair) || isOblong(pair))
    .sort(([a, b], [c, d]) => c.period * d.period - a.period * b.period)
    .filter((pair, i) => i === 0 || isSquare(pair));
}

/** How strongly a series of edges recurs, at one frequency after another. */
class Spectrum {
  readonly total: number;
  /** For each edge: its arrow, and the turn that the next frequency gives it. */
  private readonly arrows: Float64Array;

  constructor(series: Edge[], step: number, power: number) {
    this.total = series.reduce((sum, { weight }) => sum + weight ** power, 0);
    this.arrows = Float64Array.from(
      series.flatMap(({ at, weight }) => {
        const turn = 2 * Math.PI * at * step;
        return [weight ** power, 0, Math.cos(turn), Math.sin(turn)];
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
  return narrowWidth(rhythm) < 0.345 * rhythm.period;
}

/** The bands of both widths that lie in the picture, each moved onto the edges that are near it. */
export function bandsOf(rhythm: Rhythm): Band[] {
  const { edges, period, phase, dark } = rhythm;
  const reach = period === 1 ? 0 : Math.max(0.7, period / 10);
  const [toRise, toFall] = [edges.rises, edges.falls].map((series) => snapper(series, reach));
  const lines: number[] = [];
  for (let i = Math.floor((edges.from - phase) / period); phase + (i - 1) * period < edges.to; i++)
    lines.push(toRise(phase + i * period), toFall(phase + i * period + dark));
  return lines.slice(1).flatMap((end, i) => {
    const narrow = i % 2 === 0 ? dark <= period / 2 : dark > period / 2;
    const [from, to] = [Math.max(edges.from, lines[i]), Math.min(edges.to, end)];
    // An outer wall may be cut short by the picture's edge.
    const isInside = to - from > (narrow && isSlim(rhythm) ? 0.2 : 0.55) * Math.abs(end - lines[i]);
    const isBetween = Math.min(end, lines[i]) > edges.from && Math.max(end, lines[i]) < edges.to;
    return isInside || isBetween ? [{ from, to, narrow }] : [];
  });
}

/** Moves a place onto the heaviest edge within reach. */
function snapper(series: Edge[], reach: number): (place: number) => number {
  const byPixel = new Map(series.map((edge) => [Math.round(edge.at), edge]));
  return (place) => {
    let best = { at: place, weight: 0 };
    for (let pixel = Math.floor(place - reach); pixel <= Math.ceil(place + reach); pixel++) {
      const edge = byPixel.get(pixel);
      if (edge && Math.abs(edge.at - place) <= reach && edge.weight > best.weight) best = edge;
    }
    return best.at;
  };
}

export function widthOf({ from, to }: Band): number {
  return to - from;
}

/** The pixel in the middle of a band. */
export function middleOf({ from, to }: Band): number {
  return Math.floor((from + to) / 2);
}

export function meanWidth(bands: Band[]): number {
  return (bands[bands.length - 1].to - bands[0].from) / bands.length;
}

/** For each pixel along an axis, the index of its band, or -1. */
export function bandsAt(bands: Band[], length: number): Int32Array {
  const indexes = new Int32Array(length).fill(-1);
  bands.forEach(({ from, to }, i) => indexes.fill(i, Math.round(from), Math.round(to)));
  return indexes;
}

/** Whether a sharp edge runs through the middle of a band. */
export function hasStrayEdge({ rises, falls }: Edges, bands: Band[]): boolean {
  const inside = new Set<number>();
  for (const { from, to } of bands) {
    const slack = Math.max(Math.min(2, 0.4 * (to - from)), 0.7, (to - from) / 6);
    for (let pixel = Math.ceil(from + slack); pixel <= to - slack; pixel++) inside.add(pixel);
  }
  return [...rises, ...falls].some(
    ({ at, weight, sharp }) => sharp && weight > 2 * DARK && inside.has(Math.round(at)),
  );
}
