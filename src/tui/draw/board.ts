// A maze at two columns a tile. Only the tiles in view are touched, whatever the maze's size.
import { positionOf, type Grid } from '../../maze/maze';
import { MUD, WALL, WATER } from '../../maze/terrain';
import type { Camera, Following } from './camera';
import { isInside, type Box, type Canvas } from './canvas';
import type { Look, Theme } from './theme';
import { BOLD, INVERSE } from './tiles';

/** What a mode wants drawn. */
export interface Scene {
  grid: Grid;
  /** Looks at one tile, leaving out the pieces. */
  lookAt(tile: number): Look;
  /** The few things that stand on tiles, the topmost last. */
  pieces: [tile: number, look: Look][];
  /** Thin paths that the overview would miss by sampling. */
  paths?: [tiles: ArrayLike<number>, look: Look][];
}

/** Where a board was drawn. */
export interface Placement {
  /** The tiles in view. */
  view: Box;
  /** Where they are on the screen. */
  box: Box;
}

export function groundAt({ looks }: Theme, grid: Grid, tile: number): Look {
  const kind = grid.tiles[tile];
  return kind === WALL
    ? looks.wall
    : kind === MUD
      ? looks.mud
      : kind === WATER
        ? looks.water
        : looks.floor;
}

/** A mark as it looks on the ground of a tile. */
export function markAt(look: Look, grid: Grid, tile: number): Look {
  return (grid.tiles[tile] === MUD && look.onMud) || look;
}

export function arrowFor(dx: number, dy: number): string {
  return ['↖↑↗', '← →', '↙↓↘'][1 + Math.sign(dy)][1 + Math.sign(dx)];
}

/** A maze with no wall round it gets a line, where there is room, to show where it ends. */
export function outlineIfOpen(
  canvas: Canvas,
  theme: Theme,
  { tiles }: Grid,
  { x, y, width, height }: Box,
): void {
  const hasRoom = width + 2 <= canvas.box.width && height + 2 <= canvas.box.height;
  if (!hasRoom || (tiles[0] === WALL && tiles[tiles.length - 1] === WALL)) return;
  canvas.outline(
    { x: x - 1, y: y - 1, width: width + 2, height: height + 2 },
    theme.attributes('grid', 'background'),
  );
}

export function centred(area: Box, width: number, height: number): Box {
  return {
    x: area.x + ((area.width - width) >> 1),
    y: area.y + ((area.height - height) >> 1),
    width,
    height,
  };
}

export function drawBoard(
  canvas: Canvas,
  scene: Scene,
  camera: Camera,
  focus: number,
  following: Following,
): Placement {
  const { grid } = scene;
  const view = camera.view(grid, canvas.box.width >> 1, canvas.box.height, focus, following);
  const placement = { view, box: centred(canvas.box, 2 * view.width, view.height) };
  for (let y = 0; y < view.height; y++) {
    for (let x = 0; x < view.width; x++) {
      const { text, attributes } = scene.lookAt((view.y + y) * grid.width + view.x + x);
      canvas.put(placement.box.x + 2 * x, placement.box.y + y, text, attributes);
    }
  }
  for (const [tile, look] of scene.pieces) {
    const { x, y } = positionOf(grid, tile);
    if (isInside(view, x, y))
      canvas.put(
        placement.box.x + 2 * (x - view.x),
        placement.box.y + y - view.y,
        look.text,
        look.attributes,
      );
  }
  return placement;
}

/** If a tile is out of view, puts an arrow at the edge of the board that is nearest to it. */
export function drawPointer(
  canvas: Canvas,
  { view, box }: Placement,
  grid: Grid,
  tile: number,
  look: Look,
): void {
  const { x, y } = positionOf(grid, tile);
  if (isInside(view, x, y)) return;
  const column = Math.max(0, Math.min(view.width - 1, x - view.x));
  const row = Math.max(0, Math.min(view.height - 1, y - view.y));
  const arrow = arrowFor(x - view.x - column, y - view.y - row);
  const filled = (look.attributes & 0x1ff) === look.dot && look.dot !== 0x1ff;
  const attributes = look.attributes | ((filled ? BOLD : BOLD | INVERSE) << 18);
  canvas.put(box.x + 2 * column, box.y + row, arrow + arrow, attributes);
}
