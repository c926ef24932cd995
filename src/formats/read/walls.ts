// The rules that tell which symbols are wall. Each says what it assumed, if that is not plain.
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { FLOOR, WALL } from '../../maze/terrain';
import { listed } from '../../maze/wording';
import { largestOf, regionsWhere } from '../mask';
import { costing, GOAL } from './builder';
import { typed } from './flags';
import { holdsNetwork, makesPosts } from './passages';
import type { ReadOptions } from './reading';
import { BLANK, type Entry, type Table } from './table';
import * as known from './vocabulary';

/** Gives meanings if the table is of its kind, and returns the end of the sentence "Read". */
type Rule = (table: Table, options: ReadOptions) => string | undefined;

export const WALL_RULES: Rule[] = [pacMan, soLong, costs, wall];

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
  const values = ['1', ...dear].filter((symbol) => table.count(symbol) > 0);
  if (values.length <= 2) return !(border > 1);
  // Two common values and a mark or two are a wall and a floor, given a border or both marks.
  const marks = values.filter((symbol) => table.count(symbol) === 1);
  const common = values.filter((symbol) => table.count(symbol) >= 8);
  const isBinary = common.length === 2 && marks.length === values.length - 2 && marks.length <= 2;
  return !isBinary || table.count('S', 'G') > 0 || !(border > 1 || marks.length === 2);
}

/** An unusual symbol is the floor of a field if obstacles reach its edge, or it would shut a mark in. */
function openField(table: Table): string | undefined {
  const border = table.border();
  // E and F stand for empty and free.
  const free = [...'EeFf'].find((letter) => 3 * table.count(letter) > table.width * table.height);
  const ground = border ?? free ?? BLANK;
  const others = table.unknown.filter((symbol) => symbol !== ground && table.count(symbol) > 1);
  const [other] = others;
  const isUsual = [...known.WALLS.flat(), ...known.FLOORS, ...known.OURS].includes(ground);
  if (isUsual || !table.unknown.includes(ground) || others.length > 1) return undefined;
  const marks = table.entries.filter(({ count }) => count === 1);
  const hasLoneWall = !other && marks.length > 2 && table.count(...known.PLAIN_WALLS.flat()) > 0;
  if (hasLoneWall || known.PLAIN_FLOORS.includes(other)) return undefined;
  const isShutIn = ({ x, y }: Entry): boolean =>
    [-1, 1]
      .flatMap((step) => [table.symbolAt(x + step, y), table.symbolAt(x, y + step)])
      .every((side = ground) => side === ground);
  // In a room or a maze, a mark may be shut in on purpose. Only both make a wall of a usual floor.
  const isSparse = border && 2 * table.count(other) < table.count(ground);
  const shutsIn = isSparse && marks.filter(isShutIn).length > Number(known.FLOORS.includes(other));
  // Beside E or F, O is for obstacle and not for open.
  const isFree = ground === free && (!known.FLOORS.includes(other) || /^o$/i.test(other));
  // With both ends marked, an outer wall would need no other gaps.
  const isCut = border ? marks.length === 2 && table.rim().includes(other) : isFree && other;
  if (!shutsIn && !(isCut && (isFree || known.WALLS.flat().includes(other)))) return undefined;
  table.assign([ground], FLOOR);
  table.assign(others, WALL);
  return `${known.nameOf(ground)} as floor, ${other ? known.nameOf(other) : 'nothing'} as wall`;
}

/** The strongest sign decides. A usual wall that occurs once comes last, since it may be a mark. */
function wall(table: Table, options: ReadOptions): string | undefined {
  if (table.symbolsFor(WALL).length > 0) return undefined;
  const field = openField(table);
  if (field) return field;
  const border = borderWall(table, options);
  const symbol =
    border ??
    table.unknown.find((each) => table.count(each) > 1 && known.WALLS.flat().includes(each)) ??
    starWall(table) ??
    remainingWall(table, options) ??
    dotWall(table) ??
    table.unknown.find((each) => [...known.PLAIN_WALLS.flat(), '-1', 'inf'].includes(each));
  const hasStars = table.unknown.includes('*') && table.count('*') > 1;
  if (!symbol) return hasStars ? '"*" as a drawn path and nothing as wall' : undefined;
  // Where spaces are the floor, a dash is no floor but a wall across.
  const isLine = symbol === '|' && 4 * table.count(BLANK) > table.count('-');
  const family = isLine ? [...'|-+'] : (known.WALLS.find((it) => it.includes(symbol)) ?? [symbol]);
  table.assign(family, WALL);
  if (known.PLAIN_WALLS.includes(family)) return undefined;
  const name = family === known.BOX_LINES ? 'box lines' : listed(family.map(known.nameOf));
  return `${name} as wall${border ? ' (the border is made of it)' : ''}`;
}

function borderWall(table: Table, { start, goal }: ReadOptions): string | undefined {
  const border = table.border();
  if (!border || !table.unknown.includes(border) || known.OURS.includes(border)) return undefined;
  const inner = table.unknown.find((symbol) => symbol !== border) ?? '';
  const hasPlainWall = known.PLAIN_WALLS.flat().some((symbol) => table.unknown.includes(symbol));
  const hasBlanks = table.count(BLANK, '.', ...table.symbolsFor(FLOOR)) > 0;
  // Beside a plain wall, stars may be a drawn path, or the only floor.
  const areFloor = !hasBlanks && known.PLAIN_WALLS.flat().includes(inner) && table.count(inner) > 1;
  if (border === '*') return areFloor || (hasPlainWall && isDrawnPath(table)) ? undefined : border;
  if (!known.FLOORS.includes(border)) return border;
  // It is usually floor, so there must be a likelier floor, or passages that it closes in.
  const count = inner === '*' ? 0 : table.count(inner);
  const isPassages = (): boolean =>
    count >= Math.max(5, (table.width * table.height) / 4) &&
    largestPiece(table, [inner, ...known.STARTS, ...known.GOALS]) >= count;
  if (!hasPlainWall && (hasBlanks || isPassages())) return border;
  const hasEnd = [start, goal].some((end) => end && table.symbolAt(end.x, end.y) === border);
  if (hasEnd || !holdsNetwork(table, border, inner)) return undefined;
  if (makesPosts(table, border)) return border;
  const problem = `${quoted(inner)} may be the wall, or passages in a wall of ${quoted(border)}.`;
  throw new MazeError(`${problem} Say ${typed('wall', [inner])} or ${typed('wall', [border])}.`);
}

/** Stars that are no path are wall. One star, where an end is missing, is that end. */
function starWall(table: Table): string | undefined {
  const isEnd = table.count('*') === 1 && table.count(...known.PLAIN_MARKS) < 2;
  return table.unknown.includes('*') && !isEnd && !isDrawnPath(table) ? '*' : undefined;
}

/** Beside a known floor, the one other symbol that a maze is made of can only be its wall. */
function remainingWall(table: Table, { goal }: ReadOptions): string | undefined {
  const named = table.symbolsFor(FLOOR);
  // With 1 named as the floor, 0 is floor no more.
  const floors = named.includes('1') ? named : [...named, ...known.FLOORS];
  const ground = [...floors, ...known.OURS, ...known.PLAIN_STARTS, '*'];
  const repeated = table.unknown.filter((each) => table.count(each) > 1 && !ground.includes(each));
  const others = repeated.filter(
    (each) => repeated.length < 2 || !known.PLAIN_GOALS.includes(each),
  );
  // A few of a letter such as B are goals if only a start is marked, and else blocked tiles.
  const lacksGoal = !goal && table.entries.filter(({ count }) => count === 1).length === 1;
  const areGoals = known.PLAIN_GOALS.includes(others[0]) && table.count(others[0]) <= known.FEW;
  if (lacksGoal && areGoals) return undefined;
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
