// Lays the rows of a block out as a table: its margin, its blank lines and its short rows.
import type { Block, Row } from './block';
import { raggedRow, severalMazes } from './errors';
import { BLANK, Table, tally } from './table';

/** How many blank cells every row begins with. */
export function marginOf(rows: Row[]): number {
  return Math.min(...rows.filter(({ right }) => right > 0).map(({ left }) => left));
}

/** Whether there are blank cells among the tiles. */
export function hasBlanks(rows: Row[]): boolean {
  const margin = marginOf(rows);
  return rows.some(({ cells, right }) => cells.slice(margin, right).includes(BLANK));
}

/** Whether a row is all one symbol that is no floor, but for a gap or two. */
export function isBorder({ cells, left, right }: Row): boolean {
  const [symbol, count] = tally<string>(cells.slice(left, right))[0] ?? [];
  return count >= Math.max(3, 0.7 * (right - left)) && !/^[ .0]$/.test(symbol);
}

/**
 * Drops the blank lines. Unless the whole is double-spaced, one with `least` rows on each side of it
 * parts two mazes.
 */
export function withoutSpacing(rows: Row[], least: number = 3): Row[] {
  const isDoubleSpaced = rows.every(({ right }, y) => (right === 0) === (y % 2 === 1));
  const divider = rows.slice(least, rows.length - least).find(({ right }) => right === 0);
  if (divider && !isDoubleSpaced) throw severalMazes(divider.number);
  return rows.filter(({ right }) => right > 0);
}

/** Where blanks are the floor, a blank line is a row if it is as wide as one or cuts no border. */
function withBlankRows(rows: Row[], width: number): Row[] {
  const isWalled = isBorder(rows[0]) || isBorder(rows[rows.length - 1]);
  const cutsBorder =
    isWalled && rows.some(({ right, cells }) => right === 0 && cells.length < width);
  return cutsBorder ? withoutSpacing(rows, 0) : rows;
}

/** In a matrix with no blank cells, a short row is an error. Elsewhere it ends in floor. */
export function tableOf(block: Block, isMatrix: boolean): Table {
  const [left, right] = [marginOf(block.rows), Math.max(...block.rows.map((row) => row.right))];
  const table = new Table(right - left, block);
  const isFull = !hasBlanks(block.rows);
  const hasOtherFloor = isFull && (isMatrix || block.rows.some(({ cells }) => cells.includes('.')));
  const rows = hasOtherFloor ? withoutSpacing(block.rows) : withBlankRows(block.rows, right);
  const [[usual]] = tally(rows.map((row) => row.right));
  for (const row of rows) {
    if (isMatrix && isFull && row.right !== usual)
      throw raggedRow(row.number, row.right - left, usual - left);
    if (row.cells.length < right)
      table.shortRows.push({ y: table.height, length: row.right - left, line: row.number });
    table.add(row.number, row.cells.slice(left, row.right));
  }
  return table;
}
