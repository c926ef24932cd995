// Sorts the paint of a picture into marks (dots, squares, sprites, words), lines and specks.
import * as mask from '../mask';
import type { Box, Mask, Region } from '../mask';
import { chroma, colourName, difference } from './colour';
import type { Tones } from './tones';

/** More spots of one colour than this are a trail or a pattern. */
const MAX_ALIKE = 6;
/** Only so many of the largest patches are looked at. */
const MAX_PATCHES = 300;

export interface Mark extends Box {
  /** Its colour in a word, or "drawn" for one in the ink of the walls. */
  name: string;
  colour: number;
}

export interface Paint {
  marks: Mark[];
  /** 1 on all paint but specks, which blur and compression leave at any edge. */
  painted: Mask;
}

type Patch = Region & Mark;

export function findPaint(tones: Tones, ink: Uint8Array, passage: number): Paint {
  const { paint, dark, light } = tones;
  if (!paint.data.some(Boolean)) return { painted: paint, marks: [] };
  const isLong = (patch: Region): boolean =>
    mask.extentOf(patch) > 2.5 * passage && patch.perimeter ** 2 > 30 * patch.size;
  const withoutSpecks = (image: Mask): { labels: Int32Array; regions: Region[] } => {
    // A ruled line may cross a stroke.
    const { labels, regions } = mask.findRegions(
      mask.withoutSlits(
        mask.withoutSlits(image, Math.min(2, passage / 5)),
        passage / 10,
        (at) => ink[at] < 128,
      ),
      true,
    );
    const isSpeck = (patch: Region): boolean => {
      if (isLong(patch) || passage < 4) return false;
      // A few vivid pixels were put there on purpose.
      if (
        regions.length <= 6 &&
        patch.size <= 30 &&
        chroma(medianColour(patch, labels, tones)) > 150
      )
        return false;
      // Letters on a screen have coloured fringes.
      const count = (test: (at: number) => boolean): number =>
        mask.countIn(patch, image.width, test);
      if (
        mask.extentOf(patch) < passage &&
        count((at) => !paint.data[at] && ink[at] >= 128) > count((at) => paint.data[at] > 0)
      )
        return true;
      const strokeWidth = (2 * patch.size) / patch.perimeter;
      return patch.size < passage ** 2 / 100 || strokeWidth < Math.max(1.2, passage / 35);
    };
    return { labels, regions: regions.filter((patch) => !isSpeck(patch)) };
  };
  const areas = withoutSpecks(mask.maskWhere(paint, (at) => paint.data[at] > 0));
  const kept = new Set(areas.regions.map(({ label }) => label));
  const painted = mask.maskWhere(paint, (at) => paint.data[at] > 0 && kept.has(areas.labels[at]));

  const { labels, regions } = withoutSpecks(paint);
  const largest = regions.sort((a, b) => b.size - a.size);
  const patches = largest.slice(0, MAX_PATCHES).map((patch): Patch => {
    const colour = medianColour(patch, labels, tones);
    return { ...patch, colour, name: colourName(colour) };
  });
  const isBusy = patches.length > 4 * MAX_ALIKE;
  const isSprawling = (patch: Region): boolean =>
    3 * mask.extentOf(patch) > mask.extentOf(mask.boxOf(paint)) &&
    2 * patch.size < mask.areaOf(patch);
  // A mark has a colour of its own, unlike a piece of a line or a pattern, or the grain of a wall.
  const standsOut = (spot: Patch): boolean => {
    const alike = patches.filter(({ colour }) => difference(colour, spot.colour) < 40);
    if (alike.length > MAX_ALIKE || alike.some((it) => isLong(it) || isSprawling(it))) return false;
    // Among many patches, one that is tiny or lies amid other paint is a fragment of something.
    const ring = mask.ringOf(mask.grow(spot, 2), paint.width);
    const isAmidPaint = ring.filter((at) => painted.data[at]).length > 0.6 * ring.length;
    if (isBusy && (isAmidPaint || mask.extentOf(spot) < 0.3 * passage)) return false;
    // Shadows and watermarks are grey too, so a grey mark must be bold.
    if (isGrey(spot))
      return 6 * spot.size > mask.extentOf(spot) ** 2 && 3 * mask.extentOf(spot) > passage;
    return [dark, light].every(
      (tone) => colourName(tone) !== spot.name || difference(tone, spot.colour) > 90,
    );
  };
  const marks = joinParts(patches.filter(standsOut), passage);
  // Among many patches, a single mark is more likely a stray one than an end.
  return { painted, marks: isBusy && marks.length === 1 ? [] : marks };
}

function medianColour(
  patch: Region,
  labels: Int32Array,
  { pixels: { width, colours }, paint }: Tones,
): number {
  const own: number[] = [];
  mask.eachIn(
    patch,
    width,
    (at) => labels[at] === patch.label && paint.data[at] && own.push(colours[at]),
  );
  return Int32Array.from(own).sort()[own.length >> 1];
}

/** The parts of a sprite or the letters of a word are one mark. Tiles side by side are two. */
function joinParts(parts: Patch[], passage: number): Mark[] {
  const isTile = (part: Patch): boolean =>
    part.size > Math.max(0.9 * mask.areaOf(part), passage ** 2 / 2);
  const marks = [
    ...parts.filter(isTile),
    ...mask.mergeNearby(
      parts.filter((part) => !isTile(part)),
      passage / 4,
    ),
  ];
  // What is much smaller than the others is their fringe.
  const least = Math.min(Math.max(...marks.map(mask.areaOf)), passage ** 2) / 12;
  const isPartOf = (mark: Mark, other: Mark): boolean =>
    mask.areaOf(other) > mask.areaOf(mark) && mask.encloses(mask.grow(other, 2), mark);
  return marks.filter(
    (mark) => mask.areaOf(mark) > least && !marks.some((other) => isPartOf(mark, other)),
  );
}

export const isGrey = ({ name }: Mark): boolean => name === 'grey' || name === 'drawn';

/** One green mark and the red ones, or else none. Tiles that a search has coloured in are duller. */
export function greenAndReds(marks: Mark[]): Mark[] {
  const [greens, reds] = ['green', 'red'].map((name) => {
    const all = marks.filter((mark) => mark.name === name);
    const most = all.reduce((best, { colour }) => Math.max(best, chroma(colour)), 0);
    return all.filter(({ colour }) => chroma(colour) > most - 50);
  });
  const areGoals = reds.length === 1 || (reds.length > 1 && reds.length === marks.length - 1);
  return greens.length === 1 && areGoals ? [...greens, ...reds] : [];
}

export const likelyEnds = (marks: Mark[]): Mark[] =>
  marks.length === 2 ? marks : greenAndReds(marks);
