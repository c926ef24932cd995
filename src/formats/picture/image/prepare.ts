// Gets a picture ready to be read: opaque, no larger than need be, and without dither, gradients or a photo's shadows.
import { maskWhere, thicknessOf } from '../../mask';
import { brightness, difference, sampleOf, type Pixels } from './colour';
import { resized, type Picture } from './decode';
import { withoutGradients } from './gradients';
import { evenlyLit, isPhoto } from './light';

/** A picture is scaled down to about this. A photo goes further, which also smooths its grain. */
const ENOUGH_PIXELS = { drawing: 4_000_000, photo: 2_000_000 };

export interface Prepared {
  /** At its full size. */
  picture: Pixels;
  /** The same, to be read. Each of its pixels spans `scale` of the picture's. */
  small: Pixels;
  scale: number;
}

export async function preparePicture(decoded: Picture): Promise<Prepared> {
  const picture = await resized(decoded, decoded);
  if (isDithered(picture)) return { picture, scale: 1, small: await resized(decoded, decoded, 1) };
  const isShaded = isPhoto(picture);
  const scale = scaleFor(picture, isShaded);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / scale));
  const small = scale > 1 ? await resized(decoded, { width, height }) : picture;
  const flat = withoutGradients(small);
  return { picture, scale, small: isShaded && isPhoto(flat) ? await evenlyLit(flat) : flat };
}

/** A GIF mixes the colours that it lacks from specks of near ones. Tiles of one pixel have fewer colours, or differ more. */
function isDithered(pixels: Pixels): boolean {
  const { colours } = pixels;
  const sample = sampleOf(pixels);
  const specksOf = (least: number, most: number): number =>
    sample.filter((at) =>
      [at - 1, at + 1].every((next) => {
        const change = difference(colours[at], colours[next]);
        return change > least && change <= most;
      }),
    ).length;
  const { size } = new Set(sample.map((at) => colours[at]));
  return (
    size > 8 && size <= 256 && specksOf(20, 100) > Math.max(sample.length / 20, specksOf(100, 255))
  );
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
