// Files that would pass for rows of tiles, but describe a maze in some other way.
import { MazeError } from '../../maze/errors';
import type { Source } from './lines';
import type { Table } from './table';

const DRAW_IT = 'and no grid. Draw it as +--+ lines or as a 0/1 matrix of tiles.';
const OBJECTS = `this JSON is a list of objects, ${DRAW_IT}`;
export const WALL_LIST = `this is a wall list, ${DRAW_IT}`;

const KINDS: [isOne: (table: Table) => boolean, message: string][] = [
  [isSegments, WALL_LIST],
  [isPairs, `this is a list of positions or edges, ${DRAW_IT}`],
  [isAmongObjects, OBJECTS],
  [isAdjacencyMatrix, `this is the adjacency matrix of a graph, ${DRAW_IT}`],
  [isOneLine, 'this is one long row. Put each row of the maze on a line of its own.'],
];

export function checkIsGrid(table: Table): void {
  for (const [isOne, message] of KINDS) if (isOne(table)) throw new MazeError(message);
}

const keysIn = (text: string): number => text.slice(0, 20_000).split('":').length - 1;

/** JSON with an object for each cell or node. */
export function refuseObjects({ text }: Source): undefined {
  if (/^\s*[[{]/.test(text) && keysIn(text) > 50) throw new MazeError(OBJECTS);
}

/** A short list in such JSON holds a few positions. */
function isAmongObjects({ width, height, context }: Table): boolean {
  const keys = context.captions.reduce((sum, { text }) => sum + keysIn(text), 0);
  return Math.min(width, height) <= 2 && keys > 4 * width * height;
}

function isPairs({ width, height, entries }: Table): boolean {
  const areNumbers = entries.every(({ symbol }) => Number(symbol) >= 0);
  return width === 2 && height > 3 && entries.length > 3 && areNumbers;
}

/** Each row has the two ends of a level or an upright wall. */
function isSegments({ width, height, entries, rows }: Table): boolean {
  const isStraight = ([x1, y1, x2, y2]: Uint16Array): boolean => x1 === x2 || y1 === y2;
  return (
    width === 4 && height > 8 && entries.length > 5 && rows.every((it) => isStraight(it.tiles))
  );
}

/** Large and square, with a few 1s to a row, and its own mirror image across a diagonal of 0s. */
function isAdjacencyMatrix(table: Table): boolean {
  const { width, height, rows, entries } = table;
  const edges = table.count('1') / height;
  const isMirrored = (tiles: Uint16Array, y: number): boolean =>
    entries[tiles[y]].symbol === '0' && tiles.every((tile, x) => tile === rows[x].tiles[y]);
  if (width !== height || width < 30 || edges < 0.5 || edges > 8) return false;
  return rows.every(({ tiles }, y) => isMirrored(tiles, y));
}

function isOneLine(table: Table): boolean {
  return table.height === 1 && Math.min(table.count('0'), table.count('1')) > 30;
}
