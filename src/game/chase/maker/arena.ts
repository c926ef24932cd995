import { flood } from '../../../maze/flood';
import { contains, positionOf, tileAt, withEnds, type Maze } from '../../../maze/maze';
import { finish } from '../../../maze/work';

/** The longest side, in tiles, of a maze in which a level can be proved in good time. */
export const MAX_ARENA = 129;

/** The maze itself or, if it is too large, the part round its start. */
export function arenaIn(maze: Maze): Maze {
  if (maze.width <= MAX_ARENA && maze.height <= MAX_ARENA)
    return withEnds(maze, maze.start, maze.goal);
  const width = Math.min(maze.width, MAX_ARENA);
  const height = Math.min(maze.height, MAX_ARENA);
  // An even offset keeps walls along the edges of a generated maze.
  const corner = (at: number, side: number, whole: number): number =>
    Math.min(Math.max(0, at - (side >> 1)) & ~1, whole - side);
  const left = corner(maze.start.x, width, maze.width);
  const top = corner(maze.start.y, height, maze.height);
  const part = { width, height, tiles: new Uint8Array(width * height), seed: maze.seed };
  for (let y = 0; y < height; y++) {
    const from = (top + y) * maze.width + left;
    part.tiles.set(maze.tiles.subarray(from, from + width), y * width);
  }
  const start = { x: maze.start.x - left, y: maze.start.y - top };
  const goal = { x: maze.goal.x - left, y: maze.goal.y - top };
  const { order, steps } = finish(flood(part, tileAt(part, start)));
  const keepsGoal = contains(part, goal.x, goal.y) && steps[tileAt(part, goal)] > 0;
  return withEnds(part, start, keepsGoal ? goal : positionOf(part, order[order.length - 1]));
}
