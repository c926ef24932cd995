// The columns and rows of tiles that a picture may be cut into.
import { MAX_SIDE, type Position } from '../../maze/maze';
import { extentOf, thicknessOf, type Box } from '../mask';
import { findLattices, type Lattice } from './lattice';
import type { Scene } from './scene';

export interface Layout {
  columns: Band[];
  rows: Band[];
}

/** The pixels of one column or row of tiles. A line lies between cells, and holds thin walls. */
export interface Band {
  from: number;
  to: number;
  isLine: boolean;
}

/** Equal bands, if the walls are blocks: they begin and end on about the same lines. */
function blockBands(
  { period, origin, thickness }: Lattice,
  from: number,
  to: number,
): Band[] | undefined {
  const overlap = thickness < period / 2 ? thickness : thickness - period;
  const isHalved = Math.abs(thickness - period / 2) <= period / 12;
  if (!isHalved && Math.abs(overlap) > period / 4) return undefined;
  const side = isHalved ? period / 2 : period;
  // Under two pixels, only tiles of exactly one can be told from any other spacing.
  if (side < 1.9 && period !== 1) return undefined;
  const first = origin + (isHalved ? thickness - side : overlap) / 2;
  const [start, end] = [from, to].map((at) => Math.round((at - first) / side));
  return Array.from({ length: end - start }, (_, i) => ({
    from: Math.round(first + (start + i) * side),
    to: Math.round(first + (start + i + 1) * side),
    isLine: false,
  }));
}

/** Lines and cells in turn, with a line at each end. */
function lineBands({ period, origin, thickness }: Lattice, from: number, to: number): Band[] {
  const start = Math.floor((from - origin) / period + 0.4);
  const end = Math.ceil((to - origin - thickness) / period - 0.4);
  const edge = (i: number): number =>
    Math.round(origin + (start + (i >> 1)) * period + (i % 2) * thickness);
  return Array.from({ length: 2 * (end - start) + 1 }, (_, i) => ({
    from: edge(i),
    to: i % 2 === 0 ? Math.max(edge(i) + 1, edge(i + 1)) : edge(i + 1),
    isLine: i % 2 === 0,
  }));
}

export const sideOf = (bands: Band[]): number =>
  (bands[bands.length - 1].to - bands[0].from) / bands.length;

function isHarmonic({ period }: Lattice, all: Lattice[]): boolean {
  const ratios = all.map((other) => other.period / period);
  return (
    period > 1 && ratios.some((ratio) => ratio > 1.5 && Math.abs(ratio - Math.round(ratio)) < 0.05)
  );
}

/** The grids worth drawing back, the coarsest first. With `mustFill`, they fit the area exactly. */
export function findLayouts(
  { walls, passage, isCrisp }: Pick<Scene, 'walls' | 'passage' | 'isCrisp'>,
  area: Box,
  mustFill: boolean,
): Layout[] {
  const [across, down] = findLattices(walls, area);
  // Any picture is a grid of its pixels, so that is for mazes whose passages are as narrow.
  const thinnest = Math.min(passage, thicknessOf(walls, 1));
  const isTiny = passage <= 2 || (extentOf(area) <= 100 && passage < 6);
  if (isTiny && isCrisp)
    for (const lattices of [across, down]) lattices.push({ period: 1, origin: 0, thickness: 0 });
  const hasLines = ({ period, thickness }: Lattice): boolean =>
    Math.abs(thickness / period - 0.5) > 1 / 20 &&
    period >= 3 &&
    thickness > 0.3 &&
    period - thickness >= 1;
  const layouts: Layout[] = [];
  for (const x of across) {
    for (const y of down) {
      // A finer grid explains any picture that a coarser one does, and more junk besides.
      if (isHarmonic(x, across) && isHarmonic(y, down)) continue;
      const [columns, rows] = [
        blockBands(x, area.left, area.right),
        blockBands(y, area.top, area.bottom),
      ];
      if (columns && rows) layouts.push({ columns, rows });
      if (
        hasLines(x) &&
        hasLines(y) &&
        Math.abs(x.thickness / x.period - y.thickness / y.period) < 0.2
      )
        layouts.push({
          columns: lineBands(x, area.left, area.right),
          rows: lineBands(y, area.top, area.bottom),
        });
    }
  }
  const fills = (bands: Band[], from: number, to: number): boolean =>
    Math.max(Math.abs(bands[0].from - from), Math.abs(bands[bands.length - 1].to - to)) <=
    sideOf(bands) / 8;
  return layouts
    .filter(({ columns, rows }) =>
      [columns, rows].every(({ length }) => length >= 3 && length <= MAX_SIDE),
    )
    .filter(
      ({ columns, rows }) => Math.abs(Math.log(sideOf(columns) / sideOf(rows))) < Math.log(1.7),
    )
    .filter(
      ({ columns, rows }) =>
        !mustFill || (fills(columns, area.left, area.right) && fills(rows, area.top, area.bottom)),
    )
    .filter(({ columns }) => columns[0].isLine || thinnest < 1.6 * sideOf(columns))
    .sort((a, b) => a.columns.length * a.rows.length - b.columns.length * b.rows.length)
    .slice(0, 6);
}

/** The tile under a pixel, or the nearest to it. */
export function tileUnder({ columns, rows }: Layout, { x, y }: Position): Position {
  return { x: bandAt(columns, x), y: bandAt(rows, y) };
}

function bandAt(bands: Band[], at: number): number {
  let index = Math.max(
    0,
    Math.min(bands.length - 1, Math.floor((at - bands[0].from) / sideOf(bands)) + 2),
  );
  while (index > 0 && bands[index].from > at) index--;
  return index;
}

export function pixelsOf({ columns, rows }: Layout, { left, top, right, bottom }: Box): Box {
  return {
    left: columns[left].from,
    top: rows[top].from,
    right: columns[right - 1].to,
    bottom: rows[bottom - 1].to,
  };
}
