// Gives one colour to walls or a floor that fade from one hue to another.
import * as mask from '../../mask';
import { tally } from '../../read/table';
import { twistOf } from '../scene/locate';
import * as colour from './colour';
import { difference, type Pixels } from './colour';

/** With fewer colours, a picture has no gradient. */
const LEAST_COLOURS = 16;

export function withoutGradients(pixels: Pixels): Pixels {
  const { width, colours } = pixels;
  const isSmooth = (at: number): boolean => colour.isFlatAt(pixels, at, colour.SAME_COLOUR);
  const sample = colour.sampleOf(pixels).filter(isSmooth);
  if (new Set(sample.map((at) => colours[at])).size < LEAST_COLOURS) return pixels;
  const { labels, regions } = mask.regionsWhere(pixels, isSmooth);
  const sampleIn = (label: number): number[] => sample.filter((at) => labels[at] === label);
  // A shadow or a wallpaper does not wind.
  const winding = regions.filter((it) => 3 * mask.extentOf(it) > width && twistOf(it) > 2.5);
  const fading = winding.flatMap(({ label }) =>
    fades(sampleIn(label), labels, pixels) ? label : [],
  );
  if (fading.length === 0) return pixels;

  // Loose bits of wall share the gradient's shades. So may a mark, but it has far more pixels of its shade.
  const shadeAt = (at: number): number => colours[at] & 0xf0f0f0;
  const own = fading.flatMap(sampleIn);
  const counts = new Map(tally(own.map(shadeAt)));
  const shades = new Set<number>();
  for (const [shade, count] of tally(sample.map(shadeAt)))
    if (count < 5 * (counts.get(shade) ?? 0)) shades.add(shade);
  const usual = usualOf(own, pixels);
  const isPart = (at: number): boolean => fading.includes(labels[at]) || shades.has(shadeAt(at));
  return { ...pixels, colours: colours.map((it, at) => (isPart(at) ? usual : it)) };
}

const usualOf = (some: number[], { colours }: Pixels): number =>
  colour.median(
    some.map((at) => colours[at]),
    colour.brightness,
  );

/** Whether the pixels of a region have several hues. If it lies on both sides of an edge, blur has joined two things. */
function fades(some: number[], labels: Int32Array, pixels: Pixels): boolean {
  const [{ colours }, usual] = [pixels, usualOf(some, pixels)];
  const others = some
    .map((at) => colours[at])
    .filter(
      (it) =>
        difference(it, usual) > 40 && !colour.isNeutral(it) && !colour.areNearInHue(it, usual),
    );
  // Far enough to step over a soft edge.
  const below = 6 * pixels.width;
  const edges = some.filter((at) => difference(colours[at], colours[at + below]) > 80);
  const leaks = edges.filter((at) => labels[at + below] === labels[at]);
  return (
    !colour.isNeutral(usual) &&
    others.length > 0.02 * some.length &&
    leaks.length < 0.02 * edges.length
  );
}
