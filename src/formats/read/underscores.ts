// A wall drawing in _ and |, where one line holds a row of cells and the walls under them.
import { findBlock } from './block';
import { commonStep, contentOf, drawingTable, LINE, outOfLine } from './drawing';
import { countOf, indentOf, type Source } from './lines';
import type { ReadOptions } from './reading';
import { BLANK, type Table } from './table';

const TOP = /^[\s.,]*_[\s.,_]*$/;

export function readUnderscores(source: Source, options: ReadOptions): Table | undefined {
  // It has a top wall with walled cells under it.
  const all = source.lines;
  const top = all.find(
    ({ text }, i) => TOP.test(text) && /^(?!.*\|\|).*\|/.test(all[i + 1]?.text ?? ''),
  );
  if (!top) return undefined;
  const block = findBlock(
    all,
    ({ text }) => text,
    (symbol) => '_|.,'.includes(symbol),
  );
  const lines = block.rows;
  if (lines.length < 2 || lines[0].number !== top.number) return undefined;
  const indent = Math.min(...lines.slice(1).map(indentOf));
  const cells = lines.slice(1).map(({ text }) => text.slice(indent));
  const span = Math.max(...cells.map((row) => row.length - (row.endsWith('_') ? 0 : 1)));
  // The top wall begins with a space, which is lost when the text is trimmed.
  const { text } = lines[0];
  const isTrimmed = text[0] === '_' && text.length === span - 1;
  const rows = [isTrimmed ? BLANK + text : text.slice(indent), ...cells];
  const pitch = pitchOf(rows, span);
  if (!pitch && options.wall !== undefined) return undefined;
  if (!pitch) throw outOfLine(lines, rows);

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
      table.add(lines[y].number, symbols, columnOf);
  });
  if (hidden) {
    table.notes.push(
      `A mark on line ${hidden} hides whether there is a wall under it, and none was assumed. If there is, draw it and use --start or --goal.`,
    );
  }
  return block.finish(table);
}

/** The widest cell that has every | on its side, and is never only partly underlined. */
function pitchOf(rows: string[], span: number): number | undefined {
  const step = commonStep([
    span,
    ...rows.flatMap((row) => Array.from(row.matchAll(/\|/g), ({ index }) => index)),
  ]);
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
