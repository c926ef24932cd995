import { checkBoolean, checkOptions } from '../../maze/checks';
import { tileAt, type Maze } from '../../maze/maze';
import { moveEnds } from '../ends';
import { Planner } from '../planner/planner';
import type { Solution } from '../solution';
import { checkedCopy, STEP_OPTIONS, type StepOptions } from './options';
import { QUERY_OPTIONS, type Query } from './solve';

export interface Prepared {
  solve(query?: Query): Solution;
}

/** Studies a copy of the maze, so that many best paths on it can be found much faster. */
export function prepare(maze: Maze, options: StepOptions = {}): Prepared {
  checkOptions('prepare', options, STEP_OPTIONS);
  const own = checkedCopy(maze);
  const planner = new Planner(own, options);
  const { diagonal, cutCorners, stepCosts } = planner.rules;
  return {
    solve(query: Query = {}): Solution {
      checkOptions('prepare().solve', query, QUERY_OPTIONS);
      const nearest = checkBoolean('nearest', query.nearest ?? false);
      const { start, goal } = moveEnds(own, {
        start: query.start,
        goal: query.goal,
        nearest,
        startInWall: nearest,
        diagonal,
        cutCorners,
        stepCosts,
      });
      return planner.solve(tileAt(own, start), tileAt(own, goal), nearest);
    },
  };
}
