// Decides what each patch of paint is: a mark, a drawn solution, a wall or a speck.
import type { Position } from '../../maze/maze';
import * as mask from '../mask';
import type { Box, Mask, Region } from '../mask';
import { brightness, chroma, colourName, type Pixels } from './colour';

/** More spots of paint than this are a pattern, and none of them is a mark. */
const MAX_SPOTS = 400;

export enum Role {
  /** No paint, or too little to matter. */
  None,
  Wall,
  /** A drawn solution, or a backdrop. */
  Floor,
  Mark,
}

export interface Mark extends Box {
  /** Its colour in a word, or "drawn" for one in the ink of the walls. */
  name: string;
  brightness: number;
  /** How many pixels it has. */
  size?: number;
}

export interface Paint {
  roles: Mask;
  /** Each pixel's patch, or 0. */
  labels: Int32Array;
  marks: Mark[];
  lines: Region[];
}

export const strokeWidth = ({ size, perimeter }: Region): number => (2 * size) / perimeter;

/** `isSolid` says where the wall's own colour is, which a soft edge in `walls` is not. */
export function sortPaint(
  pixels: Pixels,
  paint: Mask,
  walls: Mask,
  isSolid: (at: number) => boolean,
  passage: number,
): Paint {
  // A ruled line may cross a stroke.
  const joined = { ...paint, data: paint.data.slice() };
  mask.fillSlits(joined, Math.min(2, passage / 5), () => true);
  const { labels, regions } = mask.findRegions(joined, true);
  const border = mask.ringOf(mask.boxOf(paint), paint.width);
  const roleOf = (patch: Region): Role => {
    const { label, size, perimeter } = patch;
    const isWhole = mask.areaOf(patch) === labels.length;
    if (isWhole && border.filter((at) => labels[at] === label).length > 0.9 * border.length)
      return Role.Floor;
    if (mask.extentOf(patch) > 2.5 * passage && perimeter ** 2 > 50 * size) return Role.Wall;
    // Blur leaves many specks, and none of them vivid.
    if (regions.length <= 2 && size <= 9 && chroma(medianColour(patch, labels, pixels)) > 150)
      return Role.Mark;
    // In a tiny picture, one pixel may be a mark.
    const thinnest = passage < 4 || labels.length <= 100 * 100 ? 0 : Math.max(1.2, passage / 35);
    const isSliver = mask.extentOf(patch) ** 2 > 20 * mask.areaOf(patch);
    const isSpeck = size < passage ** 2 / 100 || strokeWidth(patch) < thinnest || isSliver;
    return isSpeck ? Role.None : Role.Mark;
  };
  const roles = [Role.None, ...regions.map(roleOf)];
  const withRole = (role: Role): Region[] => regions.filter(({ label }) => roles[label] === role);
  const lines = findDrawnLines(withRole(Role.Wall), labels, walls, isSolid, passage);
  for (const { label } of lines) roles[label] = Role.Floor;
  const spots = withRole(Role.Mark);
  if (spots.length > MAX_SPOTS) for (const { label } of spots.splice(0)) roles[label] = Role.None;
  const marks = marksOf(spots, labels, pixels, passage);
  return { roles: mask.maskWhere(paint, (at) => roles[labels[at]]), labels, marks, lines };
}

/** A solution cuts the floor into parts, or runs thin and clear of the walls. A wall does neither. */
function findDrawnLines(
  strokes: Region[],
  labels: Int32Array,
  walls: Mask,
  isSolid: (at: number) => boolean,
  passage: number,
): Region[] {
  if (strokes.length === 0) return [];
  const floor = mask.regionsWhere(walls, (at) => !walls.data[at] && !labels[at]);
  const contacts = new Map(strokes.map(({ label }) => [label, { walls: 0, floors: new Set() }]));
  labels.forEach((label, at) => {
    const contact = label > 0 && contacts.get(label);
    if (!contact) return;
    for (const next of [at - 1, at + 1, at - walls.width, at + walls.width]) {
      const part = floor.regions[floor.labels[next] - 1];
      if (part?.size >= passage ** 2 / 2) contact.floors.add(part);
      else if (!labels[next] && walls.data[next] && isSolid(next)) contact.walls++;
    }
  });
  return strokes.filter((stroke) => {
    const { walls: touches = 0, floors } = contacts.get(stroke.label) ?? {};
    const isClear = strokeWidth(stroke) < 0.75 * passage && touches < stroke.perimeter / 200;
    return isClear || (floors?.size ?? 0) >= 3;
  });
}

function medianColour(patch: Region, labels: Int32Array, { width, colours }: Pixels): number {
  const own: number[] = [];
  mask.eachIn(patch, width, (at) => labels[at] === patch.label && own.push(colours[at]));
  return Int32Array.from(own).sort()[own.length >> 1];
}

/** The parts of a sprite or the letters of a word are one mark. Tiles side by side are two. */
function marksOf(spots: Region[], labels: Int32Array, pixels: Pixels, passage: number): Mark[] {
  const markOf = (spot: Region): Mark => {
    const colour = medianColour(spot, labels, pixels);
    return { ...spot, name: colourName(colour), brightness: brightness(colour) };
  };
  const isTile = (spot: Region): boolean =>
    spot.size > Math.max(0.9 * mask.areaOf(spot), passage ** 2 / 2);
  const parts = spots.filter((spot) => !isTile(spot)).sort((a, b) => b.size - a.size);
  const marks = [
    ...spots.filter(isTile).map(markOf),
    ...mask.mergeNearby(parts.map(markOf), passage / 4),
  ];
  // What is much smaller than the others, or lies on a larger one, is their fringe.
  const least = Math.min(Math.max(...marks.map(mask.areaOf)), passage ** 2) / 12;
  const isCovered = (mark: Mark): boolean =>
    marks.some(
      (other) => mask.areaOf(other) > mask.areaOf(mark) && mask.spaceBetween(mark, other) < 0,
    );
  return marks.filter((mark) => mask.areaOf(mark) > least && !isCovered(mark));
}

/** The point of a line that is farthest from any one, and the point farthest from that. */
export function endsOfLine({ label }: Region, { labels, roles }: Paint): Position[] {
  const isOn = (at: number): boolean => labels[at] === label || labels[at + 1] === label;
  const farthest = (from: number): number => mask.flood(roles, from, isOn).at(-1) ?? from;
  const first = farthest(labels.indexOf(label));
  return [first, farthest(first)].map((at) => mask.placeOf(roles, at));
}
