// Makes a board of some tiles, once it is known which colours are the wall and the floor.
import { FLOOR, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { closeOff, floorAt, isInside, type Board } from '../board';
import {
  brightness,
  chroma,
  colourName,
  difference,
  isBetween,
  paletteOf,
  type Pixels,
} from '../colour';
import { boxOfTile, pixelsOf, sideOf } from '../layout';
import { likelyEnds, MAX_ALIKE, type Mark } from '../marks';
import type { Area } from './area';
import { partOf, type Cut } from './cut';

/** Paints that differ by less are one. */
const SAME_PAINT = 40;

export interface Key {
  wall: number;
  floor: number;
  /** The colours of only a tile or two. */
  rare: number[];
}

export interface Blocks extends Board {
  /** 1 on ground that is painted, unless it is even less like the wall than the floor is. */
  mayBeWall: Mask;
}

/** Returns undefined unless the tiles are plain wall, floor and paint, and the marks are on the floor. */
export function boardOf(whole: Cut, area: Area, key: Key, pixels: Pixels): Blocks | undefined {
  const { wall, floor, rare } = key;
  const [isWall, isFloor] = [likeness(wall, floor), likeness(floor, wall)];
  const cut = partOf(whole, withOuterWall(whole, area, key));
  const { width, columns, rows, colours, figures } = cut;
  const tiles = mask.maskWhere(cut, (tile) => (isWall(colours[tile]) ? WALL : FLOOR));
  const flags = area.kind === 'walled' ? drawingsInOuterWall(cut, tiles) : [];
  const inside = mask.grow(mask.boxOf(cut), area.kind === 'walled' ? -1 : 0);
  const isUnclear = (tile: number): boolean =>
    figures[tile] !== colours[tile] &&
    (tiles.data[tile] === WALL ? isFloor : isWall)(figures[tile]);
  // Two may be letters. On a ruled board any tile may have a number.
  const letters = sideOf(columns) < 6 ? 0 : Math.min(2, tiles.data.length / 30);
  const isRuled = area.kind === 'ruled' && Math.abs(sideOf(columns) / sideOf(rows) - 1) < 0.3;
  if (mask.countIn(inside, width, (tile) => tiles.data[tile] === WALL) === 0) return undefined;
  if (area.kind !== 'ruled' && mask.countIn(inside, width, isUnclear) > letters) return undefined;
  if (!isRuled && isTooFine(tiles, sideOf(columns))) return undefined;
  const passage = mask.thicknessOf(tiles, FLOOR);
  const gaps = closeOff(tiles, false, area.kind === 'walled' && passage < 3);

  const isPaint = (colour: number): boolean => !isWall(colour) && !isFloor(colour);
  const { paint, paints } = paintOf(cut, tiles, key, isPaint);
  const patches = mask.findRegions(paint, true).regions;
  const marks = paints.flatMap((colour, i): Mark[] => {
    const alike = patches.filter(({ value }) => value === i + 1);
    if (alike.length > MAX_ALIKE || alike.some((patch) => mask.extentOf(patch) > 2)) return [];
    return alike.map((patch) => ({ ...pixelsOf(cut, patch), colour, name: colourName(colour) }));
  });
  for (const tile of flags)
    if (!paint.data[tile]) marks.push({ ...boxOfTile(cut, tile), colour: wall, name: 'drawn' });
  const isOdd = (tile: number): boolean =>
    !paint.data[tile] && (figures[tile] !== colours[tile] || rare.includes(colours[tile]));
  const towardWall = (colour: number): number =>
    (brightness(colour) - brightness(floor)) * (brightness(wall) - brightness(floor));
  const board = {
    ...{ columns, rows, tiles, passage: 1, gaps, marks, paint, pixels, wall, floor },
    odd: area.kind === 'ruled' || passage === 1 ? mask.maskWhere(cut, isOdd) : undefined,
    mayBeWall: mask.maskWhere(
      cut,
      (tile) => paint.data[tile] > 0 && isPaint(colours[tile]) && towardWall(colours[tile]) > 0,
    ),
  };
  return likelyEnds(marks).every((mark) => isInside(board, mark) && floorAt(board, mark))
    ? board
    : undefined;
}

/** Whether a colour passes for one of the two tones. A blend of them may be a little farther off. */
function likeness(tone: number, other: number): (colour: number) => boolean {
  const contrast = difference(tone, other);
  return (colour) =>
    colour === tone ||
    (colour !== other &&
      difference(colour, tone) < (isBetween(colour, tone, other) ? 0.4 : 0.3) * contrast);
}

function withOuterWall(cut: Cut, area: Area, { wall, floor, rare }: Key): Box {
  const [isWall, isFloor] = [likeness(wall, floor), likeness(floor, wall)];
  const hasWall = (tile: number): boolean => isWall(cut.colours[tile]);
  const isWallAlong = (side: Box): boolean =>
    mask.countIn(side, cut.width, hasWall) > 0.7 * mask.areaOf(side);
  // An outer wall in a margin of its own colour has no edge to be found by.
  const [box, grown] = [{ ...area }, mask.intersection(mask.grow(area, 1), mask.boxOf(cut))];
  mask
    .sidesOf(grown)
    .forEach((side, i) => isWallAlong(side) && (box[mask.SIDES[i]] = grown[mask.SIDES[i]]));
  if (area.kind !== 'walled') return box;
  // A mark that fills a tile beyond the wall shows that the board goes on.
  const isMark = (tile: number): boolean =>
    rare.includes(cut.figures[tile]) && !isFloor(cut.colours[tile]);
  const outer = mask.boundsOf(cut, (tile) => hasWall(tile) || isMark(tile), box) ?? box;
  const inner = mask.boundsOf(cut, hasWall, mask.grow(outer, -1));
  const isFramed =
    inner && mask.encloses(mask.grow(outer, -2), inner) && mask.sidesOf(inner).every(isWallAlong);
  return isFramed ? inner : outer;
}

/** A dull drawing in the outer wall, such as a flag, stands in a gap. Several in a row are a caption. */
function drawingsInOuterWall({ width, colours, figures, mixed }: Cut, tiles: Mask): number[] {
  const ring = mask.ringOf(mask.boxOf(tiles), width);
  return ring.filter((tile, i) => {
    if (!mixed[tile] || Math.max(chroma(colours[tile]), chroma(figures[tile])) >= 130) return false;
    const isAlone = [ring[i - 1], ring[i + 1]].every((next) => figures[next] === colours[next]);
    tiles.data[tile] = isAlone ? FLOOR : WALL;
    return isAlone;
  });
}

/** A grid that is finer than both the walls and the passages could draw anything. */
function isTooFine(tiles: Mask, side: number): boolean {
  const { width, data } = tiles;
  if (mask.extentOf(mask.boxOf(tiles)) <= (side < 4 ? 32 : 8)) return false;
  const hasSingles = (step: number): boolean => {
    let [runs, singles] = [0, 0];
    for (let at = step; at < data.length - step; at++) {
      if (data[at] === data[at - step]) continue;
      runs++;
      singles += +(data[at] !== data[at + step]);
    }
    return singles >= 0.15 * runs;
  };
  return ![1, width].every(hasSingles) || (side < 4 && mask.thicknessOf(tiles, FLOOR) > 5);
}

/** The paints, the commonest first, and for each tile the number of its own. */
function paintOf(
  cut: Cut,
  tiles: Mask,
  { wall, floor }: Key,
  isPaint: (colour: number) => boolean,
): { paint: Mask; paints: number[] } {
  const paintsOn = (tile: number): number[] => {
    const [ground, figure] = [cut.colours[tile], cut.figures[tile]];
    const isInk =
      figure === ground ||
      isBetween(figure, wall, floor) ||
      [wall, floor].some((tone) => isBetween(figure, tone, ground));
    return [...(isPaint(ground) ? [ground] : []), ...(isInk ? [] : [figure])];
  };
  const painted: number[] = [];
  cut.figures.forEach(
    (figure, tile) =>
      (figure !== floor || cut.colours[tile] !== floor) &&
      tiles.data[tile] !== WALL &&
      painted.push(tile),
  );
  const paints = paletteOf(painted.flatMap(paintsOn), SAME_PAINT).map(({ colour }) => colour);
  const numberOf = (colour: number): number =>
    1 + paints.findIndex((other) => difference(colour, other) <= SAME_PAINT);
  const paint = mask.maskWhere(cut, () => 0);
  // Of a ground and a figure, the rarer counts.
  for (const tile of painted) paint.data[tile] = Math.max(0, ...paintsOn(tile).map(numberOf));
  return { paint, paints };
}
