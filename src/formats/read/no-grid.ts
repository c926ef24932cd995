// Files that would pass for rows of tiles, and would get a wrong answer.
import { MazeError } from '../../maze/errors';
import type { Table } from './table';

const DRAW_IT = 'and no grid. Draw it as +--+ lines or as a 0/1 matrix of tiles.';
const USE_BITS = 'Set 1 for a wall north, 2 east, 4 south and 8 west, and close the border.';
export const WALL_LIST = `this is a wall list, ${DRAW_IT}`;

const KINDS: [isOne: (table: Table) => boolean, message: string][] = [
  [isSegments, WALL_LIST],
  [isWallBits, `these numbers are the sides of cells, as bits. ${USE_BITS}`],
  [isList, `this is a list of positions or edges, ${DRAW_IT}`],
  [isAdjacencyMatrix, `this is the adjacency matrix of a graph, ${DRAW_IT}`],
  [isOneLine, 'this is one long row. Put each row of the maze on a line of its own.'],
];

export function checkIsGrid(table: Table): void {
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
function isWallBits({ width, height, entries, rows }: Table): boolean {
  const values = entries.map(({ symbol }) => Number(symbol.length > 1 ? symbol : `0x${symbol}`));
  const isEnough = width > 1 && width * height >= 16 && values.length >= 6;
  if (!isEnough || !values.every((value) => value < 16)) return false;
  const agree = (west: number, east: number): boolean =>
    rows.every(({ tiles }) =>
      tiles.subarray(1).every((tile, x) => !(values[tile] & west) === !(values[tiles[x]] & east)),
    );
  return [1, 2, 4, 8].some((west, _, bits) => bits.some((it) => it !== west && agree(west, it)));
}
