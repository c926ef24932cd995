// Kinds of maze file that are known by their set of symbols.
import { FLOOR, WALL } from '../../maze/terrain';
import { costing, GOAL } from './builder';
import type { Legend } from './legend';
import { BLANK, type Entry } from './table';
import { PLAIN_MARKS } from './vocabulary';

/** Each gives the meanings that it prescribes, if the table is of its kind. */
export const CONVENTIONS: ((legend: Legend) => void)[] = [pacMan, soLong, weights];

/** The Berkeley layouts: % wall, P Pac-Man, . food, o a capsule, and G or a digit a ghost. */
function pacMan(legend: Legend): void {
  const { table } = legend;
  const extras = [...'oG1234'];
  const isOwn = ({ symbol }: Entry): boolean => `%#P. ${extras.join('')}`.includes(symbol);
  if (legend.count(['P']) !== 1 || !legend.isOpen('.') || !legend.open().every(isOwn)) return;
  // Dots that are the only floor round one G are not food, and between other walls only a few are.
  const [dots, blanks, goals] = [table.count('.'), table.count(BLANK), table.count('G')];
  const hasFood =
    table.count('%') > 0
      ? blanks + table.count('o') > 0 || goals !== 1
      : blanks > dots && goals === 0;
  if (!hasFood) return;
  legend.give(['.'], GOAL);
  legend.give(extras, FLOOR);
  legend.told.push('it as a Pac-Man layout, where the goal is the nearest "." and "G" is a ghost');
}

/** The maps of the so_long exercise: a 0/1 matrix with a player, an exit and coins. */
function soLong(legend: Legend): void {
  if (![...'1PEC'].every((symbol) => legend.table.count(symbol) > 0) || !legend.isOpen('C')) return;
  legend.give(['C'], FLOOR);
  legend.told.push('it as a so_long map, where the path need not collect the coins "C"');
}

/** Each number is the cost of a step onto its tile. */
function weights(legend: Legend): void {
  const numbers = legend.open().filter(({ symbol }) => Number(symbol) >= 1);
  const dear = numbers.filter(({ symbol }) => symbol !== '1');
  const hasZeros = legend.isOpen('0');
  if (dear.length === 0 || !(hasZeros ? areCostsBesideZeros : areCosts)(legend, dear)) return;
  legend.give(['0'], WALL);
  for (const { symbol } of numbers) {
    const meaning = costing(Number(symbol));
    if (meaning !== undefined) legend.give([symbol], meaning);
  }
  legend.told.push('each number as the cost of a step onto its tile');
  if (hasZeros) legend.told.push('"0" as wall');
}

/** `dear` are the numbers above 1, the commonest first. */
function areCosts({ table }: Legend, dear: Entry[]): boolean {
  const border = Number(table.border());
  // On plain floor, a number that occurs once is a mark or a slip, and a border is a wall.
  if (table.count(BLANK, '.') > 0) return dear[0].count > 1 && !(border >= 1);
  return !(border > 1) || dear.length + Math.sign(table.count('1')) > 2;
}

/** In a 0/1 matrix, other numbers are marks, slips or kinds of wall, unless they are its ground. */
function areCostsBesideZeros(legend: Legend, dear: Entry[]): boolean {
  const { table } = legend;
  const share = (...symbols: string[]): number =>
    table.count(...symbols) / (table.width * table.height);
  const dearShare = share(...dear.map(({ symbol }) => symbol));
  if (dear.length < 3 || dearShare < 0.25 || dearShare <= share('1')) return false;
  if (legend.open().some(({ symbol }) => !/^[\d*]/.test(symbol) && !PLAIN_MARKS.includes(symbol)))
    return false;
  // So many zeros are the floor, unless they reach the edge as walls do.
  if (share('0') <= 0.25 || table.border() === '0') return true;
  return share('0') <= 0.5 && dear[0].count > 1 && table.edge().includes('0');
}
