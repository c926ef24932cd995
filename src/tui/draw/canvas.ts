import type { Row } from '../terminal/terminal';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function isInside(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/**
 * Writes straight into blessed's screen buffer, which is some fifty times faster than having it
 * parse coloured text. Nothing lands outside the box.
 */
export class Canvas {
  constructor(
    private readonly rows: Row[],
    readonly box: Box,
  ) {}

  /** Puts text of single-width characters at a place on the screen. */
  put(x: number, y: number, text: string, attributes: number): void {
    const row = this.rows[y];
    for (let i = 0; i < text.length; i++) {
      if (!isInside(this.box, x + i, y)) continue;
      const cell = row[x + i];
      cell[0] = attributes;
      cell[1] = text[i];
      row.dirty = true;
    }
  }

  fill({ x, y, width, height }: Box, attributes: number, character: string = ' '): void {
    const text = character.repeat(Math.max(0, width));
    for (let row = y; row < y + height; row++) this.put(x, row, text, attributes);
  }
}
