// Which symbol of a table is its wall, and whether it could be the other way round.
import { FLOOR, WALL } from '../../maze/terrain';
import { START } from './builder';
import type { Legend } from './legend';
import type { Swap } from './reading';
import { BLANK, type Table } from './table';
import * as known from './vocabulary';

const { PLAIN_MARKS, STAR } = known;

/** Each names the symbols of the wall, if it can. The strongest evidence comes first. */
const EVIDENCE: [find: (legend: Legend) => string[] | undefined, reason: string][] = [
  [borderWall, ' (the border is made of it)'],
  [usualWall, ''],
  [starWall, ' (it is no path from a start to a goal)'],
  [remainingWall, ''],
];

export function findWall(legend: Legend): void {
  for (const [find, reason] of EVIDENCE) {
    const symbols = find(legend);
    if (!symbols) continue;
    legend.give(symbols, WALL);
    const name =
      symbols === known.BOX_LINES ? 'box lines' : known.nameOf(legend.symbolsFor(WALL)[0]);
    if (!known.PLAIN_WALLS.includes(symbols)) legend.told.push(`${name} as wall${reason}`);
    return;
  }
  if (legend.count([STAR]) > 1) legend.told.push('"*" as a drawn path, and nothing as wall');
}

function borderWall(legend: Legend): string[] | undefined {
  const { table } = legend;
  const border = table.border();
  if (border === undefined || !legend.isOpen(border) || known.OURS.includes(border)) return;
  const family = known.WALLS.find((symbols) => symbols.includes(border));
  if (family) return family;
  const hasPlainWall = legend.count(known.PLAIN_WALLS.flat()) > 0;
  if (border === STAR) return hasPlainWall && isDrawnPath(table) ? undefined : [STAR];
  if (!known.FLOORS.includes(border)) return [border];
  // It is usually floor, so there must be a likelier floor, or passages that it closes in.
  const inner = legend.open().find(({ symbol }) => symbol !== border && symbol !== STAR);
  const hasOtherFloor =
    table.count(BLANK, '.') > 0 || legend.has(FLOOR) || (inner && isPassages(table, inner.symbol));
  return hasOtherFloor && !hasPlainWall ? [border] : undefined;
}

function usualWall(legend: Legend): string[] | undefined {
  // Alone, a rarer kind of wall may as well be a mark or a slip.
  const least = (family: string[]): number =>
    known.PLAIN_WALLS.includes(family) || legend.hasCosts() ? 1 : 2;
  const present = known.WALLS.filter((family) => legend.count(family) >= least(family));
  return present.sort((a, b) => legend.count(b) - legend.count(a))[0];
}

function starWall(legend: Legend): string[] | undefined {
  // One star, where an end is missing, is that end.
  const least = legend.table.count(...PLAIN_MARKS) < 2 ? 2 : 1;
  return legend.count([STAR]) >= least && !isDrawnPath(legend.table) ? [STAR] : undefined;
}

/** Beside a known floor, the one other symbol that a maze is made of can only be its wall. */
function remainingWall(legend: Legend): string[] | undefined {
  const isFloorNamed = legend.has(FLOOR);
  const ground = [...known.OURS, ...PLAIN_MARKS, STAR, ...(isFloorNamed ? [] : known.FLOORS)];
  const others = legend.open().filter(({ symbol, count }) => count > 1 && !ground.includes(symbol));
  const hasFloor = isFloorNamed || legend.count(known.FLOORS) > 0;
  // A named floor beside a usual one, with no other symbol, is an open field. 0 and 1 are the exception.
  const isField = known.FLOORS.includes(others[0]?.symbol) && legend.table.count('1') === 0;
  return hasFloor && others.length === 1 && !isField ? [others[0].symbol] : undefined;
}

/** Whether a symbol fills much of the table in one piece, as the floor of a maze does. */
function isPassages(table: Table, symbol: string): boolean {
  const count = table.count(symbol);
  const isCommon = count >= Math.max(5, (table.width * table.height) / 4);
  return isCommon && table.largestPiece([symbol, ...known.MARKS], false) >= count;
}

/** Whether the stars run in one piece, and join two marks if there are any. */
function isDrawnPath(table: Table): boolean {
  const marks = table.count(...PLAIN_MARKS);
  const isWhole =
    table.largestPiece([STAR, ...PLAIN_MARKS], true) >= table.count(STAR) + (marks > 0 ? 2 : 0);
  // Only our own matrix has a path and no marks, and it has commas.
  return isWhole && (marks > 0 || (table.hasSeparators && table.count(BLANK, '.') === 0));
}

/** People write 0 and 1, or two colours, both ways round. Nobody does so with # or with dots. */
export function swapOf(legend: Legend): Swap | undefined {
  const { table } = legend;
  const [wall] = legend.symbolsFor(WALL);
  const [floor] = legend.symbolsFor(FLOOR).sort((a, b) => table.count(b) - table.count(a));
  if (!wall || !floor || /^[#█%]$/.test(wall) || /^[ .*]$/.test(floor)) return;
  if (legend.hasCosts()) return;
  const border = table.border();
  const corners = [table.at(0, 0), table.at(table.width - 1, table.height - 1)];
  // A matrix with no border and no marks usually runs from corner to corner.
  const hasWallCorners = !border && !legend.has(START) && corners.every((end) => end === wall);
  return {
    wall,
    floor,
    isLikely: hasWallCorners || (border === floor && isPassages(table, wall)),
    read: () => legend.grid({ [wall]: FLOOR, [floor]: WALL }),
  };
}
