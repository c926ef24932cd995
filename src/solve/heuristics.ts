import { namesOf } from '../maze/tables';
import { DIAGONAL } from '../maze/steps';

/** Estimates of the cost to a goal that is `dx` columns and `dy` rows away. */
export const HEURISTICS = {
  manhattan: (dx: number, dy: number): number => dx + dy,
  octile: (dx: number, dy: number): number => dx + dy + (DIAGONAL - 2) * Math.min(dx, dy),
  euclidean: (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy),
  zero: (): number => 0,
};

export type HeuristicName = keyof typeof HEURISTICS;
export const HEURISTIC_NAMES: HeuristicName[] = namesOf(HEURISTICS);

export function defaultHeuristic(diagonal: boolean): HeuristicName {
  return diagonal ? 'octile' : 'manhattan';
}
