import type { Moves } from './moves';
import type { TieOrder } from './rules';

/** What makes the one search A*, Dijkstra, greedy or any of the others. */
export interface Strategy {
  /** Whether G and H count in a tile's priority. */
  g: 0 | 1;
  h: 0 | 1;
  /** When a second way to an open tile replaces its parent. */
  replace: 'cheaper' | 'never' | 'always';
  /** A tie order that the solver is defined by. */
  ties?: TieOrder;
  /** The search runs from the real goal. */
  backward?: boolean;
  /** In place of single steps. */
  moves?: Moves;
  /** Corrects the `guess` that the problem's heuristic makes for a tile. */
  estimate?: (tile: number, guess: number) => number;
}

export const A_STAR: Strategy = { g: 1, h: 1, replace: 'cheaper' };
export const DIJKSTRA: Strategy = { g: 1, h: 0, replace: 'cheaper' };
