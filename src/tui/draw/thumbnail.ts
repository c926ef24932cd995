import { clamp } from '../../maze/clamp';
import { positionOf, type Grid } from '../../maze/maze';
import { drawBoard, outlineIfOpen, type Scene } from './board';
import { isInside, type Box } from './canvas';
import type { Frame } from './frame';
import { drawOverview, canDrawHalfBlocks } from './overview';
import { placeLargest, placeTiles } from './placement';
import type { Theme } from './theme';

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

/** The part around the topmost piece that fits a box at one dot a tile. Any smaller, walls blur. */
export function cropScene(scene: Scene, box: Box, theme: Theme): Scene {
  const { grid } = scene;
  const width = Math.min(grid.width, canDrawHalfBlocks(theme) ? box.width : box.width >> 1);
  const height = Math.min(grid.height, canDrawHalfBlocks(theme) ? 2 * box.height : box.height);
  const focus = positionOf(grid, scene.pieces.at(-1)?.[0] ?? 0);
  const x = clamp(focus.x - (width >> 1), 0, grid.width - width);
  const y = clamp(focus.y - (height >> 1), 0, grid.height - height);
  const wholeTile = (tile: number): number =>
    (y + Math.floor(tile / width)) * grid.width + x + (tile % width);
  return {
    grid: {
      width,
      height,
      tiles: new Uint8Array(width * height).map((_, tile) => grid.tiles[wholeTile(tile)]),
    },
    lookOfTile: (tile) => scene.lookOfTile(wholeTile(tile)),
    pieces: scene.pieces.flatMap(([tile, look]): Scene['pieces'] => {
      const at = positionOf(grid, tile);
      return isInside({ x, y, width, height }, at.x, at.y)
        ? [[(at.y - y) * width + at.x - x, look]]
        : [];
    }),
  };
}
