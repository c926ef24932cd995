// A wall drawing in box lines, with or without lines of cells between its lines of posts.
import type { Layout } from './body';
import { errorAt } from './draft';
import { commonStep, contentOf, drawingTable, drawnWith, LINE } from './drawing';
import { countOf, indentOf, type Line } from './lines';
import { BLANK, Table } from './table';

const BOX = /[\u2500-\u257f]/g;
const ACROSS = /[─━═┄┅┈┉╌╍╼╾]/;
const UPRIGHT = /[│┃║┆┇┊┋╎╏╽╿]/;
// The characters that have an arm in a direction, in the ranges in which Unicode keeps them.
const UP = /[│┃┆┇┊┋└-┫┴-╋╎╏║╘-╣╧-╬╯╰╵╹╽╿]/;
const DOWN = /[│┃┆┇┊┋┌-┓├-┳┼-╋╎╏║-╗╞-╦╪-╮╷╻╽╿]/;
const LEFT = /[─━┄┅┈┉┐-┓┘-┛┤-╋╌╍═╕-╗╛-╝╡-╬╮╯╴╸╼╾]/;
const RIGHT = /[─━┄┅┈┉┌-┏└-┗├-┣┬-╋╌╍═╒-╔╘-╚╞-╠╤-╭╰╶╺╼╾]/;

const isBox = (character: string = BLANK): boolean => character.search(BOX) === 0;

export const boxDrawing: Layout = {
  ...drawnWith(BOX),

  isRow: ({ text }: Line): boolean =>
    countOf(text, BOX) > 0 && !/\p{L}{3}|[#█%]/u.test(text) && !/^\s*[─━═]+$/.test(text),

  read(lines: Line[]): Table {
    const indent = Math.min(...lines.map(indentOf));
    const rows = lines.map(({ text }) => text.slice(indent));
    const span = Math.max(...rows.map((row) => row.length)) - 1;
    const [across, down] = cellSize(rows);
    const open = rows.reduce((sum, row) => sum + row.length - countOf(row, BOX), 0);
    const isTiled = across === 1 && open > 0.2 * rows.length * span;
    if (isTiled) return asTiles(lines, rows, indent, span + 1);
    if (across === 0 || down === 0 || span % across !== 0 || (rows.length - 1) % down !== 0) {
      const last = lines[lines.length - 1].number;
      throw errorAt(last, undefined, 'the drawing has no bottom or no right side. Close it.');
    }

    const table = drawingTable(span / across);
    const columnOf = (x: number): number => indent + (x >> 1) * across + (x % 2) + 1;
    const add = (y: number, post: (x: number) => string, between: (x: number) => string): void => {
      const symbols = [post(0)];
      for (let x = 0; x < span; x += across) symbols.push(between(x), post(x + across));
      table.add({ line: lines[y].number, symbols, columnOf });
    };
    const refuse = (x: number, y: number, problem: string): never => {
      throw errorAt(lines[y].number, indent + x + 1, problem);
    };
    for (let y = 0; y < rows.length; y += down) {
      const row = rows[y];
      const post = (x: number): string =>
        /[\p{L}\p{N}]/u.test(row[x] ?? '')
          ? refuse(x, y, 'a mark on a post. Move it between two.')
          : LINE;
      add(y, post, (x) => {
        if (across === 1)
          return RIGHT.test(row[x] ?? '') || LEFT.test(row[x + 1] ?? '') ? LINE : BLANK;
        const beam = row.slice(x + 1, x + across);
        if (countOf(beam, BOX) === across - 1) return LINE;
        return countOf(beam, BOX) === 0
          ? contentOf(beam)
          : refuse(x + 1, y, 'this wall is only partly drawn. Fill it or clear it.');
      });
      if (y === rows.length - 1) break;
      const inner = rows.slice(y + 1, y + down);
      const within = (from: number, to: number): string =>
        inner.map((text) => text.slice(from, to)).join('');
      const upright = (x: number): string => {
        if (down === 1)
          return DOWN.test(row[x] ?? '') || UP.test(rows[y + 1][x] ?? '') ? LINE : BLANK;
        return UPRIGHT.test(within(x, x + 1)) ? LINE : contentOf(within(x, x + 1));
      };
      add(Math.min(y + 1, y + down - 1), upright, (x) => contentOf(within(x + 1, x + across)));
    }
    return table;
  },
};

/** Corners and junctions lie on the posts, and so give the width and the height of a cell. */
function cellSize(rows: string[]): number[] {
  const [posts, ends] = [0, 1].map(() => ({ xs: new Set<number>(), ys: new Set<number>() }));
  rows.forEach((row, y) => {
    for (const { 0: piece, index: x } of row.matchAll(BOX)) {
      const [isAcross, isUpright] = [ACROSS.test(piece), UPRIGHT.test(piece)];
      if (!isAcross) posts.xs.add(x);
      if (!isUpright) posts.ys.add(y);
      if (isAcross && !(isBox(row[x - 1]) && isBox(row[x + 1]))) ends.xs.add(x);
      if (isUpright && !(isBox(rows[y - 1]?.[x]) && isBox(rows[y + 1]?.[x]))) ends.ys.add(y);
    }
  });
  // The free end of a straight wall is on a post in some drawings, and beside it in others.
  return (['xs', 'ys'] as const).map((axis) => {
    const finer = commonStep([...posts[axis], ...ends[axis]]);
    return finer > 1 ? finer : commonStep(posts[axis]);
  });
}

/** Walls that keep to no grid of cells are a tile a character. */
function asTiles(lines: Line[], rows: string[], indent: number, width: number): Table {
  const table = new Table(width);
  rows.forEach((row, y) =>
    table.add({ line: lines[y].number, symbols: row, columnOf: (x) => indent + x + 1 }),
  );
  return table;
}
