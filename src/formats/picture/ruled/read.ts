// Reads a ruled board as text is read: each colour is a symbol, and the rare ones are marks.
import { positionOf, type Position } from '../../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { tally } from '../../read/table';
import type { Failure, Found, Request } from '../attempt';
import { floorsOf } from '../board';
import {
  brightness,
  colourName,
  difference,
  hueOf,
  isColourful,
  isNeutral,
  SAME_COLOUR,
} from '../image/colour';
import { findEnds, pathBetween, spotsOf, withGivenEnds } from '../ends/ends';
import { closeOff } from '../grid/grid';
import { greenAndReds, type Mark } from '../scene/marks';
import { isCopyOfSheet } from '../sheet';
import { endsOfLine } from '../ends/trail';
import type { RuledBoard } from './find';
import { doubtfulColours, FAR, lacksWalls, mayCrossWall, type Reading } from './search';
import { hasPaint, hasWriting, type Tile } from './tile';
import { chooseWall } from './walls';

/** With more colours than this, the tiles are a pattern or a drawing. */
const MAX_COLOURS = 8;

/** Undefined unless the tiles have a few plain colours. */
export function readRuled(ruled: RuledBoard, request: Request): Found | Failure | undefined {
  const grounds = ruled.tiles.map(({ ground }) => ground);
  const palette = paletteOf(grounds);
  if (palette.length > MAX_COLOURS) return undefined;
  const counts = tally(grounds.map((ground) => snap(ground, palette)));
  // A maze may be drawn on squared paper, or over the chequers that stand for transparency.
  const inked = ruled.tiles.filter((tile) => tile.isCrossed && !hasPaint(tile));
  if (inked.length > 3 * (grounds.length - counts[0][1]) + 2) return undefined;
  // On a board that is otherwise empty, even one grey tile is a wall, unless a badge has smudged it.
  const isEmpty =
    counts.slice(1).every(([, count]) => count <= 2) &&
    ruled.tiles.every(
      ({ ground, figure }) =>
        figure === undefined || !isNeutral(ground) || snap(ground, palette) === counts[0][0],
    );
  const common = counts
    .flatMap(([colour, count]) => (count > 2 || (isEmpty && isNeutral(colour)) ? colour : []))
    .sort((a, b) => brightness(a) - brightness(b));
  if (common.length < 2) return 'no maze';
  // Only a blurred or compressed picture shifts a colour far.
  const reach = new Set(grounds).size > 2 * palette.length ? FAR : 1.5 * SAME_COLOUR;
  for (const tile of ruled.tiles) tile.ground = snap(tile.ground, common, reach);
  const readWith = (...walls: number[]): Reading => readingOf(ruled, common, walls, request);
  // Our own pale grounds are mud and water, and no walls.
  if (isCopyOfSheet(common, [...grounds, ...ruled.tiles.flatMap(({ figure }) => figure ?? [])]))
    return brightness(common[0]) > 128 ? 'copy' : readWith(common[0]);

  const reading = chooseWall(
    common.map((wall) => readWith(wall)),
    ruled.tiles,
    request.darkWalls,
  );
  if (!reading) return 'shades';
  // What was taken for an outer wall is a margin, or floor whose rules were missed.
  if (ruled.tiles.some((tile) => tile.isOuterWall && tile.ground !== reading.wall))
    return undefined;
  if (request.paintIsWall === false) return reading;
  const walled = readWith(reading.wall, ...doubtfulColours(reading));
  if (request.paintIsWall) return walled;
  // With no ends, doubtful colours are wall if they leave the floor in one piece, as a search would not.
  if (!walled.start && walled.floors.length === 1) return walled;
  if (mayCrossWall(reading) || lacksWalls(reading)) return 'paint';
  // A way that keeps off doubtful colours, and is no longer, is right whatever they are.
  return walled.path && walled.path.length === reading.path?.length ? walled : reading;
}

/** The commonest shade of each colour, until there are too many. */
function paletteOf(colours: number[]): number[] {
  const palette: number[] = [];
  for (const [colour] of tally(colours)) {
    // Compression shifts a vivid colour most.
    const reach = isColourful(colour) ? 1.5 * SAME_COLOUR : SAME_COLOUR;
    if (palette.every((other) => difference(colour, other) > reach)) palette.push(colour);
    if (palette.length > MAX_COLOURS) break;
  }
  return palette;
}

/** The nearest of some colours, unless they are all far off. */
function snap(colour: number, palette: number[], reach = FAR): number {
  const nearest = palette.reduce((a, b) => (difference(b, colour) < difference(a, colour) ? b : a));
  // Not even a poor copy makes a grey that colourful.
  const limit = isNeutral(nearest) && !isNeutral(colour) ? 1.5 * SAME_COLOUR : reach;
  return difference(nearest, colour) <= limit ? nearest : colour;
}

function readingOf(
  { columns, rows, tiles }: RuledBoard,
  common: number[],
  walls: number[],
  request: Request,
): Reading {
  const size = { width: columns.length, height: rows.length };
  const [wall] = walls;
  const away = (colour: number): number => Math.abs(brightness(colour) - brightness(wall));
  // A tile or two of grey may be a very short wall.
  const rare = tiles.flatMap(({ ground }) =>
    isNeutral(ground) && !common.includes(ground) ? ground : [],
  );
  const others = common.filter((it) => it !== wall).sort((a, b) => away(a) - away(b));
  const colours = [wall, ...new Set(rare), ...others];
  const floor = colours[colours.length - 1];
  const tilesWith = (some: number[]): Mask =>
    mask.maskWhere(size, (tile) => (some.includes(tiles[tile].ground) ? WALL : FLOOR));
  const kinds = tilesWith(walls);
  const gaps = closeOff(kinds, false, false);
  const board = { columns, rows, tiles: kinds, passage: 1, gaps, marks: marksOf(tiles, common) };
  const hues = mask.maskWhere(size, (tile) => {
    const { ground, figure = ground, isCrossed } = tiles[tile];
    const isBare = ground === wall || ground === floor;
    if (isCrossed || (isBare && hasPaint(tiles[tile]))) return hueOf(figure);
    return isBare ? 0 : hueOf(ground);
  });
  // Among numbers, a line may stop short of ends that are letters.
  const isFullOfWriting = 4 * tiles.filter(hasWriting).length > tiles.length;
  const spots = findEnds(board, isFullOfWriting ? [] : [endsOfLine], hues);
  // Marks side by side are parts of one.
  const areOne = spots.length === 2 && mask.distance(spots[0], spots[1]) === 1;
  const ends = withGivenEnds(areOne ? [] : spots, request.start, request.goal);
  shutMargin(kinds, spotsOf(ends));
  const darkWalls = brightness(wall) < brightness(floor);
  const [floors, path] = [floorsOf(board), pathBetween(kinds, ends)];
  return { board, floors, ...ends, path, darkWalls, wall, colours, tilesWith };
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

/** Marks are tiles of a rare colour. Dots and letters count too, if there are fewer than two, or only they are green and red. */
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
  const isOfTiles = (colour: number): boolean =>
    !isNeutral(colour) && common.includes(snap(colour, common));
  const few = figures.filter(({ name, colour }) => isRare(name) && !isOfTiles(colour));
  return rare.length < 2 || greenAndReds(few).length > greenAndReds(rare).length
    ? [...rare, ...few]
    : rare;
}
