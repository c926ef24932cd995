// Jump point search is A* that slides along each direction, and opens only the tiles where a best
// path may have to turn. That is sound only while every step of one length costs the same.
import { contains, positionOf } from '../maze/maze';
import {
  DOWN,
  DX,
  DY,
  LEFT,
  neighbour,
  RIGHT,
  stepFrom,
  UP,
  type Direction,
  type Ways,
} from '../maze/steps';
import { canEnter, FLOOR } from '../maze/terrain';
import { Moves } from './moves';
import type { Problem } from './search';
import { unitsOf, type Units } from './units';

export class JumpPoints extends Moves {
  private readonly units: Units;

  constructor(private readonly problem: Problem) {
    super();
    this.units = unitsOf(problem);
  }

  from(tile: number, came: Direction): Ways {
    const { grid, diagonal } = this.problem;
    const { x, y } = positionOf(grid, tile);
    let ways = 0;
    for (let direction = 0; direction < (diagonal ? 8 : 4); direction++) {
      const length = this.turnsBack(came, direction) ? 0 : this.slide(x, y, direction);
      if (length === 0) continue;
      ways |= 1 << direction;
      this.offsets[direction] = length * neighbour(grid, 0, direction);
      this.costs[direction] = length * (direction < 4 ? this.units.straight : this.units.diagonal);
    }
    return ways;
  }

  between(from: number, direction: Direction, to: number): number[] {
    const offset = neighbour(this.problem.grid, 0, direction);
    return Array.from({ length: (to - from) / offset - 1 }, (_, i) => from + (i + 1) * offset);
  }

  private turnsBack(came: Direction, direction: Direction): boolean {
    if (came < 0) return false;
    const across = DX[direction] * DX[came];
    const down = DY[direction] * DY[came];
    // Round a corner that it cuts, a path can turn from one diagonal onto the other.
    return this.problem.cutCorners ? across + down < 0 : across < 0 || down < 0;
  }

  /** The number of steps to the next jump point in a direction, or 0 if there is none. */
  private slide(x: number, y: number, direction: Direction): number {
    const { grid, goal, cutCorners } = this.problem;
    const dx = DX[direction];
    const dy = DY[direction];
    for (let length = 1; this.isFree(x + dx, y + dy); length++) {
      if (direction >= 4 && stepFrom(grid, y * grid.width + x, direction, cutCorners) < 0) break;
      x += dx;
      y += dy;
      if (y * grid.width + x === goal || this.mayTurn(x, y, direction)) return length;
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
    // Without diagonals, the upright slides are the ones that look sideways from every tile.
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
