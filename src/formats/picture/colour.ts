// Colours as 0xrrggbb numbers, and a picture made of them.
import type { Picture } from './decode';

/** A picture without transparency. */
export interface Pixels {
  width: number;
  height: number;
  colours: Int32Array;
}

export const red = (colour: number): number => colour >> 16;
export const green = (colour: number): number => (colour >> 8) & 0xff;
export const blue = (colour: number): number => colour & 0xff;
export const CHANNELS = [red, green, blue];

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

/** 0 for a grey, and 255 for a pure colour. */
export function chroma(colour: number): number {
  const [r, g, b] = [red(colour), green(colour), blue(colour)];
  return Math.max(r, g, b) - Math.min(r, g, b);
}

/** By hue, in steps of 30°. */
export const HUES = [
  ...['red', 'orange', 'yellow', 'green', 'green', 'green'],
  ...['cyan', 'blue', 'blue', 'purple', 'purple', 'pink'],
];

export function colourName(colour: number): string {
  const [r, g, b] = [red(colour), green(colour), blue(colour)];
  if (chroma(colour) < 40) return 'grey';
  const turn = Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) / (2 * Math.PI);
  return HUES[Math.round(12 * turn + 12) % 12];
}

/** Lays a picture on white, or on black if all that is drawn in it is light. */
export function flatten({ width, height, data }: Picture): Pixels {
  let paper = 0;
  for (let at = 0; at < data.length && paper === 0; at += 4)
    if (data[at + 3] > 64 && data[at] + data[at + 1] + data[at + 2] < 3 * 170) paper = 0xff;
  const onPaper = (value: number, alpha: number): number =>
    alpha === 0xff ? value : paper + ((value - paper) * alpha) / 0xff;
  const colours = new Int32Array(width * height);
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const alpha = data[at + 3];
    colours[pixel] = rgb(
      onPaper(data[at], alpha),
      onPaper(data[at + 1], alpha),
      onPaper(data[at + 2], alpha),
    );
  }
  return { width, height, colours };
}

/** Each pixel is the mean of a square of `factor` a side. */
export function scaleDown({ width, height, colours }: Pixels, factor: number): Pixels {
  const [across, down] = [Math.ceil(width / factor), Math.ceil(height / factor)];
  const means = new Int32Array(across * down);
  for (let at = 0; at < means.length; at++) {
    const left = (at % across) * factor;
    const top = Math.floor(at / across) * factor;
    let r = 0, g = 0, b = 0, count = 0; // prettier-ignore
    for (let y = top; y < Math.min(height, top + factor); y++) {
      for (let x = left; x < Math.min(width, left + factor); x++, count++) {
        r += red(colours[y * width + x]);
        g += green(colours[y * width + x]);
        b += blue(colours[y * width + x]);
      }
    }
    means[at] = rgb(r / count, g / count, b / count);
  }
  return { width: across, height: down, colours: means };
}

/** An even scatter of pixels, in no step with any grid. */
export function sample({ colours }: Pixels, visit: (at: number) => void): void {
  const count = Math.min(colours.length, 50_000);
  for (let i = 0; i < count; i++)
    visit(count === colours.length ? i : Math.floor(((i * Math.SQRT2) % 1) * colours.length));
}
