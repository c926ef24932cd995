// Gets a picture ready to be read: opaque, no larger than need be, and without a photo's shadows.
import { maskWhere, thicknessOf } from '../../mask';
import { brightness, type Pixels } from './colour';
import { resized, type Picture } from './decode';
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
  const isShaded = isPhoto(picture);
  const scale = scaleFor(picture, isShaded);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side / scale));
  const small = scale > 1 ? await resized(decoded, { width, height }) : picture;
  return { picture, scale, small: isShaded ? await evenlyLit(small) : small };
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
