import { checkGrid } from './check-grid';
import { checkInside } from './checks';
import { MazeError } from './errors';
import { quoted } from './escape';
import { tileAt, type Maze, type Position } from './maze';
import { isCost, kindForCost, MAX_COST, ROUGH } from './terrain';

/** Changes a tile in place. Its cost is a whole number from 1 to 255, or Infinity for a wall. */
export function setCost(maze: Maze, position: Position, cost: number): void {
  checkGrid(maze);
  const tile = tileAt(maze, checkInside('position', position, maze));
  if (!isCost(cost)) {
    throw new MazeError(
      `The cost cannot be the ${typeof cost} ${quoted(cost)}. Give a whole number from 1 to ${MAX_COST}, or Infinity for a wall.`,
    );
  }
  const kind = kindForCost(cost);
  if (kind === ROUGH && !maze.costs)
    Object.assign(maze, { costs: new Uint8Array(maze.tiles.length) });
  maze.costs?.set([kind === ROUGH ? cost : 0], tile);
  maze.tiles[tile] = kind;
}
