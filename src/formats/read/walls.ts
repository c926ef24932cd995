// The rules that tell which symbols are wall. Each says what it assumed, if that is not plain.
import { FLOOR, WALL } from '../../maze/terrain';
import { boxOf, grow, largestOf, regionsWhere, ringOf } from '../mask';
import { costing, GOAL } from './builder';
import { plainMarks } from './ends';
import { BLANK, type Table } from './table';
import * as known from './vocabulary';

/** Each gives meanings if the table is of its kind, and returns the end of the sentence "Read". */
export const WALL_RULES: ((table: Table) => string | undefined)[] = [pacMan, soLong, costs, wall];

/** The Berkeley layouts: % wall, P Pac-Man, . food, o a capsule, and G or a digit a ghost. */
function pacMan(table: Table): string | undefined {
  const isLayout = table.count('P') === 1 && /^[%#P. oG1-4]+$/.test(table.unknown.join(''));
  // Dots that are the only floor round one G are not food, and between # walls only a few are.
  const [dots, blanks, goals] = [table.count('.'), table.count(BLANK, 'o'), table.count('G')];
  const hasFood = table.count('%') > 0 ? blanks > 0 || goals !== 1 : blanks > dots && goals === 0;
  if (!isLayout || !hasFood || !table.unknown.includes('.')) return undefined;
  table.assign(['.'], GOAL);
  table.assign([...'oG1234'], FLOOR);
  return 'it as a Pac-Man layout, where the goal is the nearest "." and "G" is a ghost';
}

/** The maps of the so_long exercise: a 0/1 matrix with a player, an exit and coins. */
function soLong(table: Table): string | undefined {
  if (![...'1PEC'].every((symbol) => table.unknown.includes(symbol))) return undefined;
  table.assign(['C'], FLOOR);
  return 'it as a so_long map, where the path need not collect the coins "C"';
}

function costs(table: Table): string | undefined {
  const dear = table.unknown.filter((symbol) => Number(symbol) > 1);
  if (dear.length === 0 || !areCosts(table, dear)) return undefined;
  const hasZero = table.unknown.includes('0');
  // Once there is a wall no later rule looks for more, so the others are named here too.
  if (hasZero) table.assign(['0', '#', 'X', '-1'], WALL);
  for (const symbol of ['1', ...dear]) table.assign([symbol], costing(Number(symbol)));
  return `each number as the cost of a step onto its tile${hasZero ? ' and "0" as wall' : ''}`;
}

/** Numbers above 1 are costs where they are the ground. Elsewhere they are marks or walls. */
function areCosts(table: Table, dear: string[]): boolean {
  const border = Number(table.border());
  const hasBlanks = table.count(BLANK, '.') > 0;
  if (hasBlanks && table.count(dear[0]) === 1) return false;
  if (table.unknown.includes('0')) {
    // It takes several, which outnumber the 1s, and the 0s too unless those are the border.
    const rivals = Math.max(table.count('1'), border === 0 ? 0 : table.count('0'));
    return dear.length > 2 && table.count(...dear) > rivals && !(border >= 1);
  }
  if (hasBlanks) return !(border >= 1);
  // A border round one other value and a mark or two is a wall.
  const [, second, ...marks] = table.unknown;
  return !(border > 1 && table.count(second) > 2 && table.count(...marks) <= 2);
}

/** The strongest sign decides. A usual wall that occurs once comes last, since it may be a mark. */
function wall(table: Table): string | undefined {
  if (table.symbolsFor(WALL).length > 0) return undefined;
  const border = borderWall(table);
  const symbol =
    border ??
    table.unknown.find((each) => table.count(each) > 1 && known.WALLS.flat().includes(each)) ??
    starWall(table) ??
    remainingWall(table) ??
    dotWall(table) ??
    table.unknown.find((each) => [...known.PLAIN_WALLS.flat(), '-1', 'inf'].includes(each));
  const hasStars = table.unknown.includes('*') && table.count('*') > 1;
  if (!symbol) return hasStars ? '"*" as a drawn path and nothing as wall' : undefined;
  const family = known.WALLS.find((symbols) => symbols.includes(symbol)) ?? [symbol];
  table.assign(family, WALL);
  if (known.PLAIN_WALLS.includes(family)) return undefined;
  const name = family === known.BOX_LINES ? 'box lines' : known.nameOf(symbol);
  return `${name} as wall${border ? ' (the border is made of it)' : ''}`;
}

function borderWall(table: Table): string | undefined {
  const border = table.border();
  if (!border || !table.unknown.includes(border) || known.OURS.includes(border)) return undefined;
  const inner = table.unknown.find((symbol) => symbol !== border) ?? '';
  const hasPlainWall = known.PLAIN_WALLS.flat().some((symbol) => table.unknown.includes(symbol));
  const hasBlanks = table.count(BLANK, '.', ...table.symbolsFor(FLOOR)) > 0;
  // Beside a plain wall, stars may be a drawn path, or the only floor.
  const areFloor = !hasBlanks && known.PLAIN_WALLS.flat().includes(inner) && table.count(inner) > 1;
  if (border === '*') return areFloor || (hasPlainWall && isDrawnPath(table)) ? undefined : border;
  if (!known.FLOORS.includes(border) || makesPosts(table, border)) return border;
  // It is usually floor, so there must be a likelier floor, or passages that it closes in.
  const count = inner === '*' ? 0 : table.count(inner);
  const isPassages = (): boolean =>
    count >= Math.max(5, (table.width * table.height) / 4) &&
    largestPiece(table, [inner, ...known.STARTS, ...known.GOALS]) >= count;
  return !hasPlainWall && (hasBlanks || isPassages()) ? border : undefined;
}

/** Whether a symbol is at every post and in no cell of a maze with two marks. */
function makesPosts(table: Table, symbol: string): boolean {
  const { width, height, entries } = table;
  const marks = entries.filter(({ count }) => count === 1);
  const area = width * height;
  if (marks.length !== 2 || area % 2 === 0 || table.count(symbol) > 0.7 * area) return false;
  for (let y = 1; y < height - 1; y++)
    for (let x = 2 - (y % 2); x < width - 1; x += 2)
      if ((table.symbolAt(x, y) === symbol) !== (y % 2 === 0)) return false;
  // The floor of a maze in a margin, or with no outer wall, lies there too. A mark in a cell rules
  // those out, and so does a mark in the side of a closed border, if no second wall runs inside it.
  if (marks.some(({ x, y }) => x % 2 === 1 && y % 2 === 1)) return true;
  const [outer, inner] = [0, -1].map((by) =>
    ringOf(grow(boxOf(table), by), width).map((tile) => table.at(tile).symbol === symbol),
  );
  const isClosed = outer.filter((is) => !is).length === 2 && inner.filter(Boolean).length > 2;
  return isClosed && marks.some(({ x, y }) => (x + y) % 2 === 1);
}

/** Stars that are no path are wall. One star, where an end is missing, is that end. */
function starWall(table: Table): string | undefined {
  const isEnd = table.count('*') === 1 && table.count(...known.PLAIN_MARKS) < 2;
  return table.unknown.includes('*') && !isEnd && !isDrawnPath(table) ? '*' : undefined;
}

/** Beside a known floor, the one other symbol that a maze is made of can only be its wall. */
function remainingWall(table: Table): string | undefined {
  const named = table.symbolsFor(FLOOR);
  // With 1 named as the floor, 0 is floor no more.
  const floors = named.includes('1') ? named : [...named, ...known.FLOORS];
  const ground = [...floors, ...known.OURS, ...plainMarks(table), '*'];
  const others = table.unknown.filter((each) => table.count(each) > 1 && !ground.includes(each));
  return others.length === 1 && table.count(...floors) > 0 ? others[0] : undefined;
}

/** Nobody writes half of an empty field as dots and half as spaces, or only its border as dots. */
function dotWall(table: Table): string | undefined {
  const isCommon = (symbol: string): boolean =>
    4 * table.count(symbol) > table.width * table.height;
  const isFree = table.unknown.includes('.') && table.shortRows.length < table.height / 2;
  return isFree && isCommon(BLANK) && (isCommon('.') || table.border() === '.') ? '.' : undefined;
}

/** Whether the stars run in one piece that joins two marks. Only our own matrix has no marks. */
function isDrawnPath(table: Table): boolean {
  const ends = table.count(...known.PLAIN_MARKS) > 0 ? 2 : 0;
  if (ends === 0 && !table.hasSeparators) return false;
  return largestPiece(table, ['*', ...known.PLAIN_MARKS], true) >= table.count('*') + ends;
}

function largestPiece(table: Table, symbols: string[], diagonal: boolean = false): number {
  const isPart = table.entries.map(({ symbol }) => symbols.includes(symbol));
  return largestOf(regionsWhere(table, (tile) => isPart[table.at(tile).index], diagonal).regions);
}
