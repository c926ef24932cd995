// A page of a PDF: text, lines and figures, placed in points from its top left.
import { namesOf } from '../../maze/tables';
import { wrapCaption, type Caption } from './caption';
import { COLOURS, INK } from './colours';
import type { Box, Figure, Label, Layer } from './figure';

export const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};
export type Paper = keyof typeof PAPERS;
export const PAPER_NAMES: Paper[] = namesOf(PAPERS);

/** 14 mm, which any printer reaches. */
const PAGE_MARGIN = 40;
const CAPTION_SIZE = 7.5;
const LINE_HEIGHT = 1.35;

/** Layers that are scaled, and then moved to `x`,`y`. */
export interface PlacedLayers {
  layers: Layer[];
  x: number;
  y: number;
  scale: number;
}

export class Page {
  readonly width: number;
  readonly height: number;
  /** What lies inside the margins. */
  readonly body: Box;
  /** Later ones cover earlier ones. */
  readonly placements: PlacedLayers[] = [];

  constructor(paper: Paper, isLandscape: boolean = false) {
    const { width, height } = PAPERS[paper];
    [this.width, this.height] = isLandscape ? [height, width] : [width, height];
    this.body = [
      PAGE_MARGIN,
      PAGE_MARGIN,
      this.width - 2 * PAGE_MARGIN,
      this.height - 2 * PAGE_MARGIN,
    ];
  }

  add(...layers: Layer[]): void {
    this.placements.push({ layers, x: 0, y: 0, scale: 1 });
  }

  text(label: Label, colour: string = INK): void {
    this.add({ name: 'text', colour, labels: [label] });
  }

  /** Text that wraps, from a top left corner. Returns the y at which it ends. */
  paragraph(pieces: Caption, [x, y, width]: number[], size: number, colour: string = INK): number {
    const lines = wrapCaption(pieces, size, width);
    for (const [i, text] of lines.entries())
      this.text({ text, x, y: y + (i + 0.5) * LINE_HEIGHT * size, size }, colour);
    return y + lines.length * LINE_HEIGHT * size;
  }

  /** Writes a caption at the foot of a box, and returns the rest of the box. */
  caption(caption: Caption, [x, y, width, height]: Box): Box {
    const rest =
      height - wrapCaption(caption, CAPTION_SIZE, width).length * LINE_HEIGHT * CAPTION_SIZE;
    this.paragraph(caption, [x, y + rest, width], CAPTION_SIZE, COLOURS.note);
    return [x, y, width, rest];
  }

  /** A horizontal line. */
  rule(x: number, y: number, width: number, colour: string = COLOURS.note): void {
    this.add({ name: 'rule', colour, pen: 0.5, lines: [[x, y, x + width, y]] });
  }

  /**
   * Draws a figure in the middle of a box, as large as fits but no larger than `maxScale`.
   * An `origin` is the top left corner of the part of it that is wanted.
   */
  place(
    figure: Omit<Figure, 'title'> & { origin?: number[] },
    [left, top, width, height]: Box,
    maxScale: number = Infinity,
  ): void {
    const scale = Math.min(maxScale, width / figure.width, height / figure.height);
    const [x, y] = [
      left + (width - scale * figure.width) / 2,
      top + (height - scale * figure.height) / 2,
    ];
    const [originX, originY] = figure.origin ?? [0, 0];
    this.placements.push({
      layers: figure.layers,
      x: x - scale * originX,
      y: y - scale * originY,
      scale,
    });
  }
}
