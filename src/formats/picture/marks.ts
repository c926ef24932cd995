// The start and the goals, from green and red paint.
import { tilesApart, type Grid } from '../../maze/maze';
import { isSolid, WALL } from '../../maze/terrain';
import { finish, type Work } from '../../maze/work';
import { GREEN, OTHER, RED, type Inks } from './inks';
import { regionsOf, spread } from './regions';
import type { Band } from './rhythm';

/** A grid, and where its tiles lie in the picture. */
export interface Board {
  grid: Grid;
  columns: Band[];
  rows: Band[];
}

/** What one paint shows. */
interface Paint {
  /** The tiles of each dot, square, letter or arrow. */
  spots: number[][];
  /** The two ends of each long line, such as a solution. */
  lines: number[][];
  /** The share of its tile that the boldest spot covers. */
  cover: number;
  /** Whether it lies mostly on walls. */
  isBuried: boolean;
}

export interface Marks {
  starts: number[];
  goals: number[];
  /** Whether the marks are whole tiles, which confirms the size of a tile. */
  fillTiles: boolean;
  /** Whether both ends are marked on the maze itself, and not beside it. */
  inside: boolean;
  /** Whether a mark lies on a wall, which belies the reading. */
  isBuried: boolean;
  /** Says what was taken for the ends. */
  told: string[];
}

/** Paint that spans more tiles than this is a line. */
const SPOT = 3;
const FULL = 255;

/** For each tile, how much of it a paint covers, up to FULL. */
function* coverage(
  { width, values }: Inks,
  board: Board,
  paint: number,
): Work<{ cover: Uint8Array; onWalls: number }> {
  const { grid, columns, rows } = board;
  const cover = new Uint8Array(grid.tiles.length);
  const columnAt = new Int32Array(width).fill(-1);
  const spans = columns.map(({ from, to }, x) => {
    columnAt.fill(x, Math.round(from), Math.round(to));
    return Math.round(to) - Math.round(from);
  });
  let onWalls = 0;
  const counts = new Int32Array(columns.length);
  for (let row = 0; row < rows.length; row++) {
    const [top, bottom] = [Math.round(rows[row].from), Math.round(rows[row].to)];
    const strip = values.subarray(top * width, bottom * width);
    if (row % 32 === 0) yield row / rows.length;
    if (!strip.includes(paint)) continue;
    counts.fill(0);
    for (let at = 0; at < strip.length; at++)
      if (strip[at] === paint) counts[columnAt[at % width]]++;
    counts.forEach((count, x) => {
      const [tile, share] = [row * grid.width + x, count / (spans[x] * (bottom - top))];
      if (grid.tiles[tile] === WALL) onWalls += count;
      if (share > 0.02 && !isSolid(grid.tiles[tile])) cover[tile] = share * FULL;
    });
  }
  return { cover, onWalls };
}

function* paintOn(inks: Inks, board: Board, colour: number): Work<Paint> {
  const paint: Paint = { spots: [], lines: [], cover: 0, isBuried: false };
  if (inks.amounts[colour] === 0) return paint;
  const { grid, columns, rows } = board;
  const { width } = grid;
  const { cover, onWalls } = yield* coverage(inks, board, colour);
  paint.isBuried =
    onWalls > 0.7 * inks.amounts[colour] &&
    onWalls > (0.05 * inks.values.length) / cover.length + 4;
  // Beside a bold mark, faint traces are the smears of JPEG. Our sheets have none.
  let peak = 0;
  for (let tile = 0; tile < cover.length; tile++) if (cover[tile] > peak) peak = cover[tile];
  paint.cover = peak / FULL;
  const least = inks.isSheet ? 0.1 * peak : 0.3 * peak;
  const area = (tile: number): number => {
    const [column, row] = [columns[tile % width], rows[Math.floor(tile / width)]];
    return (column.to - column.from) * (row.to - row.from);
  };
  for (const region of yield* regionsOf(
    width,
    cover.map((share) => (share > least ? 1 : 0)),
  )) {
    if (!inks.isSheet && region.some((tile) => tilesApart(grid, tile, region[0]) > SPOT + 1)) {
      if (paint.lines.length < 2) paint.lines.push(endsOf(grid, region));
      continue;
    }
    // A mark may spill over its tile, and one that fills a cell may fill the doorways round it.
    const most = region.reduce((max, tile) => Math.max(max, cover[tile]), 0);
    if (!inks.isSheet && most < peak / 2) continue;
    const boldest = [...region].filter((tile) => cover[tile] >= 0.85 * most);
    const largest = boldest.reduce((max, tile) => Math.max(max, area(tile)), 0);
    paint.spots.push(boldest.filter((tile) => area(tile) > 0.6 * largest).sort((a, b) => a - b));
  }
  return paint;
}

/** The two tiles of a region that lie furthest apart along it. */
function endsOf({ width, tiles }: Grid, region: Int32Array): number[] {
  const layer = new Uint8Array(tiles.length);
  for (const tile of region) layer[tile] = 1;
  const end = region[region.length - 1];
  const order = finish(spread(width, layer, end, new Int32Array(region.length)));
  return [end, order[order.length - 1]].sort((a, b) => a - b);
}

/** The entrance with the most of a paint near it, as where an arrow points at it. */
function markedGap(
  { width, height, values }: Inks,
  board: Board,
  gaps: number[],
  paint: number,
): number[] {
  const { grid, columns, rows } = board;
  const reach = (4 * (columns[columns.length - 1].to - columns[0].from)) / columns.length;
  const within = ({ from, to }: Band, limit: number): number[] => [
    Math.max(0, Math.round(from - reach)),
    Math.min(limit, Math.round(to + reach)),
  ];
  const counts = gaps.map((gap) => {
    const [left, right] = within(columns[gap % grid.width], width);
    const [top, bottom] = within(rows[Math.floor(gap / grid.width)], height);
    let count = 0;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) if (values[y * width + x] === paint) count++;
    return count;
  });
  const [most, next = 0] = counts.toSorted((a, b) => b - a);
  return most > 2 * next ? [gaps[counts.indexOf(most)]] : [];
}

export function* findMarks(inks: Inks, board: Board, gaps: number[]): Work<Marks> {
  const green = yield* paintOn(inks, board, GREEN);
  const red = yield* paintOn(inks, board, RED);
  const fillTiles = Math.min(green.cover, red.cover) > 0.7 && green.spots[0]?.length === 1;
  const isBuried = green.isBuried || red.isBuried;
  const middle = (spot: number[]): number => spot[(spot.length - 1) >> 1];
  let [starts, goals] = [green.spots.map(middle), red.spots.flat()];

  const spots = [...green.spots, ...red.spots];
  if (!inks.isSheet && spots.length === 2 && (starts.length === 0 || goals.length === 0)) {
    const [first, last] = spots.map(middle).sort((a, b) => a - b);
    const told = [`the two ${starts.length ? 'green' : 'red'} marks are the ends`];
    return { starts: [first], goals: [last], fillTiles, inside: true, isBuried, told };
  }
  let inside = [green, red].every((paint) => paint.spots.length + paint.lines.length > 0);
  if (starts.length === 0 && green.lines.length === 0) starts = markedGap(inks, board, gaps, GREEN);
  if (goals.length === 0 && red.lines.length === 0) goals = markedGap(inks, board, gaps, RED);
  const told = [
    ...(starts.length > 0 ? ['green is the start'] : []),
    ...(goals.length > 0 ? ['red is the goal'] : []),
  ];

  if (told.length === 1 && !inks.isSheet) {
    const other = yield* paintOn(inks, board, OTHER);
    const [spot] = other.spots;
    if (
      other.spots.length === 1 &&
      other.lines.length === 0 &&
      other.cover > 0.15 &&
      ![...starts, ...goals].includes(middle(spot))
    ) {
      told.push(`the other mark is the ${starts.length ? 'goal' : 'start'}`);
      (starts.length ? goals : starts).push(middle(spot));
      inside = true;
    }
  }

  // A solution drawn in green or red swallows the mark of that colour.
  const lines = [...green.lines, ...red.lines];
  if (lines.length === 1 && told.length < 2 && (told.length === 1 || gaps.length !== 2)) {
    const known = starts[0] ?? goals[0] ?? lines[0][0];
    const away = (tile: number): number => tilesApart(board.grid, tile, known);
    const [near, far] = lines[0].toSorted((a, b) => away(a) - away(b));
    if (away(near) <= 2) {
      told.push(`the drawn line gives the ${told.length === 1 ? 'other end' : 'ends'}`);
      if (starts.length === 0) starts = [goals.length === 0 ? near : far];
      if (goals.length === 0) goals = [far];
    }
  }
  return { starts, goals, fillTiles, inside, isBuried, told };
}
