// Our own sheets, whose colours are known. They need not look like a maze, and they show terrain.
import { MAX_SIDE, type Grid } from '../../maze/maze';
import { FLOOR, kindCosting, MAX_COST, MUD, ROUGH, WALL, WATER } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { COLOURS, roughColour, WHITE } from '../write/colours';
import { MARGIN, RULED, tileSides } from '../write/layout';
import { cut } from './cut';
import { findEdges } from './edges';
import type { Found } from './facts';
import { DARK, type Inks } from './inks';
import { findMarks } from './marks';
import { blockMosaic, coreOf, DARK_TILE, gridOf, UNCLEAR, type Board, type Mosaic } from './mosaic';
import { withOutside } from './outline';
import { difference, medianColour, parseColour, type Pixels } from './pixels';
import { boundsOf, grown, sideShares, wholeOf, type Rect } from './rects';
import { bandsAt, meanWidth, rhythmPairs, type Band } from './rhythm';

/** How far a copy may stray from a colour. Rough ground looks like mud, but has no thin walls. */
const STRAY = { thin: 28, ruled: 11 };

/** `main` is the part of the picture that holds the maze. Returns nothing where a tile is in doubt. */
export function* readSheet(pixels: Pixels, inks: Inks, main: Rect): Work<Found | undefined> {
  const { width, values } = inks;
  const drawn = boundsOf(width, main, (at) => values[at] > DARK / 6 && values[at] <= DARK);
  if (!drawn) return undefined;
  const original = yield* cutOriginal(pixels, inks);
  const mosaic = original ?? (yield* cutCopy(inks, drawn));
  if (!mosaic) return undefined;

  // Every sheet has a frame, or else a post at each corner of each cell, unless it has a shape.
  let grid = gridOf(mosaic, DARK_TILE);
  const isFramed = Math.max(...sideShares(width, drawn, (at) => values[at] === 0)) < 0.3;
  const isPost = (tile: number): boolean => tile % 2 === 0 && (tile % grid.width) % 2 === 0;
  if (!isFramed && grid.tiles.some((kind, tile) => kind !== WALL && isPost(tile))) {
    // A copy may only have lost its faint frame.
    if (!original && mosaic.style !== 'thin') return undefined;
    grid = yield* withOutside(grid);
  }
  // The cells of such a copy were cut in two.
  const isOpenPost = (kind: number, tile: number): boolean => kind === FLOOR && isPost(tile);
  if (!original && mosaic.style === 'thin' && grid.tiles.some(isOpenPost)) return undefined;

  const board = { grid, columns: mosaic.columns, rows: mosaic.rows };
  const marks = yield* findMarks(inks, board, []);
  const ground = yield* original
    ? exactGround(pixels, board)
    : copiedGround(pixels, inks, board, mosaic.style === 'thin' ? STRAY.thin : STRAY.ruled);
  if (!ground || marks.starts.length !== 1 || (!original && marks.goals.length === 0))
    return undefined;
  return { ...board, grid: ground, marks, style: mosaic.style, darkWalls: true, hasWriting: false };
}

/** A sheet as we wrote it. Few sizes of maze give a picture of its size, and one of them fits. */
function* cutOriginal(pixels: Pixels, inks: Inks): Work<Mosaic | undefined> {
  const { width, height, colours } = pixels;
  const [start, rule] = [COLOURS.start, COLOURS.rule].map(parseColour);
  const badge = boundsOf(width, wholeOf(pixels), (at) => colours[at] === start);
  // In a JPEG, the colour fades before the badge ends.
  const corner = badge && badge.top * width + badge.left;
  if (!corner || colours[corner] !== start || difference(colours[corner - width - 1], start) < 90)
    return undefined;
  const hasRules = colours.includes(rule);
  for (const thin of hasRules ? [false] : [true, false]) {
    for (let across = 1; across <= MAX_SIDE; across++) {
      // The sides of a tile depend on the longer side of the maze alone.
      const { even, odd } = tileSides(across, across, thin);
      const [columns, rows] = [width, height].map((side) => bandsAcross(side, even, odd));
      if (!columns || !rows || Math.max(columns.length, rows.length) !== across) continue;
      const isRuled = !thin && odd >= RULED;
      if (odd < RULED && badge.right - badge.left !== odd) continue;
      if (isRuled && (!hasRules || !keepsToLines(pixels, rule, odd))) continue;
      const mosaic = yield* blockMosaic(inks, columns, rows);
      if (mosaic.tones.includes(UNCLEAR) || (thin && !keepsCellsClear(mosaic))) continue;
      return { ...mosaic, style: thin ? 'thin' : isRuled ? 'ruled' : 'blocks' };
    }
  }
  return undefined;
}

/** The bands that fill a side of a sheet exactly, if any do. */
function bandsAcross(side: number, even: number, odd: number): Band[] | undefined {
  if (side <= 2 * MARGIN || ![0, even].includes((side - 2 * MARGIN) % (even + odd)))
    return undefined;
  const bands: Band[] = [];
  for (let from = MARGIN; from < side - MARGIN; from = bands[bands.length - 1].to) {
    const narrow = bands.length % 2 === 0;
    bands.push({ from, to: from + (narrow ? even : odd), narrow });
  }
  return bands;
}

/** Whether a colour is found only beside the lines between square tiles. */
function keepsToLines({ width, colours }: Pixels, colour: number, side: number): boolean {
  const isOnLine = (pixel: number): boolean => (pixel - MARGIN + 1) % side < 2;
  return colours.every(
    (each, at) => each !== colour || isOnLine(at % width) || isOnLine(Math.floor(at / width)),
  );
}

function keepsCellsClear({ columns, rows, tones, blots }: Mosaic): boolean {
  if (columns.length % 2 === 0 || rows.length % 2 === 0) return false;
  const isCell = (tile: number): boolean => tile % 2 === 0 && (tile % columns.length) % 2 === 1;
  return tones.every((tone, tile) => !blots[tile] && !(tone === DARK_TILE && isCell(tile)));
}

/** A copy that was cropped, rescaled or saved as JPEG. Its tiles are square, or in thin walls. */
function* cutCopy(inks: Inks, drawn: Rect): Work<Mosaic | undefined> {
  for (const [across, down] of rhythmPairs(yield* findEdges(inks, drawn))) {
    const mosaic = yield* cut(inks, across, down);
    if (!mosaic || mosaic.strays || mosaic.tones.includes(UNCLEAR)) continue;
    const [width, height] = [mosaic.columns, mosaic.rows].map(meanWidth);
    const isSquare = Math.abs(width / height - 1) < 0.2;
    const spans = (bands: Band[], from: number, to: number): boolean =>
      Math.abs(bands[0].from - from) + Math.abs(bands[bands.length - 1].to - to) < 8;
    const fills =
      spans(mosaic.columns, drawn.left, drawn.right) && spans(mosaic.rows, drawn.top, drawn.bottom);
    // Blocks without rules could be of any size that divides their own.
    const isProven =
      mosaic.style === 'thin' ? keepsCellsClear(mosaic) : mosaic.style === 'ruled' && fills;
    if (isSquare && isProven) return mosaic;
  }
  return undefined;
}

/** Adds mud, water and rough ground, each cost of which has a colour of its own. */
function* exactGround(
  { width, height, colours }: Pixels,
  { grid, columns, rows }: Board,
): Work<Grid> {
  const grounds = new Map([[parseColour(COLOURS.water), { kind: WATER, cost: 0 }]]);
  for (let cost = 2; cost <= MAX_COST; cost++)
    grounds.set(parseColour(roughColour(cost)), { kind: kindCosting(cost), cost });
  const costs = new Uint8Array(grid.tiles.length);
  const [columnAt, rowAt] = [bandsAt(columns, width), bandsAt(rows, height)];
  const { left, top, right, bottom } = grown(wholeOf({ width, height }), -MARGIN);
  // The last pixel of a tile counts, as it is clear of the digits that give its cost.
  for (let y = top, last = -1, ground; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (colours[y * width + x] !== last) ground = grounds.get((last = colours[y * width + x]));
      if (!ground) continue;
      const tile = rowAt[y] * grid.width + columnAt[x];
      grid.tiles[tile] = ground.kind;
      costs[tile] = ground.kind === ROUGH ? ground.cost : 0;
    }
    if (y % 64 === 0) yield y / height;
  }
  return grid.tiles.includes(ROUGH) ? { ...grid, costs } : grid;
}

/** In a copy, mud and water can still be told, but not the costs of rough ground. */
function* copiedGround(
  { width, colours }: Pixels,
  { values }: Inks,
  { grid, columns, rows }: Board,
  stray: number,
): Work<Grid | undefined> {
  const grounds = [
    { colour: parseColour(WHITE), kind: FLOOR },
    { colour: parseColour(COLOURS.halo), kind: FLOOR },
    { colour: parseColour(COLOURS.mud), kind: MUD },
    { colour: parseColour(COLOURS.water), kind: WATER },
  ];
  const cores = columns.map(coreOf);
  for (let row = 0, tile = 0; row < rows.length; row++) {
    const ys = coreOf(rows[row]);
    for (let column = 0; column < columns.length; column++, tile++) {
      if (grid.tiles[tile] !== FLOOR) continue;
      const bare = ys
        .flatMap((y) => cores[column].map((x) => y * width + x))
        .filter((at) => values[at] < DARK / 8);
      // A badge hides its tile.
      if (3 * bare.length < ys.length * cores[column].length) continue;
      const seen = medianColour(bare.map((at) => colours[at]));
      const ground = grounds.find(({ colour }) => difference(colour, seen) <= stray);
      if (!ground) return undefined;
      grid.tiles[tile] = ground.kind;
    }
    yield row / rows.length;
  }
  return grid;
}
