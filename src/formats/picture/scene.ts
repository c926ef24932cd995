// What a picture shows, once it is known which tone is the wall: walls, marks and a drawn line.
import type { Position } from '../../maze/maze';
import { brightness, colourName, difference, type Pixels } from './colour';
import {
  areaOf,
  boxOf,
  crop,
  eachIn,
  extentOf,
  fillSlits,
  findRegions,
  flood,
  maskWhere,
  mergeNearby,
  placeOf,
  ringOf,
  spaceBetween,
  thicknessOf,
  type Box,
  type Mask,
  type Region,
} from '../mask';
import { blurIn, inkOf, wallMask, type Tones } from './tones';
import { locateMaze, type MazeArea } from './walls';

/** More spots of paint than this are a pattern, and none of them is a mark. */
const MAX_SPOTS = 400;

export interface Mark extends Box {
  /** Its colour in a word, or "drawn" for one in the ink of the walls. */
  name: string;
  brightness: number;
}

export interface Scene extends MazeArea {
  pixels: Pixels;
  walls: Mask;
  /** 1 on the pixels of marks, which are not among the walls. */
  marked: Mask;
  marks: Mark[];
  /** Both ends of a solution that is drawn in, or nothing. The line counts as floor. */
  lineEnds: Position[];
  /** The usual width of a passage, in pixels. */
  passage: number;
  /** Whether it has no blur, so that a single pixel can be trusted. */
  isCrisp: boolean;
}

export function sceneOf(tones: Tones, darkWalls: boolean): Scene | undefined {
  const { pixels, paint } = tones;
  const ink = inkOf(tones, darkWalls);
  const walls = wallMask(ink);
  const [wallColour, floorColour] = darkWalls
    ? [tones.dark, tones.light]
    : [tones.light, tones.dark];
  const contrast = difference(tones.light, tones.dark);
  const tintAt = (at: number): number => difference(pixels.colours[at], floorColour) / contrast;
  const blobs = findRegions(paint, true);
  const isBlob = (at: number): boolean =>
    blobs.labels[at] > 0 && blobs.regions[blobs.labels[at] - 1].size > 8;
  const passage = thicknessOf(
    maskWhere(ink, (at) => pixels.colours[at] !== floorColour && tintAt(at) > 0.28 && !isBlob(at)),
    0,
  );

  // Long paint is a drawn solution, or else wall. Short paint is a mark, unless it is a speck.
  const strokesJoined = { ...paint, data: paint.data.slice() };
  fillSlits(strokesJoined, Math.min(2, passage / 5), () => true);
  const { labels, regions } = findRegions(strokesJoined, true);
  const isLong = (region: Region): boolean =>
    extentOf(region) > 2.5 * passage && region.perimeter ** 2 > 50 * region.size;
  const isSpeck = ({ size, perimeter }: Region): boolean =>
    size < passage ** 2 / 100 || (passage >= 4 && size < 0.6 * perimeter);
  const border = ringOf(boxOf(paint), paint.width);
  const isBackdrop = (region: Region): boolean =>
    areaOf(region) === labels.length &&
    border.filter((at) => labels[at] === region.label).length > 0.9 * border.length;
  const backdrop = regions.filter(isBackdrop);
  const strokes = regions.filter((region) => isLong(region) && !backdrop.includes(region));
  const lines = findDrawnLines(
    strokes,
    labels,
    (at) => !labels[at] && difference(pixels.colours[at], wallColour) < 0.3 * contrast,
    walls,
    passage,
  );
  const spots = regions.filter(
    (region) => !isLong(region) && !isSpeck(region) && !backdrop.includes(region),
  );
  if (spots.length > MAX_SPOTS) spots.length = 0;
  const [isStroke, isLine, isSpot] = [strokes, [...lines, ...backdrop], spots].map((some) => {
    const flags = new Uint8Array(regions.length + 1);
    for (const { label } of some) flags[label] = 1;
    return flags;
  });
  const marked = maskWhere(walls, (at) => isSpot[labels[at]]);
  for (let at = 0; at < labels.length; at++) {
    const label = labels[at];
    if (isStroke[label] || isSpot[label] || isLine[label])
      walls.data[at] = +(!isLine[label] && !isSpot[label]);
    if (!isLine[label] && !isSpot[label]) continue;
    // The soft rim of paint is no wall either, nor the dark seam where two colours meet.
    for (const next of passage < 4 ? [] : [at - 1, at + 1, at - walls.width, at + walls.width]) {
      const isSeam = [2, 3].some((steps) => {
        const beyond = labels[at + steps * (next - at)];
        return beyond !== label && (isLine[beyond] || isSpot[beyond]);
      });
      if (!isStroke[labels[next]] && (labels[next] > 0 || ink.data[next] < 160 || isSeam))
        walls.data[next] = 0;
    }
  }
  const widthOf = (label: number): number =>
    (2 * regions[label - 1].size) / regions[label - 1].perimeter;
  // Joins the bricks of a wall, and blocks that a ruled line runs between.
  fillSlits(
    walls,
    passage / 4,
    (at) =>
      tintAt(at) > 0.1 && !marked.data[at] && !(isLine[labels[at]] && widthOf(labels[at]) > 2.5),
  );

  const marks = marksOf(spots, labels, pixels, passage);
  // A round mark lies on the floor, so if they all lie in what was taken for wall, that is the floor.
  const isBuried = ({ left, top, right, bottom }: Mark): boolean =>
    !marked.data[top * walls.width + left] &&
    ringOf(
      { left: left - 2, top: top - 2, right: right + 2, bottom: bottom + 2 },
      walls.width,
    ).every((at) => walls.data[at] === 1);
  const area =
    passage >= 4 && marks.length > 0 && marks.every(isBuried)
      ? undefined
      : locateMaze(walls, passage);
  if (!area) return undefined;
  const isSolution =
    lines.length === 1 &&
    extentOf(lines[0]) > extentOf(area.box) / 3 &&
    lines[0].size < areaOf(area.box) / 3;
  const lineEnds = isSolution ? endsOf(lines[0], labels, paint) : [];
  return {
    ...area,
    pixels,
    walls,
    marked,
    marks,
    lineEnds,
    // Measured again, now that frames and captions can be left out.
    passage: Math.min(passage, thicknessOf(crop(walls, area.box), 0)),
    isCrisp: blurIn(tones, area.box) < 0.02,
  };
}

/** The parts of a sprite or the letters of a word are one mark. Tiles side by side are two. */
function marksOf(
  spots: Region[],
  labels: Int32Array,
  { width, colours }: Pixels,
  passage: number,
): Mark[] {
  const markOf = (spot: Region): Mark => {
    const own: number[] = [];
    eachIn(spot, width, (at) => labels[at] === spot.label && own.push(colours[at]));
    const colour = own.sort((a, b) => a - b)[own.length >> 1];
    const { left, top, right, bottom } = spot;
    return { left, top, right, bottom, name: colourName(colour), brightness: brightness(colour) };
  };
  const isTile = (spot: Region): boolean =>
    spot.size > 0.9 * areaOf(spot) && spot.size > passage ** 2 / 2;
  const parts = spots.filter((spot) => !isTile(spot)).sort((a, b) => b.size - a.size);
  const marks = [
    ...spots.filter(isTile).map(markOf),
    ...mergeNearby(parts.map(markOf), passage / 4),
  ];
  // What is much smaller than the others, or lies on a larger one, is their fringe.
  const least = Math.min(Math.max(...marks.map(areaOf)), passage ** 2) / 12;
  const isCovered = (mark: Mark): boolean =>
    marks.some((other) => areaOf(other) > areaOf(mark) && spaceBetween(mark, other) < 0);
  return marks.filter((mark) => areaOf(mark) > least && !isCovered(mark));
}

/** A solution cuts the floor into parts, or runs thin and clear of the walls. A wall does neither. */
function findDrawnLines(
  strokes: Region[],
  labels: Int32Array,
  isWall: (at: number) => boolean,
  walls: Mask,
  passage: number,
): Region[] {
  if (strokes.length === 0) return [];
  const floor = findRegions(
    maskWhere(walls, (at) => !walls.data[at] && !labels[at]),
    false,
  );
  const contacts = new Map(
    strokes.map(({ label }) => [label, { walls: 0, floors: new Set<number>() }]),
  );
  labels.forEach((label, at) => {
    const contact = label > 0 && contacts.get(label);
    if (!contact) return;
    for (const next of [at - 1, at + 1, at - walls.width, at + walls.width]) {
      if (walls.data[next] && isWall(next)) contact.walls++;
      else if (floor.regions[floor.labels[next] - 1]?.size >= passage ** 2 / 2)
        contact.floors.add(floor.labels[next]);
    }
  });
  return strokes.filter(({ label, size, perimeter }) => {
    const contact = contacts.get(label);
    const isThin = (2 * size) / perimeter < 0.75 * passage;
    return contact && (contact.floors.size >= 3 || (isThin && contact.walls < perimeter / 200));
  });
}

/** The point of a line that is farthest from any one, and the point farthest from that. */
function endsOf(line: Region, labels: Int32Array, size: Mask): Position[] {
  const isNear = (at: number): boolean =>
    labels[at] === line.label || labels[at + 1] === line.label;
  const farthest = (from: number): number => flood(size, from, isNear).at(-1) ?? from;
  const first = farthest(labels.indexOf(line.label));
  return [first, farthest(first)].map((at) => placeOf(size, at));
}
