// A wall drawing such as +--+ or o---o. Each cell, wall and post becomes one tile.
import { WALL } from '../../maze/terrain';
import type { Layout } from './body';
import { characterAt, errorAt, strayAt } from './draft';
import { countOf, indentOf, type Line } from './lines';
import { BLANK, Table } from './table';

const POST_ROW = /^[+o][-+o .*SsGgEe]*$/;
const AS_TILES = "For a tile a character, say --wall '+-|'.";
const REMEDY = 'Draw walls with - and | in line with the posts, and mark the ends with S and G.';

/** The symbol for a wall or a post in the table of any drawing. No cell holds it. */
export const LINE = '|';

export function drawingTable(cells: number): Table {
  return new Table(2 * cells + 1, new Map([[LINE, WALL]]));
}

/** What a few characters between two posts hold: a mark, mud or nothing. */
export function contentOf(text: string): string {
  const marks = text.replace(/[ .*]/g, '');
  return new Set(marks).size === 1 ? [...marks][0] : marks || BLANK;
}

/** What all kinds of drawing have in common, given the characters that their walls are made of. */
export function drawnWith(walls: RegExp): Pick<Layout, 'hasCells' | 'isCaption'> {
  return {
    hasCells: true,
    isCaption: ({ text }) => countOf(text, /(?!o)[\p{L}\p{N}]/gu) > countOf(text, walls),
  };
}

export const drawing: Layout = {
  ...drawnWith(/[-+|]/g),

  isRow({ text }: Line): boolean {
    const row = text.trim();
    const isPosts = POST_ROW.test(row) && countOf(row, /[+o]/g) > 1;
    return isPosts || /^\|[| .*~SsAaPpGgEeBbF]*$/.test(row);
  },

  read(rows: Line[]): Table {
    const posts = postColumns(rows, Math.min(...rows.map(indentOf)));
    const table = drawingTable(posts.length - 1);
    const columnOf = (x: number): number => posts[x >> 1] + (x % 2) + 1;
    rows.forEach((row, y) => {
      const [readPost, readBetween] = y % 2 === 0 ? [postAt, beamAt] : [uprightAt, cellAt];
      const symbols = posts.flatMap((post, i) => [
        ...(i > 0 ? [readBetween(row, posts[i - 1] + 1, post)] : []),
        readPost(row, post),
      ]);
      const end = posts[posts.length - 1] + 1;
      const beyond = row.text.slice(end).search(/\S/);
      if (beyond >= 0) throw strayIn(row, end + beyond);
      table.add({ line: row.number, symbols, columnOf });
    });
    if (rows.length % 2 === 0 || rows.length === 1) {
      throw errorAt(
        rows[rows.length - 1].number,
        undefined,
        'the drawing ends without its bottom wall. Add the last line of posts.',
      );
    }
    return table;
  },
};

/** Whether there are walls between the posts, which are themselves walls if they stand in solid rows. */
export function hasPosts(lines: Line[]): boolean {
  const isSolid = ({ text }: Line): boolean => /^\s*(\+{3}[+ -]*|o{3}[o -]*)$/.test(text);
  return lines.some(({ text }) => /[+o]-|-[+o]|\|/.test(text)) && lines.filter(isSolid).length < 2;
}

/** The columns of the posts, evenly spaced, as the first line shows them. */
function postColumns([first]: Line[], indent: number): number[] {
  const pitch = first.text.slice(indent + 1).search(/[+o]/) + 1;
  if (pitch < 2 || !/[+o]/.test(first.text[indent])) {
    throw errorAt(
      first.number,
      indent + 1,
      `a wall drawing must begin with a line of posts, such as +--+--+. ${AS_TILES}`,
    );
  }
  const count = Math.ceil((first.text.length - indent - 1) / pitch) + 1;
  return Array.from({ length: count }, (_, i) => indent + i * pitch);
}

function strayIn({ number, text }: Line, index: number): Error {
  return strayAt(number, index + 1, characterAt(text, index), REMEDY);
}

function postAt({ number, text }: Line, index: number): string {
  if (text[index] === '+' || text[index] === 'o') return LINE;
  throw errorAt(
    number,
    index + 1,
    `a post is missing here. Lines of posts and of cells must alternate, all as wide as the first. ${AS_TILES}`,
  );
}

function beamAt(row: Line, from: number, to: number): string {
  const dashes = countOf(row.text.slice(from, to), /-/g);
  if (dashes === to - from) return LINE;
  if (dashes === 0) return cellAt(row, from, to);
  throw errorAt(
    row.number,
    from + 1,
    'this wall is only partly drawn. Fill it with - or clear it.',
  );
}

function uprightAt(row: Line, index: number): string {
  return row.text[index] === '|' ? LINE : cellAt(row, index, index + 1);
}

function cellAt(row: Line, from: number, to: number): string {
  const text = row.text.slice(from, to);
  const astray = text.search(/[-+|\t]/);
  if (astray >= 0) throw strayIn(row, from + astray);
  return contentOf(text);
}

/** The greatest step that reaches all of these whole numbers from 0. */
export function commonStep(numbers: Iterable<number>): number {
  let step = 0;
  for (let next of numbers) while (next > 0) [step, next] = [next, step % next];
  return step;
}
