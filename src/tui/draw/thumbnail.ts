import type { Grid } from '../../maze/maze';
import { drawBoard, outlineIfOpen, type Scene } from './board';
import type { Box } from './canvas';
import type { Frame } from './frame';
import { drawOverview } from './overview';
import { placeLargest, placeTiles } from './placement';

export function fitsAsTiles({ width, height }: Grid, box: Box): boolean {
  return 2 * width <= box.width && height <= box.height;
}

/** A whole maze in a box, as large as it fits. */
export function drawThumbnail(frame: Frame, box: Box, scene: Scene): void {
  const { grid } = scene;
  const canvas = frame.canvas(box);
  if (!fitsAsTiles(grid, box)) return drawOverview(canvas, scene, frame.theme);
  const whole = { x: 0, y: 0, width: grid.width, height: grid.height };
  const placement = placeLargest(box, grid) ?? placeTiles(box, whole);
  drawBoard(canvas, scene, placement);
  outlineIfOpen(canvas, frame.theme, grid, placement.box);
}
