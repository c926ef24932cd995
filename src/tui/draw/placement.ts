// Where a board lies on the screen, and which tile is where. Worked out before anything is drawn.
import { tileAt, type Grid } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { centred, isInside, type Box } from './canvas';

export interface Placement {
  /** The tiles in view. */
  view: Box;
  /** Where they are on the screen. */
  box: Box;
  /** For large tiles: the height of even and of odd rows. Columns are twice as wide. */
  pitch?: [even: number, odd: number];
}

/** Rows for a pair of tiles, at most. Beyond it, a small maze looks no better. */
const LARGEST_PAIR = 6;
/** Tiles are enlarged only in an area of at least this size. */
const LARGE_AREA = { width: 96, height: 27 };

/** How many rows the tiles before an index take. */
function edgeOf([even, odd]: [number, number], index: number): number {
  return Math.ceil(index / 2) * even + Math.floor(index / 2) * odd;
}

/** Tiles of two columns and one row. */
export function placeTiles(area: Box, view: Box): Placement {
  return { view, box: centred(area, 2 * view.width, view.height) };
}

/** The largest tiles that fit, for a board that would fill under half of a large area. */
export function placeLargeTiles(area: Box, grid: Grid): Placement | undefined {
  const { width, height } = grid;
  if (area.width < LARGE_AREA.width || area.height < LARGE_AREA.height) return undefined;
  if (4 * width * height >= area.width * area.height) return undefined;
  return placeLargest(area, grid);
}

/** The whole board at the largest size above the usual that fits, if any does. */
export function placeLargest(area: Box, { width, height, tiles }: Grid): Placement | undefined {
  // With odd sides and a border, the even rows and columns are mostly walls, and may be the thinner.
  const step = width % 2 === 1 && height % 2 === 1 && isSolid(tiles[0]) ? 1 : 2;
  // Without a border, it needs room for a line round it.
  const margin = isSolid(tiles[0]) ? 0 : 2;
  for (let pair = LARGEST_PAIR; pair > 2; pair -= step) {
    const pitch: [number, number] = [pair >> 1, (pair + 1) >> 1];
    const box = centred(area, 2 * edgeOf(pitch, width), edgeOf(pitch, height));
    if (box.width + margin <= area.width && box.height + margin <= area.height)
      return { view: { x: 0, y: 0, width, height }, box, pitch };
  }
  return undefined;
}

/** The part of the screen that shows the tile in a column and a row. */
export function boxOfTile({ view, box, pitch = [1, 1] }: Placement, x: number, y: number): Box {
  return {
    x: box.x + 2 * edgeOf(pitch, x - view.x),
    y: box.y + edgeOf(pitch, y - view.y),
    width: 2 * pitch[(x - view.x) % 2],
    height: pitch[(y - view.y) % 2],
  };
}

/** The tile at a place on the screen. */
export function tileUnder(
  placement: Placement,
  grid: Grid,
  x: number,
  y: number,
): number | undefined {
  const { view, box, pitch } = placement;
  if (!isInside(box, x, y)) return undefined;
  const indexAt = (offset: number, tiles: number, cells: number, unit: number): number => {
    if (!pitch) return Math.floor((offset * tiles) / cells);
    const [at, pair] = [Math.floor(offset / unit), pitch[0] + pitch[1]];
    return 2 * Math.floor(at / pair) + Number(at % pair >= pitch[0]);
  };
  return tileAt(grid, {
    x: view.x + indexAt(x - box.x, view.width, box.width, 2),
    y: view.y + indexAt(y - box.y, view.height, box.height, 1),
  });
}
