// Tells the marks of a picture (dots, squares, sprites, words) from its lines and patterns.
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { areNearInHue, chroma, colourName, difference, isColourful } from '../image/colour';
import type { Location } from './locate';
import { isLong, type Patch } from './patches';
import type { Tones } from './tones';

/** More spots of one colour than this are a trail or a pattern. */
const MAX_ALIKE = 6;
/** In pixels. Less may be a speck that compression has tinted. */
const LEAST_DOT = 25;

export interface Mark extends Box {
  /** Its colour in a word, or "drawn" for one in the ink of the walls. */
  name: string;
  colour: number;
}

/** The paint of a picture, and what is needed to judge it. */
export interface Paint {
  tones: Tones;
  painted: Mask;
  patches: Patch[];
  /** The usual width of a passage, in pixels. */
  passage: number;
  /** The usual thickness of a wall, in pixels. */
  stroke: number;
  /** Undefined if there are no walls, or no floor. */
  location?: Location;
}

const isBusy = (patches: Patch[]): boolean => patches.length > 4 * MAX_ALIKE;

/** What lies round the maze, such as a window or a table, hides no mark inside it. */
export function findMarks(paint: Paint): Mark[] {
  const { patches, location, passage } = paint;
  const distanceOf = (box: Box): number =>
    location?.isMain ? mask.spaceBetween(location.box, box) : -1;
  const isFrame = (patch: Patch): boolean => !!location && mask.encloses(patch, location.box);
  const [near, all] = [3 * passage, Infinity].map((reach) => {
    const some = patches.filter((it) => distanceOf(it) < reach && !isFrame(it));
    const marks = joinParts(
      some.filter((spot) => standsOut(spot, some, paint)),
      paint,
    );
    // Among many patches of their hue, they are strays.
    return isBusy(some.filter(({ name }) => marks.every((it) => it.name === name))) ? [] : marks;
  });
  return new Set(near.map(({ name }) => name)).size > 1 && !near.some(isGrey) ? near : all;
}

/** A mark has a colour of its own, unlike a piece of a line or a pattern, or the grain of a wall. */
function standsOut(spot: Patch, among: Patch[], { tones, painted, passage }: Paint): boolean {
  const isSpread = (patch: Patch): boolean =>
    isLong(patch, passage) ||
    (3 * mask.extentOf(patch) > mask.extentOf(mask.boxOf(painted)) &&
      2 * patch.size < mask.areaOf(patch));
  // A speck or a hairline may be a part of a line that blur has made paler, or compression has tinted.
  const isBlended =
    (spot.size < passage || 20 * mask.strokeWidthOf(spot) < mask.extentOf(spot)) && passage > 8;
  const alike = among.filter(
    ({ colour, name }) =>
      difference(colour, spot.colour) < 40 ||
      (isBlended && (name === spot.name || areNearInHue(colour, spot.colour))),
  );
  if (alike.length > MAX_ALIKE || alike.some(isSpread)) return false;
  // Among many patches, one that is tiny or lies amid other paint is a fragment of something.
  const ring = mask.ringOf(mask.grow(spot, 2), painted.width);
  const isAmidPaint = ring.filter((at) => painted.data[at]).length > 0.6 * ring.length;
  const isDot =
    spot.size > Math.max(LEAST_DOT, mask.extentOf(spot) ** 2 / 3) && isColourful(spot.colour);
  const isTiny = mask.extentOf(spot) < 0.3 * passage && !isDot;
  if (isBusy(among) && (isAmidPaint || isTiny)) return false;
  // Shadows and watermarks are grey too, so a grey mark must be bold. Amid much colour, it is a bit of bare floor.
  if (isGrey(spot))
    return (
      6 * spot.size > mask.extentOf(spot) ** 2 &&
      3 * mask.extentOf(spot) > passage &&
      chroma(tones.light) < 150 &&
      !among.some((it) => !isGrey(it) && isSpread(it))
    );
  return [tones.dark, tones.light].every(
    (tone) =>
      colourName(tone) !== spot.name ||
      Math.max(difference(tone, spot.colour), chroma(spot.colour) - chroma(tone)) > 90,
  );
}

/** The parts of a sprite or the letters of a word are one mark. Tiles side by side are two. */
function joinParts(parts: Patch[], { passage, stroke }: Paint): Mark[] {
  const isBlock = (part: Box): boolean =>
    stroke >= 6 &&
    [mask.widthOf(part), mask.heightOf(part)].every((it) => Math.abs(it - stroke) <= 1);
  const isTile = (part: Patch): boolean =>
    part.size > 0.9 * mask.areaOf(part) && (part.size > passage ** 2 / 2 || isBlock(part));
  const reach = Math.min(passage / 4, 0.8 * Math.max(...parts.map(mask.extentOf)));
  const marks = [
    ...parts.filter(isTile),
    ...mask.mergeNearby(
      parts.filter((part) => !isTile(part)),
      reach,
    ),
  ];
  // What is much smaller than the others is their fringe.
  const least = Math.min(Math.max(...marks.map(mask.areaOf)), passage ** 2) / 12;
  return marks.filter((mark) => mask.areaOf(mark) > least);
}

/** Whether a coloured mark takes up a whole cell between thin walls. */
export const fillsCell = (mark: Mark, { painted, passage, stroke }: Paint): boolean =>
  !isGrey(mark) &&
  3 * stroke < passage &&
  mask.countOf(mask.crop(painted, mark)) > 0.6 * passage ** 2;

export const isGrey = ({ name }: Mark): boolean => name === 'grey' || name === 'drawn';

/** One green mark and the red ones, or else none. Tiles that a search has coloured in are duller. */
export function greenAndReds(marks: Mark[]): Mark[] {
  const [greens, reds] = ['green', 'red'].map((name) => {
    const all = marks.filter((mark) => mark.name === name);
    const most = all.reduce((best, { colour }) => Math.max(best, chroma(colour)), 0);
    // Beside a red that is not pure, a duller one may be a second goal.
    return name === 'red' && most < 220
      ? all
      : all.filter(({ colour }) => chroma(colour) > most - 50);
  });
  const areGoals = reds.length === 1 || (reds.length > 1 && reds.length === marks.length - 1);
  // In a rainbow, they are just two of its colours.
  const isRainbow = new Set(marks.map(({ name }) => name)).size > 3;
  return greens.length === 1 && areGoals && !isRainbow ? [...greens, ...reds] : [];
}

export const likelyEnds = (marks: Mark[]): Mark[] =>
  marks.length === 2 ? marks : greenAndReds(marks);
