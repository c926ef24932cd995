// From the pixels of a picture to the outline of its dark part.
import { MazeError } from '../maze/errors';
import { finish } from '../maze/work';
import { blankBitmap, countOf, componentsOf, type Bitmap } from './bitmap';
import { OUTLINE_SIDE, writeOutline } from './outline';

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel, row by row. */
  data: Uint8Array;
}

/** Shades that are closer than this, of 255, count as the same colour. */
const MIN_CONTRAST = 24;
/** A piece smaller than this share of the largest is dust. */
const DUST = 1 / 200;

export function outlineOf(picture: Pixels): string {
  const dark = darkPartOf(picture);
  if (!dark.dots.includes(1))
    throw new MazeError('the picture has no dark part. Draw the shape dark on a light ground.');
  return writeOutline(reduced(withoutDust(dark)));
}

function darkPartOf({ width, height, data }: Pixels): Bitmap {
  const shades = new Uint8Array(width * height);
  const counts = new Float64Array(256);
  for (let pixel = 0, at = 0; pixel < shades.length; pixel++, at += 4) {
    const light = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
    // As it would look on white paper.
    shades[pixel] = 255 - ((255 - light) * data[at + 3]) / 255;
    counts[shades[pixel]]++;
  }
  const limit = otsuThreshold(counts);
  const dark = { width, height, dots: shades.map((shade) => Number(shade <= limit)) };
  const opaque = { width, height, dots: shades.map((_, pixel) => data[4 * pixel + 3] >> 7) };
  // A pale figure on a clear ground, such as a yellow face, is the shape, and not just its eyes.
  const figure = countOf(opaque);
  return figure < 0.9 * shades.length && countOf(dark) < figure / 2 ? opaque : dark;
}

/** The lightest shade that counts as dark, by Otsu's method: the threshold that best separates two groups. */
function otsuThreshold(counts: Float64Array): number {
  const all = counts.reduce((sum, count) => sum + count);
  const allLight = counts.reduce((sum, count, shade) => sum + count * shade, 0);
  let best = { variance: 0, limit: allLight < 128 * all ? 255 : -1 };
  for (let limit = 0, below = 0, light = 0; limit < 255; limit++) {
    below += counts[limit];
    light += counts[limit] * limit;
    const contrast = (allLight - light) / (all - below) - light / below;
    const variance = below * (all - below) * contrast * contrast;
    if (contrast >= MIN_CONTRAST && variance > best.variance) best = { variance, limit };
  }
  return best.limit;
}

function withoutDust(bitmap: Bitmap): Bitmap {
  const pieces = finish(componentsOf(bitmap, true));
  const sizeAt = (inside: number, dot: number): number => (inside ? pieces.sizeOf(dot) : 0);
  const largest = bitmap.dots.reduce((most, inside, dot) => Math.max(most, sizeAt(inside, dot)), 0);
  const dots = bitmap.dots.map((inside, dot) => Number(sizeAt(inside, dot) > DUST * largest));
  return { ...bitmap, dots };
}

/** Cuts off the margins and shrinks the rest. One dark pixel makes a dot, so thin lines stay. */
function reduced({ width, dots }: Bitmap): Bitmap {
  const [top, bottom] = [dots.indexOf(1), dots.lastIndexOf(1)].map((dot) => (dot / width) | 0);
  let [left, right] = [width, 0];
  for (let y = top; y <= bottom; y++) {
    const row = dots.subarray(y * width, (y + 1) * width);
    if (row.includes(1))
      [left, right] = [Math.min(left, row.indexOf(1)), Math.max(right, row.lastIndexOf(1))];
  }
  const scale = Math.min(1, OUTLINE_SIDE / (Math.max(right - left, bottom - top) + 1));
  const shrunk = (pixels: number): number => Math.floor(pixels * scale);
  const small = blankBitmap(shrunk(right - left) + 1, shrunk(bottom - top) + 1);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++)
      small.dots[shrunk(y - top) * small.width + shrunk(x - left)] |= dots[y * width + x];
  }
  return small;
}
