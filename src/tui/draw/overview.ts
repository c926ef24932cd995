// The whole maze, shrunk to fit. It samples, so its cost depends on the screen and not on the maze.
import { contains, positionOf, type Grid } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import type { Scene } from './board';
import { centred, type Box, type Canvas } from './canvas';
import type { Placement } from './placement';
import { packAttributes, type Look, type Theme } from './theme';

const MAX_PATH_SAMPLES = 20000;

/** With colour, a half block puts two square dots in one character. */
export function canDrawHalfBlocks(theme: Theme): boolean {
  return theme.hasColour && !theme.isAscii;
}

interface Overview extends Placement {
  /** Tiles to a dot, across and down, and dots to a row of the screen. */
  scaleX: number;
  scaleY: number;
  perRow: number;
}

export function placeOverview(area: Box, grid: Grid, theme: Theme): Overview {
  const perRow = canDrawHalfBlocks(theme) ? 2 : 1;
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
  const isFine = perRow === 2 && scaleX === 2;
  const { mixture, floor, wall, outside } = theme.looks;
  const isWalled = isSolid(grid.tiles[0]) && isSolid(grid.tiles[grid.tiles.length - 1]);
  const isOnRim = (i: number): boolean =>
    (isWalled && (i + 1) % columns < 2) ||
    [-1, 1, -columns, columns].some(
      (step) => (dots[i + step] ?? (isWalled && outside)) === outside,
    );
  dots.forEach((look, i) => {
    if (look === mixture && !isFine && isOnRim(i)) dots[i] = wall;
  });
  for (const [tiles, look] of scaleX > 2 || scaleY > 2 ? (scene.paths ?? []) : []) {
    const stride = Math.ceil(tiles.length / MAX_PATH_SAMPLES);
    for (let i = 0; i < tiles.length; i += stride) dots[dotOf(tiles[i])] = look;
  }

  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < columns; x++) {
      const upper = dots[perRow * y * columns + x];
      if (perRow === 1) {
        canvas.put(box.x + x, box.y + y, upper.text[0], upper.attributes);
        continue;
      }
      const lower = dots[(2 * y + 1) * columns + x] ?? outside;
      // Smaller than half size, braille has room for only a sample of the walls, so they are faint.
      const walls =
        (isFine || (upper === mixture && lower === mixture)) &&
        brailleCell(scene, theme, (x * scaleX) & ~1, 2 * y * scaleY, !isFine);
      const [ink, fill] = [upper, lower].map((look) => (look === mixture ? floor : look).dot);
      const [text, attributes] = walls || ['▀', packAttributes(ink, fill)];
      canvas.put(box.x + x, box.y + y, text, attributes);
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

/** The look that stands for a block of tiles: the highest in rank, or a shade for wall and floor mixed. */
function sample(scene: Scene, theme: Theme, { x: left, y: top, width, height }: Box): Look {
  const { looks } = theme;
  let best = looks.outside;
  let walls = 0;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const look = scene.lookOfTile(y * scene.grid.width + x);
      if (look.rank > best.rank) best = look;
      if (look === looks.wall || look === looks.faintWall) walls++;
    }
  }
  return walls > 0 && (best === looks.floor || best === looks.litFloor) ? looks.mixture : best;
}

/** The bit of each dot in a braille character, in reading order. */
const BRAILLE_BITS = [1, 8, 2, 16, 4, 32, 64, 128];

/** 2×4 tiles as one character, with a dot for each wall. Undefined if a mark is among them. */
function brailleCell(
  scene: Scene,
  { looks }: Theme,
  left: number,
  top: number,
  isFaint: boolean,
): [text: string, attributes: number] | undefined {
  const { grid } = scene;
  let [bits, ink, ground] = [0, looks.faintWall, looks.outside];
  for (const [i, bit] of BRAILLE_BITS.entries()) {
    const [x, y] = [left + (i % 2), top + (i >> 1)];
    if (!contains(grid, x, y)) continue;
    const look = scene.lookOfTile(y * grid.width + x);
    if (look === looks.wall && !isFaint) ink = look;
    if (look === looks.wall || look === looks.faintWall) bits |= bit;
    else if (look.rank > looks.searched.rank || look === looks.trail) return undefined;
    else if (look.rank > ground.rank) ground = look;
  }
  return [String.fromCharCode(0x2800 + bits), packAttributes(ink.dot, ground.dot)];
}
