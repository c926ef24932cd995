import { build, type Recipe } from '../generate/generate';
import { flood } from '../maze/flood';
import { positionOf, tileAt, withEnds, type Maze, type Position } from '../maze/maze';
import type { Random } from '../maze/random';
import { exitsFrom } from '../maze/steps';
import type { Work } from '../maze/work';
import { moveEnds } from '../solve/ends';

/** Where a maze came from. A maze drawn in the lab has neither recipe nor file. */
export interface Source {
  recipe?: Recipe;
  file?: string;
  /** What the player said the file's walls and floor are. */
  wall?: string;
  floor?: string;
  /** The file is a picture that was read pixel by pixel. */
  pixels?: boolean;
  /** Ends that differ from those the recipe or the file gives. */
  start?: Position;
  goal?: Position;
  /** The UTC date of a daily maze. */
  daily?: string;
  /** The rung of the ladder, counted from 1. */
  rung?: number;
}

export interface SourcedMaze {
  maze: Maze;
  source: Source;
}

export function* generateSourcedMaze(source: Source & { recipe: Recipe }): Work<SourcedMaze> {
  return { maze: moveEnds(yield* build(source.recipe), source), source };
}

/** A maze with other ends is no longer a daily, or a rung of the ladder. */
export function withNewEnds(
  { maze, source }: SourcedMaze,
  start: Position,
  goal: Position,
): SourcedMaze {
  return {
    maze: withEnds(maze, start, goal),
    source: { ...source, daily: undefined, rung: undefined, start, goal },
  };
}

/** Moves the start alone, and keeps every goal. */
export function withNewStart({ maze, source }: SourcedMaze, start: Position): SourcedMaze {
  return {
    maze: moveEnds(maze, { start }),
    source: { ...source, daily: undefined, rung: undefined, start },
  };
}

/** A random start, and a goal at least three quarters as far from it as any tile is. */
export function* withRandomEnds(sourcedMaze: SourcedMaze, random: Random): Work<SourcedMaze> {
  const { maze } = sourcedMaze;
  const around = yield* flood(maze, tileAt(maze, maze.start));
  const start = random.pick(around.order);
  const { order, steps } = yield* flood(maze, start);
  const farthest = steps[order[order.length - 1]];
  const far = order.subarray(order.findLastIndex((tile) => steps[tile] < 0.75 * farthest) + 1);
  // A goal in mid-corridor looks odd, so try a few times for a dead end.
  const tries = Array.from({ length: 20 }, () => random.pick(far));
  const goal = tries.find((tile) => exitsFrom(maze, tile).length === 1) ?? tries[0];
  return withNewEnds(sourcedMaze, positionOf(maze, start), positionOf(maze, goal));
}
