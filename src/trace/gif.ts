// Figures of one size as the frames of a GIF that loops.
import { GIFEncoder, nearestColorIndex } from 'gifenc';
import { channelsOf, parseColour } from '../formats/write/colours';
import type { Figure } from '../formats/write/figure';
import { Raster } from '../formats/write/raster';

type Palette = number[][];

const UNCHANGED = 0;
const MAX_COLOURS = 256;
/** The "disposal method" that leaves a frame in place under the next. */
const KEEP = 1;

export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly raster: Raster;
  /** The colour of each pixel so far, as 0xrrggbb. */
  private readonly shown: Int32Array;

  constructor(width: number, height: number) {
    this.raster = new Raster(width, height);
    this.shown = new Int32Array(width * height).fill(-1);
  }

  /** The bytes of one more frame. It holds only the pixels that change, which keeps it small. */
  frame(figure: Figure, ms: number): Uint8Array {
    const { shown } = this;
    const { pixels, width, height } = this.raster.paint(figure);
    // The layers' colours go in first, so that a full palette affects only the edges of letters.
    const palette = new FramePalette(figure);
    const indexes = new Uint8Array(shown.length).fill(UNCHANGED);
    for (let i = 0; i < shown.length; i++) {
      const rgb = (pixels[3 * i] << 16) | (pixels[3 * i + 1] << 8) | pixels[3 * i + 2];
      if (rgb !== shown[i]) indexes[i] = palette.indexOf((shown[i] = rgb));
    }
    this.encoder.writeFrame(indexes, width, height, {
      palette: palette.list,
      delay: ms,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    return this.drain();
  }

  end(): Uint8Array {
    this.encoder.finish();
    return this.drain();
  }

  private drain(): Uint8Array {
    const bytes = this.encoder.bytes();
    this.encoder.stream.reset();
    return bytes;
  }
}

/** A frame's palette, which grows as colours are met. */
class FramePalette {
  readonly list: Palette = [[255, 255, 255]];
  private readonly indexes = new Map<number, number>();

  constructor({ layers }: Figure) {
    for (const { colour } of layers) this.indexOf(parseColour(colour));
  }

  indexOf(rgb: number): number {
    let index = this.indexes.get(rgb);
    if (index === undefined) {
      const colour = channelsOf(rgb);
      index =
        this.list.length < MAX_COLOURS
          ? this.list.push(colour) - 1
          : 1 + nearestColorIndex(this.list.slice(1), colour);
      this.indexes.set(rgb, index);
    }
    return index;
  }
}
