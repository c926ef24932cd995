// A 0/1 matrix as a nested list in Python, JSON, C and their like.
import { MAX_SIDE, type MarkedGrid } from '../../maze/maze';
import { CELL_REMEDY, cellMeaning, raggedProblem } from './cells';
import { Draft, errorAt, strayAt, tooLarge } from './draft';
import { placeOf } from './lines';

const COMMENT = /(#|\/\/).*|\/\*[^]*?(\*\/|$)/g;
const OPENING = /[[{(]\s*[[{(]\s*["']?([\d*]|(true|false|s)\b)/gi;

interface Row {
  meanings: Uint8Array;
  line: number;
}

/** Returns undefined if the text holds no nested list. */
export function readLiteral(text: string): MarkedGrid | undefined {
  if (!/[[{(]/.test(text)) return undefined;
  // Comments are blanked rather than cut, to keep lines and columns true.
  const code = text.replace(COMMENT, (comment) =>
    comment.replace(/.+/g, (line) => ' '.repeat(line.length)),
  );
  const from = code.search(OPENING);
  if (from < 0) return undefined;
  const [rows, end] = scanRows(code, from);
  const another = code.slice(end).search(OPENING);
  if (another >= 0)
    throw errorAt(...placeOf(code, end + another), 'a second matrix. Keep one maze to a file.');
  // A list that closes too early leaves rows behind it, which must not be lost.
  const leftover = /^[\s,]*[[{(]\s*\d/.exec(code.slice(end));
  if (leftover)
    throw errorAt(
      ...placeOf(code, end - 1),
      'the list closes here, but rows follow. Check the brackets.',
    );

  const draft = new Draft(rows[0].meanings.length, rows.length);
  rows.forEach(({ meanings, line }, y) =>
    meanings.forEach((meaning, x) => draft.set(x, y, meaning, line, undefined)),
  );
  return draft.grid();
}

function scanRows(code: string, from: number): [rows: Row[], end: number] {
  const tokens = /[[\]{}(),\n]|[^\s,"'[\]{}()]+/g;
  const rows: Row[] = [];
  const row = new Uint8Array(MAX_SIDE);
  let length = 0;
  let depth = 0;
  let previous = '';
  let [line] = placeOf(code, from);
  tokens.lastIndex = from;
  for (let match = tokens.exec(code); match; match = tokens.exec(code)) {
    const [token] = match;
    if (token === '\n') {
      line++;
      continue;
    }
    if (token === ',') {
      if (previous === ',')
        throw errorAt(...placeOf(code, match.index), `a missing value. ${CELL_REMEDY}`);
    } else if ('[{('.includes(token) && depth < 2) {
      depth++;
      length = 0;
    } else if (']})'.includes(token)) {
      if (--depth === 0) return [rows, tokens.lastIndex];
      const usual = rows[0]?.meanings.length ?? length;
      if (length !== usual)
        throw errorAt(...placeOf(code, match.index), raggedProblem(length, usual));
      if (rows.push({ meanings: row.slice(0, length), line }) > MAX_SIDE) throw tooLarge('tall');
    } else {
      const meaning = depth === 2 ? cellMeaning(token) : undefined;
      if (meaning === undefined) throw strayAt(...placeOf(code, match.index), token, CELL_REMEDY);
      if (length === MAX_SIDE) throw tooLarge('wide');
      row[length++] = meaning;
    }
    previous = token;
  }
  throw errorAt(...placeOf(code, from), 'this list is never closed. The file may be cut short.');
}
