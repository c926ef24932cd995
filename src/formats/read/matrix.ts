// A 0/1 matrix with a row to a line: CSV, TSV, spaced or packed.
import { MAX_SIDE, type MarkedGrid } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import { sizeIn, type LineKind } from './body';
import { CELL_REMEDY, cellMeaning, raggedProblem } from './cells';
import { Draft, errorAt, strayAt, tooLarge } from './draft';
import { countOf, type Line } from './lines';

interface Cell {
  value: string;
  index: number;
}

const VALUE = /[^\s,;|"'[\](){}]+/g;
/** The line under a Markdown table's headings. */
const TABLE_RULE = /^\|[-:| ]+$/;
const PACKED = /^#?[01*][\d*a-z]+$|^[sge][01*sge]*[01*][01*sge]*$/i;

/** A lone run of digits is a value a character. */
function valuesIn(text: string, limit: number): Cell[] {
  const cells: Cell[] = [];
  for (const match of text.matchAll(VALUE)) {
    if (cells.push({ value: match[0], index: match.index }) >= limit) break;
  }
  if (cells.length !== 1 || !PACKED.test(cells[0].value.slice(0, 64))) return cells;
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
    countBits(valuesIn(text, 64)) > 1 &&
    areMostlyValues(valuesIn(text, 64));
  return valuesIn(isRowAfterAll ? text : code, limit);
}

function areMostlyValues(cells: Cell[]): boolean {
  const known = cells.filter(({ value }) => cellMeaning(value) !== undefined);
  return countBits(cells) > 0 && 2 * known.length > cells.length;
}

function countBits(cells: Cell[]): number {
  return cells.filter(({ value }) => [FLOOR, WALL].includes(cellMeaning(value) ?? -1)).length;
}

/** Whether a line of numbers states the size, and is not just a row like the next. */
function isSizeLine(line: Line, next: Line): boolean {
  if (!sizeIn(line.text)) return false;
  const cells = cellsOf(line.text);
  return cells.length !== cellsOf(next.text).length || countBits(cells) < cells.length;
}

export const matrix: LineKind = {
  isSizeLine,

  isRow: (text: string): boolean => areMostlyValues(cellsOf(text, 64)),

  isCaption(line: Line, row: Line): boolean {
    const cells = cellsOf(line.text);
    if (cells.length === 0) return true;
    if (!/\p{L}/u.test(line.text) || /^\s*[01][,;\t]/.test(line.text)) return false;
    const columns = cellsOf(row.text).length;
    if (cells.length === 1) {
      // One word is a title, unless it could be a packed row gone wrong.
      const { value } = cells[0];
      return (
        2 * countOf(value, /[01]/g) < columns &&
        (value.length !== columns || new Set(value).size > 2)
      );
    }
    const distinct = new Set(cells.map(({ value }) => value)).size;
    // As many words as columns are headings, but only above the rows and if all differ.
    if (cells.length === columns)
      return line.number < row.number && distinct === columns && countBits(cells) === 0;
    return distinct > 1;
  },

  read(lines: Line[]): MarkedGrid {
    const rows = lines.filter((line) => cellsOf(line.text, 1).length > 0);
    const firstCells = cellsOf(rows[0].text);
    const draft = new Draft(firstCells.length, rows.length);
    const margin = emptyCellsBefore(rows[0], firstCells);
    rows.forEach((row, y) => {
      const cells = cellsOf(row.text);
      if (cells.length > MAX_SIDE) throw tooLarge('wide');
      cells.forEach(({ value, index }, x) => {
        const meaning = cellMeaning(value);
        if (meaning === undefined) throw strayAt(row.number, index + 1, value, CELL_REMEDY);
        if (x < firstCells.length) draft.set(x, y, meaning, row.number, index + 1);
      });
      checkSeparators(row, cells);
      const ownMargin = emptyCellsBefore(row, cells);
      if (ownMargin !== margin)
        throw errorAt(
          (ownMargin > margin ? row : rows[0]).number,
          1,
          `an empty cell. ${CELL_REMEDY}`,
        );
      if (cells.length !== firstCells.length) {
        throw errorAt(row.number, undefined, raggedProblem(cells.length, firstCells.length));
      }
    });
    return draft.grid();
  },
};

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
