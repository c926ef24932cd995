// A maze is drawn in two colours. Each pixel is a shade between them, or else paint laid on top.
import type { Work } from '../../maze/work';
import { COLOURS, WHITE } from '../write/colours';
import { brightness, channelsOf, colourOf, difference, parseColour, type Pixels } from './pixels';
import type { Rect } from './rects';

/** Shades run from 0, the lighter colour, up to this one, the darker. Paints lie above it. */
export const DARK = 240;
export const GREEN = 241;
export const RED = 242;
export const OTHER = 243;

export interface Palette {
  light: number;
  dark: number;
  /** Whether these are the colours of a sheet of our own, where more of them have a meaning. */
  isSheet: boolean;
}

export interface Inks extends Palette, Pixels {
  /** A shade or a paint for each pixel. */
  values: Uint8Array;
  /** How many pixels have each value. */
  amounts: Int32Array;
}

const MIN_CONTRAST = 48;
/** A picture with this many groups of colours has every colour somewhere. */
const PHOTO_GROUPS = 700;
/** How far a colour moves in a copy that keeps four bits of each channel. */
const PALETTE_STRAY = 15;
const SAMPLES = 200_000;

/** How far a shade is from that of the cells, towards that of the lines between them. */
export function strength(shade: number, darkLines: boolean): number {
  return darkLines ? shade : DARK - shade;
}

function saturation(colour: number): number {
  return Math.max(...channelsOf(colour)) - Math.min(...channelsOf(colour));
}

function paintOf(colour: number): number {
  const [red, green, blue] = channelsOf(colour);
  const span = saturation(colour);
  if (span < 40) return OTHER;
  if (green - red > 0.35 * span && green - blue > 0.25 * span) return GREEN;
  return red - green > 0.62 * span && red - blue > 0.5 * span ? RED : OTHER;
}

/** The commonest colour with the one that stands out most against it, and then with the next. */
export function palettesOf(pixels: Pixels, rect: Rect): Palette[] {
  const groups = colourGroups(pixels, rect);
  // Marks and solutions are vivid, and walls and floors seldom are.
  const plainness = (colour: number): number =>
    saturation(colour) < 110 ? 1 : paintOf(colour) === OTHER ? 0.25 : 0.12;
  const ranked = (score: (colour: number, count: number) => number): number[] =>
    groups
      .map(({ colour, count }) => ({ colour, score: score(colour, count) * plainness(colour) }))
      .sort((a, b) => b.score - a.score)
      .map(({ colour }) => colour);
  const [first] = ranked((_, count) => count);
  const others = ranked(
    (colour, count) =>
      Math.sqrt(count) *
      (Math.abs(brightness(colour) - brightness(first)) + difference(colour, first) / 4) ** 2,
  ).filter((colour) => difference(colour, first) >= MIN_CONTRAST);
  const isNear = (hex: string, some: number[], stray = 10): boolean =>
    some.some((colour) => difference(colour, parseColour(hex)) <= stray);
  const [all, badges] = [groups.map(({ colour }) => colour), [COLOURS.start, COLOURS.goal]];
  const hasOtherWalls = [first, ...others.slice(0, 1)].some((colour) => brightness(colour) < 70);
  const isSheet =
    isNear(WHITE, [pixels.colours[0]]) &&
    groups.length < PHOTO_GROUPS &&
    (isNear(COLOURS.wall, [first, ...others.slice(0, 1)], PALETTE_STRAY) ||
      badges.every(
        (hex) => (!hasOtherWalls && isNear(hex, all)) || pixels.colours.includes(parseColour(hex)),
      ));
  if (isSheet) return [{ light: parseColour(WHITE), dark: parseColour(COLOURS.wall), isSheet }];
  if (others.length === 0) return [];

  const pairedWith = (other: number): Palette => {
    // The soft edge of a vivid wall is plainer than the wall, and lies on the way to it.
    const countOf = (colour: number): number => groups[all.indexOf(colour)].count;
    const beyond = others.find((colour) => {
      const { share, aside } = placeOf(colour, { light: first, dark: other, isSheet });
      return share > 1.2 && aside < 30 && countOf(colour) > countOf(other);
    });
    const [dark, light] = [first, beyond ?? other].sort((a, b) => brightness(a) - brightness(b));
    return { light, dark, isSheet };
  };
  const palette = pairedWith(others[0]);
  const third = others.slice(1, 4).find((colour) => inkOf(colour, palette) === OTHER);
  return third === undefined ? [palette] : [palette, pairedWith(third)];
}

/** A sample of the pixels, with like colours taken together. */
function colourGroups(
  { width, colours }: Pixels,
  { left, top, right, bottom }: Rect,
): { colour: number; count: number }[] {
  const [across, area] = [right - left, (right - left) * (bottom - top)];
  const sums = new Map<number, number[]>();
  for (let i = 0; i < Math.min(area, SAMPLES); i++) {
    // Steps of the golden ratio fall in with no grid.
    const at = area <= SAMPLES ? i : Math.floor(((i * 0.6180339887498949) % 1) * area);
    const colour = colours[(top + Math.floor(at / across)) * width + left + (at % across)];
    let sum = sums.get(colour & 0xf0f0f0);
    if (!sum) sums.set(colour & 0xf0f0f0, (sum = [0, 0, 0, 0]));
    sum[0] += colour >> 16;
    sum[1] += (colour >> 8) & 0xff;
    sum[2] += colour & 0xff;
    sum[3]++;
  }
  return [...sums.values()].map((sum) => ({
    colour: colourOf(sum.map((total) => Math.round(total / sum[3]))),
    count: sum[3],
  }));
}

/** How far a colour is along the way from light to dark, as a share, and how far aside from it. */
export function placeOf(
  colour: number,
  { light, dark }: Palette,
): { share: number; aside: number } {
  const [own, from, to] = [colour, light, dark].map(channelsOf);
  const axis = to.map((channel, i) => channel - from[i]);
  const along = axis.reduce((sum, step, i) => sum + step * (own[i] - from[i]), 0);
  const share = along / Math.hypot(...axis) ** 2;
  return {
    share,
    aside: Math.hypot(...own.map((channel, i) => channel - from[i] - share * axis[i])),
  };
}

function inkOf(colour: number, palette: Palette): number {
  const { share, aside } = placeOf(colour, palette);
  const shade = Math.max(0, Math.min(1, share));
  if (palette.isSheet) return sheetInk(colour, aside) ?? Math.round(shade * DARK);
  const paint = paintOf(colour);
  const isRule = saturation(colour) < 40 && share === shade;
  // JPEG smears colour over the two main ones, so a paint near either must stray further.
  const isOwnHue = paint !== OTHER && [palette.light, palette.dark].map(paintOf).includes(paint);
  const isPaint = !isRule && aside > (isOwnHue ? 100 : 44 + 46 * Math.abs(2 * shade - 1));
  return isPaint ? paint : Math.round(shade * DARK);
}

/** On our sheets the path is red too, and mud, water and the like are all open ground. */
function sheetInk(colour: number, aside: number): number | undefined {
  const paint = aside > 60 ? paintOf(colour) : OTHER;
  const from = (hex: string): number => difference(colour, parseColour(hex));
  if (paint === RED) return from(COLOURS.goal) < Math.min(from(COLOURS.path), 40) ? RED : OTHER;
  if (paint === GREEN) return GREEN;
  const [red, green, blue] = channelsOf(colour);
  return red - blue > 30 || (aside > 12 && Math.max(red, green, blue) >= 200) ? 0 : undefined;
}

export function* separate({ width, height, colours }: Pixels, palette: Palette): Work<Inks> {
  const values = new Uint8Array(colours.length);
  const amounts = new Int32Array(256);
  const known = new Int16Array(1 << 18).fill(-1);
  for (let y = 0; y < height; y++) {
    for (let at = y * width, end = at + width; at < end; at++) {
      const colour = colours[at];
      const key = ((colour >> 6) & 0x3f000) | ((colour >> 4) & 0xfc0) | ((colour >> 2) & 0x3f);
      if (known[key] < 0) known[key] = inkOf(colour, palette);
      amounts[(values[at] = known[key])]++;
    }
    if (y % 64 === 0) yield y / height;
  }
  return { ...palette, width, height, colours, values, amounts };
}

/** How many pixels of a rectangle have a chosen value. It may reach past the picture. */
export function countIn(
  { width, height, values }: Inks,
  { left, top, right, bottom }: Rect,
  isChosen: (value: number) => boolean,
): number {
  let sum = 0;
  for (let y = Math.max(0, top); y < Math.min(height, bottom); y++)
    for (let x = Math.max(0, left); x < Math.min(width, right); x++)
      if (isChosen(values[y * width + x])) sum++;
  return sum;
}
