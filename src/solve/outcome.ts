import type { Work } from '../maze/work';
import type { BasicSearch, Problem } from './search';
import { answerOf } from './solution';
import { bestSearch, complete } from './solve';
import { warningFor, type SolverName } from './solvers';
import { costOfPath } from './units';

export interface Route {
  path: Int32Array;
  cost: number;
}

/** What a finished search came to. With `nearest`, there is a path even if it is not `found`. */
export interface Outcome extends Route {
  found: boolean;
  /** Why the path need not be the best. */
  warning?: string;
  /** The best path, if it is cheaper. */
  better?: Route;
}

/** Costs with √2 in them may differ in their last digits. */
export function isCheaper(cost: number, than: number): boolean {
  return cost < than * (1 - 1e-12);
}

function routeOf(search: BasicSearch): Route {
  const path = answerOf(search);
  return { path, cost: path.length > 0 ? costOfPath(search.problem, path) : Infinity };
}

export function* bestRoute(problem: Problem): Work<Route> {
  return routeOf(yield* complete(bestSearch(problem)));
}

export function* outcomeOf(solver: SolverName, search: BasicSearch): Work<Outcome> {
  const { found, problem } = search;
  const route = routeOf(search);
  const warning = found ? warningFor(solver, problem) : undefined;
  const best = warning ? yield* bestRoute(problem) : route;
  return { ...route, found, warning, better: isCheaper(best.cost, route.cost) ? best : undefined };
}
