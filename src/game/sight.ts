import { contains, positionOf, type Grid } from '../maze/maze';
import { WALL } from '../maze/terrain';
import { DX, DY } from '../maze/steps';
import type { TileSet } from '../maze/tile-set';

const RADIUS = 7;

/** The open tiles in a straight line of sight, and the walls that touch them. */
export function visibleFrom(grid: Grid, tile: number): Set<number> {
  const { width, tiles } = grid;
  const { x, y } = positionOf(grid, tile);
  const isOpen = (dx: number, dy: number): boolean =>
    contains(grid, x + dx, y + dy) && tiles[tile + dy * width + dx] !== WALL;
  const visible = new Set<number>();
  for (let dy = -RADIUS; dy <= RADIUS; dy++) {
    for (let dx = -RADIUS; dx <= RADIUS; dx++) {
      if (dx * dx + dy * dy > RADIUS * (RADIUS + 1) || !isOpen(dx, dy) || !isClear(dx, dy, isOpen))
        continue;
      visible.add(tile + dy * width + dx);
      for (let direction = 0; direction < 8; direction++) {
        const wallX = x + dx + DX[direction];
        const wallY = y + dy + DY[direction];
        if (contains(grid, wallX, wallY) && tiles[wallY * width + wallX] === WALL)
          visible.add(wallY * width + wallX);
      }
    }
  }
  return visible;
}

function isClear(toX: number, toY: number, isOpen: (dx: number, dy: number) => boolean): boolean {
  const length = Math.max(Math.abs(toX), Math.abs(toY));
  const along = (to: number, i: number): number =>
    Math.sign(to) * Math.round((Math.abs(to) * i) / length);
  for (let i = 1, x = 0, y = 0; i <= length; i++) {
    const nextX = along(toX, i);
    const nextY = along(toY, i);
    // Sight does not pass between two walls that touch at a corner.
    if (!isOpen(nextX, nextY) || !(isOpen(nextX, y) || isOpen(x, nextY))) return false;
    x = nextX;
    y = nextY;
  }
  return true;
}

export function remember(seen: TileSet, grid: Grid, tile: number): void {
  for (const visible of visibleFrom(grid, tile)) seen.add(visible);
}
