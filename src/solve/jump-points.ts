// Jump point search is A* that slides along each direction, and opens only the tiles where a best
// path may have to turn. That is sound only while every step of one length costs the same.
import { contains, positionOf, tileAt, type Position } from '../maze/maze';
import { DOWN, DX, DY, LEFT, neighbour, RIGHT, stepFrom, UP, type Direction } from '../maze/steps';
import { canEnter, FLOOR } from '../maze/terrain';
import type { Edge, Graph } from './a-star';
import { goalTest } from './graph';
import { directionsOf } from './neighbours';
import type { Problem } from './search';
import type { Leaps } from './stepped-search';
import { unitsOf, type Units } from './units';

export class JumpPoints implements Leaps {
  private readonly units: Units;
  private readonly directions: Direction[];
  private readonly isGoal: Graph['isGoal'];

  constructor(private readonly problem: Problem) {
    this.units = unitsOf(problem);
    this.directions = directionsOf(problem);
    this.isGoal = goalTest(problem);
  }

  from(tile: number, parent: number): Edge[] {
    const { grid, cutCorners } = this.problem;
    const { x, y } = positionOf(grid, tile);
    const came = this.heading(parent < 0 ? tile : parent, tile);
    const edges: Edge[] = [];
    for (const direction of this.directions) {
      const across = DX[direction] * came.x;
      const down = DY[direction] * came.y;
      // Round a corner that it cuts, a path can turn from one diagonal onto the other.
      const turnsBack = cutCorners ? across + down < 0 : across < 0 || down < 0;
      const length = turnsBack ? 0 : this.slide(x, y, direction);
      if (length === 0) continue;
      edges.push({
        tile: tile + length * neighbour(grid, 0, direction),
        cost: length * (direction < 4 ? this.units.straight : this.units.diagonal),
      });
    }
    return edges;
  }

  fillIn(path: number[]): number[] {
    const tiles = path.slice(0, 1);
    for (let i = 1; i < path.length; i++) {
      const offset = tileAt(this.problem.grid, this.heading(path[i - 1], path[i]));
      for (let tile = path[i - 1]; tile !== path[i];) tiles.push((tile += offset));
    }
    return tiles;
  }

  /** One step of a leap between two tiles. */
  private heading(from: number, to: number): Position {
    const a = positionOf(this.problem.grid, from);
    const b = positionOf(this.problem.grid, to);
    return { x: Math.sign(b.x - a.x), y: Math.sign(b.y - a.y) };
  }

  /** The number of steps to the next jump point in a direction, or 0 if there is none. */
  private slide(x: number, y: number, direction: Direction): number {
    const { grid, cutCorners } = this.problem;
    const dx = DX[direction];
    const dy = DY[direction];
    for (let length = 1; this.isFree(x + dx, y + dy); length++) {
      if (direction >= 4 && stepFrom(grid, y * grid.width + x, direction, cutCorners) < 0) break;
      x += dx;
      y += dy;
      if (this.isGoal(y * grid.width + x) || this.mayTurn(x, y, direction)) return length;
    }
    return 0;
  }

  private mayTurn(x: number, y: number, direction: Direction): boolean {
    const { diagonal } = this.problem;
    const cuts = diagonal && this.problem.cutCorners;
    const dx = DX[direction];
    const dy = DY[direction];
    if (direction >= 4) {
      return (
        (cuts && (this.wallEnds(x - dx, y + dy, 0, dy) || this.wallEnds(x + dx, y - dy, dx, 0))) ||
        this.slide(x, y, dx < 0 ? LEFT : RIGHT) > 0 ||
        this.slide(x, y, dy < 0 ? UP : DOWN) > 0
      );
    }
    // A path that cuts corners turns one tile sooner.
    const atX = cuts ? x + dx : x;
    const atY = cuts ? y + dy : y;
    if (this.wallEnds(atX + dy, atY + dx, dx, dy) || this.wallEnds(atX - dy, atY - dx, dx, dy))
      return true;
    // Without diagonals, the vertical slides are the ones that look sideways from every tile.
    return !diagonal && dx === 0 && (this.slide(x, y, RIGHT) > 0 || this.slide(x, y, LEFT) > 0);
  }

  /** Whether a wall beside the slide ends just before this tile. */
  private wallEnds(x: number, y: number, dx: number, dy: number): boolean {
    return this.isFree(x, y) && !this.isFree(x - dx, y - dy);
  }

  private isFree(x: number, y: number): boolean {
    const { grid } = this.problem;
    return contains(grid, x, y) && canEnter(FLOOR, grid.tiles[y * grid.width + x]);
  }
}
