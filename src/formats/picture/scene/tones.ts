// Sorts the pixels of a picture into its two main colours, called dark and light, and paint.
import { areaOf, countIn, maskWhere, type Box, type Mask } from '../../mask';
import { blendOf, brightness, chroma, difference, hueOf, sampleOf } from '../image/colour';
import { SAME_COLOUR, type Pixels } from '../image/colour';

/** How far a colour must be from every blend of dark and light to be paint. */
const PAINT_DISTANCE = 58;
/** Paint is numbered by hue. These are added for a pure colour, and for a blend of dark and light. */
const [PURE, BLEND] = [16, 32];

/** What each main colour has most of, and how much its distance from those before it counts. */
const MAIN_COLOURS = [
  { measure: 'area', power: 0 },
  { measure: 'outline', power: 2 },
  { measure: 'area', power: 1.5 },
] as const;

export interface Tones {
  pixels: Pixels;
  dark: number;
  light: number;
  /** Each pixel's place between light, 0, and dark, 255. */
  darkness: Mask;
  /** 0 for no paint, and otherwise a number that pixels of like colour share. */
  paint: Mask;
  /** There are only a few colours, so nothing is blurred, and each pixel is as it was meant. */
  isExact: boolean;
}

export function findTones(pixels: Pixels, pair: number[]): Tones {
  const [dark, light] = pair.toSorted((a, b) => brightness(a) - brightness(b));
  const { width, colours } = pixels;
  const isExact = new Set(sampleOf(pixels).map((at) => colours[at])).size <= 8;
  // Compression smears the hue of a vivid tone.
  const distance = PAINT_DISTANCE + chroma(dark) / 8;
  const [darkness, paint] = [0, 1].map(() => maskWhere(pixels, () => 0));
  for (let at = 0; at < colours.length; at++) {
    const { share: along, off } = blendOf(colours[at], light, dark);
    darkness.data[at] = 255 * Math.max(0, Math.min(1, along));
    // Dark colours lie closer together than light ones.
    const least = distance * Math.min(1, 1.5 - darkness.data[at] / 255);
    // Black outlines and rules belong to the dark tone, whatever its colour.
    if (off <= least || (along > 1 && chroma(colours[at]) < 24)) continue;
    // A red start may lie among the duller red tiles that a search has explored.
    const isPure = isExact && chroma(colours[at]) > 220;
    paint.data[at] = hueOf(colours[at]) + (isPure ? PURE : 0);
  }

  joinGradients(paint, pixels);

  // A blend is paint too where it fills an area, and is not just the soft edge of a wall.
  const shades = darkness.data;
  const steps = [2, 2 * width, width + 1, width - 1];
  const isFlat = (at: number): boolean =>
    steps.every(
      (step) =>
        Math.abs(shades[at - step] - shades[at + step]) < 3 &&
        Math.abs(shades[at] - shades[at + step]) < 3,
    );
  const greys: number[] = [];
  for (let at = 0; at < shades.length; at++)
    if (isBlend(shades[at]) && shades[at] < 196 && !paint.data[at] && (isExact || isFlat(at)))
      greys.push(at);
  for (let at = greys.pop(); at !== undefined; at = greys.pop()) {
    paint.data[at] = BLEND + (shades[at] >> 5);
    for (const next of [at - 1, at + 1, at - width, at + width])
      if (colours[next] === colours[at] && !paint.data[next]) greys.push(next);
  }
  return { pixels, dark, light, darkness, paint, isExact };
}

/** Gives one number to hues that run into each other, so that no band of a gradient passes for a mark or a line. */
function joinGradients({ width, data }: Mask, { colours }: Pixels): void {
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

const isBlend = (darkness: number): boolean => darkness >= 72 && darkness <= 208;

/** The commonest colour, then one with a long outline, as walls have, and a third if there is one. */
export function mainColours(pixels: Pixels): number[] {
  const { width, height, colours } = pixels;
  const bins = new Map<number, { colour: number; area: number; outline: number }>();
  const edgesAt = (at: number, reach: number): number =>
    [reach, -reach, reach * width, -reach * width].filter(
      (step) => difference(colours[at], colours[at + step] ?? colours[at]) > SAME_COLOUR,
    ).length;
  for (const at of sampleOf(pixels)) {
    // A margin may have a third colour. It is far from the middle, and has nothing drawn near by.
    const isCentral =
      Math.max(Math.abs((at % width) / width - 0.5), Math.abs(at / width / height - 0.5)) < 0.35;
    const weight = isCentral ? 48 : 1;
    const bin = bins.get(colours[at] & 0xf0f0f0) ?? { colour: colours[at], area: 0, outline: 0 };
    bin.area += weight * (edgesAt(at, Math.ceil(Math.min(width, height) / 25)) > 0 ? 4 : 1);
    bin.outline += weight * edgesAt(at, 2);
    bins.set(colours[at] & 0xf0f0f0, bin);
  }
  const common = [...bins.values()].sort((a, b) => b.area - a.area).slice(0, 300);
  // Walls differ from the floor in brightness more often than marks do.
  const apart = (a: number, b: number): number =>
    difference(a, b) > SAME_COLOUR
      ? difference(a, b) + 3 * Math.abs(brightness(a) - brightness(b))
      : 0;
  const main: number[] = [];
  for (const { measure, power } of MAIN_COLOURS) {
    // The grain of the paper does not count towards a pale ink.
    const among = common.filter(({ colour }) => main.length !== 1 || apart(colour, main[0]) > 0);
    const amountOf = (colour: number): number =>
      among.reduce(
        (sum, bin) =>
          sum + bin[measure] * Math.max(0, 1 - difference(colour, bin.colour) / (2 * SAME_COLOUR)),
        0,
      );
    const scores = common.map(
      ({ colour }) => amountOf(colour) * Math.min(...main.map((it) => apart(colour, it))) ** power,
    );
    if (Math.max(...scores) > 0) main.push(common[scores.indexOf(Math.max(...scores))].colour);
  }
  return main;
}

/** Whether a box has next to no blur, so that a single pixel can be trusted. */
export function isCrisp({ darkness, paint }: Tones, box: Box): boolean {
  const isBlurred = (at: number): boolean => isBlend(darkness.data[at]) && !paint.data[at];
  return countIn(box, darkness.width, isBlurred) < 0.02 * areaOf(box);
}
