// Finds the regular spacings that the edges in a picture keep to.
import type { Box, Mask } from '../mask';
import { difference, type Pixels } from './colour';

/** The share of the walls' edges that must lie on a lattice's lines. */
const ON_LATTICE = 0.85;
const MAX_LATTICES = 4;

/** Along one axis: walls begin at `origin` plus a multiple of `period`, and end `thickness` later. */
export interface Lattice {
  period: number;
  origin: number;
  thickness: number;
}

/** How much edge there is at each position. */
type Edges = { at: number; count: number }[];

/** The lattices of some walls, across and down, the coarsest first. */
export function latticesOfWalls({ width, height, data }: Mask, box: Box): Lattice[][] {
  const [leftSides, rightSides] = [0, 1].map(() => new Int32Array(width));
  const [tops, bottoms] = [0, 1].map(() => new Int32Array(height));
  // The box's own sides are left out, since an outer wall is often thicker than the others.
  for (let y = box.top + 1; y < box.bottom; y++) {
    for (let x = box.left + 1, at = y * width + x; x < box.right; x++, at++) {
      if (data[at] !== data[at - 1]) (data[at] ? leftSides : rightSides)[x]++;
      if (data[at] !== data[at - width]) (data[at] ? tops : bottoms)[y]++;
    }
  }
  const along = (begins: Edges, ends: Edges, span: number): Lattice[] =>
    latticesOf(begins, ends, span, 0.55)
      .filter(
        ({ period, origin, thickness }) =>
          fitOf(begins, period, origin).share >= ON_LATTICE &&
          fitOf(ends, period, origin + thickness).share >= ON_LATTICE,
      )
      .slice(0, MAX_LATTICES);
  return [
    along(edgesIn(leftSides), edgesIn(rightSides), box.right - box.left),
    along(edgesIn(tops), edgesIn(bottoms), box.bottom - box.top),
  ];
}

/** The best few lattices of the edges between any colours, some of which a window or a caption may have. */
export function latticesOfColours({
  width,
  height,
  colours,
}: Pixels): (Lattice & { score: number })[][] {
  const [across, down] = [new Int32Array(width), new Int32Array(height)];
  const edge = (a: number, b: number): number => (a === b ? 0 : Math.min(48, difference(a, b)));
  for (let y = 1; y < height; y++) {
    for (let x = 1, at = y * width + 1; x < width; x++, at++) {
      across[x] += edge(colours[at], colours[at - 1]);
      down[y] += edge(colours[at], colours[at - width]);
    }
  }
  return [across, down].map((counts) => {
    const edges = peaksIn(counts);
    return latticesOf(edges, edges, counts.length, 0.25)
      .map((lattice) => ({ ...lattice, ...fitOf(edges, lattice.period, lattice.origin) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_LATTICES);
  });
}

function edgesIn(counts: Int32Array): Edges {
  return Array.from(counts, (count, at) => ({ at, count })).filter(({ count }) => count > 0);
}

/** What stands above the grain of a picture. The long edges of a frame count for less. */
function peaksIn(counts: Int32Array): Edges {
  const peaks = counts.map((here, at) => {
    const base = Math.min(...counts.subarray(Math.max(0, at - 3), at + 4));
    return here > counts[at - 1] && here >= counts[at + 1] ? here - base : 0;
  });
  const least = Math.max(...peaks) / 20;
  return edgesIn(peaks.map((count) => (count > least ? count ** 0.65 : 0)));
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

/** Every period at which the edges meet with at least some strength, the coarsest first. */
function latticesOf(begins: Edges, ends: Edges, span: number, least: number): Lattice[] {
  if (begins.length === 0 || ends.length === 0) return [];
  const found: Lattice[] = [];
  // The strongest edges are enough to rule out most frequencies.
  const few = begins.toSorted((a, b) => b.count - a.count).slice(0, 100);
  const strength = (frequency: number): number =>
    wrap(begins, frequency).strength + wrap(ends, frequency).strength;
  const step = 1 / (4 * span);
  for (let guess = 1.5 / span; guess < 0.5 + step; guess += step) {
    if (wrap(few, guess).strength < least) continue;
    const [before, here, after] = [guess - step, guess, guess + step].map(strength);
    if (here < before || here <= after) continue;
    // The top of a parabola through the three.
    const frequency = Math.min(
      0.5,
      guess + (step * (after - before)) / (2 * (2 * here - before - after)),
    );
    const period = 1 / frequency;
    const [origin, end] = [begins, ends].map((edges) => wrap(edges, frequency).phase);
    found.push({ period, origin, thickness: (end - origin + period) % period });
  }
  return found;
}

/**
 * `share` is that of the edges that lie on the lines. `score` leaves out those that would by
 * chance, and is lower if some lines have no edge, as in a lattice that is too fine.
 */
function fitOf(edges: Edges, period: number, phase: number): { share: number; score: number } {
  const slack = Math.min(period / 4, Math.max(1.1, period / 14));
  const lines = new Set<number>();
  let [near, total] = [0, 0];
  for (const { at, count } of edges) {
    const line = Math.round((at - phase) / period);
    total += count;
    if (Math.abs(at - phase - line * period) > slack) continue;
    near += count;
    lines.add(line);
  }
  const used = lines.size / (Math.max(...lines) - Math.min(...lines) + 1);
  return { share: near / total, score: (near / total - (2 * slack) / period) * used };
}
