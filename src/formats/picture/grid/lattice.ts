// Finds the regular spacings that the edges of a picture's walls keep to.
import { heightOf, widthOf, type Box, type Mask } from '../../mask';

/** The share of the edges that must lie on a lattice's lines. */
const ON_LATTICE = 0.85;
/** The same, for a spacing that holds along the other axis. */
const MOSTLY = 0.75;
const MAX_LATTICES = 4;

/** Along one axis: walls begin at `origin` plus a multiple of `period`, and end `thickness` later. */
export interface Lattice {
  period: number;
  origin: number;
  thickness: number;
}

/** How many edges there are at a position. */
type Edges = { at: number; count: number }[];

/** The lattices across and down, the coarsest first. */
export function findLattices(walls: Mask, box: Box): Lattice[][] {
  const [leftSides, rightSides, tops, bottoms] = sidesIn(walls, box);
  const axes = [
    { begins: leftSides, ends: rightSides, span: widthOf(box) },
    { begins: tops, ends: bottoms, span: heightOf(box) },
  ];
  const found = axes.map(({ begins, ends, span }) => latticesOf(begins, ends, span));
  // Stray edges, such as those of a toolbar, may leave one axis with only a fraction of the other's spacing.
  return axes.map(({ begins, ends }, axis) => {
    const own = found[axis];
    const coarser = found[1 - axis].find(({ period }) => period > 1.5 * own[0]?.period);
    const borrowed = coarser && latticeAt(1 / coarser.period, begins, ends, MOSTLY);
    return borrowed ? [borrowed, ...own] : own;
  });
}

/** Where shapes begin and end, across and then down. */
function sidesIn({ width, height, data }: Mask, box: Box): Edges[] {
  const [leftSides, rightSides] = [0, 1].map(() => new Int32Array(width));
  const [tops, bottoms] = [0, 1].map(() => new Int32Array(height));
  // The box's own sides are left out, since an outer wall is often thicker than the others.
  for (let y = box.top + 1; y < box.bottom; y++) {
    for (let x = box.left + 1, at = y * width + x; x < box.right; x++, at++) {
      if (data[at] !== data[at - 1]) (data[at] ? leftSides : rightSides)[x]++;
      if (data[at] !== data[at - width]) (data[at] ? tops : bottoms)[y]++;
    }
  }
  return [leftSides, rightSides, tops, bottoms].map(edgesIn);
}

function edgesIn(counts: Int32Array): Edges {
  return Array.from(counts, (count, at) => ({ at, count })).filter(({ count }) => count > 0);
}

/** Wraps the edges round a circle of one period. `strength` is 1 if they all meet, at `phase`. */
function wrap(edges: Edges, frequency: number): { strength: number; phase: number } {
  let [x, y, total] = [0, 0, 0];
  for (const { at, count } of edges) {
    x += count * Math.cos(2 * Math.PI * frequency * at);
    y += count * Math.sin(2 * Math.PI * frequency * at);
    total += count;
  }
  return {
    strength: Math.hypot(x, y) / total,
    phase: Math.atan2(y, x) / (2 * Math.PI * frequency),
  };
}

function latticesOf(begins: Edges, ends: Edges, span: number): Lattice[] {
  if (begins.length === 0 || ends.length === 0) return [];
  const found: Lattice[] = [];
  // The strongest few hundred edges are enough to rule out most frequencies.
  const few = begins.toSorted((a, b) => b.count - a.count).slice(0, 200);
  const strength = (frequency: number): number =>
    wrap(begins, frequency).strength + wrap(ends, frequency).strength;
  const step = 1 / (4 * span);
  for (let guess = 1.5 / span; guess < 0.5 + step && found.length < MAX_LATTICES; guess += step) {
    if (wrap(few, guess).strength < 0.55) continue;
    const [before, here, after] = [guess - step, guess, guess + step].map(strength);
    if (here < before || here <= after) continue;
    // The top of a parabola through the three.
    const frequency = Math.min(
      0.5,
      guess + (step * (after - before)) / (2 * (2 * here - before - after)),
    );
    const lattice = latticeAt(frequency, begins, ends, ON_LATTICE);
    if (lattice) found.push(lattice);
  }
  return found;
}

function latticeAt(
  frequency: number,
  begins: Edges,
  ends: Edges,
  least: number,
): Lattice | undefined {
  const period = 1 / frequency;
  const [origin, end] = [begins, ends].map((edges) => wrap(edges, frequency).phase);
  return Math.min(shareOn(begins, period, origin), shareOn(ends, period, end)) >= least
    ? { period, origin, thickness: (end - origin + period) % period }
    : undefined;
}

function shareOn(edges: Edges, period: number, phase: number): number {
  const slack = Math.min(period / 4, Math.max(1.1, period / 14));
  let [near, total] = [0, 0];
  for (const { at, count } of edges) {
    const turns = (at - phase) / period;
    if (Math.abs(turns - Math.round(turns)) * period <= slack) near += count;
    total += count;
  }
  return near / total;
}
