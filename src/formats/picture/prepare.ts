// Gets a picture ready to be read: opaque, no larger than need be, and a photo without its shadows.
import type { Size } from '../../maze/maze';
import { eachIn, maskWhere, thicknessOf } from '../mask';
import { blue, brightness, green, red, rgb, sample, type Pixels } from './colour';
import type { Picture } from './decode';

/** A picture is scaled down to about this. A photo goes further, which also smooths its grain. */
const ENOUGH_PIXELS = { drawing: 4_000_000, photo: 2_000_000 };
/** The light is measured in this many patches along the longer side. */
const PATCHES = 24;
/** Anything that needs more is ink or a table, not paper in shadow. */
const MAX_GAIN = 2.5;

export interface Prepared {
  /** At its full size. */
  picture: Pixels;
  /** The same, to be read. Each of its pixels spans `scale` of the picture's. */
  small: Pixels;
  scale: number;
}

export async function preparePicture(decoded: Picture): Promise<Prepared> {
  const picture = await resized(decoded, decoded);
  const isShaded = isPhoto(picture);
  const scale = scaleFor(picture, isShaded);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / scale));
  const small = scale > 1 ? await resized(decoded, { width, height }) : picture;
  return { picture, scale, small: isShaded ? await evenlyLit(small) : small };
}

/** Lays a picture on white, or on black if all that is drawn in it is light. */
async function resized({ width, height, data }: Picture, size: Size): Promise<Pixels> {
  let background = 'black';
  for (let at = 0; at < data.length && background === 'black'; at += 4)
    if (data[at + 3] > 64 && data[at] + data[at + 1] + data[at + 2] < 3 * 170) background = 'white';
  const { default: sharp } = await import('sharp');
  const image = sharp(data, { raw: { width, height, channels: 4 } }).flatten({ background });
  const bytes = await image
    .resize(size.width, size.height, { fit: 'fill', kernel: 'linear' })
    .raw()
    .toBuffer();
  const colours = new Int32Array(size.width * size.height);
  for (let at = 0; at < colours.length; at++)
    colours[at] = rgb(bytes[3 * at], bytes[3 * at + 1], bytes[3 * at + 2]);
  return { width: size.width, height: size.height, colours };
}

/** A drawing is mostly a few exact colours, and in a photo the light varies. */
function isPhoto(pixels: Pixels): boolean {
  const counts = new Float64Array(64);
  sample(pixels, (at) => counts[brightness(pixels.colours[at]) >> 2]++);
  const total = counts.reduce((sum, count) => sum + count);
  const darkHalf = counts.subarray(0, 20).reduce((sum, count) => sum + count);
  return darkHalf < 0.6 * total && Math.max(...counts.subarray(20)) < 0.25 * (total - darkHalf);
}

/** A drawing's strokes and passages stay three pixels wide. */
function scaleFor(pixels: Pixels, isShaded: boolean): number {
  const enough = isShaded ? ENOUGH_PIXELS.photo : ENOUGH_PIXELS.drawing;
  const scale = Math.ceil(Math.sqrt(pixels.colours.length / enough));
  if (scale === 1 || isShaded) return scale;
  const dark = maskWhere(pixels, (at) => brightness(pixels.colours[at]) < 128);
  const thinnest = Math.min(thicknessOf(dark, 0), thicknessOf(dark, 1));
  return Math.max(1, Math.min(scale, Math.floor(thinnest / 3)));
}

/** Divides each pixel by the colour of the paper, which is the brightest thing near it. */
async function evenlyLit(photo: Pixels): Promise<Pixels> {
  const side = Math.max(photo.width, photo.height) / PATCHES;
  const [width, height] = [photo.width, photo.height].map((length) => Math.ceil(length / side));
  const data = new Uint8Array(4 * width * height);
  let white = 1;
  for (let patch = 0; patch < width * height; patch++) {
    // It takes in half of each patch beside it, since its own may hold only a wall or a mark.
    const span = (i: number, count: number, length: number): number[] =>
      [i - 0.5, i + 1.5].map((edge) =>
        Math.max(0, Math.min(length, Math.round((edge * length) / count))),
      );
    const [left, right] = span(patch % width, width, photo.width);
    const [top, bottom] = span(Math.floor(patch / width), height, photo.height);
    let paper = 0;
    eachIn({ left, top, right, bottom }, photo.width, (at) => {
      if (brightness(photo.colours[at]) > brightness(paper)) paper = photo.colours[at];
    });
    data.set([red(paper), green(paper), blue(paper), 0xff], 4 * patch);
    white = Math.max(white, brightness(paper));
  }
  const { colours: paper } = await resized({ width, height, data }, photo);
  const lit = (channel: typeof red, at: number): number =>
    Math.min(
      255,
      (255 * channel(photo.colours[at])) / Math.max(channel(paper[at]), white / MAX_GAIN),
    );
  return {
    ...photo,
    colours: paper.map((_, at) => rgb(lit(red, at), lit(green, at), lit(blue, at))),
  };
}
