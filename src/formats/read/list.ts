// A matrix as a nested list in Python, JSON, C and their like.
import { MAX_SIDE } from '../../maze/maze';
import { errorAt, raggedRow, tooLarge } from './builder';
import { countOf, placeOf, plainSymbols, type Source } from './lines';
import { Table } from './table';
import { symbolFor } from './values';

/** How many characters of other text or code are searched for a list. */
const MAX_PREAMBLE = 1_000_000;

const COMMENT = String.raw`(?:#|//)[^\n]{0,200}|/\*[^]{0,200}?\*/`;
const SPACE = String.raw`\s{0,200}(?:(?:${COMMENT})\s{1,200})?`;
/** Two opening brackets and a value, unless they are in a comment. */
const OPENING = new RegExp(
  String.raw`(?:#|//)[^\n]*|([[{(]${SPACE}[[{(]${SPACE})(?=["']?(?:-?\d|\*|(?:true|false|null|nan|s|(?:\w+\.)?inf)\b)|["'][^"']{0,3}["']\s*[,\]])`,
  'gi',
);
const TOKEN =
  /(\n\s*)|(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)|([[\]{}(),]|"[^"\n]{0,12}"|'[^'\n]{0,12}'|[^\s,[\]{}()#]+)/g;
const PAIR = /^-?\d+\s*,\s*-?\d+\s*[\])}]/;

export function readList(source: Source): Table | undefined {
  const { text } = source;
  const lists = [...text.slice(0, MAX_PREAMBLE).matchAll(OPENING)].filter((match) => match[1]);
  // A program has lists of directions or positions beside its maze, and a maze may have its path.
  const wide = lists.filter(
    ({ index, 0: opening }) =>
      !PAIR.test(text.slice(index + opening.length, index + opening.length + 40)),
  );
  const [list, another] = wide.length > 0 ? wide : lists;
  if (
    !list ||
    (wide.length === 0 &&
      text.length < MAX_PREAMBLE &&
      /^(?:[^\n[\]]*\n){3}|(?:\n[^\n[\]]+){3}$/.test(text) &&
      /^.*[\])]\s*[\])]/.test(text.slice(list.index)))
  )
    return undefined;

  const tokens = new RegExp(TOKEN);
  tokens.lastIndex = list.index + 1;
  const [firstLine] = placeOf(text, list.index);
  let line = firstLine;
  let table: Table | undefined;
  let row: string[] | undefined;
  for (let match = tokens.exec(text), previous = ''; match; match = tokens.exec(text)) {
    const [, lineBreak, token] = match;
    const refuse = (problem: string, at: number = match.index): Error =>
      errorAt(...placeOf(text, at), problem);
    if (lineBreak) line += countOf(lineBreak, /\n+/g);
    if (!token) continue;
    if (token === ',' && previous === ',') throw refuse('a value is missing here.');
    previous = token;
    if (token === ',') continue;
    if (row && ']})'.includes(token)) {
      table ??= new Table(row.length);
      if (row.length !== table.width) throw raggedRow(line, row.length, table.width);
      table.add(line, row, () => undefined);
      row = undefined;
    } else if (!row && '[{('.includes(token)) row = [];
    else if (row && !'[{('.includes(token)) {
      if (row.push(token.length === 1 ? token : symbolFor(plainSymbols(token))) > MAX_SIDE)
        throw tooLarge('wide');
    } else if (table && ']})'.includes(token)) {
      const rest = text.slice(match.index + 1, match.index + MAX_PREAMBLE);
      if (/^[\s,]*[[{(]\s*\d/.test(rest))
        throw refuse('the list closes here, but rows follow. Check the brackets.');
      if (another?.index > match.index)
        throw refuse(
          'a second matrix, as if the file held several mazes. Keep one.',
          another.index,
        );
      table.captions = [
        { number: 1, text: text.slice(0, list.index), padding: 0 },
        { number: line, text: rest, padding: 0 },
      ];
      return table;
    } else throw refuse('this is no list of rows of values, so it is no grid.');
  }
  throw errorAt(firstLine, undefined, 'this list is never closed. The file may be cut short.');
}
