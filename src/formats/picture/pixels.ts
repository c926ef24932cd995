// Colours as 0xrrggbb numbers, and a picture made of them.
import type { Work } from '../../maze/work';
import type { Picture } from './decode';

/** A picture without transparency. */
export interface Pixels {
  width: number;
  height: number;
  colours: Int32Array;
}

type Channels = [red: number, green: number, blue: number];

export function parseColour(hex: string): number {
  return parseInt(hex.slice(1), 16);
}

export function channelsOf(colour: number): Channels {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

export function colourOf([red, green, blue]: number[]): number {
  return (red << 16) | (green << 8) | blue;
}

export function brightness(colour: number): number {
  return 0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff);
}

/** The largest difference in any channel. */
export function difference(a: number, b: number): number {
  return Math.max(
    Math.abs((a >> 16) - (b >> 16)),
    Math.abs(((a >> 8) & 0xff) - ((b >> 8) & 0xff)),
    Math.abs((a & 0xff) - (b & 0xff)),
  );
}

/** The value that a share of the values lie below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1) + 0.5)];
}

export function medianColour(colours: number[]): number {
  if (colours.every((colour) => colour === colours[0])) return colours[0];
  const all = colours.map(channelsOf);
  const median = (channel: number): number =>
    quantile(
      all.map((channels) => channels[channel]),
      0.5,
    );
  return colourOf([0, 1, 2].map(median));
}

/** Lays a picture on white, or on black if all that is drawn in it is light. Reuses its memory. */
export function* flatten({ width, height, data: given }: Picture): Work<Pixels> {
  const data = given.byteOffset % 4 === 0 ? given : Uint8Array.from(given);
  const colours = new Int32Array(data.buffer, data.byteOffset, width * height);
  let paper = 0;
  for (let at = 0; at < data.length && paper === 0; at += 4)
    if (data[at + 3] > 64 && data[at] + data[at + 1] + data[at + 2] < 3 * 170) paper = 0xff;
  for (let y = 0; y < height; y++) {
    for (let pixel = y * width, end = pixel + width; pixel < end; pixel++) {
      const alpha = data[4 * pixel + 3];
      let colour = 0;
      for (let at = 4 * pixel; at < 4 * pixel + 3; at++)
        colour =
          (colour << 8) | (alpha === 0xff ? data[at] : paper + ((data[at] - paper) * alpha) / 0xff);
      colours[pixel] = colour;
    }
    if (y % 64 === 0) yield y / height;
  }
  return { width, height, colours };
}
