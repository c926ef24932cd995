// Files that would pass for rows of tiles, and would get a wrong answer.
import { MazeError } from '../../maze/errors';
import { SAMPLE } from './block';
import type { Table } from './table';

const DRAW_IT = 'and no grid. Draw it as +--+ lines or as a 0/1 matrix of tiles.';
const USE_BITS = 'Set 1 for a wall north, 2 east, 4 south and 8 west, and close the border.';
export const WALL_LIST = `this is a wall list, ${DRAW_IT}`;

const KINDS: [isOne: (table: Table) => boolean, message: string][] = [
  [isSegments, WALL_LIST],
  [isList, `this is a list of positions or edges, ${DRAW_IT}`],
  [isAdjacencyMatrix, `this is the adjacency matrix of a graph, ${DRAW_IT}`],
  [isOneLine, 'this is one long row. Put each row of the maze on a line of its own.'],
];

export function checkIsGrid(table: Table): void {
  const values = table.entries.map(({ symbol }) => Number(symbol));
  refuseWallBits(
    table.rows.slice(0, SAMPLE).map(({ tiles }) => [...tiles].map((it) => values[it])),
  );
  for (const [isOne, message] of KINDS) if (isOne(table)) throw new MazeError(message);
}

function isOneLine(table: Table): boolean {
  return table.height === 1 && Math.min(table.count('0'), table.count('1')) > 30;
}

/** Each row has the two ends of a level or an upright wall. */
function isSegments({ width, height, entries, rows }: Table): boolean {
  if (width !== 4 || height <= 8 || entries.length <= 5) return false;
  return rows.every(({ tiles: [x1, y1, x2, y2] }) => x1 === x2 || y1 === y2);
}

/** A few long columns of many different numbers. Wider ones could be costs, unless they are sorted. */
function isList(table: Table): boolean {
  const { width, height, entries, hasSeparators } = table;
  const numbers = entries.filter(({ symbol }) => /^-?\d/.test(symbol)).length;
  const isNarrow = (width === 2 || (width === 3 && hasSeparators)) && numbers === entries.length;
  if (isNarrow) return height >= width ** 2 && numbers > width + 2;
  const firsts = table.rows.map((_, y) => Number(table.symbolAt(0, y)));
  const isSorted = firsts.every((first, y) => !(first < firsts[y - 1]));
  return isSorted && width <= 6 && height > 6 * width && numbers > 16;
}

/** Large and square, with a few 1s to a row, and its own mirror image across a diagonal of 0s. */
function isAdjacencyMatrix(table: Table): boolean {
  const { width, height, rows } = table;
  const edges = table.count('1') / height;
  const isMirrored = (tiles: Uint16Array, y: number): boolean =>
    table.symbolAt(y, y) === '0' && tiles.every((tile, x) => tile === rows[x].tiles[y]);
  if (width !== height || width < 30 || edges < 0.5 || edges > 8) return false;
  return rows.every(({ tiles }, y) => isMirrored(tiles, y));
}

/** One bit of every number agrees with another bit of the next, as a wall between two cells does. */
export function refuseWallBits(rows: number[][]): undefined {
  const cells = rows.flat();
  if (cells.length < 16 || rows[0].length < 2 || new Set(cells).size < 6) return;
  const agree = (west: number, east: number): boolean =>
    rows.every((row) => row.slice(1).every((cell, x) => !(cell & west) === !(row[x] & east)));
  const bits = cells.every((cell) => cell >= 0 && cell < 16) ? [1, 2, 4, 8] : [];
  if (bits.some((west) => bits.some((east) => east !== west && agree(west, east))))
    throw new MazeError(`these numbers are the sides of cells, as bits. ${USE_BITS}`);
}
