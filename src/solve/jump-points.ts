import { FLOOR, positionOf } from '../maze/maze';
import { DIAGONAL, DX, DY, opposite } from '../maze/steps';
import { A_STAR, BestFirst } from './best-first';
import type { Problem } from './search';
import type { Workspace } from './workspace';

/**
 * Jump point search: A* that slides along each direction and opens only the tiles where a best
 * path may have to turn. That is sound only while every step of one length costs the same.
 */
export class JumpPoints extends BestFirst {
  private readonly parents = new Map<number, number>();

  constructor(problem: Problem, workspace: Workspace) {
    super(problem, workspace, { ...A_STAR, leaps: true });
  }

  protected override expand(tile: number): void {
    const { grid, diagonal, start } = this.problem;
    const { x, y } = positionOf(grid, tile);
    const came = this.directionTo(tile);
    for (let direction = 0; direction < (diagonal ? 8 : 4); direction++) {
      const dx = DX[direction];
      const dy = DY[direction];
      const turnsBack = direction === opposite(came) || dx * DX[came] < 0 || dy * DY[came] < 0;
      if (tile !== start && turnsBack) continue;
      const length = this.jump(x, y, dx, dy);
      const next = tile + length * (dy * this.width + dx);
      if (length === 0 || this.isClosed(next)) continue;
      const g = this.costs[tile] + length * (direction < 4 ? 1 : DIAGONAL);
      if (this.offer(next, x + length * dx, y + length * dy, direction, g))
        this.parents.set(next, tile);
    }
  }

  protected override parentOf(tile: number): number {
    return this.parents.get(tile) ?? -1;
  }

  /** Fills in the tiles that each jump passed over. */
  override pathTo(end: number): Int32Array {
    const path = [end];
    for (let point = end; point !== this.problem.start; point = this.parentOf(point)) {
      const direction = this.directionTo(point);
      const offset = DY[direction] * this.width + DX[direction];
      const parent = this.parentOf(point);
      for (let tile = point; tile !== parent; tile -= offset) path.push(tile - offset);
    }
    return Int32Array.from(path).reverse();
  }

  /** The number of steps to the next jump point in one direction, or 0 if there is none. */
  private jump(fromX: number, fromY: number, dx: number, dy: number): number {
    // Diagonal slides, or upright ones without diagonals, look sideways from every tile.
    const scouts = dy !== 0 && (dx !== 0 || !this.problem.diagonal);
    for (let length = 1, x = fromX + dx, y = fromY + dy; ; length++, x += dx, y += dy) {
      if (!this.isFree(x, y)) return 0;
      if (dx !== 0 && dy !== 0) {
        if (!this.isFree(x - dx, y) || !this.isFree(x, y - dy)) return 0;
      } else if (
        this.opensBeside(x + dy, y + dx, dx, dy) ||
        this.opensBeside(x - dy, y - dx, dx, dy)
      ) {
        return length;
      }
      if (y * this.width + x === this.problem.goal) return length;
      if (!scouts) continue;
      const sees =
        dx === 0
          ? this.jump(x, y, 1, 0) || this.jump(x, y, -1, 0)
          : this.jump(x, y, dx, 0) || this.jump(x, y, 0, dy);
      if (sees) return length;
    }
  }

  /** Whether the wall beside a straight slide has just ended. */
  private opensBeside(x: number, y: number, dx: number, dy: number): boolean {
    return this.isFree(x, y) && !this.isFree(x - dx, y - dy);
  }

  private isFree(x: number, y: number): boolean {
    const { width, height, tiles } = this.problem.grid;
    return x >= 0 && y >= 0 && x < width && y < height && tiles[y * width + x] === FLOOR;
  }
}
