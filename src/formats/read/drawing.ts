// A wall drawing in +--+, o---o or box lines. Each cell, wall and post becomes one tile.
import { WALL } from '../../maze/terrain';
import { findBlock, isProse, SAMPLE } from './block';
import { errorAt } from './builder';
import { countOf, indentOf, type Line, type Source } from './lines';
import type { ReadOptions } from './reading';
import { BLANK, Table } from './table';

const PIECES = /[-+|\u2500-\u257f]/g;
const ACROSS = /[-─━═┄┅┈┉╌╍╼╾]/;
const UPRIGHT = /[|│┃║┆┇┊┋╎╏╽╿]/;
// The characters that have an arm in a direction, in the ranges in which Unicode keeps them.
const UP = /[│┃┆┇┊┋└-┫┴-╋╎╏║╘-╣╧-╬╯╰╵╹╽╿]/;
const DOWN = /[│┃┆┇┊┋┌-┓├-┳┼-╋╎╏║-╗╞-╦╪-╮╷╻╽╿]/;
const LEFT = /[─━┄┅┈┉┐-┓┘-┛┤-╋╌╍═╕-╗╛-╝╡-╬╮╯╴╸╼╾]/;
const RIGHT = /[─━┄┅┈┉┌-┏└-┗├-┣┬-╋╌╍═╒-╔╘-╚╞-╠╤-╭╰╶╺╼╾]/;

/** The symbol for a wall or a post in the table of any drawing. */
export const LINE = '|';

const isPiece = (character: string = BLANK): boolean => character.search(PIECES) === 0;

export function drawingTable(cells: number): Table {
  return new Table(2 * cells + 1, new Map([[LINE, WALL]]));
}

/** What a few characters between two posts hold: a mark, mud or nothing. */
export function contentOf(text: string): string {
  const marks = text.replace(/[ .*]/g, '');
  return new Set(marks).size === 1 ? [...marks][0] : marks || BLANK;
}

/** The greatest step that reaches all of these whole numbers from 0. */
export function commonStep(numbers: Iterable<number>): number {
  let step = 0;
  for (let next of numbers) while (next > 0) [step, next] = [next, step % next];
  return step;
}

/** Returns undefined too for lines that keep to no grid of cells, and are a tile a character. */
export function readDrawing({ lines }: Source, options: ReadOptions): Table | undefined {
  const sample = lines
    .slice(0, SAMPLE)
    .filter((line) => !isProse(line) && countOf(line.text, /[#█%\d]/g) < 2);
  const isBoxed = sample.filter(({ text }) => /[\u2502-\u254f\u2551-\u257f]/.test(text)).length > 1;
  const hasPosts = sample.some(
    ({ text }) => /^\s*([+o])[-+o .*SsGgEe]*(-\1|\1-)/.test(text) && !/[+o]{3}/.test(text),
  );
  if (!isBoxed && !(hasPosts && sample.some(({ text }) => text.includes('|')))) return undefined;
  // In a contest maze the posts are the letter o.
  const plain = lines.map((line) =>
    /^\s*o[-o ]+o$/.test(line.text.replace(/[.*SG]/g, BLANK))
      ? { ...line, text: line.text.replaceAll('o', '+') }
      : line,
  );
  const block = findBlock(plain, ({ text }) => text, isPiece);
  const indent = Math.min(...block.rows.map(indentOf));
  const rows = block.rows.map(({ text }) => text.slice(indent));
  const span = Math.max(...rows.map((row) => row.length)) - 1;
  const [across, down] = cellSize(rows);
  const refuse = (x: number, y: number, problem: string): never => {
    throw errorAt(block.rows[y].number, indent + x + 1, problem);
  };
  const open = rows.reduce((sum, row) => sum + row.length - countOf(row, PIECES), 0);
  if (across === 1 && (isBoxed ? open > 0.2 * rows.length * span : options.wall !== undefined))
    return undefined;
  if (across === 1 && !isBoxed) throw outOfLine(block.rows, rows);
  if (across === 0 || down === 0 || span % across !== 0 || (rows.length - 1) % down !== 0)
    refuse(0, rows.length - 1, 'the drawing has no bottom or no right side. Close it.');

  const table = drawingTable(span / across);
  const add = (y: number, post: (x: number) => string, between: (x: number) => string): void => {
    const symbols = [post(0)];
    for (let x = 0; x < span; x += across) symbols.push(between(x), post(x + across));
    table.add(block.rows[y].number, symbols, (x) => indent + (x >> 1) * across + (x % 2) + 1);
  };
  for (let y = 0; y < rows.length; y += down) {
    const row = rows[y];
    const post = (x: number): string =>
      isPiece(row[x]) || (row[x] ?? BLANK) === BLANK
        ? LINE
        : refuse(x, y, 'a post belongs here. Put marks between the posts.');
    add(y, post, (x) => {
      if (across === 1)
        return RIGHT.test(row[x] ?? '') || LEFT.test(row[x + 1] ?? '') ? LINE : BLANK;
      const beam = row.slice(x + 1, x + across);
      if (countOf(beam, PIECES) === across - 1) return LINE;
      return countOf(beam, PIECES) === 0
        ? contentOf(beam)
        : refuse(x + 1, y, 'this wall is only partly drawn. Fill it or clear it.');
    });
    if (y === rows.length - 1) break;
    const within = (from: number, to: number): string =>
      rows
        .slice(y + 1, y + down)
        .map((text) => text.slice(from, to))
        .join('');
    const upright = (x: number): string => {
      if (down === 1)
        return DOWN.test(row[x] ?? '') || UP.test(rows[y + 1][x] ?? '') ? LINE : BLANK;
      return UPRIGHT.test(within(x, x + 1)) ? LINE : contentOf(within(x, x + 1));
    };
    add(Math.min(y + 1, y + down - 1), upright, (x) => contentOf(within(x + 1, x + across)));
  }
  return block.finish(table);
}

/** Corners and junctions lie on the posts, and so give the width and the height of a cell. */
function cellSize(rows: string[]): number[] {
  const [posts, ends] = [0, 1].map(() => ({ xs: new Set<number>(), ys: new Set<number>() }));
  rows.forEach((row, y) => {
    for (const { 0: piece, index: x } of row.matchAll(PIECES)) {
      const [isAcross, isUpright] = [ACROSS.test(piece), UPRIGHT.test(piece)];
      if (!isAcross) posts.xs.add(x);
      if (!isUpright) posts.ys.add(y);
      if (isAcross && !(isPiece(row[x - 1]) && isPiece(row[x + 1]))) ends.xs.add(x);
      if (isUpright && !(isPiece(rows[y - 1]?.[x]) && isPiece(rows[y + 1]?.[x]))) ends.ys.add(y);
    }
  });
  // The free end of a straight wall is on a post in some drawings, and beside it in others.
  return (['xs', 'ys'] as const).map((axis) => {
    const finer = commonStep([...posts[axis], ...ends[axis]]);
    return finer > 1 ? finer : commonStep(posts[axis]);
  });
}

/** Points at the first line whose upright walls do not line up with those above it. */
export function outOfLine(lines: Line[], rows: string[]): Error {
  let step = 0;
  const y = rows.findIndex(
    (row) =>
      (step = commonStep([step, ...Array.from(row.matchAll(/[+|]/g), ({ index }) => index)])) === 1,
  );
  return errorAt(
    lines.at(y)?.number ?? 1,
    undefined,
    'the walls here are out of line. Give every cell the same width, or for a tile a character, name them with --wall.',
  );
}
