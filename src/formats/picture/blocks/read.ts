// Reads a picture of equal tiles as text is read: each colour is a symbol, and the rare ones are marks.
import { MAX_SIDE, tileAt, type Position } from '../../../maze/maze';
import { FLOOR, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import { isNegative } from '../board';
import { brightness, isBetween, paletteOf, type Pixels, type Swatch } from '../colour';
import { latticesOfColours } from '../lattice';
import { blockLayouts, sideOf } from '../layout';
import { isSolved, pathBetween, solveBoard, type Found, type Hints } from '../solve';
import { areasOf, EDGE, type Area } from './area';
import { boardOf, type Blocks } from './board';
import { cutFinest, cutInto, partOf, type Cut } from './cut';

/** `isSure` if the tiles are ruled, or as wide as the walls and the passages. Otherwise these may be a drawing. */
export type BlockReading = Found & { isSure: boolean };

export function readBlocks(pixels: Pixels, hints: Hints): BlockReading | 'paint' | undefined {
  for (const [cut, area] of guesses(pixels)) {
    if (Math.min(mask.widthOf(area), mask.heightOf(area)) < 3) continue;
    const found = readArea(cut, area, pixels, hints);
    if (found === 'paint' || (found && (found.board.gaps || area.kind !== 'walled'))) return found;
  }
  return undefined;
}

/** Any picture is a grid of its pixels, so that comes last. */
function* guesses(pixels: Pixels): Generator<[Cut, Area]> {
  const picture = mask.boxOf(pixels);
  for (const layout of blockLayouts(picture, latticesOfColours(pixels))) {
    const cut = cutInto(pixels, layout);
    for (const area of areasOf(cut, pixels)) yield [cut, area];
  }
  if (mask.extentOf(picture) > MAX_SIDE) return;
  for (const kind of ['walled', 'open'] as const) yield [cutFinest(pixels), { ...picture, kind }];
}

/** The wall is the darkest common colour that leaves a maze, and the floor is the least like it. */
function readArea(
  cut: Cut,
  area: Area,
  pixels: Pixels,
  hints: Hints,
): BlockReading | 'paint' | undefined {
  const palette = paletteOf(partOf(cut, area).colours, EDGE);
  const darkestFirst = (share: number): number[] =>
    palette
      .filter(({ count }, i) => count > (i < 2 ? 1 : Math.max(2, share * mask.areaOf(area))))
      .map(({ colour }) => colour)
      .sort((a, b) => brightness(a) - brightness(b));
  const [darkest, lightest] = [darkestFirst(0.01)[0], darkestFirst(0.01).at(-1) ?? 0];
  if (darkestFirst(1).length < 2 || isBlurred(palette, mask.areaOf(area), sideOf(cut.columns)))
    return undefined;
  const rare =
    palette.length > 8
      ? []
      : palette
          .slice(2)
          .filter(({ count }) => count <= 2)
          .map(({ colour }) => colour);
  let first: BlockReading | undefined;
  for (const wall of new Set([darkestFirst(0.05)[0], ...darkestFirst(1)])) {
    const isDark = 2 * brightness(wall) < brightness(darkest) + brightness(lightest);
    if (isDark !== (hints.darkWalls ?? isDark)) continue;
    const board = boardOf(cut, area, { wall, floor: isDark ? lightest : darkest, rare }, pixels);
    if (!board) break;
    const [passage, stroke] = [FLOOR, WALL].map((kind) => mask.thicknessOf(board.tiles, kind));
    const isSure = area.kind === 'ruled' || (passage === 1 && stroke === 1);
    // A drawing in many colours can be cut into tiles too, but they tell little of it.
    if (!isSure && passage > 1 && palette.length > 6 && sideOf(cut.columns) < 16) break;
    const found = { ...solveBoard(board, hints), isSure };
    if (hints.darkWalls === undefined && isSwapped(found)) {
      // Thin lines that hang together may be paths, or walls that leave no way.
      if (passage >= 2 * stroke) break;
      continue;
    }
    if (isSolved(found)) return withStrayPaint(found, board, hints);
    first ??= found;
    if (!found.start) break;
  }
  return first;
}

/** Tiles that are no tiles of the picture's own have all sorts of colours, and many are blends. */
function isBlurred(palette: Swatch[], tiles: number, side: number): boolean {
  const countOf = (some: Swatch[]): number => some.reduce((sum, { count }) => sum + count, 0);
  const blends = palette
    .slice(side < 4 ? 2 : 6)
    .filter(({ colour }) => isBetween(colour, palette[0].colour, palette[1].colour));
  return (
    countOf(palette.slice(0, 8)) < 0.8 * tiles ||
    (blends.length > 1 && countOf(blends) > 0.02 * tiles)
  );
}

function isSwapped({ board, start, goals, path }: Found): boolean {
  const {
    tiles: { width, height, data },
    paint,
    gaps,
  } = board;
  // An end that is shut into the very corner of the outer wall shows that wall to be a passage.
  const isCorner = (end?: Position): boolean =>
    !!end && end.x % (width - 1) === 0 && end.y % (height - 1) === 0;
  if (isNegative(board) || (!path && gaps && [start, ...goals].some(isCorner))) return true;
  // A trail runs in passages. If it runs beside them, and so makes the only rooms, they are walls.
  const square = [0, 1, width, width + 1];
  const roomsByPaint = [0, 0, 0, 0, 0];
  for (let at = paint.data.some(Boolean) ? 0 : data.length; at < data.length; at++)
    if (square.every((step) => data[at + step] === FLOOR))
      roomsByPaint[square.filter((step) => paint.data[at + step]).length]++;
  return roomsByPaint[2] > 8 + 3 * (roomsByPaint[0] + roomsByPaint[4]);
}

/** Paint that spreads from an end is a search or a solution. Any other may be wall, and must not matter. */
function withStrayPaint(
  found: BlockReading & { path: number[] },
  board: Blocks,
  { paintIsWall }: Hints,
): BlockReading | 'paint' {
  const { tiles, paint, mayBeWall } = board;
  const { path } = found;
  if (paintIsWall === false || !mayBeWall.data.includes(1)) return found;
  const ends = [path[0], ...found.goals.map((goal) => tileAt(tiles, goal))];
  const besideEnds = ends.flatMap((end) =>
    [0, 1, -1, tiles.width, -tiles.width].map((step) => end + step),
  );
  const { labels } = mask.regionsWhere(paint, (tile) => paint.data[tile] > 0, true);
  const trails = new Set(besideEnds.map((tile) => labels[tile]));
  // A broad patch may touch the solution and still be an obstacle.
  const broad = mask
    .findRegions(paint, false)
    .regions.filter(
      ({ value, size, perimeter }) =>
        size > 0.65 * perimeter && besideEnds.every((tile) => paint.data[tile] !== value),
    )
    .map(({ value }) => value);
  const stray = new Set([
    ...broad,
    ...new Set(paint.data.filter((_, tile) => paintIsWall || !trails.has(labels[tile]))),
  ]);
  const isWall = (tile: number): boolean =>
    mayBeWall.data[tile] === 1 && stray.has(paint.data[tile]) && !ends.includes(tile);
  const walled = mask.maskWhere(tiles, (tile) => (isWall(tile) ? WALL : tiles.data[tile]));
  const way = pathBetween(walled, found);
  if (paintIsWall || way?.length === path.length)
    return { ...found, board: { ...board, tiles: walled }, path: way };
  return way || path.some((tile) => broad.includes(paint.data[tile])) ? 'paint' : found;
}
