// A 0/1 matrix as a nested list in Python, JSON, C and their like.
import type { MazeError } from '../../maze/errors';
import { MAX_SIDE, type MarkedGrid } from '../../maze/maze';
import { CELL_REMEDY, cellMeaning, raggedProblem } from './cells';
import { Draft, errorAt, strayAt, tooLarge } from './draft';
import { countOf, LINE_BREAK, placeOf } from './lines';

const TOKEN = new RegExp(
  `(${LINE_BREAK.source})|((?:#|//).*|/\\*[^]*?(?:\\*/|$))|[[\\]{}(),]|[^\\s,"'[\\]{}()#]+`,
  'g',
);

const opens = (token: string): boolean => token === '[' || token === '{' || token === '(';
const closes = (token: string): boolean => token === ']' || token === '}' || token === ')';

/** Reads brackets, commas and values, and passes over quotes and comments. */
class Scanner {
  /** Where the last token began. The line leaves out breaks inside block comments. */
  index = 0;
  line = 1;
  private readonly pattern = new RegExp(TOKEN);

  constructor(readonly text: string) {}

  /** Empty at the end of the text. */
  next(): string {
    const { pattern, text } = this;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      this.index = match.index;
      if (match[1]) this.line++;
      else if (!match[2]) return match[0];
    }
    pattern.lastIndex = text.length;
    return '';
  }

  error(problem: string, index: number = this.index): MazeError {
    return errorAt(...placeOf(this.text, index), problem);
  }
}

/**
 * Returns undefined if the text holds no nested list. A short list on one line may be a caption,
 * such as a list of positions: `hasOtherMaze` tells whether it has something to be a caption of.
 */
export function readLiteral(text: string, hasOtherMaze: () => boolean): MarkedGrid | undefined {
  if (!/[[{(]/.test(text)) return undefined;
  const scanner = new Scanner(text);
  const opening = findList(scanner);
  if (!opening) return undefined;
  const [restOfLine] = text.slice(opening[0], opening[0] + 1000).split(LINE_BREAK);
  const isOneLine = countOf(restOfLine, /[[{(]/g) <= countOf(restOfLine, /[\]})]/g);
  if (isOneLine && restOfLine.length < 1000 && hasOtherMaze()) return undefined;
  const rows = readRows(scanner, ...opening);
  const end = scanner.index;
  // A list that closes too early leaves rows behind it, which must not be lost.
  if (/^[\s,]*[[{(]\s*\d/.test(text.slice(end + 1))) {
    throw scanner.error('the list closes here, but rows follow. Check the brackets.');
  }
  const another = findList(scanner);
  if (another) throw scanner.error('a second matrix. Keep one maze to a file.', another[0]);

  const draft = new Draft(rows[0].meanings.length, rows.length);
  rows.forEach(({ meanings, line }, y) =>
    meanings.forEach((meaning, x) => draft.set(x, y, meaning, line, undefined)),
  );
  return draft.grid();
}

/** Scans past two opening brackets and a value. Returns where the list began, and that value. */
function findList(scanner: Scanner): [from: number, first: string] | undefined {
  let outer = -1;
  let inner = -1;
  for (let token = scanner.next(); token !== ''; token = scanner.next()) {
    if (outer >= 0 && /^([\d*]|(true|false|s)$)/i.test(token)) return [outer, token];
    outer = opens(token) ? inner : -1;
    inner = opens(token) ? scanner.index : -1;
  }
  return undefined;
}

function readRows(
  scanner: Scanner,
  from: number,
  first: string,
): { meanings: Uint8Array; line: number }[] {
  const rows: { meanings: Uint8Array; line: number }[] = [];
  const row = new Uint8Array(MAX_SIDE);
  let length = 0;
  let inRow = true;
  for (let token = first, previous = ''; token !== ''; previous = token, token = scanner.next()) {
    if (token === ',') {
      if (previous === ',') throw scanner.error(`a missing value. ${CELL_REMEDY}`);
    } else if (opens(token) && !inRow) {
      inRow = true;
      length = 0;
    } else if (closes(token)) {
      if (!inRow) return rows;
      inRow = false;
      const usual = rows[0]?.meanings.length ?? length;
      if (length !== usual) throw scanner.error(raggedProblem(length, usual));
      if (rows.push({ meanings: row.slice(0, length), line: scanner.line }) > MAX_SIDE)
        throw tooLarge('tall');
    } else {
      const meaning = inRow ? cellMeaning(token) : undefined;
      if (meaning === undefined)
        throw strayAt(...placeOf(scanner.text, scanner.index), token, CELL_REMEDY);
      if (length === MAX_SIDE) throw tooLarge('wide');
      row[length++] = meaning;
    }
  }
  throw scanner.error('this list is never closed. The file may be cut short.', from);
}
