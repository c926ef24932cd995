import { checkGrid, checkTiles } from '../../maze/check-grid';
import { checkInside, checkOptions } from '../../maze/checks';
import { copyOf, positionOf, positionsOf, tileAt, type Maze, type Position } from '../../maze/maze';
import { finish } from '../../maze/work';
import { DistanceField } from '../field/distance-field';
import { floodFromGoals, isPlain } from '../field/flood';
import { rulesFrom } from '../rules';
import { MOVEMENT_OPTIONS, problemOf, tilesOf, type MovementOptions } from './options';

export interface DistancesOptions extends MovementOptions {
  /** By default, the maze's own. */
  goals?: readonly Position[];
}

/** Each takes any position in the maze. From a wall or an avoided tile, the way steps out. */
export interface Distances {
  /** The cost to the cheapest goal, or null where there is no way. */
  cost(position: Position): number | null;
  /** One step toward that goal. Null at a goal, or where there is no way. */
  next(position: Position): Position | null;
  /** From the position to that goal, both included. Empty where there is no way. */
  path(position: Position): Position[];
}

const DISTANCES_OPTIONS = ['goals', ...MOVEMENT_OPTIONS];

/** Searches once, after which any number of walkers can look up their way. It keeps its own copy of the maze. */
export function distances(maze: Maze, options: DistancesOptions = {}): Distances {
  checkGrid(maze);
  checkOptions('distances', options, DISTANCES_OPTIONS);
  const own = copyOf(maze);
  const plain = isPlain(own);
  if (!plain) checkTiles(own);
  const goals = tilesOf('goals', 'goal', options.goals ?? maze.goals ?? [maze.goal], own);
  const problem = problemOf(own, -1, goals, rulesFrom(options), options);
  const field = new DistanceField(problem, finish(floodFromGoals(problem, plain)));
  const tileOf = (position: Position): number =>
    tileAt(own, checkInside('position', position, own));
  return {
    cost(position: Position): number | null {
      const cost = field.cost(tileOf(position));
      return cost < Infinity ? cost : null;
    },
    next(position: Position): Position | null {
      const next = field.next(tileOf(position));
      return next < 0 ? null : positionOf(own, next);
    },
    path: (position: Position): Position[] => positionsOf(own, field.path(tileOf(position))),
  };
}
