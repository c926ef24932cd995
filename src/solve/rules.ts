// The rules of a search that a user can set, to follow any textbook.
import { checkBoolean, checkName, checkNumber, halfWidth } from '../maze/checks';
import { MazeError } from '../maze/errors';
import { quoted } from '../maze/escape';
import { defaultHeuristic, HEURISTIC_NAMES, type HeuristicName } from './heuristics';
import { checkNeighbours, DEFAULT_NEIGHBOURS, type NeighbourOrder } from './neighbours';
import type { StepCosts } from './units';

export const TIE_ORDERS = ['newest', 'oldest', 'lowest-h'] as const;
export type TieOrder = (typeof TIE_ORDERS)[number];

export const STOP_RULES = ['taken', 'added'] as const;
export type StopRule = (typeof STOP_RULES)[number];

export interface SearchRules {
  /** Eight directions, not four. */
  diagonal: boolean;
  /** A diagonal step needs only the tile that it ends on to be open. */
  cutCorners: boolean;
  stepCosts: StepCosts;
  heuristic: HeuristicName;
  /** F = G + weight × H. */
  weight: number;
  /** Which of the tiles with equal F goes first. Among equal H too, `lowest-h` takes the newest. */
  ties: TieOrder;
  /** The order in which a tile's neighbours are met. */
  neighbours: NeighbourOrder;
  /** End when the goal is taken from the open list, or in the round that adds it. */
  stop: StopRule;
  /** If the goal cannot be reached, give the best path to the reachable tile nearest to it. */
  nearest: boolean;
}

export interface RuleOptions extends Partial<SearchRules> {
  /** Another spelling of `neighbours`. */
  neighbors?: NeighbourOrder;
}

const UNIT_STEPS: StepCosts = [1];

/** Checks the options and fills in those left out. */
export function rulesFrom(options: RuleOptions): SearchRules {
  const stepCosts =
    options.stepCosts === undefined ? UNIT_STEPS : checkStepCosts(options.stepCosts);
  const cutCorners = checkBoolean('cutCorners', options.cutCorners ?? false);
  const order = options.neighbours ?? options.neighbors;
  const neighbours = order === undefined ? DEFAULT_NEIGHBOURS : checkNeighbours(order);
  const diagonal = checkBoolean(
    'diagonal',
    options.diagonal ?? (cutCorners || stepCosts.length > 1 || neighbours.length > 4),
  );
  return {
    diagonal,
    cutCorners,
    stepCosts,
    heuristic: checkName(
      'heuristic',
      options.heuristic ?? defaultHeuristic(diagonal),
      HEURISTIC_NAMES,
    ),
    weight: checkNumber('weight', options.weight ?? 1, 0, 1000),
    ties: checkName('tie order', options.ties ?? 'newest', TIE_ORDERS),
    neighbours,
    stop: checkName('stop rule', options.stop ?? 'taken', STOP_RULES),
    nearest: checkBoolean('nearest', options.nearest ?? false),
  };
}

/** Takes `[10, 14]` or the text `10,14`, with or without the second number. */
export function checkStepCosts(value: unknown): StepCosts {
  const parts: unknown = typeof value === 'string' ? halfWidth(value).split(',') : value;
  if (!Array.isArray(parts) || parts.length < 1 || parts.length > 2) {
    throw new MazeError(
      `The step costs cannot be ${quoted(value)}. Give a straight and a diagonal cost, such as 10,14.`,
    );
  }
  const straight = checkNumber('straight step cost', parts[0], 0.001, 1e6);
  if (parts[1] === undefined) return [straight];
  return [straight, checkNumber('diagonal step cost', parts[1], straight, 1000 * straight)];
}
