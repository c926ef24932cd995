// Jump point search is A* that slides along each direction, and opens only the tiles where a best
// path may have to turn. That is sound only while every step of one length costs the same.
import { positionOf, type Grid } from '../maze/maze';
import { FLOOR } from '../maze/terrain';
import { DX, DY } from '../maze/steps';
import type { Problem } from './search';

/** The number of steps to the next jump point in a direction, or 0 if there is none. */
export function jump(problem: Problem, tile: number, came: number, direction: number): number {
  const dx = DX[direction];
  const dy = DY[direction];
  const turnsBack = came >= 0 && (dx * DX[came] < 0 || dy * DY[came] < 0);
  const { x, y } = positionOf(problem.grid, tile);
  return turnsBack ? 0 : slide(problem, x, y, dx, dy);
}

function slide(problem: Problem, fromX: number, fromY: number, dx: number, dy: number): number {
  const { grid, goal, diagonal } = problem;
  for (
    let length = 1, x = fromX + dx, y = fromY + dy;
    isFree(grid, x, y);
    length++, x += dx, y += dy
  ) {
    let turns: boolean;
    if (dx !== 0 && dy !== 0) {
      if (!isFree(grid, x - dx, y) || !isFree(grid, x, y - dy)) return 0;
      turns = slide(problem, x, y, dx, 0) > 0 || slide(problem, x, y, 0, dy) > 0;
    } else {
      turns = wallEnds(grid, x + dy, y + dx, dx, dy) || wallEnds(grid, x - dy, y - dx, dx, dy);
      // Without diagonals, the upright slides are the ones that look sideways from every tile.
      if (!diagonal && dx === 0)
        turns ||= slide(problem, x, y, 1, 0) > 0 || slide(problem, x, y, -1, 0) > 0;
    }
    if (turns || y * grid.width + x === goal) return length;
  }
  return 0;
}

/** Whether the wall beside a straight slide has just ended. */
function wallEnds(grid: Grid, x: number, y: number, dx: number, dy: number): boolean {
  return isFree(grid, x, y) && !isFree(grid, x - dx, y - dy);
}

function isFree({ width, height, tiles }: Grid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && tiles[y * width + x] === FLOOR;
}
