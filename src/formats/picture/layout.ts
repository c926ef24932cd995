// The columns and rows of tiles that a picture may be cut into.
import { MAX_SIDE, positionOf, type Position } from '../../maze/maze';
import { boxAt, boxOf, centreOf, encloses, extentOf, grow, type Box } from '../mask';
import { type Lattice } from './lattice';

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

/** Equal bands. One that is partly cropped away still counts. */
function blockBands({ period, origin }: Lattice, from: number, to: number): Band[] {
  const start = Math.floor((from - origin) / period + 0.35);
  const end = Math.ceil((to - origin) / period - 0.35);
  return Array.from({ length: end - start }, (_, i) => ({
    from: Math.round(origin + (start + i) * period),
    to: Math.round(origin + (start + i + 1) * period),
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

export const isThin = ({ columns }: Layout): boolean => columns[0].isLine;

const stretchOf = ({ columns, rows }: Layout): number =>
  Math.max(sideOf(columns) / sideOf(rows), sideOf(rows) / sideOf(columns));

const isBoard = ({ columns, rows }: Layout): boolean =>
  Math.min(columns.length, rows.length) >= 3 && Math.max(columns.length, rows.length) <= MAX_SIDE;

/** The grids of equal tiles that are worth trying, the likeliest first. Tiles are mostly square. */
export function blockLayouts(
  area: Box,
  [across, down]: (Lattice & { score: number })[][],
): Layout[] {
  const layouts = across.flatMap((x) =>
    down.map((y) => {
      const layout = {
        columns: blockBands(x, area.left, area.right),
        rows: blockBands(y, area.top, area.bottom),
      };
      return {
        ...layout,
        score: x.score + y.score - (isBoard(layout) && stretchOf(layout) > 1.1 ? 0.25 : 0),
      };
    }),
  );
  return layouts
    .filter((layout) => isBoard(layout) && stretchOf(layout) < 2.25 && layout.score > 0.15)
    .sort((a, b) => b.score - a.score)
    .slice(0, 3);
}

/** The same for cells with lines between them, the coarsest first. `stroke` is how thick the walls are. */
export function lineLayouts(area: Box, [across, down]: Lattice[][], stroke: number): Layout[] {
  // A finer grid explains any picture that a coarser one does, and more junk besides.
  const isHarmonic = ({ period }: Lattice, all: Lattice[]): boolean =>
    all.some(
      (other) =>
        other.period > 1.5 * period && Math.abs(((other.period / period + 0.5) % 1) - 0.5) < 0.05,
    );
  const wallShare = ({ period, thickness }: Lattice): number => thickness / period;
  const hasLines = ({ period, thickness }: Lattice): boolean =>
    thickness > 0.3 &&
    period - thickness > 0.9 &&
    stroke < thickness + period / 2 &&
    (thickness < 0.45 * period || extentOf(area) > 6 * period);
  const layouts: Layout[] = [];
  for (const x of across.filter(hasLines))
    for (const y of down.filter(hasLines))
      if (
        !(isHarmonic(x, across) && isHarmonic(y, down)) &&
        Math.abs(wallShare(x) - wallShare(y)) < 0.2
      )
        layouts.push({
          columns: lineBands(x, area.left, area.right),
          rows: lineBands(y, area.top, area.bottom),
        });
  return layouts
    .filter((layout) => isBoard(layout) && stretchOf(layout) < 1.7)
    .sort((a, b) => a.columns.length * a.rows.length - b.columns.length * b.rows.length)
    .slice(0, 4);
}

/** Square tiles of `side` pixels. */
export function evenLayout({ left, top, right, bottom }: Box, side: number): Layout {
  const bands = (from: number, to: number): Band[] =>
    Array.from({ length: Math.ceil((to - from) / side) }, (_, i) => ({
      from: from + i * side,
      to: Math.min(to, from + (i + 1) * side),
      isLine: false,
    }));
  return { columns: bands(left, right), rows: bands(top, bottom) };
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

/** The pixels that all the tiles cover. */
export function coveredBy(layout: Layout): Box {
  return pixelsOf(layout, boxOf({ width: layout.columns.length, height: layout.rows.length }));
}

export function boxOfTile(layout: Layout, tile: number): Box {
  return pixelsOf(
    layout,
    boxAt(positionOf({ width: layout.columns.length, height: layout.rows.length }, tile)),
  );
}

/** The pixel in the middle of a tile. */
export function middleOf(layout: Layout, tile: Position): Position {
  return centreOf(pixelsOf(layout, boxAt(tile)));
}

/** Whether the tiles end just where an area does. */
export function fills(layout: Layout, area: Box): boolean {
  const [covered, slack] = [coveredBy(layout), sideOf(layout.columns) / 8];
  return encloses(grow(area, slack), covered) && encloses(grow(covered, slack), area);
}
