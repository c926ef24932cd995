// Reads a ruled board as text is read: each colour is a symbol, and the rare ones are marks.
import { positionOf, tileAt, type Position } from '../../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { tally } from '../../read/table';
import { pathBetween, type Failure, type Found, type Request } from '../attempt';
import { brightness, colourName, difference, hueOf, SAME_COLOUR, type Pixels } from '../colour';
import { findEnds, withGivenEnds } from '../ends';
import { closeOff } from '../grid';
import type { Mark } from '../marks';
import { isNegative } from '../negative';
import { isCopyOfSheet } from '../sheet';
import { endsOfLine } from '../trail';
import { findRuledBoard, type RuledBoard, type Tile } from './find';
import { FAR, isSolution, lengthOver, mayCrossWall, type Reading } from './search';

/** With more colours than this, the tiles are a pattern or a drawing. */
const MAX_COLOURS = 8;

/** Undefined if the picture shows no ruled board of a few plain colours. */
export function readRuled(pixels: Pixels, request: Request): Found | Failure | undefined {
  const ruled = findRuledBoard(pixels);
  if (!ruled) return undefined;
  const grounds = ruled.tiles.map(({ ground }) => ground);
  const palette: number[] = [];
  for (const [ground] of tally(grounds)) {
    if (palette.every((colour) => difference(colour, ground) > SAME_COLOUR)) palette.push(ground);
    if (palette.length > MAX_COLOURS) return undefined;
  }
  const counts = tally(grounds.map((ground) => snap(ground, palette)));
  const common = counts
    .flatMap(([colour, count]) => (count > 2 ? colour : []))
    .sort((a, b) => brightness(a) - brightness(b));
  // A maze may be drawn on squared paper, or over the chequers that stand for transparency.
  const inked = ruled.tiles.filter(
    ({ figure }) => figure !== undefined && colourName(figure) === 'grey',
  );
  if (inked.length > 3 * (grounds.length - counts[0][1]) + 2) return undefined;
  if (common.length < 2) return 'no maze';
  // Our own pale grounds are mud and water, and no walls.
  const isSheet = isCopyOfSheet(common, [
    ...grounds,
    ...ruled.tiles.flatMap(({ figure }) => figure ?? []),
  ]);
  if (isSheet && brightness(common[0]) > 128) return 'copy';
  for (const tile of ruled.tiles) tile.ground = snap(tile.ground, common);

  const [dark, light] = [common, common.toReversed()].map((it) =>
    readPastSearch(ruled, it, request),
  );
  const [likelier, other] = (request.darkWalls ?? !isSwapped(dark)) ? [dark, light] : [light, dark];
  // Where only the other reading has a way through, there may be none, or the walls may be misjudged.
  const isInDoubt =
    isSwapped(likelier) || (likelier.start && !likelier.path && other.path && !isSwapped(other));
  if (isInDoubt && request.darkWalls === undefined) return 'shades';
  if (request.paintIsWall === undefined && !isSheet && mayCrossWall(likelier)) return 'paint';
  return likelier;
}

/** The nearest of some colours, unless they are all far off. */
function snap(colour: number, palette: number[]): number {
  const nearest = palette.reduce((a, b) => (difference(b, colour) < difference(a, colour) ? b : a));
  return difference(nearest, colour) <= FAR ? nearest : colour;
}

/** The first colour is the wall, unless it is a search that is drawn among walls of the second. */
function readPastSearch(ruled: RuledBoard, colours: number[], request: Request): Reading {
  const [first, second, ...rest] = colours;
  const reading = readWith(ruled, colours, request);
  if (rest.length === 0) return reading;
  const other = readWith(ruled, [second, first, ...rest], request);
  const isSearch = reading.path ? isSolution(other, first) : lengthOver(other, [first]) > 0;
  return other.path && isSearch ? other : reading;
}

function readWith(
  { columns, rows, tiles }: RuledBoard,
  colours: number[],
  request: Request,
): Reading {
  const size = { width: columns.length, height: rows.length };
  const [wall, floor] = [colours[0], colours[colours.length - 1]];
  const tilesWith = (walls: number[]): Mask =>
    mask.maskWhere(size, (tile) => (walls.includes(tiles[tile].ground) ? WALL : FLOOR));
  const kinds = tilesWith(request.paintIsWall ? colours.slice(0, -1) : [wall]);
  const gaps = closeOff(kinds, false, false);
  const board = { columns, rows, tiles: kinds, passage: 1, gaps, marks: marksOf(tiles, colours) };
  const hues = mask.maskWhere(size, (tile) => {
    const { ground, figure } = tiles[tile];
    return figure === undefined && [wall, floor].includes(ground) ? 0 : hueOf(figure ?? ground);
  });
  const spots = findEnds(board, [endsOfLine], hues);
  // Marks side by side are parts of one.
  const areOne =
    spots.length === 2 && Math.hypot(spots[0].x - spots[1].x, spots[0].y - spots[1].y) === 1;
  const ends = withGivenEnds(areOne ? [] : spots, request.start, request.goal);
  shutMargin(kinds, [ends.start ?? [], ...ends.goals].flat());
  const darkWalls = brightness(wall) < brightness(floor);
  return { board, ...ends, path: pathBetween(kinds, ends), darkWalls, wall, colours, tilesWith };
}

/** The rules may go on beyond an outer wall. If the ends are within it, the path must stay there. */
function shutMargin(tiles: Mask, ends: Position[]): void {
  const box = mask.boundsOf(tiles, (tile) => tiles.data[tile] === WALL) ?? mask.boxOf(tiles);
  const isInside = (place: Position): boolean => mask.encloses(box, mask.boxAt(place));
  const ring = mask.ringOf(box, tiles.width);
  if (
    ends.length < 2 ||
    !ends.every(isInside) ||
    ring.filter((tile) => tiles.data[tile] === WALL).length < 0.85 * ring.length
  )
    return;
  tiles.data = tiles.data.map((kind, tile) => (isInside(positionOf(tiles, tile)) ? kind : OUTSIDE));
}

/** The tiles of a rare colour. If they are too few, so are figures of one, but not amid writing. */
function marksOf(tiles: Tile[], common: number[]): Mark[] {
  const markOf = (box: Box, colour: number): Mark => ({ ...box, colour, name: colourName(colour) });
  const rare = tiles.flatMap(({ box, ground }) =>
    common.includes(ground) ? [] : markOf(box, ground),
  );
  const figures = tiles.flatMap(({ box, ground, figure }) =>
    figure !== undefined && common.includes(ground) ? markOf(box, figure) : [],
  );
  const counts = new Map(tally(figures.map(({ name }) => name)));
  const isRare = (name: string): boolean => (counts.get(name) ?? 0) <= 2;
  return rare.length < 2 && isRare('grey')
    ? [...rare, ...figures.filter(({ name }) => isRare(name))]
    : rare;
}

/** Ends lie on the floor. A few obstacles may have any shape, but much wall must look like a maze's. */
function isSwapped({ board, start, goals, colours, wall, tilesWith }: Reading): boolean {
  const { tiles } = board;
  const isFloor = (tile: number): boolean => tiles.data[tile] !== WALL;
  if ([start, ...goals].some((end) => end?.mark && !isFloor(tileAt(tiles, end)))) return true;
  const shades = colours.slice(0, -1).filter((colour) => difference(colour, wall) <= FAR);
  const share = mask.countOf(tilesWith(shades), WALL) / ((tiles.width - 2) * (tiles.height - 2));
  const isFramed = mask.ringOf(mask.boxOf(tiles), tiles.width).every(isFloor);
  return isFramed ? share > 0.5 : share > 0.3 && isNegative(board);
}
