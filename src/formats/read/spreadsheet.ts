// Letters, signs or words in the cells of a CSV or TSV file. An empty cell may be the floor.
import { MAX_SIDE } from '../../maze/maze';
import type { Layout } from './body';
import { isBit, isNumber, raggedProblem, symbolFor } from './cells';
import { errorAt, tooLarge } from './draft';
import { charactersOf, type Line } from './lines';
import { BLANK, commonest, Table, tally } from './table';
import { PLAIN_MARKS } from './vocabulary';

const SAMPLE = 64;

function cellsOf(text: string, separator: string, limit: number = MAX_SIDE + 2): string[] {
  return text
    .replace(/^\s*[[({](.*)[\])}],?$/, '$1')
    .split(separator, limit)
    .map(
      (cell) =>
        symbolFor(
          cell
            .trim()
            .replace(/^(["'])(.*)\1$/, '$2')
            .trim(),
        ) || BLANK,
    );
}

/** Returns undefined unless the lines have cells that a matrix of numbers would not. */
export function spreadsheetOf(lines: Line[]): Layout | undefined {
  const sample = lines.slice(0, SAMPLE).map(({ text }) => text.slice(0, 16 * SAMPLE));
  const separator = commonest(sample.flatMap((text) => text.trim().match(/[,;\t]/g) ?? []));
  if (!separator) return undefined;
  const rows = sample
    .filter((text) => text.trim().includes(separator))
    .map((text) => cellsOf(text, separator).slice(0, SAMPLE));
  const isSymbol = (cell: string): boolean =>
    charactersOf(cell).length === 1 || /^(\p{L}+|-?\d+)$/u.test(cell);
  // A symbol of the maze comes back in row after row, which a word of a caption does not.
  const bulk = tally(rows.flatMap((cells) => [...new Set(cells)]))
    .filter(([cell, count]) => count > 1 && cell !== BLANK && isSymbol(cell))
    .map(([cell]) => cell);
  const tiles = bulk.filter((cell) => !PLAIN_MARKS.includes(cell));
  const hasGaps = rows.some((cells) => /\S +\S/.test(cells.map((cell) => cell[0]).join('')));
  const isMatrix = tiles.every((cell) => isBit(cell) || isNumber(cell) || cell === 'inf');
  const isWallOnly =
    tiles.length === 1 && tiles[0] !== '0' && hasGaps && !rows.flat().includes('0');
  return isMatrix && !isWallOnly ? undefined : spreadsheet(lines, separator, bulk);
}

function spreadsheet(lines: Line[], separator: string, bulk: string[]): Layout {
  const filledIn = ({ text }: Line): string[] =>
    cellsOf(text, separator, SAMPLE).filter((cell) => cell !== BLANK);
  const isTile = (cell: string): boolean =>
    bulk.includes(cell) || isNumber(cell) || PLAIN_MARKS.includes(cell);
  const isRow = (line: Line): boolean =>
    line.text.includes(separator) &&
    2 * filledIn(line).filter(isTile).length > filledIn(line).length;
  // The tabs at the end of a line have been trimmed with its spaces.
  const rowOf = ({ text, padding }: Line): string[] =>
    cellsOf(separator === '\t' ? text + '\t'.repeat(Math.min(padding, MAX_SIDE)) : text, separator);
  const columns = commonest(
    lines
      .filter(isRow)
      .slice(0, SAMPLE)
      .map((line) => rowOf(line).length),
  );
  return {
    isRow,
    fits: (line) => filledIn(line).length !== 1 && rowOf(line).length === columns,

    isCaption(line: Line): boolean {
      const cells = filledIn(line);
      const areHeadings = cells.length > 2 && new Set(cells).size === cells.length;
      return (
        areHeadings || cells.length === 0 || cells.some((cell) => cell.length > 2 && !isTile(cell))
      );
    },

    read(rows: Line[]): Table {
      const [first] = rows;
      const usual = rowOf(first).length;
      let [left, right] = [Infinity, 0];
      for (const row of rows) {
        const cells = rowOf(row);
        if (cells.length > MAX_SIDE + 1) throw tooLarge('wide');
        if (cells.length !== usual && separator !== '\t' && filledIn(row).length > 0)
          throw errorAt(row.number, undefined, raggedProblem(cells.length, usual));
        const end = cells.findLastIndex((cell) => cell !== BLANK) + 1;
        if (end > 0)
          left = Math.min(
            left,
            cells.findIndex((cell) => cell !== BLANK),
          );
        right = Math.max(right, end);
      }
      const hasFloor = bulk.filter((cell) => !/^[*~SG]$/.test(cell)).length > 1;
      const table = new Table(right - left);
      rows.forEach((row, y) => {
        if (filledIn(row).length === 0 && hasFloor) return;
        // A row of nothing but tabs is among the blank lines.
        const skipped =
          y > 0 && separator === '\t' && !hasFloor ? row.number - rows[y - 1].number - 1 : 0;
        for (let line = row.number - skipped; line < row.number; line++)
          table.add({ line, symbols: [], columnOf: () => undefined });
        const columnOf = (x: number): number =>
          row.text.split(separator, left + x).reduce((sum, cell) => sum + cell.length + 1, 1);
        table.add({ line: row.number, symbols: rowOf(row).slice(left, right), columnOf });
      });
      const blank = table.entries.find(({ symbol }) => symbol === BLANK);
      if (blank && table.entries.filter(({ count }) => count > 2 * blank.count).length > 1)
        throw errorAt(
          blank.first.line,
          blank.first.column,
          'an empty cell. Fill it as wall or floor.',
        );
      return table;
    },
  };
}
