// Tidies the paint of a picture where its colours blend: at soft edges, and along gradients.
import type { Mask } from '../../mask';
import { blendOf, difference, SAME_COLOUR, type Pixels } from '../image/colour';

/** A soft edge is up to this many pixels wide. */
const EDGE_WIDTH = 2;

/** The soft edge of paint may look like ink, or like other paint. Each of its pixels goes to the side that it is more like. */
export function sharpenPaint(
  paint: Mask,
  darkness: Mask,
  { width, colours }: Pixels,
  [dark, light]: number[],
): void {
  const [hues, shades] = [paint.data.slice(), darkness.data.slice()];
  const steps = [1, -1, width, -width];
  const isEven = (at: number): boolean =>
    steps.filter((step) => difference(colours[at], colours[at + step]) <= 4).length >= 2;
  // Compression darkens the seam of two paints. Beside the floor, a faint wall is a blend too, but of the two tones.
  const slackAt = (at: number, beyond: number): number =>
    hues[beyond] ? 48 : hues[at] ? 20 : Math.min(20, blendOf(colours[at], light, dark).off / 2);
  const isTone = (colour: number): boolean =>
    Math.min(difference(colour, dark), difference(colour, light)) < SAME_COLOUR;
  const rim = (EDGE_WIDTH + 1) * width;
  for (let from = rim; from < hues.length - rim; from++) {
    if (!hues[from]) continue;
    for (const step of steps) {
      const beyond = from + (EDGE_WIDTH + 1) * step;
      if (hues[beyond] === hues[from] || !isEven(from)) continue;
      for (let at = from + step; at !== beyond; at += step) {
        const { share, off } = blendOf(colours[at], colours[beyond], colours[from]);
        const isBlend = share > 0.1 && share < 0.9 && off < slackAt(at, beyond);
        if (!isBlend || hues[at] === hues[from] || isTone(colours[at])) continue;
        const side = share > 0.5 ? from : beyond;
        [paint.data[at], darkness.data[at]] = [hues[side], shades[side]];
      }
    }
  }
}

/** Gives one number to hues that run into each other, so that no band of a gradient passes for a mark or a line. */
export function joinGradients({ width, data }: Mask, { colours }: Pixels): void {
  const shades = new Map<number, { colour: number; hue: number }>();
  // A soft edge between two colours is no gradient.
  const isEdge = (at: number, next: number): boolean =>
    data[next] > 0 && difference(colours[at], colours[next]) > 12;
  for (let at = 0; at < data.length && shades.size < 1000; at++) {
    const key = (data[at] << 24) | (colours[at] & 0xf0f0f0);
    if (!data[at] || shades.has(key)) continue;
    if (![1, -1, width, -width].some((step) => isEdge(at, at + step)))
      shades.set(key, { colour: colours[at], hue: data[at] });
  }
  let numbers = Array.from({ length: 256 }, (_, hue) => hue);
  for (const a of shades.values())
    for (const b of shades.values())
      if (numbers[a.hue] !== numbers[b.hue] && difference(a.colour, b.colour) <= 40)
        numbers = numbers.map((it) => (it === numbers[b.hue] ? numbers[a.hue] : it));
  for (let at = 0; at < data.length; at++) data[at] = numbers[data[at]];
}
