// The whole maze, shrunk to fit. It samples, so its cost depends on the screen and not on the maze.
import { positionOf, type Grid } from '../../maze/maze';
import type { Scene } from './board';
import { centred, type Box, type Canvas } from './canvas';
import type { Placement } from './placement';
import { packAttributes, type Look, type Theme } from './theme';

const MAX_PATH_SAMPLES = 20000;

/** With colour, a half block puts two square dots in one character. */
export function hasDots(theme: Theme): boolean {
  return theme.hasColour && !theme.isAscii;
}

interface Overview extends Placement {
  /** Tiles to a dot, across and down, and dots to a row of the screen. */
  scaleX: number;
  scaleY: number;
  perRow: number;
}

export function placeOverview(area: Box, grid: Grid, theme: Theme): Overview {
  const perRow = hasDots(theme) ? 2 : 1;
  // Whole numbers of tiles to a dot, or the odd thinner row would show as a seam.
  const fitX = Math.ceil(grid.width / Math.max(1, area.width));
  const fitY = Math.ceil(grid.height / (perRow * Math.max(1, area.height)));
  const [scaleX, scaleY] =
    perRow === 2 ? [Math.max(fitX, fitY), Math.max(fitX, fitY)] : [fitX, fitY];
  const box = centred(
    area,
    Math.ceil(grid.width / scaleX),
    Math.ceil(grid.height / scaleY / perRow),
  );
  return {
    view: { x: 0, y: 0, width: grid.width, height: grid.height },
    box,
    scaleX,
    scaleY,
    perRow,
  };
}

export function drawOverview(canvas: Canvas, scene: Scene, theme: Theme): void {
  const { grid } = scene;
  const { box, scaleX, scaleY, perRow } = placeOverview(canvas.box, grid, theme);
  const columns = box.width;
  const dotOf = (tile: number): number => {
    const { x, y } = positionOf(grid, tile);
    return Math.floor(y / scaleY) * columns + Math.floor(x / scaleX);
  };

  const dots: Look[] = [];
  for (let y = 0; y < grid.height; y += scaleY) {
    const height = Math.min(2, scaleY, grid.height - y);
    for (let x = 0; x < grid.width; x += scaleX) {
      dots.push(sample(scene, theme, { x, y, width: Math.min(2, scaleX, grid.width - x), height }));
    }
  }
  for (const [tiles, look] of scaleX > 2 || scaleY > 2 ? (scene.paths ?? []) : []) {
    const stride = Math.ceil(tiles.length / MAX_PATH_SAMPLES);
    for (let i = 0; i < tiles.length; i += stride) dots[dotOf(tiles[i])] = look;
  }

  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < columns; x++) {
      const upper = dots[perRow * y * columns + x];
      const lower = dots[(perRow * y + 1) * columns + x]?.dot ?? theme.colour('background');
      if (perRow === 2) canvas.put(box.x + x, box.y + y, '▀', packAttributes(upper.dot, lower));
      else canvas.put(box.x + x, box.y + y, upper.text[0], upper.attributes);
    }
  }
  for (const [tile, look] of scene.pieces) {
    const dot = dotOf(tile);
    canvas.put(
      box.x + (dot % columns),
      box.y + Math.floor(dot / columns / perRow),
      look.text[0],
      look.attributes,
    );
  }
}

/** The look that stands for a block of tiles: the most telling, or a shade for wall and floor mixed. */
function sample(scene: Scene, theme: Theme, { x: left, y: top, width, height }: Box): Look {
  const { looks } = theme;
  let best = looks.outside;
  let walls = 0;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const look = scene.lookAt(y * scene.grid.width + x);
      if (look.rank > best.rank) best = look;
      if (look === looks.wall || look === looks.faintWall) walls++;
    }
  }
  if (walls === 0 || (best !== looks.floor && best !== looks.litFloor)) return best;
  // Two shades give a texture, but two characters would only be noise.
  return hasDots(theme) && 2 * walls > width * height ? looks.faintWall : looks.mixture;
}
