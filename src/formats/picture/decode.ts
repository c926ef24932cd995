// From the bytes of a PNG or JPEG file to pixels.
import { MazeError } from '../../maze/errors';

/** Above a maze of the longest side at a pixel a tile, and above the largest sheet that we write. */
const MAX_PIXELS = 25_000_000;
const MAX_PIXELS_A_SIDE = 10_000;

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel, row by row. */
  data: Uint8Array;
}

interface Format {
  name: string;
  signature: number[];
  /** What the header states, so that a picture past the limit is never unpacked. */
  size(file: Buffer): [width: number, height: number];
  decode(file: Buffer): Picture;
}

const FORMATS: Format[] = [
  {
    name: 'PNG',
    signature: [0x89, 0x50, 0x4e, 0x47],
    size(file): [number, number] {
      if (file.toString('latin1', 12, 16) !== 'IHDR') throw new Error('no header');
      return [file.readUInt32BE(16), file.readUInt32BE(20)];
    },
    decode(file): Picture {
      const { PNG } = require('pngjs') as typeof import('pngjs');
      // Viewers ignore what follows the last chunk, but pngjs would refuse it.
      return PNG.sync.read(file.subarray(0, file.lastIndexOf('IEND') + 8));
    },
  },
  {
    name: 'JPEG',
    signature: [0xff, 0xd8, 0xff],
    size(file): [number, number] {
      let at = 2;
      while (![0xffc0, 0xffc1, 0xffc2].includes(file.readUInt16BE(at)))
        at += file[at + 1] === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
      return [file.readUInt16BE(at + 7), file.readUInt16BE(at + 5)];
    },
    decode(file): Picture {
      const jpeg = require('jpeg-js') as typeof import('jpeg-js');
      return jpeg.decode(file, {
        useTArray: true,
        maxResolutionInMP: MAX_PIXELS / 1e6,
        maxMemoryUsageInMB: 1024,
      });
    },
  },
];

function formatOf(bytes: Uint8Array): Format | undefined {
  return FORMATS.find(({ signature }) => signature.every((byte, at) => bytes[at] === byte));
}

/** Whether a file starts as a PNG or a JPEG does. */
export function isPicture(bytes: Uint8Array): boolean {
  return formatOf(bytes) !== undefined;
}

export function decodePicture(bytes: Uint8Array): Picture {
  const format = formatOf(bytes);
  if (!format) throw new MazeError('this is not a PNG or JPEG picture. Save it as a PNG.');
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const [across, down] = format.size(file);
    if (across * down > MAX_PIXELS || Math.max(across, down) > MAX_PIXELS_A_SIDE) {
      throw new MazeError(
        `the picture is ${across}×${down} pixels, and the limit is ${MAX_PIXELS / 1e6} million in all and ${MAX_PIXELS_A_SIDE} a side. Scale it down.`,
      );
    }
    const { width, height, data } = format.decode(file);
    if (data.length === 0) throw new Error('no pixels');
    return { width, height, data };
  } catch (error) {
    if (error instanceof MazeError) throw error;
    throw new MazeError(
      `this ${format.name} picture is damaged, cut short or of a rare kind. Save it again as a PNG.`,
      { cause: error },
    );
  }
}
