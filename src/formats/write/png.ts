import type { PNG } from 'pngjs';
import type { Maze } from '../../maze/maze';
import type { Figure } from './figure';
import { Raster } from './raster';
import { sheetFor } from './sheet';

export function pngOf(figure: Figure): Buffer {
  const pngjs = require('pngjs') as typeof import('pngjs');
  const { width, height } = figure;
  const data = Buffer.from(new Raster(width, height).paint(figure).pixels.buffer);
  // Rows mostly repeat the one above, which the "up" filter turns into zeros.
  const options = { colorType: 2, inputColorType: 2, inputHasAlpha: false, filterType: 2 } as const;
  return pngjs.PNG.sync.write({ width, height, data } as PNG, options);
}

export function pngBytes(maze: Maze, path: Int32Array): Buffer {
  return pngOf(sheetFor(maze, path));
}
