import { PNG } from 'pngjs';
import type { Maze } from '../../maze/maze';
import type { Caption } from './caption';
import type { Figure } from './figure';
import { Raster } from './raster';
import { sheetFor } from './sheet';

export function pngOf(figure: Figure): Buffer {
  const { width, height } = figure;
  const data = Buffer.from(new Raster(width, height).paint(figure).pixels.buffer);
  // Rows mostly repeat the one above, which the "up" filter turns into zeros.
  const options = { colorType: 2, inputColorType: 2, inputHasAlpha: false, filterType: 2 } as const;
  return PNG.sync.write({ width, height, data } as PNG, options);
}

export function pngBytes(maze: Maze, path: Int32Array, caption?: Caption): Buffer {
  return pngOf(sheetFor(maze, path, caption));
}
