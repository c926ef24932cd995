import { contains, positionOf, type Grid } from '../maze/maze';
import { DX, DY } from '../maze/steps';
import { isSolid } from '../maze/terrain';
import type { TileSet } from '../maze/tile-set';

const RADIUS = 7;

/** A tile on one or more lines of sight, as an offset from the eye. */
interface Ray {
  dx: number;
  dy: number;
  /** A line ends here, so the tile is seen. Others only pass through. */
  isEnd: boolean;
  onward: Ray[];
}

let eye: Ray | undefined;

/** All lines of sight as one tree, so that a wall beside the hero cuts off a whole branch. */
function linesOfSight(): Ray {
  const root: Ray = { dx: 0, dy: 0, isEnd: true, onward: [] };
  for (let toY = -RADIUS; toY <= RADIUS; toY++) {
    for (let toX = -RADIUS; toX <= RADIUS; toX++) {
      if (toX * toX + toY * toY > RADIUS * (RADIUS + 1)) continue;
      const length = Math.max(Math.abs(toX), Math.abs(toY));
      let ray = root;
      for (let i = 1; i <= length; i++) {
        const dx = Math.sign(toX) * Math.round((Math.abs(toX) * i) / length) || 0;
        const dy = Math.sign(toY) * Math.round((Math.abs(toY) * i) / length) || 0;
        let next = ray.onward.find((known) => known.dx === dx && known.dy === dy);
        if (!next) ray.onward.push((next = { dx, dy, isEnd: false, onward: [] }));
        ray = next;
      }
      ray.isEnd = true;
    }
  }
  return root;
}

/** Adds the open tiles in a straight line of sight, and the walls that touch them. */
export function markVisible(seen: Pick<TileSet, 'add'>, grid: Grid, from: number): void {
  const { width, tiles } = grid;
  const { x, y } = positionOf(grid, from);
  const isOpen = (dx: number, dy: number): boolean =>
    contains(grid, x + dx, y + dy) && !isSolid(tiles[from + dy * width + dx]);
  const follow = ({ dx, dy, isEnd, onward }: Ray): void => {
    if (isEnd) seen.add(from + dy * width + dx);
    for (let direction = 0; isEnd && direction < 8; direction++) {
      const [wallX, wallY] = [x + dx + DX[direction], y + dy + DY[direction]];
      if (contains(grid, wallX, wallY) && isSolid(tiles[wallY * width + wallX]))
        seen.add(wallY * width + wallX);
    }
    for (const next of onward) {
      // Sight does not pass between two walls that touch at a corner.
      if (isOpen(next.dx, next.dy) && (isOpen(next.dx, dy) || isOpen(dx, next.dy))) follow(next);
    }
  };
  follow((eye ??= linesOfSight()));
}

export function visibleFrom(grid: Grid, tile: number): Set<number> {
  const visible = new Set<number>();
  markVisible(visible, grid, tile);
  return visible;
}
