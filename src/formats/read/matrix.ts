// A matrix of numbers with a row to a line: CSV, TSV, spaced or packed.
import { MAX_SIDE } from '../../maze/maze';
import { sizeIn, type Layout } from './body';
import { CELL_REMEDY, checkedSymbol, isBit, isNumber, raggedProblem, symbolFor } from './cells';
import { errorAt, tooLarge } from './draft';
import { countOf, type Line } from './lines';
import type { ReadOptions } from './reading';
import { commonest, Table } from './table';

interface Cell {
  value: string;
  index: number;
}

const VALUE = /[^\s,;|"'[\](){}]+/g;
/** The line under a Markdown table's headings. */
const TABLE_RULE = /^\|[-:| ]+$/;
const PACKED = /^#?[01*][\d*a-z]+$|^#?[\dsgepabf*]*[\d*][\dsgepabf*]*$/i;
/** Enough values to tell what a line is, and enough lines to tell what a file is. */
const SAMPLE = 64;

/** A lone run of digits is a value a character. */
function valuesIn(text: string, limit: number): Cell[] {
  const cells: Cell[] = [];
  for (const match of text.matchAll(VALUE)) {
    if (cells.push({ value: match[0], index: match.index }) >= limit) break;
  }
  if (cells.length !== 1 || !PACKED.test(cells[0].value.slice(0, SAMPLE))) return cells;
  const [{ value, index }] = cells;
  return [...value.slice(0, limit)].map((character, i) => ({ value: character, index: index + i }));
}

/** The values of a line, up to any comment. */
function cellsOf(text: string, limit: number = MAX_SIDE + 1): Cell[] {
  if (TABLE_RULE.test(text)) return [];
  const [code] = text.split(/#|\/\//, 1);
  // A row that begins with a spreadsheet's #N/A or #REF! is damaged, not commented out.
  const isRowAfterAll =
    /^[\s",;]*$/.test(code) &&
    (/^[\s",;]*#(\d+$|[A-Z/0]*[!?]?"?[,;\t]"?\d)/.test(text) ||
      (count(valuesIn(text, SAMPLE), isBit) > 1 && areMostly(valuesIn(text, SAMPLE), isBit)));
  return valuesIn(isRowAfterAll ? text : code, limit);
}

function count(cells: Cell[], test: (symbol: string) => boolean): number {
  return cells.filter(({ value }) => test(symbolFor(value))).length;
}

const isMark = (symbol: string): boolean => /^[sge]$/i.test(symbol);

function areMostly(cells: Cell[], isValue: (symbol: string) => boolean): boolean {
  const values = count(cells, isValue);
  return values > 0 && 2 * (values + count(cells, isMark)) > cells.length;
}

export class Matrix implements Layout {
  private readonly columns: number | undefined;
  /** In a matrix of 0 and 1, a line of other numbers is no row, but a size or a position. */
  private readonly isValue: (symbol: string) => boolean;

  constructor(
    private readonly lines: Line[],
    private readonly options: ReadOptions,
  ) {
    const isAny = (symbol: string): boolean =>
      isBit(symbol) || isNumber(symbol) || symbol === 'inf';
    const rows = lines
      .slice(0, SAMPLE)
      .map(({ text }) => cellsOf(text))
      .filter((cells) => areMostly(cells.slice(0, SAMPLE), isAny));
    // Of two widths that are as common, the greater is the rows' and the other a size or an end.
    this.columns = commonest(rows.map((cells) => cells.length).sort((a, b) => b - a));
    const cells = rows
      .filter((row) => row.length === this.columns)
      .flatMap((row) => row.slice(0, SAMPLE));
    const others = count(cells, (symbol) => isAny(symbol) && !isBit(symbol));
    const zeros = count(cells, (symbol) => symbol === '0');
    const hasCosts = others > Math.min(zeros, cells.length / 3);
    this.isValue = hasCosts && rows.length > 1 ? isAny : isBit;
  }

  isRow({ text }: Line): boolean {
    return areMostly(cellsOf(text, SAMPLE), this.isValue);
  }

  fits({ text }: Line): boolean {
    return cellsOf(text).length === this.columns;
  }

  isSizeLine(line: Line, rowsBelow: number): boolean {
    const size = sizeIn(line.text);
    if (!size || !this.fits(line)) return size !== undefined;
    const cells = cellsOf(line.text);
    const agrees =
      size.length === 1
        ? [rowsBelow, rowsBelow - 1].includes(size[0])
        : size[0] * size[1] === 2 * rowsBelow && size.includes(2);
    return agrees && count(cells, isBit) < cells.length;
  }

  isCaption(line: Line, row: Line): boolean {
    const cells = cellsOf(line.text);
    if (cells.length === 0) return true;
    if (!/[\p{L}\ufffd]/u.test(line.text) || /^\s*[01][,;\t]/.test(line.text)) return false;
    const columns = cellsOf(row.text).length;
    if (cells.length === 1) {
      // One word is a title, unless it could be a packed row gone wrong.
      const { value } = cells[0];
      return (
        2 * countOf(value, /[01]/g) < columns &&
        (value.length !== columns || new Set(value).size > 2)
      );
    }
    const hasWord = cells.some(({ value }) => value.length > 1 && !isNumber(value));
    if (!hasWord && count(cells, isNumber) + count(cells, isMark) > cells.length / 2) return false;
    const distinct = new Set(cells.map(({ value }) => value)).size;
    // As many words as columns are headings, but only above the rows and if all differ.
    if (cells.length === columns)
      return line.number < row.number && distinct === columns && count(cells, isBit) === 0;
    return distinct > 1;
  }

  read(lines: Line[]): Table {
    const all = lines.filter((line) => cellsOf(line.text, 1).length > 0);
    const { heading, labels } = this.numberingOf(all);
    const rows = all.slice(heading);
    const firstCells = cellsOf(rows[0].text);
    const table = new Table(firstCells.length - labels);
    const margin = emptyCellsBefore(rows[0], firstCells);
    for (const row of rows) {
      const cells = cellsOf(row.text);
      if (cells.length > MAX_SIDE) throw tooLarge('wide');
      const symbols = cells.map(({ value, index }) =>
        value.length === 1 && value !== '#'
          ? value
          : checkedSymbol(value, this.options, () => [row.number, index + 1]),
      );
      checkSeparators(row, cells);
      const ownMargin = emptyCellsBefore(row, cells);
      if (ownMargin !== margin)
        throw errorAt(
          (ownMargin > margin ? row : rows[0]).number,
          1,
          `an empty cell. ${CELL_REMEDY}`,
        );
      if (cells.length !== firstCells.length)
        throw errorAt(row.number, undefined, raggedProblem(cells.length, firstCells.length));
      table.add({
        line: row.number,
        symbols: symbols.slice(labels),
        columnOf: columnsIn(row, labels),
      });
    }
    const hidden = this.lines.find(
      ({ text }) => /^\s*#[\s\d#]+$/.test(text) && valuesIn(text, MAX_SIDE).length === table.width,
    );
    if (hidden)
      table.notes.push(`Read line ${hidden.number} as a comment, though it is as wide as a row.`);
    if (heading > 0) {
      const sides =
        labels > 0
          ? 'and the first column as the numbers of the columns and rows'
          : 'as the numbers of the columns';
      table.notes.push(`Read line ${all[0].number} ${sides}.`);
    }
    return table;
  }

  /** pandas and spreadsheets number the columns in a first row, and often the rows in a first column. */
  private numberingOf([top, ...rows]: Line[]): { heading: number; labels: number } {
    const counts = (values: string[]): boolean =>
      /^[01]$/.test(values[0]) &&
      values.every((value, i) => Number(value) === Number(values[0]) + i);
    const heads = cellsOf(top.text).map(({ value }) => value);
    if (heads.length < 3 || rows.length < 2 || !counts(heads)) return { heading: 0, labels: 0 };
    const hasLabels =
      cellsOf(rows[0].text).length === heads.length + 1 &&
      counts(rows.map(({ text }) => cellsOf(text, 2)[0].value));
    const hasBitsBelow =
      rows.some(({ text }) => /\b0\b/.test(text)) &&
      rows.every(({ text }) => areMostly(cellsOf(text, SAMPLE), isBit));
    return { heading: Number(hasLabels || hasBitsBelow), labels: Number(hasLabels) };
  }
}

/** Finds a value's column anew, since a large matrix has too many to keep. */
function columnsIn({ text }: Line, labels: number): (x: number) => number {
  let columns: Int32Array | undefined;
  return (x) => (columns ??= Int32Array.from(cellsOf(text), ({ index }) => index + 1))[x + labels];
}

function emptyCellsBefore({ text }: Line, cells: Cell[]): number {
  return countOf(text.slice(0, cells[0].index), /\S\t/.test(text) ? /\t/g : /[,;]/g);
}

/** Mixed separators may be decimal commas, or several rows on one line: we do not guess. */
function checkSeparators({ text, number }: Line, cells: Cell[]): void {
  let usual: string | undefined;
  let previous: string | undefined;
  for (let x = 1; x < cells.length; x++) {
    const from = cells[x - 1].index + cells[x - 1].value.length;
    const gap = text.slice(from, cells[x].index);
    if (gap === previous) continue;
    const separator = gap.replace(/[\s"']/g, '');
    if (/^[,;|]{2,}$/.test(separator) || (separator === '' && /\t.*\t/.test(gap))) {
      throw errorAt(number, from + 2, `an empty cell. ${CELL_REMEDY}`);
    }
    if (separator.length > 1 || separator !== (usual ??= separator)) {
      throw errorAt(
        number,
        from + 1,
        'the separator changes here. Write one row to a line, with one kind of separator and no decimals.',
      );
    }
    previous = gap;
  }
}
