// Where one paint lies on a maze: in spots, such as dots and arrows, or in lines, such as a solution.
import { tilesApart, type Grid } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import { finish, type Work } from '../../maze/work';
import type { Inks } from './inks';
import type { Board } from './mosaic';
import { regionsOf, spread } from './regions';
import { bandsAt, type Band } from './rhythm';

export interface Paint {
  /** The tiles that each spot stands for. */
  spots: number[][];
  /** All the tiles of each line. */
  lines: Int32Array[];
  /** The sizes, in tiles, of its separate parts, largest first. */
  sizes: number[];
  /** The most of any tile that it covers, from 0 to 1. */
  cover: number;
  /** How much of each tile it covers, unless the picture has none of it. */
  covers?: Uint8Array;
  /** Whether it lies mostly on walls. */
  isBuried: boolean;
}

/** Paint that reaches further than this many tiles is a line. */
const SPOT_REACH = 4;
/** Less of a cell than this is a smear of JPEG. */
const SPECK = 0.025;
const FULL = 255;

/** Where a `rival` covers more of a tile, this paint is taken for a smear of it. */
export function* findPaint(inks: Inks, board: Board, colour: number, rival?: Paint): Work<Paint> {
  const paint: Paint = { spots: [], lines: [], sizes: [], cover: 0, isBuried: false };
  if (inks.amounts[colour] === 0) return paint;
  const { grid, columns, rows } = board;
  const { cover, peak, onWalls } = yield* coverage(inks, board, colour, rival?.covers);
  paint.covers = cover;
  const tileArea = inks.values.length / cover.length;
  paint.isBuried = onWalls > 0.7 * inks.amounts[colour] && onWalls > 4 + tileArea / 20;
  paint.cover = peak / FULL;

  const regionsOver = (share: number): Work<Int32Array[]> =>
    regionsOf(
      grid.width,
      cover.map((each) => (each > share * peak ? 1 : 0)),
    );
  const isLine = (region: Int32Array): boolean =>
    !inks.isSheet && region.some((tile) => tilesApart(grid, tile, region[0]) > SPOT_REACH);
  const [all, bold] = [yield* regionsOver(0.2), yield* regionsOver(inks.isSheet ? 0.3 : 0.55)];
  paint.sizes = bold.map(({ length }) => length);
  // A mark on a line of its own colour counts only where it stands out.
  if (bold.some(isLine) || (all.some(isLine) && (bold.length > 2 || paint.cover < 0.3)))
    return { ...paint, lines: all.filter(isLine) };
  // A bend in a line covers more of its tile than the rest, and is no second mark.
  const seeds = new Set(bold.map((region) => region[0]));
  const joining = all.filter((region) => region.filter((tile) => seeds.has(tile)).length > 1);
  if (joining.length > 0 && !inks.isSheet) return { ...paint, lines: joining };

  const areaOf = (tile: number): number =>
    pixelsIn(columns[tile % grid.width]) * pixelsIn(rows[Math.floor(tile / grid.width)]);
  const cellArea = greatest(columns, pixelsIn) * greatest(rows, pixelsIn);
  for (const region of bold) {
    const tiles = [...region].sort((a, b) => a - b);
    const isSpeck = tiles.every((tile) => cover[tile] * areaOf(tile) < SPECK * FULL * cellArea);
    if (isSpeck && !inks.isSheet) continue;
    // A mark may spill over its tile, and one that fills a cell may fill the doors round it.
    const most = greatest(tiles, (tile) => cover[tile]);
    const boldest = tiles.filter((tile) => cover[tile] >= 0.85 * most);
    const largest = greatest(boldest, areaOf);
    paint.spots.push(boldest.filter((tile) => areaOf(tile) > 0.6 * largest));
  }
  return paint;
}

function greatest<T>(items: T[], measure: (item: T) => number): number {
  return items.reduce((most, item) => Math.max(most, measure(item)), 0);
}

function pixelsIn({ from, to }: Band): number {
  return Math.round(to) - Math.round(from);
}

/** How much of each open tile a paint covers, up to FULL, and how many of its pixels are on walls. */
function* coverage(
  { width, values }: Inks,
  { grid, columns, rows }: Board,
  colour: number,
  rival: Uint8Array | undefined,
): Work<{ cover: Uint8Array; peak: number; onWalls: number }> {
  const cover = new Uint8Array(grid.tiles.length);
  const columnAt = bandsAt(columns, width);
  const counts = new Int32Array(columns.length);
  let [peak, onWalls] = [0, 0];
  for (let row = 0; row < rows.length; row++) {
    if (row % 32 === 0) yield row / rows.length;
    const strip = values.subarray(
      Math.round(rows[row].from) * width,
      Math.round(rows[row].to) * width,
    );
    if (!strip.includes(colour)) continue;
    counts.fill(0);
    for (let at = 0; at < strip.length; at++)
      if (strip[at] === colour && columnAt[at % width] >= 0) counts[columnAt[at % width]]++;
    counts.forEach((count, column) => {
      const tile = row * grid.width + column;
      const share = count / (pixelsIn(columns[column]) * pixelsIn(rows[row]));
      if (grid.tiles[tile] === WALL) onWalls += count;
      if (grid.tiles[tile] === FLOOR && share > Math.max(0.02, (rival?.[tile] ?? 0) / FULL))
        peak = Math.max(peak, (cover[tile] = share * FULL));
    });
  }
  return { cover, peak, onWalls };
}

/** The two tiles of a line that lie furthest apart along it. */
export function endsOfLine({ width, tiles }: Grid, line: Int32Array): number[] {
  const layer = new Uint8Array(tiles.length);
  for (const tile of line) layer[tile] = 1;
  const end = line[line.length - 1];
  const order = finish(spread(width, layer, end, new Int32Array(line.length)));
  return [end, order[order.length - 1]].sort((a, b) => a - b);
}
