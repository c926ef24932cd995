import { flood } from '../maze/flood';
import { goalTiles, tileAt, type Maze } from '../maze/maze';
import { hasCosts } from '../maze/terrain';
import type { Work } from '../maze/work';
import { findRoute } from './route';

/** The best that a walk can do. With mud, the fewest steps and the lowest cost are different paths. */
export interface BestPossible {
  steps: number;
  /** Only where some steps cost more than others. */
  cost?: number;
}

/** The maze's goal must be reachable. */
export function* bestPossible(maze: Maze): Work<BestPossible> {
  const start = tileAt(maze, maze.start);
  const cost = (yield* findRoute(maze, start))?.cost ?? 0;
  if (!hasCosts(maze)) return { steps: cost };
  const { steps } = yield* flood(maze, start);
  return {
    steps: Math.min(
      ...goalTiles(maze)
        .map((goal) => steps[goal])
        .filter((count) => count >= 0),
    ),
    cost,
  };
}
