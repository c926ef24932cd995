// What the two kinds of 0/1 matrix share: their values, and the rule that no row is ragged.
import { plural } from '../../maze/plural';
import { FLOOR, WALL } from '../../maze/terrain';
import { GOAL, START } from './draft';

export const CELL_REMEDY = 'Use 1 for a wall and 0 for floor.';

const WORDS = new Map([
  ['*', FLOOR],
  ['false', FLOOR],
  ['true', WALL],
  ['s', START],
  ['g', GOAL],
  ['e', GOAL],
]);

export function cellMeaning(value: string): number | undefined {
  if (value === '0') return FLOOR;
  if (value === '1') return WALL;
  // Spreadsheets and NumPy write whole numbers as 1.0 or 1.000e+00.
  if (/^[01](\.0*)?(e\+?0+)?$/i.test(value)) return value[0] === '1' ? WALL : FLOOR;
  return WORDS.get(value.toLowerCase());
}

export function raggedProblem(count: number, usual: number): string {
  return `this row has ${plural(count, 'value')}, but the first has ${usual}. Give every row the same number.`;
}
