// The whole maze, shrunk to fit. It samples, so its cost depends on the screen and not on the maze.
import { positionOf } from '../../maze/maze';
import { centred, type Placement, type Scene } from './board';
import type { Box, Canvas } from './canvas';
import { packAttributes, type Look, type Theme } from './theme';

const MAX_PATH_SAMPLES = 20000;

/** With colour, a half block puts two square dots in one character. */
export function hasDots(theme: Theme): boolean {
  return theme.hasColour && !theme.isAscii;
}

export function drawOverview(canvas: Canvas, scene: Scene, theme: Theme): Placement {
  const { grid } = scene;
  const perRow = hasDots(theme) ? 2 : 1;
  // Whole numbers of tiles to a dot, or the odd thinner row would show as a seam.
  const fitX = Math.ceil(grid.width / canvas.box.width);
  const fitY = Math.ceil(grid.height / (perRow * canvas.box.height));
  const [scaleX, scaleY] =
    perRow === 2 ? [Math.max(fitX, fitY), Math.max(fitX, fitY)] : [fitX, fitY];
  const columns = Math.ceil(grid.width / scaleX);
  const rows = Math.ceil(grid.height / scaleY);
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

  const box = centred(canvas.box, columns, Math.ceil(rows / perRow));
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
  return { view: { x: 0, y: 0, width: grid.width, height: grid.height }, box };
}

/** The look that stands for a block of tiles: the most telling, or a shade for wall and floor mixed. */
function sample(scene: Scene, theme: Theme, { x: left, y: top, width, height }: Box): Look {
  const { looks } = theme;
  let best = looks.unseen;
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
