// Jump point search is A* that slides along each direction, and opens only the tiles where a best
// path may have to turn. That is sound only while every step of one length costs the same.
import { contains, positionOf, tileAt, type Position } from '../maze/maze';
import { DOWN, DX, DY, LEFT, neighbour, RIGHT, UP, type Direction } from '../maze/steps';
import { FLOOR } from '../maze/terrain';
import type { Edge } from './a-star';
import { goalTest } from './graph';
import { directionsOf } from './neighbours';
import type { Problem } from './search';
import type { Leaps } from './textbook-search';
import { unitsOf } from './units';

/** The grid must have no mud or rough ground, and the start must not be in water. */
export function jumpPoints(problem: Problem): Leaps {
  const { grid, diagonal } = problem;
  const cutCorners = diagonal && problem.cutCorners;
  const units = unitsOf(problem);
  const directions = directionsOf(problem);
  const isGoal = goalTest(problem);

  function from(tile: number, parent: number): Edge[] {
    const { x, y } = positionOf(grid, tile);
    const came = heading(parent < 0 ? tile : parent, tile);
    const edges: Edge[] = [];
    for (const direction of directions) {
      const across = DX[direction] * came.x;
      const down = DY[direction] * came.y;
      // Round a corner that it cuts, a path can turn from one diagonal onto the other.
      const turnsBack = cutCorners ? across + down < 0 : across < 0 || down < 0;
      const length = turnsBack ? 0 : slide(x, y, direction);
      if (length === 0) continue;
      edges.push({
        tile: tile + length * neighbour(grid, 0, direction),
        cost: length * (direction < 4 ? units.straight : units.diagonal),
      });
    }
    return edges;
  }

  function fillIn(path: number[]): number[] {
    const tiles = path.slice(0, 1);
    for (let i = 1; i < path.length; i++) {
      const offset = tileAt(grid, heading(path[i - 1], path[i]));
      for (let tile = path[i - 1]; tile !== path[i];) tiles.push((tile += offset));
    }
    return tiles;
  }

  /** One step of the leap between two tiles. */
  function heading(from: number, to: number): Position {
    const a = positionOf(grid, from);
    const b = positionOf(grid, to);
    return { x: Math.sign(b.x - a.x), y: Math.sign(b.y - a.y) };
  }

  /** The number of steps to the next jump point in a direction, or 0 if there is none. */
  function slide(x: number, y: number, direction: Direction): number {
    const dx = DX[direction];
    const dy = DY[direction];
    for (let length = 1; isFree(x + dx, y + dy); length++) {
      if (direction >= 4 && !cutCorners && !(isFree(x + dx, y) && isFree(x, y + dy))) break;
      x += dx;
      y += dy;
      if (isGoal(y * grid.width + x) || mayTurn(x, y, direction)) return length;
    }
    return 0;
  }

  function mayTurn(x: number, y: number, direction: Direction): boolean {
    const dx = DX[direction];
    const dy = DY[direction];
    if (direction >= 4) {
      return (
        (cutCorners && (wallEnds(x - dx, y + dy, 0, dy) || wallEnds(x + dx, y - dy, dx, 0))) ||
        slide(x, y, dx < 0 ? LEFT : RIGHT) > 0 ||
        slide(x, y, dy < 0 ? UP : DOWN) > 0
      );
    }
    // A path that cuts corners turns one tile sooner.
    const atX = cutCorners ? x + dx : x;
    const atY = cutCorners ? y + dy : y;
    if (wallEnds(atX + dy, atY + dx, dx, dy) || wallEnds(atX - dy, atY - dx, dx, dy)) return true;
    // Without diagonals, the vertical slides are the ones that look sideways from every tile.
    return !diagonal && dx === 0 && (slide(x, y, RIGHT) > 0 || slide(x, y, LEFT) > 0);
  }

  /** Whether a wall beside the slide ends just before this tile. */
  function wallEnds(x: number, y: number, dx: number, dy: number): boolean {
    return isFree(x, y) && !isFree(x - dx, y - dy);
  }

  function isFree(x: number, y: number): boolean {
    return contains(grid, x, y) && grid.tiles[y * grid.width + x] === FLOOR;
  }

  return { from, fillIn };
}
