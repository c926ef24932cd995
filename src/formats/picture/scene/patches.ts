// Cuts the paint of a picture into patches of one colour, and leaves out the specks.
import * as mask from '../../mask';
import type { Mask, Region } from '../../mask';
import { chroma, colourName, isColourful } from '../image/colour';
import type { Tones } from './tones';

/** Only so many of the largest patches are looked at. */
const MAX_PATCHES = 300;

export interface Patch extends Region {
  name: string;
  colour: number;
}

export const isLong = (patch: Region, passage: number): boolean =>
  mask.extentOf(patch) > 2.5 * passage && patch.perimeter ** 2 > 24 * patch.size;

/** `painted` is 1 on all paint but specks, which blur and compression leave at any edge. */
export function findPatches(
  { paint, pixels, isExact }: Tones,
  ink: Uint8Array,
  passage: number,
): { painted: Mask; patches: Patch[] } {
  if (!paint.data.some(Boolean)) return { painted: paint, patches: [] };
  const medianColour = (patch: Region, labels: Int32Array): number => {
    const own: number[] = [];
    mask.eachIn(patch, paint.width, (at) => {
      if (labels[at] === patch.label && paint.data[at]) own.push(pixels.colours[at]);
    });
    return Int32Array.from(own).sort()[own.length >> 1];
  };
  // Letters on a screen have coloured fringes.
  const isFringe = (patch: Region): boolean =>
    mask.extentOf(patch) < passage &&
    mask.countIn(patch, paint.width, (at) => !paint.data[at] && ink[at] >= 128) >
      mask.countIn(patch, paint.width, (at) => paint.data[at] > 0);
  const withoutSpecks = (image: Mask): { labels: Int32Array; regions: Region[] } => {
    // A ruled line may cross a stroke, and the letters of a word belong together.
    const strokes = mask.withoutSlits(image, Math.min(2, passage / 5));
    const words = mask.withoutSlits(strokes, passage / 10, (at) => ink[at] < 128);
    const { labels, regions } = mask.findRegions(words, true);
    const isSpeck = (patch: Region): boolean => {
      if (isExact || isLong(patch, passage) || passage < 4) return false;
      const strokeWidth = mask.strokeWidthOf(patch);
      // A few vivid pixels were put there on purpose, and so was a dot or a line, however wide the passage.
      const isRare = regions.length <= 6 && patch.size <= 30;
      if (isRare && chroma(medianColour(patch, labels)) > 150) return false;
      const extent = mask.extentOf(patch);
      const isDotOrLine = strokeWidth > 1.2 && (patch.size > 0.3 * extent ** 2 || extent > passage);
      if (isDotOrLine && isColourful(medianColour(patch, labels))) return isFringe(patch);
      const isSlight =
        patch.size < Math.max(9, passage ** 2 / 100) || strokeWidth < Math.max(1.2, passage / 35);
      return isSlight || isFringe(patch);
    };
    return { labels, regions: regions.filter((patch) => !isSpeck(patch)) };
  };
  const areas = withoutSpecks(mask.maskWhere(paint, (at) => paint.data[at] > 0));
  const kept = new Set(areas.regions.map(({ label }) => label));
  const painted = mask.maskWhere(paint, (at) => paint.data[at] > 0 && kept.has(areas.labels[at]));

  const { labels, regions } = withoutSpecks(paint);
  const largest = regions.sort((a, b) => b.size - a.size).slice(0, MAX_PATCHES);
  const patches = largest.map((patch) => {
    const colour = medianColour(patch, labels);
    return { ...patch, colour, name: colourName(colour) };
  });
  return { painted, patches };
}
