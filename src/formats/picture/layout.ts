// The columns and rows of tiles that a picture may be cut into.
import { positionOf, type Position } from '../../maze/maze';
import { boxAt, boxOf, centreOf, heightOf, widthOf, type Box } from '../mask';
import { type Lattice } from './grid/lattice';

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
function blockBands({ period, origin, thickness }: Lattice, from: number, to: number): Band[] {
  const overlap = thickness < period / 2 ? thickness : thickness - period;
  const isHalved = Math.abs(thickness - period / 2) <= period / 12;
  const side = isHalved ? period / 2 : period;
  if (side < 1.9 || (!isHalved && Math.abs(overlap) > period / 4)) return [];
  const first = origin + (isHalved ? thickness - side : overlap) / 2;
  // A tile that is partly cropped away still counts.
  const [start, end] = [
    Math.floor((from - first) / side + 0.35),
    Math.ceil((to - first) / side - 0.35),
  ];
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

export const stretchOf = ({ columns, rows }: Layout): number =>
  Math.max(sideOf(columns) / sideOf(rows), sideOf(rows) / sideOf(columns));

export const isThin = ({ columns }: Layout): boolean => columns[0].isLine;

/** Whether a tile lies between the lines of a grid, where walls take the even rows and columns. */
export const isCell = ({ x, y }: Position): boolean => x % 2 === 1 && y % 2 === 1;

/** The grids worth drawing back, the coarsest first. `stroke` is how thick the walls are. */
export function layoutsOver(area: Box, [across, down]: Lattice[][], stroke: number): Layout[] {
  // A finer grid explains any picture that a coarser one does, and more junk besides.
  const isHarmonic = ({ period }: Lattice, all: Lattice[]): boolean =>
    all.some(
      (other) =>
        other.period > 1.5 * period && Math.abs(((other.period / period + 0.5) % 1) - 0.5) < 0.05,
    );
  // A coarser spacing that holds over several of its periods is no chance fit.
  const isSliced = (lattice: Lattice, all: Lattice[], span: number): boolean =>
    isHarmonic(
      lattice,
      all.filter(({ period }) => period > 2.5 * lattice.period && span > 4 * period),
    );
  const wallShare = ({ period, thickness }: Lattice): number => thickness / period;
  const hasLines = (lattice: Lattice): boolean =>
    Math.abs(wallShare(lattice) - 0.5) > 0.05 &&
    lattice.period >= 3 &&
    lattice.thickness > 0.3 &&
    lattice.period - lattice.thickness >= 1 &&
    stroke < lattice.thickness + lattice.period / 2;
  const layouts: Layout[] = [];
  for (const x of across) {
    for (const y of down) {
      if (isHarmonic(x, across) && isHarmonic(y, down)) continue;
      const mayBeSlices = isHarmonic(x, across) || isHarmonic(y, down);
      if (isSliced(x, across, widthOf(area)) || isSliced(y, down, heightOf(area))) continue;
      const areLines = hasLines(x) && hasLines(y) && Math.abs(wallShare(x) - wallShare(y)) < 0.2;
      for (const bands of areLines ? [blockBands, lineBands] : [blockBands]) {
        const [columns, rows] = [bands(x, area.left, area.right), bands(y, area.top, area.bottom)];
        const count = Math.min(columns.length, rows.length);
        // Tiles may be long, as a terminal's characters are, but a few long ones fit any frame.
        const maxStretch = mayBeSlices || count < 7 ? 1.7 : 3.3;
        if (count >= 3 && stretchOf({ columns, rows }) < maxStretch)
          layouts.push({ columns, rows });
      }
    }
  }
  // Few walls may fit several grids. Square tiles are the likeliest, unless they are slices of long ones.
  const rankOf = (layout: Layout): number =>
    layout.columns.length * layout.rows.length * Math.min(stretchOf(layout) ** 1.5, 1.9);
  return layouts.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, 6);
}

/** Square tiles of `side` pixels. `round` says whether a part of one counts. */
export function evenLayout(
  { left, top, right, bottom }: Box,
  side: number,
  round: (count: number) => number = Math.ceil,
): Layout {
  const bands = (from: number, to: number): Band[] =>
    Array.from({ length: round((to - from) / side) }, (_, i) => ({
      from: Math.round(from + i * side),
      to: Math.min(to, Math.round(from + (i + 1) * side)),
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
