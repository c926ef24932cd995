import { checkGrid } from '../../maze/check-grid';
import { checkInside, checkOptions } from '../../maze/checks';
import { positionOf, tileAt, type Maze, type Position } from '../../maze/maze';
import { stepTotals } from '../../maze/steps';
import { rulesFrom } from '../rules';
import { spreadingSearch } from '../solve';
import { costOfSteps } from '../units';
import { MOVEMENT_OPTIONS, problemOf, sizeOf, type MovementOptions } from './options';
import { checkSearched, workspaceFor } from './workspaces';

export interface ReachableOptions extends MovementOptions {
  /** By default, the maze's own. From a wall, the walker steps out. */
  start?: Position;
}

export interface ReachableTile extends Position {
  cost: number;
}

const REACHABLE_OPTIONS = ['start', ...MOVEMENT_OPTIONS];

/** Every tile that a walker can get to within `maxCost`, cheapest first, beginning with its own. */
export function reachable(maze: Maze, options: ReachableOptions = {}): ReachableTile[] {
  checkGrid(maze);
  checkOptions('reachable', options, REACHABLE_OPTIONS);
  const workspace = workspaceFor(maze, sizeOf(options) > 1);
  const start = tileAt(maze, checkInside('start', options.start ?? maze.start, maze));
  const problem = problemOf(maze, start, [], rulesFrom(options), options);
  const search = spreadingSearch(problem, workspace);
  /** Each tile's straight and diagonal steps, which give its cost with an exact √2. */
  const totals = new Map<number, [number, number]>();
  const tiles: ReachableTile[] = [];
  while (!search.done) {
    search.run(1);
    const tile = search.current;
    const parent = tile === start ? -1 : search.parentOf(tile);
    const before = totals.get(parent) ?? [0, 0];
    const step = stepTotals(problem.grid, parent < 0 ? [] : [parent, tile]);
    const total: [number, number] = [before[0] + step[0], before[1] + step[1]];
    totals.set(tile, total);
    const { x, y } = positionOf(maze, tile);
    tiles.push({ x, y, cost: costOfSteps(problem, total[0], total[1]) });
  }
  checkSearched(search);
  return tiles;
}
