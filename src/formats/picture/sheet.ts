// Our own sheets, whose colours are known. They need not look like a maze, and they show terrain.
import { FLOOR, kindCosting, MAX_COST, ROUGH, WALL, WATER } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { COLOURS, roughColour, WHITE } from '../write/colours';
import { DARK, parseColour, type Inks } from './inks';
import { gridOf, raisePosts, type Candidate } from './judge';
import { findMarks, type Board } from './marks';
import { blockMosaic, coreOf, cut, DARK_TILE, UNCLEAR, type Mosaic } from './mosaic';
import { shapedOutline, sideShares } from './outline';
import { difference, grown, medianColour, type Pixels, type Rect } from './pixels';
import { bandsOf, findEdges, rhythmPairs, type Band } from './rhythm';

/** The width of the frame round a board whose tiles are too small to be ruled. */
const FRAME = 2;
/** How far a rescaled or JPEG copy may stray from a colour. */
const STRAY = 13;

/** `main` is the part of the picture that holds the maze. Returns nothing where a tile is in doubt. */
export function* readSheet(pixels: Pixels, inks: Inks, main: Rect): Work<Candidate | undefined> {
  const rect = boundsOf(
    inks.width,
    main,
    (at) => inks.values[at] > DARK / 6 && inks.values[at] <= DARK,
  );
  if (!rect) return undefined;
  const isExact = pixels.colours.includes(parseColour(COLOURS.start));
  const isRuled = pixels.colours.includes(parseColour(COLOURS.rule));
  const mosaic = yield* mosaicOf(pixels, inks, rect, isExact && !isRuled);
  if (!mosaic) return undefined;

  let board: Board = {
    grid: gridOf(mosaic, DARK_TILE),
    columns: mosaic.columns,
    rows: mosaic.rows,
  };
  const isFramed =
    Math.max(...sideShares(inks.width, inks.values, rect, (value) => value === 0)) < 0.3;
  if (!isFramed && lacksPosts(board)) {
    const outline = yield* shapedOutline(board.grid);
    if (!outline) return undefined;
    const { left, top, right, bottom } = outline.rect;
    board = {
      grid: outline.grid,
      columns: board.columns.slice(left, right),
      rows: board.rows.slice(top, bottom),
    };
  }
  if (mosaic.style === 'thin') raisePosts(board.grid);
  const marks = yield* findMarks(inks, board, []);
  const grid = yield* withGround(pixels, inks, board);
  if (!grid || marks.starts.length !== 1) return undefined;
  return {
    ...board,
    grid,
    marks,
    style: mosaic.style,
    darkWalls: true,
    isPainted: false,
    points: 0,
    isSure: true,
  };
}

function boundsOf(
  width: number,
  within: Rect,
  isChosen: (pixel: number) => boolean,
): Rect | undefined {
  const rect = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let y = within.top; y < within.bottom; y++) {
    let [left, right] = [within.left, within.right];
    while (left < right && !isChosen(y * width + left)) left++;
    while (left < right && !isChosen(y * width + right - 1)) right--;
    if (left === right) continue;
    rect.left = Math.min(rect.left, left);
    rect.right = Math.max(rect.right, right);
    rect.top = Math.min(rect.top, y);
    rect.bottom = y + 1;
  }
  return rect.right > 0 ? rect : undefined;
}

function* mosaicOf(
  pixels: Pixels,
  inks: Inks,
  rect: Rect,
  lacksRules: boolean,
): Work<Mosaic | undefined> {
  const side = unruledSide(pixels, rect);
  if (side) {
    const { left, top, right, bottom } = grown(rect, -FRAME);
    const bands = (from: number, to: number): Band[] =>
      Array.from({ length: (to - from) / side }, (_, i) => ({
        from: from + i * side,
        to: from + (i + 1) * side,
        narrow: false,
      }));
    return yield* blockMosaic(inks, bands(left, right), bands(top, bottom));
  }
  // The smallest mazes have too few edges without their outer ones.
  const edges = yield* findEdges(inks, grown(rect, rect.left > 2 && rect.top > 2 ? 2 : 0));
  edges[0] = { ...edges[0], from: rect.left, to: rect.right };
  edges[1] = { ...edges[1], from: rect.top, to: rect.bottom };
  for (const pair of rhythmPairs(edges)) {
    if (Math.abs(pair[0].period / pair[1].period - 1) > 0.1 && !isBlockPair(pair)) continue;
    const [columns, rows] = pair.map((rhythm) =>
      bandsOf(rhythm).filter(({ from, to }) => to - from > 0.5),
    );
    const mosaic = yield* lacksRules ? blockMosaic(inks, columns, rows) : cut(inks, ...pair);
    if (
      mosaic &&
      !mosaic.strays &&
      !mosaic.tones.includes(UNCLEAR) &&
      (pair[0].period > 1 || lacksRules)
    )
      return mosaic;
  }
  return undefined;
}

function isBlockPair([a, b]: { period: number }[]): boolean {
  return Math.abs(Math.max(a.period / b.period, b.period / a.period) - 2) < 0.1;
}

/** On a framed board without rules, the side of a tile, which is that of the start's badge. */
function unruledSide({ width, colours }: Pixels, rect: Rect): number | undefined {
  const [rule, start] = [COLOURS.rule, COLOURS.start].map(parseColour);
  if (colours[rect.top * width + rect.left] !== rule) return undefined;
  const badge = boundsOf(width, rect, (at) => colours[at] === start);
  return badge && badge.right - badge.left;
}

/** Thin walls have a post at every corner of every cell, unless the maze has a shape. */
function lacksPosts({ grid: { width, tiles } }: Board): boolean {
  return tiles.some((kind, tile) => kind !== WALL && tile % 2 === 0 && (tile % width) % 2 === 0);
}

/** Adds mud, water and rough ground. Only exact colours tell the costs of rough ground apart. */
function* withGround(
  { width, colours }: Pixels,
  inks: Inks,
  { grid, columns, rows }: Board,
): Work<Board['grid'] | undefined> {
  const costs = new Uint8Array(grid.tiles.length);
  const plain: [colour: number, kind: number][] = [
    [parseColour(WHITE), FLOOR],
    [parseColour(COLOURS.halo), FLOOR],
    [parseColour(COLOURS.mud), kindCosting(5)],
    [parseColour(COLOURS.water), WATER],
  ];
  const exactCosts = new Map<number, number>();
  for (let cost = 2; cost <= MAX_COST; cost++) exactCosts.set(parseColour(roughColour(cost)), cost);

  const bare = (xs: number[], ys: number[]): number[] => {
    const found: number[] = [];
    for (const y of ys)
      for (const x of xs)
        if (inks.values[y * width + x] < DARK / 8) found.push(colours[y * width + x]);
    return found;
  };
  const rim = ({ from, to }: Band): number[] => [Math.round(from), Math.round(to) - 1];
  const cores = columns.map(coreOf);
  for (let y = 0, tile = 0; y < grid.height; y++) {
    const ys = coreOf(rows[y]);
    for (let x = 0; x < grid.width; x++, tile++) {
      if (grid.tiles[tile] !== FLOOR) continue;
      let seen = bare(cores[x], ys);
      // A badge leaves only the rim of its tile in view.
      if (2 * seen.length < cores[x].length * ys.length) seen = bare(rim(columns[x]), rim(rows[y]));
      if (seen.length === 0) continue;
      const colour = medianColour(seen);
      const cost = colour === plain[0][0] ? 1 : exactCosts.get(colour);
      const kind = cost
        ? kindCosting(cost)
        : plain.find(([known]) => difference(known, colour) <= STRAY)?.[1];
      if (kind === undefined) return undefined;
      grid.tiles[tile] = kind;
      if (kind === ROUGH) costs[tile] = cost ?? 0;
    }
    if (y % 16 === 0) yield y / grid.height;
  }
  return grid.tiles.includes(ROUGH) ? { ...grid, costs } : grid;
}
