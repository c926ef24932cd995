import type { PNG } from 'pngjs';
import type { Maze } from '../../maze/maze';
import { sheetFor } from './sheet';

export function pngBytes(maze: Maze, path: Int32Array): Buffer {
  const pngjs = require('pngjs') as typeof import('pngjs');
  const { width, height, layers } = sheetFor(maze, path);
  const data = Buffer.alloc(3 * width * height, 0xff);
  for (const { colour, boxes } of layers) {
    const [red, green, blue] = Buffer.from(colour.slice(1), 'hex');
    for (const [x, y, across, down] of boxes) {
      for (let row = y; row < y + down; row++) {
        for (let at = 3 * (row * width + x), end = at + 3 * across; at < end; at += 3) {
          data[at] = red;
          data[at + 1] = green;
          data[at + 2] = blue;
        }
      }
    }
  }
  // Rows mostly repeat the one above, which the "up" filter turns into zeros.
  const options = { colorType: 2, inputColorType: 2, inputHasAlpha: false, filterType: 2 } as const;
  return pngjs.PNG.sync.write({ width, height, data } as PNG, options);
}
