import type { Size } from '../../maze/maze';
import { unicode } from '../terminal/blessed';
import type { BufferRow } from '../terminal/terminal';

export interface Box extends Size {
  x: number;
  y: number;
}

export function centred(area: Box, width: number, height: number): Box {
  return {
    x: area.x + ((area.width - width) >> 1),
    y: area.y + ((area.height - height) >> 1),
    width,
    height,
  };
}

export function isInside(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** What blessed keeps in the second cell of a wide character. */
const SECOND_HALF = '\x03';

function setCells(
  row: BufferRow,
  x: number,
  width: number,
  character: string,
  attributes: number,
): void {
  // Half of a wide character cannot be shown, and would shift the rest of the line.
  if (row[x][1] === SECOND_HALF) row[x - 1][1] = ' ';
  if (row[x + width]?.[1] === SECOND_HALF) row[x + width][1] = ' ';
  for (let i = 0; i < width; i++) {
    row[x + i][0] = attributes;
    row[x + i][1] = i === 0 ? character : SECOND_HALF;
  }
  row.dirty = true;
}

/**
 * Writes straight into blessed's screen buffer, which is some fifty times faster than having it
 * parse coloured text. Nothing lands outside the box.
 */
export class Canvas {
  constructor(
    private readonly rows: BufferRow[],
    readonly box: Box,
  ) {}

  /** Puts plain text at a place on the screen. A wide character takes two cells. */
  put(x: number, y: number, text: string, attributes: number): void {
    const row = this.rows[y];
    for (const character of text) {
      const width = unicode.charWidth(character);
      if (width === 0) {
        // An accent joins the letter before it.
        if (isInside(this.box, x - 1, y) && row[x - 1][1] !== SECOND_HALF)
          row[x - 1][1] += character;
      } else if (isInside(this.box, x, y) && isInside(this.box, x + width - 1, y)) {
        setCells(row, x, width, character, attributes);
      }
      x += width;
    }
  }

  /** A line along the inside of a box's edge. `pen` is its four corners, then across and down. */
  outline({ x, y, width, height }: Box, attributes: number, pen: string = '╭╮╰╯─│'): void {
    const across = pen[4].repeat(Math.max(0, width - 2));
    for (const side of [x, x + width - 1])
      this.fill({ x: side, y, width: 1, height }, attributes, pen[5]);
    this.put(x, y, pen[0] + across + pen[1], attributes);
    this.put(x, y + height - 1, pen[2] + across + pen[3], attributes);
  }

  fill({ x, y, width, height }: Box, attributes: number, character: string = ' '): void {
    const text = character.repeat(Math.max(0, width));
    for (let row = y; row < y + height; row++) this.put(x, row, text, attributes);
  }
}
