// Where blanks are floor, a blank line in or beside a character grid may be one of its rows.
import { MAX_SIDE } from '../../maze/maze';
import type { Alphabet } from './alphabet';
import { errorAt, tooLarge } from './draft';
import { indentOf, widthOf, type Line, type Page } from './lines';

interface Block {
  rows: Line[];
  /** The length of the longest row, indent included. */
  end: number;
  /** Whether any tile is a blank. */
  hasBlanks: boolean;
}

/** The rows with the blank ones put in. What was in doubt is added to `notes`. */
export function withBlankRows(
  block: Block,
  page: Page,
  alphabet: Alphabet,
  notes: string[],
): Line[] {
  const { rows } = block;
  const [above, below] = [-1, 1].map((step) => countAtEdge(block, step, page, alphabet, notes));
  const after = [...countsBetween(block, page, alphabet), below];
  if (after.reduce((sum, count) => sum + count, above) > MAX_SIDE) throw tooLarge('tall');
  const blanksFrom = (first: number, length: number): Line[] =>
    Array.from({ length }, (_, i) => ({
      number: first + i,
      text: '',
      padding: page.blanks.get(first + i) ?? 0,
    }));
  return [
    ...blanksFrom(rows[0].number - above, above),
    ...rows.flatMap((row, i) => [row, ...blanksFrom(row.number + 1, after[i])]),
  ];
}

/** At an open edge, lines of spaces that are as wide as the maze are rows. */
function countAtEdge(
  { rows, end, hasBlanks }: Block,
  step: number,
  { blanks }: Page,
  alphabet: Alphabet,
  notes: string[],
): number {
  const row = rows[step < 0 ? 0 : rows.length - 1];
  const spaces = (distance: number): number => blanks.get(row.number + step * distance) ?? 0;
  const isClosed = [row.text, row.text.replace(/(?<=\S) (?=\S)/g, '')].some((text) =>
    alphabet.isBorder(text),
  );
  if (!hasBlanks || isClosed || spaces(1) <= Math.min(...rows.map(indentOf))) return 0;
  let count = 0;
  while ([end, Math.max(end, widthOf(row) + row.padding)].includes(spaces(count + 1))) count++;
  const role =
    count > 0
      ? 'a row of floor. If it is none, delete it'
      : 'no row. If it is one, write it as dots';
  notes.push(`Read line ${row.number + step}, which holds only spaces, as ${role}.`);
  return count;
}

/** How many rows follow each row but the last. A blank line there is floor, spacing or an error. */
function countsBetween(
  { rows, end, hasBlanks }: Block,
  { blanks }: Page,
  alphabet: Alphabet,
): number[] {
  const gaps = rows.slice(1).map((row, i) => Math.max(0, row.number - rows[i].number - 1));
  if (gaps.every((gap) => gap === 0)) return gaps;
  const isBorder = ({ text }: Line): boolean => alphabet.isBorder(text);
  const doubleSpaced = gaps.length > 1 && gaps.every((gap) => gap === 1);
  const hasInnerBlanks = hasBlanks && rows.some(({ text }) => text.trim().includes(' '));
  const dotted = !hasInnerBlanks && rows.some(({ text }) => text.search(alphabet.floor) >= 0);
  const walled =
    rows.every(({ text }) => text.trim().search(alphabet.wall) === 0) || rows.some(isBorder);
  return gaps.map((gap, i) => {
    const [above, below] = [rows[i], rows[i + 1]];
    const isFull = (blanks.get(above.number + 1) ?? 0) >= end;
    const isFloor = !dotted && (isFull || (!walled && !doubleSpaced));
    const isSpacing = doubleSpaced
      ? walled || dotted
      : dotted && !(isBorder(above) && isBorder(below));
    if (gap > 0 && !isFloor && !isSpacing) {
      throw errorAt(
        above.number + 1,
        undefined,
        'a blank line splits the maze. Keep one maze to a file, and write an open row as dots.',
      );
    }
    return isFloor ? gap : 0;
  });
}
