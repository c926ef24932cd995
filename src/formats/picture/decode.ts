// Between the bytes of a picture file and its pixels.
import { MazeError } from '../../maze/errors';

/** Above a maze of the longest side at a pixel a tile, and above the largest sheet that we write. */
const MAX_PIXELS = 25_000_000;
const MAX_PIXELS_A_SIDE = 10_000;

/** How PNG, JPEG, GIF, WebP and TIFF files begin. */
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*)/s;

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel, row by row. */
  data: Uint8Array;
}

export function isPicture(bytes: Uint8Array): boolean {
  return SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

/** The picture as a viewer shows it: turned upright, and the first frame of an animation. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  if (!isPicture(bytes))
    throw new MazeError('this is not a PNG, JPEG, GIF, WebP or TIFF picture. Save it as a PNG.');
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, { autoOrient: true, failOn: 'truncated', limitInputPixels: false });
  const refuse = (cause: unknown): never => {
    throw new MazeError('this picture is damaged or cut short. Save it again as a PNG.', { cause });
  };
  const { width, height } = await image.metadata().catch(refuse);
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_PIXELS_A_SIDE) {
    throw new MazeError(
      `the picture is ${width}×${height} pixels, and the limit is ${MAX_PIXELS / 1e6} million in all and ${MAX_PIXELS_A_SIDE} a side. Scale it down.`,
    );
  }
  const pixels = image.toColourspace('srgb').ensureAlpha().raw();
  const { data, info } = await pixels.toBuffer({ resolveWithObject: true }).catch(refuse);
  return { width: info.width, height: info.height, data };
}

export async function encodePng({ width, height, data }: Picture): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  const image = sharp(data, { raw: { width, height, channels: 4 } });
  return image.removeAlpha().png({ compressionLevel: 3 }).toBuffer();
}
