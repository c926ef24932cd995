// Scales a large picture down, and makes a photo look like a drawing by taking out its shadows.
import { maskWhere, thicknessOf } from '../mask';
import { blue, brightness, CHANNELS, green, red, rgb, sample, type Pixels } from './colour';

/** A picture is scaled down to about this. A photo goes further, which also smooths its grain. */
const ENOUGH_PIXELS = { drawing: 4_000_000, photo: 2_000_000 };
/** The light is measured in this many patches along the longer side. */
const PATCHES = 24;
/** Anything that needs more is ink or a table, not paper in shadow. */
const MAX_GAIN = 2.5;

/** A drawing is mostly a few exact colours, and in a photo the light varies. */
export function isPhoto(pixels: Pixels): boolean {
  const counts = new Float64Array(64);
  sample(pixels, (at) => counts[brightness(pixels.colours[at]) >> 2]++);
  const total = counts.reduce((sum, count) => sum + count);
  const darkHalf = counts.subarray(0, 20).reduce((sum, count) => sum + count);
  return darkHalf < 0.6 * total && Math.max(...counts.subarray(20)) < 0.25 * (total - darkHalf);
}

/** How many pixels a side may become one. A drawing's strokes and passages stay three wide. */
export function scaleFor(pixels: Pixels): number {
  const scaleTo = (enough: number): number => Math.ceil(Math.sqrt(pixels.colours.length / enough));
  if (isPhoto(pixels)) return scaleTo(ENOUGH_PIXELS.photo);
  const scale = scaleTo(ENOUGH_PIXELS.drawing);
  if (scale === 1) return 1;
  const dark = maskWhere(pixels, (at) => brightness(pixels.colours[at]) < 128);
  const thinnest = Math.min(thicknessOf(dark, 0), thicknessOf(dark, 1));
  return Math.max(1, Math.min(scale, Math.floor(thinnest / 3)));
}

export function evenlyLit(photo: Pixels): Pixels {
  const { width, height } = photo;
  const colours = photo.colours.slice();
  const side = Math.ceil(Math.max(width, height) / PATCHES);
  const [across, down] = [Math.ceil(width / side), Math.ceil(height / side)];

  // The paper is the brightest thing in a patch.
  const brightest = new Int32Array(across * down);
  colours.forEach((colour, at) => {
    const patch = Math.floor(at / width / side) * across + Math.floor((at % width) / side);
    if (brightness(colour) > brightness(brightest[patch])) brightest[patch] = colour;
  });
  // A morphological closing fills in the patches that hold only a wall or a mark.
  const pickNear = (patches: Int32Array, sign: number): Int32Array =>
    patches.map((best, patch) => {
      const [x, y] = [patch % across, Math.floor(patch / across)];
      for (let v = Math.max(0, y - 1); v < Math.min(down, y + 2); v++)
        for (let u = Math.max(0, x - 1); u < Math.min(across, x + 2); u++)
          if (sign * brightness(patches[v * across + u]) > sign * brightness(best))
            best = patches[v * across + u];
      return best;
    });
  const paper = pickNear(pickNear(brightest, 1), -1);
  const white = Math.max(...Array.from(paper, brightness));
  const [reds, greens, blues] = CHANNELS.map((channel) =>
    Float64Array.from(paper, (colour) => 255 / Math.max(channel(colour), white / MAX_GAIN, 1)),
  );

  for (let y = 0, at = 0; y < height; y++) {
    const v = Math.max(0, Math.min(down - 1, y / side - 0.5));
    for (let x = 0; x < width; x++, at++) {
      const u = Math.max(0, Math.min(across - 1, x / side - 0.5));
      colours[at] = rgb(
        Math.min(255, red(colours[at]) * interpolate(reds, across, u, v)),
        Math.min(255, green(colours[at]) * interpolate(greens, across, u, v)),
        Math.min(255, blue(colours[at]) * interpolate(blues, across, u, v)),
      );
    }
  }
  return { width, height, colours };
}

function interpolate(values: Float64Array, width: number, x: number, y: number): number {
  const left = Math.floor(x);
  const right = Math.ceil(x);
  const above = Math.floor(y) * width;
  const below = Math.ceil(y) * width;
  const upper = values[above + left] + (values[above + right] - values[above + left]) * (x - left);
  const lower = values[below + left] + (values[below + right] - values[below + left]) * (x - left);
  return upper + (lower - upper) * (y - Math.floor(y));
}
