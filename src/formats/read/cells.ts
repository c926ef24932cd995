// What the layouts with separated values share: how a value is spelt, and that no row is ragged.
import { plural } from '../../maze/plural';
import { strayAt } from './draft';
import { isNamed } from './flags';
import type { ReadOptions } from './reading';
import { charactersOf } from './lines';

export const CELL_REMEDY = 'Use a number, such as 1 for a wall and 0 for floor.';

const NUMBER = /^[+-]?(0|[1-9]\d*)(\.\d*)?(e[+-]?\d+)?$/i;

export function isNumber(value: string): boolean {
  return NUMBER.test(value);
}

/** One spelling for each value. Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00. */
export function symbolFor(value: string): string {
  if (value.length === 1) return value;
  if (isNumber(value)) return String(Number(value));
  return /^(\w+\.)?inf(inity)?$/i.test(value) ? 'inf' : value.toLowerCase();
}

export function isBit(symbol: string): boolean {
  return /^([01*]|true|false)$/.test(symbol);
}

/** The symbol for a value of a matrix. A word that no flag names has no place in one. */
export function checkedSymbol(
  value: string,
  options: ReadOptions,
  place: () => [line: number, column: number],
): string {
  const symbol = symbolFor(value);
  if (symbol !== '#' && charactersOf(symbol).length === 1) return symbol;
  if (isNumber(symbol) || isBit(symbol) || symbol === 'inf' || isNamed(symbol, options))
    return symbol;
  throw strayAt(...place(), value, CELL_REMEDY);
}

export function raggedProblem(count: number, usual: number): string {
  return `this row has ${plural(count, 'value')}, but the first has ${usual}. Give every row the same number.`;
}
