import { namesOf } from '../maze/tables';
import { ROUNDED_SQRT2, type StepLengths } from './units';

/** An estimate of the cost to a goal that is `dx` columns and `dy` rows away. */
export type Heuristic = (dx: number, dy: number, steps: StepLengths) => number;

const table = {
  manhattan: (dx, dy, { straight }): number => straight * (dx + dy),
  octile: (dx, dy, { straight, diagonal }): number =>
    straight * (dx + dy) - Math.max(0, 2 * straight - diagonal) * Math.min(dx, dy),
  euclidean(dx, dy, { straight }): number {
    // A multiple of √2 is given in the √2 that steps cost, or it would not tie with them.
    const squared = dx * dx + dy * dy;
    const diagonals = Math.sqrt(squared / 2);
    return (
      straight * (Number.isInteger(diagonals) ? diagonals * ROUNDED_SQRT2 : Math.sqrt(squared))
    );
  },
  chebyshev: (dx, dy, { straight }): number => straight * Math.max(dx, dy),
  zero: (): number => 0,
} satisfies Record<string, Heuristic>;

export type HeuristicName = keyof typeof table;
export const HEURISTICS: Record<HeuristicName, Heuristic> = table;
export const HEURISTIC_NAMES: HeuristicName[] = namesOf(HEURISTICS);

/** The cost of the way if there were no walls. */
export function defaultHeuristic(diagonal: boolean): HeuristicName {
  return diagonal ? 'octile' : 'manhattan';
}
