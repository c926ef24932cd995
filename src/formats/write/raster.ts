// Paints a figure into pixels, with smooth edges on lines and letters.
import { channelsOf, parseColour } from './colours';
import type { Box, Figure, Label, Line } from './figure';
import { BASELINE, EM, glyphsOf, textWidth, type Glyph } from './font';

/** Edges have this many shades, few enough for a GIF's palette. */
const SHADES = 8;
const PENS = { plain: 1.75, bold: 2.7 };

type Rgb = [red: number, green: number, blue: number];
type Plot = (x: number, y: number, cover: number) => void;
type Stamp = Parameters<Plot>[];

/** Calls `plot` with how much of each pixel a line covers. */
function cover([fromX, fromY, toX, toY]: Line, pen: number, plot: Plot): void {
  const [dx, dy, reach] = [toX - fromX, toY - fromY, pen / 2 + 0.5];
  const lengthSquared = dx * dx + dy * dy || 1;
  const [right, bottom] = [Math.max(fromX, toX) + reach, Math.max(fromY, toY) + reach];
  for (let y = Math.floor(Math.min(fromY, toY) - reach); y < bottom; y++) {
    for (let x = Math.floor(Math.min(fromX, toX) - reach); x < right; x++) {
      const across = x + 0.5 - fromX;
      const down = y + 0.5 - fromY;
      const along = Math.max(0, Math.min(1, (across * dx + down * dy) / lengthSquared));
      const depth = reach - Math.sqrt((across - along * dx) ** 2 + (down - along * dy) ** 2);
      if (depth > 0) plot(x, y, Math.min(1, depth));
    }
  }
}

/** A letter's pixels. Each appears once, or the joints of its strokes would be darker. */
function stampOf({ lines }: Glyph, size: number, bold: boolean): Stamp {
  const scale = size / EM;
  const pixels = new Map<string, Parameters<Plot>>();
  for (const [fromX, fromY, toX, toY] of lines) {
    const line = [fromX, fromY - BASELINE / 2, toX, toY - BASELINE / 2].map((at) => at * scale);
    cover(line as Line, scale * PENS[bold ? 'bold' : 'plain'], (x, y, share) => {
      if (share > (pixels.get(`${x},${y}`)?.[2] ?? 0)) pixels.set(`${x},${y}`, [x, y, share]);
    });
  }
  return [...pixels.values()];
}

/** Can be reused for many figures of one size, such as the frames of a GIF. */
export class Raster {
  /** Red, green and blue, row by row. */
  readonly pixels: Uint8Array;
  private readonly stamps = new Map<Glyph, Record<string, Stamp>>();
  private colour: Rgb = [0, 0, 0];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint8Array(3 * width * height);
  }

  paint({ layers }: Figure): this {
    this.pixels.fill(0xff);
    for (const layer of layers) {
      this.colour = channelsOf(parseColour(layer.colour));
      if ('boxes' in layer) for (const box of layer.boxes) this.fill(box);
      else if ('lines' in layer) for (const line of layer.lines) cover(line, layer.pen, this.plot);
      else for (const label of layer.labels) this.write(label);
    }
    return this;
  }

  private fill([x, y, across, down]: Box): void {
    const { pixels, width } = this;
    const [red, green, blue] = this.colour;
    for (let row = y; row < y + down; row++) {
      for (let at = 3 * (row * width + x), end = at + 3 * across; at < end; at += 3) {
        pixels[at] = red;
        pixels[at + 1] = green;
        pixels[at + 2] = blue;
      }
    }
  }

  private readonly plot: Plot = (x, y, share) => {
    const { pixels, width, colour } = this;
    if (x < 0 || x >= width) return;
    const shade = Math.round(share * SHADES) / SHADES;
    for (let i = 0, at = 3 * (y * width + x); i < 3; i++, at++)
      pixels[at] += Math.round((colour[i] - pixels[at]) * shade);
  };

  private write({ text, x, y, size, anchor, bold = false }: Label): void {
    let left = x - (anchor ? textWidth(text, size) / (anchor === 'middle' ? 2 : 1) : 0);
    for (const glyph of glyphsOf(text)) {
      const stamps = this.stamps.get(glyph) ?? {};
      this.stamps.set(glyph, stamps);
      for (const [dx, dy, share] of (stamps[`${size} ${bold}`] ??= stampOf(glyph, size, bold)))
        this.plot(Math.round(left) + dx, Math.round(y) + dy, share);
      left += (glyph.advance * size) / EM;
    }
  }
}
