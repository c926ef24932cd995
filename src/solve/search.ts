import type { Grid } from '../maze/maze';
import type { Ways } from '../maze/steps';
import type { SearchRules } from './rules';

export type { SearchRules } from './rules';

/** One question for a solver. `start` and `goal` are tile indexes. */
export interface Problem extends SearchRules {
  grid: Grid;
  start: number;
  goal: number;
  /** Where any of several goals will do, all of them. `goal` is then the first. */
  goals?: readonly number[];
  /** No path may cost more. */
  maxCost?: number;
  /** For some tiles, the directions of the steps that may not end there. */
  barred?: ReadonlyMap<number, Ways>;
}

/** Every field is written out, so that all problems have one shape for V8. */
export function problemBetween(
  grid: Grid,
  start: number,
  goal: number,
  rules: SearchRules,
): Problem {
  const { diagonal, cutCorners, stepCosts, heuristic, weight, ties, neighbours, stop, nearest } =
    rules;
  return {
    grid,
    start,
    goal,
    goals: undefined,
    maxCost: undefined,
    barred: undefined,
    diagonal,
    cutCorners,
    stepCosts,
    heuristic,
    weight,
    ties,
    neighbours,
    stop,
    nearest,
  };
}

/** What decides the next tile: the lowest F, G or H, or its age. */
export type Order = 'f' | 'g' | 'h' | 'oldest' | 'newest';

/** What a search knows about a tile that it has reached. Values that are equal on paper are `===`. */
export interface Reached {
  tile: number;
  closed: boolean;
  g: number;
  /** Without its weight. Zero for a solver that makes no estimate. */
  h: number;
  /** The value that orders the open list: G + W × H for A*, H alone for greedy. */
  f: number;
  /** The tile that this one was reached from, or -1. */
  parent: number;
  /** Reached from the goal's side of a two-way search. */
  backward: boolean;
}

/** Called for each step to a tile that is not closed, with its new G, and its old G if it was open. */
export type Listener = (tile: number, g: number, oldG: number | undefined, taken: boolean) => void;

/** A search that can stop after any round. A round takes one tile from the open list. */
export interface BasicSearch {
  readonly problem: Problem;
  /** The number of tiles taken so far. */
  readonly round: number;
  readonly done: boolean;
  readonly found: boolean;
  /** The tile taken last, or -1 before the first round. */
  readonly current: number;
  readonly openCount: number;
  run(rounds: number): void;
  /** The tiles from start to goal, both included. Empty unless found. */
  path(): Int32Array;
  /** The cost of that path. Infinity unless found. */
  cost(): number;
}

/** A search from one start, which has a path to every tile that it has reached. */
export interface TreeSearch extends BasicSearch {
  /** In the search's units, the cheapest known cost to a tile, or Infinity. */
  costTo(tile: number): number;
  pathTo(tile: number): Int32Array;
  /** Of a reached tile other than the start. */
  parentOf(tile: number): number;
}

/** A search that can be drawn as it spreads. */
export interface PathSearch extends BasicSearch {
  /** Where both sides of a two-way search know the tile, `backward` says which to ask. */
  inspect(tile: number, backward?: boolean): Reached | undefined;
}

/** A search that also shows its open list and reports each step, for the lab and the trace. */
export interface Search extends PathSearch {
  listener: Listener | undefined;
  /** The head of the open list, in the order in which it will be taken. */
  open(limit: number): Reached[];
}
