// A search as the library shows it: in positions, and a few rounds at a time.
import { checkInside, checkWhole } from '../../maze/checks';
import { positionOf, tileAt, type Position } from '../../maze/maze';
import type { Problem, Reached, Search } from '../search';
import { solutionOf, type Solution } from '../solution';
import { beginSearch, fastestSearch, type SolverName } from '../solvers';

/** What a search knows about a tile that it has reached. */
export interface SearchTile extends Position {
  /** The cheapest known cost from the start. */
  g: number;
  /** The estimate of the cost still to go, without its weight. */
  h: number;
  /** What orders the open list: G + weight × H for A*. */
  f: number;
  closed: boolean;
  /** The tile that this one was reached from. The start has none. */
  parent: Position | null;
}

export interface Stepper {
  /** Takes one tile from the open list, or that many. Returns `done`. */
  step(rounds?: number): boolean;
  readonly done: boolean;
  /** The number of tiles taken so far. */
  readonly round: number;
  /** The open list, or its head, in the order in which it will be taken. */
  open(limit?: number): SearchTile[];
  /** Undefined for a tile that the search has not reached. */
  inspect(position: Position): SearchTile | undefined;
  /** Runs any rounds that are left, and gives what `solve` would. */
  solution(): Solution;
}

export function stepperOf(solver: SolverName, problem: Problem): Stepper {
  const { grid } = problem;
  const search = fastestSearch(solver, problem);
  let textbook: Search | undefined;
  /** A fast loop has no lists to show. The textbook search takes the same rounds, and catches up when asked. */
  const watched = (): Search => {
    textbook ??= beginSearch(solver, problem);
    textbook.run(search.round - textbook.round);
    return textbook;
  };
  const tileOf = ({ tile, g, h, f, closed, parent }: Reached): SearchTile => ({
    ...positionOf(grid, tile),
    g,
    h,
    f,
    closed,
    parent: parent < 0 ? null : positionOf(grid, parent),
  });
  return {
    step(rounds: number = 1): boolean {
      search.run(checkCount('rounds', rounds));
      return search.done;
    },
    get done(): boolean {
      return search.done;
    },
    get round(): number {
      return search.round;
    },
    open: (limit: number = Infinity): SearchTile[] =>
      watched().open(checkCount('limit', limit)).map(tileOf),
    inspect(position: Position): SearchTile | undefined {
      const reached = watched().inspect(tileAt(grid, checkInside('position', position, grid)));
      return reached && tileOf(reached);
    },
    solution(): Solution {
      search.run(Infinity);
      return solutionOf(search);
    },
  };
}

function checkCount(name: string, count: number): number {
  return count === 0 || count === Infinity
    ? count
    : checkWhole(name, count, Number.MAX_SAFE_INTEGER);
}
