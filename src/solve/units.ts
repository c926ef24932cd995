// In binary, 1.4 + 1.4 + 1.4 is not 4.2. So that values equal on paper tie, a search counts in units
// of its own whose sums are exact: steps of 1 and 1.4 are 5 and 7.
import type { Grid } from '../maze/maze';
import { stepTotals } from '../maze/steps';

/** The cost of a straight and of a diagonal step onto floor. Left out, the second is √2 times the first. */
export type StepCosts = readonly [straight: number, diagonal?: number];

interface CostRules {
  stepCosts: StepCosts;
  weight: number;
}

/** The cost of a straight and of a diagonal step onto floor. */
export interface StepLengths {
  straight: number;
  diagonal: number;
}

export interface Units extends StepLengths {
  /** The same times the weight, for estimates. */
  weighted: StepLengths;
  /** The user's cost of a straight step, as a fraction. */
  shown: Fraction;
}

type Fraction = readonly [numerator: number, denominator: number];

const MAX_DENOMINATOR = 100_000;

/** A number to 32 binary places. Sums of it are exact up to two million. */
function rounded(value: number): number {
  return Math.round(value * 2 ** 32) / 2 ** 32;
}

export const ROUNDED_SQRT2 = rounded(Math.SQRT2);

/** The simple fraction that a number stands for, by continued fractions, or else itself rounded. */
function fractionOf(value: number): Fraction {
  let [numerator, denominator, lastNumerator, lastDenominator] = [1, 0, 0, 1];
  for (let rest = value; denominator <= MAX_DENOMINATOR; rest = 1 / (rest % 1)) {
    if (Math.abs(numerator / denominator - value) <= value * 1e-14) return [numerator, denominator];
    const whole = Math.floor(rest);
    [numerator, lastNumerator] = [whole * numerator + lastNumerator, numerator];
    [denominator, lastDenominator] = [whole * denominator + lastDenominator, denominator];
  }
  return [rounded(value), 1];
}

const DEFAULT_UNITS: Units = {
  straight: 1,
  diagonal: ROUNDED_SQRT2,
  weighted: { straight: 1, diagonal: ROUNDED_SQRT2 },
  shown: [1, 1],
};

export function unitsOf({ stepCosts, weight }: CostRules): Units {
  if (stepCosts.length === 1 && stepCosts[0] === 1 && weight === 1) return DEFAULT_UNITS;
  const [diagonal, straight] = fractionOf(diagonalRatio(stepCosts));
  const [weightNumerator, weightDenominator] = fractionOf(weight);
  return {
    straight: straight * weightDenominator,
    diagonal: diagonal * weightDenominator,
    weighted: { straight: straight * weightNumerator, diagonal: diagonal * weightNumerator },
    shown: fractionOf(stepCosts[0]),
  };
}

/** The straight and the diagonal cost in the user's units, for messages. */
export function bothCosts([straight, diagonal = straight * Math.SQRT2]: StepCosts): [
  number,
  number,
] {
  return [straight, diagonal];
}

/** How many straight steps a diagonal one costs. */
function diagonalRatio([straight, diagonal]: StepCosts): number {
  return diagonal === undefined ? Math.SQRT2 : diagonal / straight;
}

/** A search's value in the user's units. One division, so it is the number nearest the true one. */
export function shown({ straight, shown }: Units, value: number): number {
  return (value * shown[0]) / (straight * shown[1]);
}

/** In the search's units, the most that a path may cost. The margin allows for the rounded √2. */
export function costLimit(problem: CostRules & { maxCost?: number }): number {
  const { maxCost = Infinity } = problem;
  return (maxCost / shown(unitsOf(problem), 1)) * (1 + 1e-10);
}

/** The cost of a path in the user's units. */
export function costOfPath(problem: CostRules & { grid: Grid }, path: ArrayLike<number>): number {
  return costOfSteps(problem, ...stepTotals(problem.grid, path));
}

/** The same for so many straight and diagonal steps onto floor. */
export function costOfSteps(problem: CostRules, straight: number, diagonal: number): number {
  const units = unitsOf(problem);
  // A rounded √2 is for ordering tiles. The answer has every digit.
  const diagonalLength = Number.isInteger(units.diagonal)
    ? units.diagonal
    : units.straight * diagonalRatio(problem.stepCosts);
  return shown(units, straight * units.straight + diagonal * diagonalLength);
}
