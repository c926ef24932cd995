// Rows of values between separators: CSV, TSV, a Markdown table, or numbers between spaces.
import { MAX_SIDE } from '../../maze/maze';
import { findBlock, isProse, rowOf, SAMPLE, type Block } from './block';
import { errorAt, tooLarge } from './errors';
import type { Line, Source } from './lines';
import { tableOf } from './rows';
import { BLANK, type Table } from './table';

const NUMBER = /^[+-]?(0|[1-9]\d*)([.,]\d*)?(e[+-]?\d+)?$/i;
const REMARK = /(^|\s)(#\s+\p{L}{2}|#\p{Ll}{2}|\/\/).*/u;
const USUAL = /^(-?\d[\d.]*|inf|true|false|#|X)$/;

/** Each with the sign that a line has it. Spaces count only between numbers: they may be tiles. */
const SEPARATORS: [separator: string | RegExp, sign: RegExp][] = [
  ['\t', /\t/],
  [';', /;/],
  [',', /,/],
  ['|', /\| ?\d/],
  [/\s+/, /(\d|true|false) +(-?\d|true|false)/i],
];

/** One spelling for each value, without quotes. Spreadsheets and NumPy write 1 as 1.0 or 1.0e+00. */
export function symbolFor(cell: string): string {
  const trimmed = cell.trim();
  const value = /^(["']).*\1$/.test(trimmed) ? trimmed.slice(1, -1).trim() : trimmed;
  if (value.length <= 1) return value || BLANK;
  if (NUMBER.test(value)) return String(Number(value.replace(',', '.')));
  if (/^(\w+\.)?inf(inity)?$/i.test(value)) return 'inf';
  return /^\p{L}+$/u.test(value) ? value.toLowerCase() : value;
}

export function readValues({ lines }: Source): Table | undefined {
  const separator = separatorOf(lines);
  if (!separator) return undefined;
  if (lines.filter(({ text }) => /[^\s,;]/.test(text)).length > MAX_SIDE + SAMPLE)
    throw tooLarge('tall');
  const code = lines.filter(({ text }) => REMARK.exec(text.trimStart())?.index !== 0);
  const block = findBlock(code, (text) => cellsOf(text, separator), USUAL);
  const table = tableOf(withoutIndex(block), true);
  table.hasSeparators = true;
  // Empty cells are the floor, unless two other values are the wall and the floor.
  const blank = table.entries.find(({ symbol }) => symbol === BLANK);
  if (blank && (table.count('0') > 0 || table.count(table.unknown[1]) > 2 * blank.count))
    throw errorAt(blank.line, 'an empty cell. Fill it as wall or floor.', blank.x + 1);
  return table;
}

/** The separator that most lines have. */
function separatorOf(lines: Line[]): string | RegExp | undefined {
  const texts = lines
    .slice(0, SAMPLE)
    .filter((line) => !isProse(line) || /([,;\t]).+\1.+\1/.test(line.text))
    .map(({ text }) => text.slice(0, SAMPLE).replace(REMARK, '').trim());
  // A wall that is drawn in one digit has spaces for floor.
  if (texts.some((text) => /^(\d)\1{3}[\d ]*$/.test(text))) return undefined;
  // A short line may be a size or a position, and counts for less.
  const weightOf = (some: string[]): number => some.map((text) => text.slice(0, 8)).join('').length;
  const weights = SEPARATORS.map(([, sign]) => weightOf(texts.filter((text) => sign.test(text))));
  const most = Math.max(...weights);
  return most > 0 && 2 * most >= weightOf(texts) ? SEPARATORS[weights.indexOf(most)][0] : undefined;
}

/** A line's cells, without the brackets round them or a remark beside them. */
function cellsOf(text: string, separator: string | RegExp): string[] {
  const code = text.replace(REMARK, '').replace(/^\s*[[({](.*)[\])}],?\s*$/, '$1');
  const cells = (typeof separator === 'string' ? code : code.trim()).split(separator, MAX_SIDE + 3);
  return cells.map(symbolFor);
}

/** pandas and spreadsheets number the columns in a first row, and often the rows in a first column. */
function withoutIndex(block: Block): Block {
  const [head, ...rest] = block.rows;
  const counts = (cells: string[]): boolean =>
    cells.length > 2 && +cells[0] <= 1 && cells.every((cell, i) => +cell === +cells[0] + i);
  if (rest.length < 2 || !counts([...head.cells.slice(head.left, head.right)])) return block;
  const hasLabels = counts(rest.map(({ cells }) => cells[0]));
  const rows = hasLabels ? rest.map((row) => rowOf(row, [BLANK, ...row.cells.slice(1)])) : rest;
  // Above other numbers, these may be costs as well.
  const mayBeCosts = rows.some(({ cells }) => [...cells].some((cell) => +cell > 1));
  if (mayBeCosts && head.right - head.left === rest[0].right) return block;
  const note = `Read line ${head.number} as the numbers of the columns${hasLabels ? ', and the first column as those of the rows' : ''}.`;
  return { ...block, rows, notes: [...block.notes, note] };
}
