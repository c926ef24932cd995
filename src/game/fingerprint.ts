import { createHash } from 'node:crypto';
import { goalTiles, tileAt, type Maze } from '../maze/maze';

/** Names a maze by what is in it, so that a record outlives a file's name or a generator. */
export function fingerprint(maze: Maze): string {
  const frame = [maze.width, tileAt(maze, maze.start), ...goalTiles(maze)].join();
  const hash = createHash('sha256').update(`${frame};`).update(maze.tiles);
  if (maze.costs) hash.update(maze.costs);
  return hash.digest('hex').slice(0, 16);
}
