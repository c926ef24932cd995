// Sorts the pixels of a picture into its two main colours, called dark and light, and paint.
import {
  blue,
  brightness,
  CHANNELS,
  colourName,
  difference,
  green,
  HUES,
  red,
  rgb,
  sample,
  type Pixels,
} from './colour';
import { areaOf, countIn, maskWhere, regionsWhere, type Box, type Mask } from '../mask';

/** Colours that differ by less are shades of one. */
const SAME_COLOUR = 32;
/** How far a colour must be from every blend of dark and light to be paint. */
const PAINT_DISTANCE = 56;
/** The least contrast of a faint line, where that of dark and light is 255. */
const FAINT = 56;

export interface Tones {
  pixels: Pixels;
  dark: number;
  light: number;
  /** Each pixel's place between light, 0, and dark, 255. */
  darkness: Mask;
  /** 0 for no paint, and otherwise a number that pixels of like colour share. */
  paint: Mask;
}

/** Returns undefined for a picture of one colour. */
export function findTones(pixels: Pixels): Tones | undefined {
  const main = mainColours(pixels);
  if (!main) return undefined;
  const [dark, light] = main.sort((a, b) => brightness(a) - brightness(b));
  const { width, height, colours } = pixels;
  const [dr, dg, db] = CHANNELS.map((channel) => channel(dark) - channel(light));
  const span = dr * dr + dg * dg + db * db;
  const [darkness, paint] = [0, 1].map(() => new Uint8Array(colours.length));
  for (let at = 0; at < colours.length; at++) {
    const colour = colours[at];
    if (at > 0 && colour === colours[at - 1]) {
      darkness[at] = darkness[at - 1];
      paint[at] = paint[at - 1];
      continue;
    }
    const r = red(colour) - red(light);
    const g = green(colour) - green(light);
    const b = blue(colour) - blue(light);
    const along = (r * dr + g * dg + b * db) / span;
    darkness[at] = 255 * Math.max(0, Math.min(1, along));
    if (r * r + g * g + b * b - along * along * span > PAINT_DISTANCE ** 2)
      paint[at] = HUES.indexOf(colourName(colour)) + 2;
  }
  // A blend is paint too where it fills an area, and is not just the soft edge of a wall.
  for (let at = 2 * width + 2; at < colours.length - 2 * width - 2; at++) {
    const shade = darkness[at];
    if (shade < 72 || shade > 208 || paint[at] !== 0) continue;
    const isLike = (step: number): boolean =>
      Math.abs(darkness[at - step] - shade) + Math.abs(darkness[at + step] - shade) < 3;
    if (isLike(2) && isLike(2 * width) && isLike(width + 1) && isLike(width - 1))
      paint[at] = 16 + (shade >> 3);
  }
  // That found the inside of such an area. Its rim has the same colour.
  for (const step of [1, -1, width, -width]) {
    for (let i = 0; i < colours.length - Math.abs(step); i++) {
      const at = step > 0 ? i : colours.length - 1 - i;
      if (paint[at] >= 16 && colours[at + step] === colours[at]) paint[at + step] = paint[at];
    }
  }
  return {
    pixels,
    dark,
    light,
    darkness: { width, height, data: darkness },
    paint: { width, height, data: paint },
  };
}

/** The commonest colour, and the one that is both common and far from it. */
function mainColours(pixels: Pixels): number[] | undefined {
  const { width, height, colours } = pixels;
  const bins = new Map<number, { colour: number; count: number }>();
  const reach = Math.ceil(Math.min(width, height) / 25);
  sample(pixels, (at) => {
    // A margin may have a third colour. It is far from the middle, and has nothing drawn near by.
    const isCentral =
      Math.max(Math.abs((at % width) / width - 0.5), Math.abs(at / width / height - 0.5)) < 0.35;
    const isBusy = [reach, -reach, reach * width, -reach * width].some(
      (step) => difference(colours[at], colours[at + step] ?? colours[at]) > SAME_COLOUR,
    );
    const bin = bins.get(colours[at] & 0xf0f0f0) ?? { colour: colours[at], count: 0 };
    bin.count += (isCentral ? 4 : 1) * (isBusy ? 4 : 1);
    bins.set(colours[at] & 0xf0f0f0, bin);
  });
  const common = [...bins.values()].sort((a, b) => b.count - a.count).slice(0, 300);
  const clusters = common.map(({ colour }) => {
    const near = common.filter((other) => difference(colour, other.colour) < SAME_COLOUR);
    const count = near.reduce((sum, bin) => sum + bin.count, 0);
    const [r, g, b] = CHANNELS.map((channel) =>
      Math.round(near.reduce((sum, bin) => sum + channel(bin.colour) * bin.count, 0) / count),
    );
    return { colour: rgb(r, g, b), count };
  });
  const first = clusters.reduce((a, b) => (b.count > a.count ? b : a)).colour;
  // Walls differ from the floor in brightness more often than marks do.
  const weight = ({ colour, count }: (typeof clusters)[number]): number =>
    count * (difference(colour, first) + 3 * Math.abs(brightness(colour) - brightness(first))) ** 2;
  const others = clusters.filter(({ colour }) => difference(colour, first) > SAME_COLOUR);
  if (others.length === 0) return undefined;
  return [first, others.reduce((a, b) => (weight(b) > weight(a) ? b : a)).colour];
}

/** Each pixel's place between the floor's tone, 0, and the wall's, 255. */
export function inkOf({ darkness }: Tones, darkWalls: boolean): Mask {
  return darkWalls ? darkness : maskWhere(darkness, (at) => 255 - darkness.data[at]);
}

/** 1 where a pixel is nearer to the wall's tone, or lies on a faint line of it. */
export function wallMask(shades: Mask): Mask {
  const { width, data: ink } = shades;
  const bold = maskWhere(shades, (at) => ink[at] >> 7);
  const steps = [2, 2 * width, 2 * width + 2, 2 * width - 2];
  const standsOut = (at: number): boolean =>
    steps.some((step) => ink[at] - Math.max(ink[at - step] ?? 0, ink[at + step] ?? 0) >= FAINT);
  const all = maskWhere(shades, (at) => ink[at] >= 128 || (ink[at] >= FAINT && standsOut(at)));
  if (Buffer.compare(all.data, bold.data) === 0) return bold;
  // Faint lines that cut the floor into many pieces are the rules of the paper.
  const pieces = (walls: Mask): number =>
    regionsWhere(walls, (at) => !walls.data[at]).regions.filter(({ size }) => size > 8).length;
  return pieces(all) > 2 * pieces(bold) + 12 ? bold : all;
}

/** The share of a box that is neither dark, light nor paint. */
export function blurIn({ darkness, paint }: Tones, box: Box): number {
  const isBlend = (at: number): boolean =>
    Math.abs(darkness.data[at] - 128) < 88 && !paint.data[at];
  return countIn(box, darkness.width, isBlend) / areaOf(box);
}
