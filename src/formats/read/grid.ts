// A character grid: one character a tile.
import { type MarkedGrid } from '../../maze/maze';
import { WALL, WATER } from '../../maze/terrain';
import type { LineKind } from './body';
import { characterAt, Draft, errorAt, legend, OPEN_TILES, strayAt } from './draft';
import { countOf, indentOf, type Line } from './lines';

const WALLS = ['#', '█', 'Xx', '%'];
const ROW = /^[#█Xx% .*~≈SsAaPpGgEeBb]+$/;
/** A title such as "Page" happens to be all marks. */
const WORD = /^[SAPGEB][sapgeb]{2,}$/;
const SYMBOL = /[#█Xx%.*~≈]/g;
const WALL_SYMBOL = /[#█Xx%]/g;

export const characterGrid: LineKind = {
  isRow: (text: string): boolean => ROW.test(text.trimStart()) && !WORD.test(text),

  isCaption(line: Line, row: Line): boolean {
    const letters = countOf(line.text, /(?![Xx])[\p{L}\p{N}]/gu);
    const mostlyLetters = letters > 0 && letters >= countOf(line.text, SYMBOL);
    const hasWord = /(\p{L})(?!\1)\p{L}\p{L}/u.test(line.text);
    if (Math.abs(line.number - row.number) > 1) return mostlyLetters || hasWord;
    const asWide = line.text.length === row.text.length;
    // Beside an open edge, a line could well be one more row of the maze.
    if (!isBorder(row)) return mostlyLetters && hasWord && !asWide;
    return mostlyLetters && (hasWord || !asWide);
  },

  read(lines: Line[]): MarkedGrid {
    const rows = withFirstIndent(lines);
    const indent = Math.min(...rows.map(indentOf));
    const span = Math.max(...rows.map((row) => row.text.length)) - indent;
    const pitch = isSpacedOut(rows, indent) ? 2 : 1;
    const ys = rowPositions(rows, indent + span);
    const draft = new Draft(Math.ceil(span / pitch), ys[ys.length - 1] + 1);
    const wall = commonestWall(rows);
    const meanings = legend([[wall, WALL], ['≈', WATER], ...OPEN_TILES]);
    const remedy = `Use ${wall[0]} for a wall, a space or . for floor, ~ for mud, S and G for the ends.`;
    rows.forEach(({ text, number }, i) => {
      for (let index = indent; index < text.length; index += pitch) {
        const meaning = meanings.get(text.charCodeAt(index));
        if (meaning === undefined)
          throw strayAt(number, index + 1, characterAt(text, index), remedy);
        draft.set((index - indent) / pitch, ys[i], meaning, number, index + 1);
      }
    });
    return draft.grid();
  },
};

/** Programs often print a space between tiles. Taken for floor, those would breach every wall. */
function isSpacedOut(rows: Line[], indent: number): boolean {
  const isSpaced = ({ text }: Line): boolean => {
    for (let index = indent + 1; index < text.length; index += 2)
      if (text[index] !== ' ') return false;
    return true;
  };
  return (
    rows.length > 1 &&
    rows.every(isSpaced) &&
    rows.some(({ text }) => /([#█Xx%]) \1 \1|\. \./.test(text))
  );
}

/** A row of wall, save for a gap or two. */
function isBorder({ text }: Line): boolean {
  const row = text.trim();
  const walls = countOf(row, WALL_SYMBOL);
  return walls >= 3 && walls >= Math.max(row.length - 2, 0.7 * row.length);
}

/** A maze has one wall character. An X among # walls may mark a path or an exit, so it is a stray. */
function commonestWall(rows: Line[]): string {
  const counts = WALLS.map((wall) => {
    const pattern = new RegExp(`[${wall}]`, 'g');
    return rows.reduce((sum, row) => sum + countOf(row.text, pattern), 0);
  });
  return WALLS[counts.indexOf(Math.max(...counts))];
}

/** Copying indented text often loses the indent of the first line alone. */
function withFirstIndent(rows: Line[]): Line[] {
  const [first, ...rest] = rows;
  const indent = Math.min(...rest.map(indentOf));
  const lostIndent =
    indent > 0 &&
    indentOf(first) === 0 &&
    isBorder(first) &&
    rest.at(-1)?.text.length === indent + first.text.length;
  return lostIndent ? [{ ...first, text: ' '.repeat(indent) + first.text }, ...rest] : rows;
}

/** The y of each row. A blank line between rows is floor, spacing or an error. */
function rowPositions(rows: Line[], fullWidth: number): number[] {
  const gaps = rows.slice(1).map((row, i) => row.number - rows[i].number - 1);
  const doubleSpaced = gaps.length > 1 && gaps.every((gap) => gap === 1);
  const dotted =
    rows.some((row) => row.text.includes('.')) &&
    !rows.some((row) => row.text.trim().includes(' '));
  const walled = rows.every((row) => /^\s*[#█Xx%]/.test(row.text)) || rows.some(isBorder);
  const ys = [0];
  gaps.forEach((gap, i) => {
    const [above, below] = [rows[i], rows[i + 1]];
    const isFloor = !dotted && (below.blankWidth >= fullWidth || (!walled && !doubleSpaced));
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
    ys.push(ys[i] + 1 + (isFloor ? gap : 0));
  });
  return ys;
}
