// A wall drawing such as +--+ or o---o. Each cell, wall and post becomes one tile.
import { type MarkedGrid } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import type { LineKind } from './body';
import { characterAt, Draft, errorAt, legend, OPEN_TILES, strayAt } from './draft';
import { countOf, indentOf, type Line } from './lines';

const POST_ROW = /^[+o][-+o .*SsGgEe]*$/;
const POSTS = legend([['+o', WALL]]);
const CELLS = legend(OPEN_TILES);
const UPRIGHTS = legend([['|', WALL], ...OPEN_TILES]);
const BEAMS = legend([['-', WALL], ...OPEN_TILES]);
const REMEDY = 'Draw walls with - and | in line with the posts, and mark the ends with S and G.';

export const drawing: LineKind = {
  hasCells: true,

  isRow(text: string): boolean {
    const row = text.trim();
    return (
      (POST_ROW.test(row) && countOf(row, /[+o]/g) > 1) || /^\|[| .*~SsAaPpGgEeBb]*$/.test(row)
    );
  },

  isCaption: ({ text }: Line): boolean =>
    countOf(text, /(?!o)[\p{L}\p{N}]/gu) > countOf(text, /[-+|]/g),

  read(rows: Line[]): MarkedGrid {
    const indent = Math.min(...rows.map(indentOf));
    const posts = postColumns(rows, indent);
    const draft = new Draft(2 * posts.length - 1, rows.length);
    rows.forEach((row, y) => {
      const onPosts = y % 2 === 0;
      const end = posts[posts.length - 1] + 1;
      posts.forEach((post, i) => {
        readTile(draft, 2 * i, y, row, post, post + 1, onPosts ? POSTS : UPRIGHTS);
        if (i > 0)
          readTile(draft, 2 * i - 1, y, row, posts[i - 1] + 1, post, onPosts ? BEAMS : CELLS);
      });
      const beyond = row.text.slice(end).search(/\S/);
      if (beyond >= 0)
        throw strayAt(row.number, end + beyond + 1, characterAt(row.text, end + beyond), REMEDY);
    });
    if (rows.length % 2 === 0 || rows.length === 1) {
      throw errorAt(
        rows[rows.length - 1].number,
        undefined,
        'the drawing ends without its bottom wall. Add the last line of posts.',
      );
    }
    return draft.grid();
  },
};

/** The columns of the posts, evenly spaced, as the first line shows them. */
function postColumns([first]: Line[], indent: number): number[] {
  const pitch = first.text.slice(indent + 1).search(/[+o]/) + 1;
  if (pitch < 2 || !POSTS.has(first.text.charCodeAt(indent))) {
    throw errorAt(
      first.number,
      indent + 1,
      'a wall drawing must begin with a line of posts, such as +--+--+.',
    );
  }
  const count = Math.ceil((first.text.length - indent - 1) / pitch) + 1;
  return Array.from({ length: count }, (_, i) => indent + i * pitch);
}

/** Turns the characters from `from` up to `to` into one tile. */
function readTile(
  draft: Draft,
  x: number,
  y: number,
  { text, number }: Line,
  from: number,
  to: number,
  meanings: Map<number, number>,
): void {
  let walls = 0;
  for (let index = from; index < to; index++) {
    const meaning = meanings.get(text.charCodeAt(index) || 32);
    if (meaning === undefined) {
      if (meanings !== POSTS) throw strayAt(number, index + 1, characterAt(text, index), REMEDY);
      throw errorAt(
        number,
        index + 1,
        'a post is missing here. Lines of posts and lines of cells must alternate, all as wide as the first.',
      );
    }
    if (meaning === WALL) walls++;
    if (meaning !== FLOOR) draft.set(x, y, meaning, number, index + 1);
  }
  if (walls > 0 && walls < to - from) {
    throw errorAt(number, from + 1, 'this wall is only partly drawn. Fill it with - or clear it.');
  }
}
