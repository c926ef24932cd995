// What the library's functions share: the options of movement, and their checks.
import { checkGrid, checkTiles } from '../../maze/check-grid';
import { checkInside, checkList, checkWhole } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { copyOf, MAX_SIDE, tileAt, type Grid, type Maze, type Position } from '../../maze/maze';
import type { SearchRules } from '../rules';
import { problemBetween, type Problem } from '../search';
import { barredSteps, gridForSize } from '../walker';

export type StepOptions = Partial<Pick<SearchRules, 'diagonal' | 'cutCorners' | 'stepCosts'>>;

export interface WalkerOptions {
  /** Tiles that are not entered. A walker may leave one, so the list may hold its own. */
  avoid?: readonly Position[];
  /** The walker covers size × size tiles, and its position is its top left tile. */
  size?: number;
}

export interface MovementOptions extends StepOptions, WalkerOptions {
  /** No path may cost more. */
  maxCost?: number;
}

export const STEP_OPTIONS = ['diagonal', 'cutCorners', 'stepCosts'];
export const MOVEMENT_OPTIONS = [...STEP_OPTIONS, 'avoid', 'size', 'maxCost'];

export function sizeOf({ size }: WalkerOptions): number {
  return checkWhole('size', size ?? 1, MAX_SIDE);
}

/** A list of positions as tiles. `item` is what a message calls one of them. */
export function tilesOf(name: string, item: string, positions: unknown, grid: Grid): number[] {
  return checkList(name, positions).map((place) => tileAt(grid, checkInside(item, place, grid)));
}

export function barredBy(grid: Grid, options: WalkerOptions): Problem['barred'] {
  const avoid = tilesOf('tiles to avoid', 'tile to avoid', options.avoid ?? [], grid);
  return avoid.length > 0 ? barredSteps(grid, avoid, sizeOf(options)) : undefined;
}

/** With a `size`, the maze's tiles must have been checked. */
export function problemOf(
  maze: Grid,
  start: number,
  goals: readonly number[],
  rules: SearchRules,
  options: MovementOptions,
): Problem {
  const problem = problemBetween(gridForSize(maze, sizeOf(options)), start, goals[0] ?? -1, rules);
  if (goals.length !== 1) problem.goals = goals;
  problem.maxCost = checkMaxCost(options.maxCost ?? Infinity);
  problem.barred = barredBy(maze, options);
  return problem;
}

function checkMaxCost(value: unknown): number | undefined {
  if (typeof value === 'number' && value >= 0) return value < Infinity ? value : undefined;
  throw new MazeError(`The maxCost cannot be ${quoted(value)}. Give a number from 0.`);
}

export function checkedCopy(maze: Maze): Maze {
  checkGrid(maze);
  checkTiles(maze);
  return copyOf(maze);
}
