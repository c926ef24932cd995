// A matrix as a nested list in Python, JSON, C and their like.
import type { MazeError } from '../../maze/errors';
import { MAX_SIDE } from '../../maze/maze';
import type { Body } from './body';
import { CELL_REMEDY, checkedSymbol, raggedProblem, symbolFor } from './cells';
import { errorAt, strayAt, tooLarge } from './draft';
import { countOf, LINE_BREAK, placeOf, plainSymbols } from './lines';
import type { ReadOptions } from './reading';
import { BLANK, Table } from './table';

/** A value in quotes. An apostrophe in prose must not swallow a bracket. */
const QUOTED = `"[^"\\n,[\\]{}()]{0,12}"|'[^'\\n,[\\]{}()]{0,12}'`;
const TOKEN = new RegExp(
  `(${LINE_BREAK.source})|((?:#|//).*|/\\*[^]*?(?:\\*/|$))|[[\\]{}(),]|${QUOTED}|[^\\s,"'[\\]{}()#]+`,
  'g',
);

const FIRST_VALUE = /^["']?(-?\d|\*|(true|false|s|(\w+\.)?inf)["']?$)|^["'].?\ufe0f?["']$/iu;
const PAIR = /^-?\d+\s*,\s*-?\d+\s*[\])}]/;

/** How many characters of other text or code are searched for a list. */
const MAX_PREAMBLE = 1_000_000;

const opens = (token: string): boolean => token === '[' || token === '{' || token === '(';
const closes = (token: string): boolean => token === ']' || token === '}' || token === ')';

/** Reads brackets, commas and values, and passes over comments. */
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
export function readLiteral(
  text: string,
  options: ReadOptions,
  hasOtherMaze: () => boolean,
): Body | undefined {
  if (!/[[{(]/.test(text)) return undefined;
  // A program has lists of directions or positions beside its maze.
  let scanner = new Scanner(text);
  let opening = findList(scanner, true);
  const isWide = opening !== undefined;
  opening ??= findList((scanner = new Scanner(text)), false);
  if (!opening) return undefined;
  const [restOfLine] = text.slice(opening[0], opening[0] + 1000).split(LINE_BREAK);
  const isOneLine = countOf(restOfLine, /[[{(]/g) <= countOf(restOfLine, /[\]})]/g);
  if (isOneLine && restOfLine.length < 1000 && hasOtherMaze()) return undefined;
  const table = readRows(scanner, options, ...opening);
  const { index: end, line } = scanner;
  // A list that closes too early leaves rows behind it, which must not be lost.
  if (/^[\s,]*[[{(]\s*\d/.test(text.slice(end + 1))) {
    throw scanner.error('the list closes here, but rows follow. Check the brackets.');
  }
  const another = findList(scanner, isWide);
  if (another) throw scanner.error('a second matrix. Keep one maze to a file.', another[0]);

  const asides = [
    { number: 1, text: text.slice(0, opening[0]), padding: 0 },
    { number: line, text: text.slice(end + 1), padding: 0 },
  ];
  return { table, asides };
}

/** Scans past two opening brackets and a value. Returns where the list began, and that value. */
function findList(
  scanner: Scanner,
  skipsPairs: boolean,
): [from: number, first: string] | undefined {
  let outer = -1;
  let inner = -1;
  const limit = scanner.index + MAX_PREAMBLE;
  for (let token = scanner.next(); token !== '' && scanner.index < limit; token = scanner.next()) {
    const isList = outer >= 0 && FIRST_VALUE.test(token);
    if (isList && !(skipsPairs && PAIR.test(scanner.text.slice(scanner.index, scanner.index + 40))))
      return [outer, token];
    outer = opens(token) ? inner : -1;
    inner = opens(token) ? scanner.index : -1;
  }
  return undefined;
}

function readRows(scanner: Scanner, options: ReadOptions, from: number, first: string): Table {
  const place = (): [number, number] => placeOf(scanner.text, scanner.index);
  let table: Table | undefined;
  let row: string[] | undefined = [];
  let rowStart = scanner.index;
  for (let token = first, previous = ''; token !== ''; previous = token, token = scanner.next()) {
    if (token === ',') {
      if (previous === ',') throw scanner.error(`a missing value. ${CELL_REMEDY}`);
    } else if (!row) {
      if (closes(token) && table) return table;
      if (!opens(token)) throw strayAt(...place(), token, CELL_REMEDY);
      [row, rowStart] = [[], scanner.index + 1];
    } else if (closes(token)) {
      table ??= new Table(row.length);
      if (row.length !== table.width) throw scanner.error(raggedProblem(row.length, table.width));
      table.add({
        line: scanner.line,
        symbols: row,
        columnOf: columnsIn(scanner.text, rowStart, scanner.index),
      });
      row = undefined;
    } else {
      if (opens(token)) throw strayAt(...place(), token, CELL_REMEDY);
      if (row.length === MAX_SIDE) throw tooLarge('wide');
      if (/^["']/.test(token))
        row.push(symbolFor(plainSymbols(token.slice(1, -1)).trim()) || BLANK);
      else row.push(token.length === 1 ? token : checkedSymbol(token, options, place));
    }
  }
  throw scanner.error('this list is never closed. The file may be cut short.', from);
}

/** Finds a value's column anew, if its row is on one short line. A large list has too many to keep. */
function columnsIn(text: string, from: number, to: number): (x: number) => number | undefined {
  let columns: number[] | undefined;
  const find = (): number[] => {
    const scanner = new Scanner(text.slice(from, to));
    const before = text.slice(Math.max(0, from - MAX_SIDE), from);
    const offset = before.length - before.lastIndexOf('\n');
    const found = [];
    for (let token = scanner.next(); token !== ''; token = scanner.next())
      if (token !== ',') found.push(offset + scanner.index);
    return scanner.line === 1 && offset <= MAX_SIDE ? found : [];
  };
  return (x) => (columns ??= find())[x];
}
