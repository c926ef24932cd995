// Colours as 0xrrggbb numbers, and a picture made of them.
import { scatter } from '../../mask';
import { COLOURS, parseColour } from '../../write/colours';

/** A picture without transparency. */
export interface Pixels {
  width: number;
  height: number;
  colours: Int32Array;
}

export const WHITE = 0xffffff;
/** Colours that differ by less are shades of one. */
export const SAME_COLOUR = 32;
/** The mud on our own sheets. */
export const MUD_COLOUR = parseColour(COLOURS.mud);
/** Neighbours that differ by more have an edge between them. */
const EDGE = 8;

export const red = (colour: number): number => colour >> 16;
export const green = (colour: number): number => (colour >> 8) & 0xff;
export const blue = (colour: number): number => colour & 0xff;

export function rgb(r: number, g: number, b: number): number {
  return (r << 16) | (g << 8) | b;
}

export function brightness(colour: number): number {
  return 0.299 * red(colour) + 0.587 * green(colour) + 0.114 * blue(colour);
}

/** The largest difference in any channel. */
export function difference(a: number, b: number): number {
  return Math.max(
    Math.abs(red(a) - red(b)),
    Math.abs(green(a) - green(b)),
    Math.abs(blue(a) - blue(b)),
  );
}

/** Where a colour lies on the line from `from` to `to`, from 0 to 1, and how far off that line it is. */
export function blendOf(colour: number, from: number, to: number): { share: number; off: number } {
  const r = red(colour) - red(from);
  const g = green(colour) - green(from);
  const b = blue(colour) - blue(from);
  const dr = red(to) - red(from);
  const dg = green(to) - green(from);
  const db = blue(to) - blue(from);
  const dot = r * dr + g * dg + b * db;
  const share = dot / (dr * dr + dg * dg + db * db);
  return { share, off: Math.sqrt(Math.max(0, r * r + g * g + b * b - share * dot)) };
}

/** Whether there is no edge to the right of a pixel, or below it. */
export function isFlatAt({ width, colours }: Pixels, at: number): boolean {
  return (
    difference(colours[at], colours[at + 1]) <= EDGE &&
    difference(colours[at], colours[at + width]) <= EDGE
  );
}

/** 0 for a grey, and 255 for a pure colour. */
export function chroma(colour: number): number {
  const [r, g, b] = [red(colour), green(colour), blue(colour)];
  return Math.max(r, g, b) - Math.min(r, g, b);
}

const isNeutral = (colour: number): boolean => chroma(colour) < 40;

/** By hue, in steps of 30°. */
const HUES = [
  ...['red', 'orange', 'yellow', 'green', 'green', 'green'],
  ...['cyan', 'blue', 'blue', 'purple', 'purple', 'pink'],
];

export function colourName(colour: number): string {
  return isNeutral(colour) ? 'grey' : HUES[Math.round(12 * turnOf(colour) + 12) % 12];
}

/** A colour's place on the colour wheel, from -0.5 to 0.5. Red is 0. */
function turnOf(colour: number): number {
  const [r, g, b] = [red(colour), green(colour), blue(colour)];
  return Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) / (2 * Math.PI);
}

/** Whether two colours are within 25° on the colour wheel, though their names may differ. */
export function areNearInHue(a: number, b: number): boolean {
  const apart = Math.abs(turnOf(a) - turnOf(b));
  return !isNeutral(a) && !isNeutral(b) && Math.min(apart, 1 - apart) < 25 / 360;
}

/** A number above 0 that the colours of one name share. */
export const hueOf = (colour: number): number => 2 + HUES.indexOf(colourName(colour));

export function median(values: number[], key = (value: number): number => value): number {
  return values.toSorted((a, b) => key(a) - key(b))[values.length >> 1];
}

/** Some pixels that stand for the whole picture. */
export const sampleOf = ({ colours }: Pixels): number[] => scatter(colours.length, 50_000);

export const isColourful = (colour: number): boolean => chroma(colour) > 100;
