// Rows of values between separators: CSV, TSV, a Markdown table, or numbers between spaces.
import { MAX_SIDE } from '../../maze/maze';
import { findBlock, isProse, SAMPLE } from './block';
import { errorAt, noMaze, raggedRow, tooLarge } from './builder';
import type { Line, Source } from './lines';
import { BLANK, commonest, Table } from './table';

const MAX_SPELLINGS = 10_000;
const NUMBER = /^[+-]?(0|[1-9]\d*)(\.\d*)?(e[+-]?\d+)?$/i;
const REMARK = /(^|\s)(#\s+\p{L}{2}|#\p{Ll}{2}|\/\/).*/u;
const isNumber = (symbol: string): boolean =>
  NUMBER.test(symbol) || /^(inf|true|false)$/.test(symbol);

/** One spelling for each value, without its quotes. Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00. */
export function symbolFor(cell: string): string {
  if (cell.length === 1) return cell;
  const value = cell
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
  if (value.length <= 1) return value || BLANK;
  if (NUMBER.test(value)) return String(Number(value));
  return /^(\w+\.)?inf(inity)?$/i.test(value)
    ? 'inf'
    : /^\p{L}+$/u.test(value)
      ? value.toLowerCase()
      : value;
}

/** A line's cells, without the brackets round them or a remark beside them. */
function cellsOf({ text, padding }: Line, separator: string): string[] {
  const code = text.replace(REMARK, '').replace(/^\s*[[({](.*)[\])}],?$/, '$1');
  if (separator === BLANK) return code.trim().split(/\s+/, MAX_SIDE + 3);
  // The tabs at the end of a line have been trimmed with its spaces.
  return (separator === '\t' ? code + '\t'.repeat(padding) : code).split(separator, MAX_SIDE + 3);
}

/** The separator that most lines have. Spaces count only between numbers, as they may be tiles. */
function separatorOf(lines: Line[]): string | undefined {
  const sample = lines
    .slice(0, SAMPLE)
    .filter((line) => !isProse(line) || /([,;\t]).+\1.+\1/.test(line.text));
  const texts = sample.map(({ text }) => text.slice(0, 10 * SAMPLE).replace(REMARK, ''));
  const isCommon = (test: (text: string) => boolean): boolean =>
    2 * texts.filter(test).length > texts.length - 1 && texts.some(test);
  const separator = commonest(
    texts.flatMap((text) => text.trim().match(/[,;\t]|\|(?= ?\d)/g) ?? []),
  );
  const isNumeric = (text: string): boolean => {
    const words = text.match(/[^\s[\]]+/g) ?? [];
    return words.length > 1 && 2 * words.map(symbolFor).filter(isNumber).length >= words.length;
  };
  const rowsHave = (mark: string): number =>
    texts.filter((text) => text.trim().includes(mark)).length;
  if (
    separator &&
    isCommon((text) => text.trim().includes(separator)) &&
    rowsHave(separator) >=
      texts.filter((text) => isNumeric(text) && !text.includes(separator)).length
  )
    return separator;
  // A wall that is drawn in one digit has spaces for floor.
  const isDrawn =
    texts.some((text) => /^\s*(\d)\1\1/.test(text)) &&
    new Set(texts.join('').match(/\d/g)).size < 5 &&
    texts.some((text) => /^\s*(\d)\1{3}/.test(text));
  return !isDrawn && (isCommon(isNumeric) || texts.filter(isNumeric).length > 3)
    ? BLANK
    : undefined;
}

export function readValues({ lines, all }: Source): Table | undefined {
  const separator = separatorOf(lines);
  if (!separator) return undefined;
  if (lines.length > MAX_SIDE + SAMPLE) throw tooLarge('tall');
  const spellings = new Map<string, string>();
  const spell = (cell: string): string => {
    if (spellings.size > MAX_SPELLINGS) throw noMaze();
    return spellings.get(cell) ?? spellings.set(cell, symbolFor(cell)).get(cell) ?? cell;
  };
  const split = (line: Line): string[] => cellsOf(line, separator).map(spell);
  // A spreadsheet pads a title or a size with empty cells.
  const unpadded = (cells: string[]): string[] =>
    trimEnd(cells).length <= 2 && /\w\w|[2-9]/.test(cells[0]) ? trimEnd(cells) : cells;
  const block = findBlock(
    lines,
    (line) => unpadded(split(line)),
    (symbol) => isNumber(symbol) || /^[#X]$/.test(symbol),
  );
  let rows = block.rows;
  let cells = rows.map(split);

  // Where empty cells are the floor, a line of nothing but separators is a row.
  if (cells.some((row) => /\S +\S/.test(row.map((cell) => cell[0]).join('')))) {
    const [first, last] = [rows[0].number, rows[rows.length - 1].number];
    rows = all.filter(
      ({ number, text, padding }) => number >= first && number <= last && text.length + padding > 0,
    );
    cells = rows.map(split);
  }

  // pandas and spreadsheets number the columns in a first row, and often the rows in a first column.
  const counts = (values: string[]): boolean =>
    values.length > 2 &&
    /^[01]$/.test(values[0]) &&
    values.every((value, i) => +value === +values[0] + i);
  const heads = cells[0].filter((cell) => cell !== BLANK);
  const hasLabels =
    counts(heads) &&
    cells[1]?.length === heads.length + 1 &&
    counts(cells.slice(1).map((row) => row[0]));
  const hasHeads =
    hasLabels ||
    (counts(heads) &&
      rows.length > 2 &&
      cells.slice(1).every((row) => row.every((cell) => !(+cell > 1))));
  if (hasHeads) [rows, cells] = [rows.slice(1), cells.slice(1)];

  // Columns that are empty all the way down are a margin.
  const left = hasLabels
    ? 1
    : Math.min(
        ...cells.map((row) => row.findIndex((cell) => cell !== BLANK)).filter((x) => x >= 0),
      );
  const right = Math.max(...cells.map((row) => trimEnd(row).length));
  const table = new Table(right - left);
  table.hasSeparators = true;
  const usual = Math.min(right, cells[0].length);
  rows.forEach((line, y) => {
    const row = cells[y].slice(left, right);
    if (separator !== '\t' && left + row.length !== usual)
      throw raggedRow(line.number, row.length, usual - left);
    table.add(line.number, row, (x) => columnOf(line, separator, left + x));
  });
  // Measurements, or a long list of positions or edges.
  const fractions = table.entries.filter(
    ({ symbol }) => +symbol % 1 !== 0 && isNumber(symbol) && /\d/.test(symbol),
  );
  const isList = table.width <= 3 && table.height > 2 * table.width && table.entries.length > 5;
  if (isList || fractions.length > 3) throw noMaze();
  const blank = table.entries.find(({ symbol }) => symbol === BLANK);
  if (
    blank &&
    (table.count('0') > 0 ||
      table.entries.filter(({ count }) => count > 2 * blank.count).length > 1)
  )
    throw errorAt(blank.line, blank.column, 'an empty cell. Fill it as wall or floor.');
  if (hasHeads)
    table.notes.push(
      `Read line ${block.rows[0].number}${hasLabels ? ' and the first column' : ''} as the numbers of the columns${hasLabels ? ' and rows' : ''}.`,
    );
  return block.finish(table);
}

function trimEnd(cells: string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell !== BLANK) + 1);
}

function columnOf({ text }: Line, separator: string, index: number): number {
  if (separator === BLANK) return ([...text.matchAll(/\S+/g)][index]?.index ?? 0) + 1;
  return text.split(separator, index).reduce((sum, cell) => sum + cell.length + 1, 1);
}
