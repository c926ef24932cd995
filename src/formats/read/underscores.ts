// A wall drawing in _ and |, where one line holds a row of cells and the walls under them.
import type { Layout } from './body';
import { errorAt } from './draft';
import { commonStep, contentOf, drawingTable, drawnWith, LINE } from './drawing';
import { countOf, indentOf, type Line } from './lines';
import { BLANK, type Table } from './table';

const TOP = /^[\s.,]*_[\s.,_]*$/;

/** Whether there is a top wall with walled cells under it. */
export function hasUnderscores(lines: Line[]): boolean {
  const isCells = ({ text }: Line): boolean => /\|/.test(text) && !/\|\|/.test(text);
  return lines.some(({ text }, i) => TOP.test(text) && lines[i + 1] && isCells(lines[i + 1]));
}

export const underscores: Layout = {
  ...drawnWith(/[_|]/g),

  isRow: ({ text }: Line): boolean => /^[\s.,_|*~SsAaPpGgEeBbF]+$/.test(text) && /[_|]/.test(text),

  read(lines: Line[]): Table {
    if (!TOP.test(lines[0].text) || lines.length < 2)
      throw errorAt(
        lines[0].number,
        undefined,
        'this drawing must begin with its top wall, a line of _.',
      );
    const indent = Math.min(...lines.slice(1).map(indentOf));
    const cells = lines.slice(1).map(({ text }) => text.slice(indent));
    const span = Math.max(...cells.map((row) => row.length - (row.endsWith('_') ? 0 : 1)));
    // The top wall begins with a space, which is lost when the text is trimmed.
    const { text } = lines[0];
    const isTrimmed = text[0] === '_' && text.length === span - 1;
    const rows = [isTrimmed ? BLANK + text : text.slice(indent), ...cells];
    const pitch = pitchOf(rows, span);
    if (!pitch) throw misfit(lines, rows, indent);

    const table = drawingTable(span / pitch);
    const columnOf = (x: number): number => indent + (x >> 1) * pitch + (x % 2) + 1;
    let hidden: number | undefined;
    rows.forEach((row, y) => {
      const [upper, lower] = [[], [LINE]] as string[][];
      for (let x = 0; x <= span; x += pitch) {
        upper.push(row[x] === '|' ? LINE : contentOf((row[x] ?? '').replace(/[_,]/, '')));
        if (x === span) break;
        const cell = row.slice(x + 1, x + pitch);
        const isHidden = /^[^\s_]+$/.test(cell) && cell.length === pitch - 1;
        if (isHidden && y < cells.length) hidden ??= lines[y].number;
        upper.push(contentOf(cell.replaceAll('_', '')));
        lower.push(cell.includes('_') || (isHidden && y === cells.length) ? LINE : BLANK, LINE);
      }
      for (const symbols of y > 0 ? [upper, lower] : [lower])
        table.add({ line: lines[y].number, symbols, columnOf });
    });
    if (hidden) {
      table.notes.push(
        `A mark on line ${hidden} hides whether there is a wall under it, and none was assumed. If there is, draw it and use --start or --goal.`,
      );
    }
    return table;
  },
};

function barsIn(rows: string[]): number[] {
  return rows.flatMap((row) => [...row.matchAll(/\|/g)].map(({ index }) => index));
}

/** The widest cell that has every | on its side, and is never only partly underlined. */
function pitchOf(rows: string[], span: number): number | undefined {
  const step = commonStep([span, ...barsIn(rows)]);
  const isWhole = (row: string, pitch: number): boolean => {
    for (let x = 1; x < span; x += pitch) {
      const cell = row.slice(x, x + pitch - 1).padEnd(pitch - 1);
      if (countOf(cell, /_/g) > 0 && /[ .,]/.test(cell)) return false;
    }
    return true;
  };
  return [6, 5, 4, 3, 2].find(
    (pitch) => step % pitch === 0 && rows.every((row) => isWhole(row, pitch)),
  );
}

/** Points at the first line whose walls do not line up with the first row's. */
function misfit(lines: Line[], rows: string[], indent: number): Error {
  const y = Math.max(
    1,
    rows.findIndex((_, i) => i > 0 && commonStep(barsIn(rows.slice(1, i + 1))) === 1),
  );
  return errorAt(
    lines[y].number,
    indent + 1,
    'the walls here are out of line. Give every cell the same width.',
  );
}
