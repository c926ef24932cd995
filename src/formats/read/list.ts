// A matrix as a nested list in Python, JSON, C and their like.
import { MAX_SIDE } from '../../maze/maze';
import { errorAt, noMaze, raggedRow, severalMazes } from './errors';
import { lineAt, plainSymbols, type Source } from './lines';
import { Table } from './table';
import { symbolFor } from './values';

/** How many characters of other text or code are searched for a list. */
const MAX_CODE = 1_000_000;

const COMMENT = String.raw`(?:#|//).*|/\*[^]{0,200}?\*/`;
const SPACE = String.raw`\s{0,200}(?:(?:(?:#|//).{0,200}[\r\n]|/\*[^/]{0,200}\*/)\s{0,200})?`;
const VALUE = String.raw`["']?(?:-?\d|\*|(?:true|false|s|(?:\w+\.)?inf)\b)|["'][^"']{0,4}["']\s*[,\]]`;
/** A comment, or two opening brackets before a value. Group 2 is set if the first row is a pair. */
const OPENING = new RegExp(
  String.raw`${COMMENT}|([[{(]${SPACE}[[{(]${SPACE})(?=${VALUE})(-?\d+\s*,\s*-?\d+\s*[\])}])?`,
  'gi',
);
/** A comment, the inside of a row, or any other character. */
const PART = new RegExp(String.raw`${COMMENT}|[[{(]([^[\]{}()]*)[\]})]|([^\s,])`, 'g');
/** Three lines on end with no bracket. */
const THREE_ROWS = /^([^\r\n[\]{}]+[\r\n]{1,3}){2}[^\r\n[\]{}]+$/m;

export function readList({ text }: Source): Table | undefined {
  const lists = [...text.slice(0, MAX_CODE).matchAll(OPENING)].filter((match) => match[1]);
  // Beside another list, or beside rows of text, a list of pairs holds positions or directions.
  const wide = lists.filter((match) => !match[2]);
  const [list, another] =
    wide.length > 0 || THREE_ROWS.test(text.slice(0, MAX_CODE)) ? wide : lists;
  const keys = text.slice(0, 20_000).split('":').length - 1;
  // JSON with an object for each cell or node.
  if (!list && keys > 50 && /^\s*[[{]/.test(text)) throw noMaze();
  if (!list) return undefined;

  const parts = new RegExp(PART);
  let [line, from] = [1, 0];
  let table: Table | undefined;
  parts.lastIndex = list.index + 1;
  for (let match = parts.exec(text); match; match = parts.exec(text)) {
    const { 1: inside, 2: other, index } = match;
    [line, from] = [line + lineAt(text.slice(from), index - from) - 1, index];
    if (inside !== undefined) {
      const row = valuesOf(inside);
      table ??= new Table(row.length);
      if (row.length !== table.width) throw raggedRow(line, row.length, table.width);
      table.add(line, row);
    } else if (other) {
      const rest = text.slice(index + 1, index + MAX_CODE);
      if (!table || !']})'.includes(other) || /^[\s,]*[[{(]\s*\d/.test(rest))
        throw errorAt(
          line,
          'this is no list of rows of values, so it is no grid. Check its brackets.',
        );
      if (another?.index > index) throw severalMazes(lineAt(text, another.index));
      table.context.captions.push(
        { number: 1, text: text.slice(0, list.index) },
        { number: line, text: rest },
      );
      // Among many objects, a short list holds a few positions.
      if (Math.min(table.width, table.height) <= 2 && keys > 4 * table.width * table.height)
        throw noMaze();
      return table;
    }
  }
  throw errorAt(lineAt(text, list.index), 'this list is never closed. The file may be cut short.');
}

/** NumPy prints its rows with no commas. A missing value is a question mark, which is refused. */
function valuesOf(inside: string): string[] {
  const cells = inside
    .trim()
    .replace(/,$/, '')
    .split(inside.includes(',') ? ',' : /\s+/, MAX_SIDE + 1);
  return cells.map((cell) => symbolFor(plainSymbols(cell.trim()) || '?'));
}
