// Reading has two steps: a layout finds the table of symbols, and `interpret` what they mean.
import { MazeError } from '../../maze/errors';
import { Alphabet, alphabetOf } from './alphabet';
import { readBody, sizeIn, type Body, type Layout } from './body';
import { boxDrawing } from './box';
import { drawing, hasPosts } from './drawing';
import { CharacterGrid } from './grid';
import { readHex } from './hex';
import { readJson } from './json';
import { pageOf, type Page } from './lines';
import { readLiteral } from './literal';
import { Matrix } from './matrix';
import { interpret } from './meaning';
import { readMovingAi } from './movingai';
import { readOwnText } from './own-text';
import { ignoringFlags, type Reading, type ReadOptions } from './reading';
import { spreadsheetOf } from './spreadsheet';
import { withStatedEnds } from './stated-ends';
import { tidy } from './tidy';
import { hasUnderscores, underscores } from './underscores';
import { refuseKnown } from './unread';

/** Reads any kind of maze file that is text, told apart by content. */
export function readMaze(raw: string, options: ReadOptions = {}): Reading {
  refuseKnown(raw);
  const text = tidy(raw);
  const hasFlags = options.wall !== undefined || options.floor !== undefined;
  const own = readJson(text) ?? readOwnText(text, hasFlags);
  if (own) return ignoringFlags(own, options);
  const understand = ({ table, asides }: Body): Reading =>
    withStatedEnds(interpret(table, options), asides, options.rowFirst);
  const list = readLiteral(text, options, () => likeliestLayout(pageOf(text), options).rows >= 3);
  if (list) return understand(list);
  const page = pageOf(text);
  const map = readMovingAi(page.lines);
  if (map) return interpret(map, options);
  return (!hasFlags && readHex(page.lines)) || understand(findBody(page, options));
}

function findBody(page: Page, options: ReadOptions): Body {
  const { layout, rows } = likeliestLayout(page, options);
  if (rows === 0) {
    // No line is a clean row. Lines that come close are read, so that we can say what is wrong.
    const near = page.lines.filter(({ text }) =>
      /[#█X%]{3}|^\s*[#█X%].*[#█X%]$/.test(text.slice(0, 200)),
    );
    if (near.length > 0) interpret(layout.read(near.slice(0, 1)), {});
    throw new MazeError(
      'found no maze in it. Write a grid of # and spaces, a 0/1 matrix or a +--+ drawing.',
    );
  }
  try {
    return readBody(page.lines, layout);
  } catch (error) {
    // Lines that keep to no grid of cells are still a grid of characters, if the user names them.
    const grid = gridOf(page, options);
    if (!layout.hasCells || options.wall === undefined || countRows(page, grid) === 0) throw error;
    return readBody(page.lines, grid);
  }
}

function gridOf(page: Page, options: ReadOptions): Layout {
  return new CharacterGrid(page, alphabetOf(page.lines, options), options.wall !== undefined);
}

function countRows({ lines }: Page, layout: Layout): number {
  // A line that may state the size, or has only marks, is weak evidence.
  const weightOf = (text: string): number =>
    /^[SG\s]+$/.test(text) || (/\s/.test(text.trim()) && sizeIn(text)) ? 0.4 : 1;
  return lines.reduce((sum, line) => sum + (layout.isRow(line) ? weightOf(line.text) : 0), 0);
}

/** The layout that the most lines are rows of. Of equals, the first is taken. */
function likeliestLayout(page: Page, options: ReadOptions): { layout: Layout; rows: number } {
  const { lines } = page;
  const best = (layouts: Layout[]): { layout: Layout; rows: number } => {
    const counts = layouts.map((layout) => countRows(page, layout));
    const rows = Math.max(...counts);
    return { layout: layouts[counts.indexOf(rows)], rows };
  };
  const values = spreadsheetOf(lines) ?? new Matrix(lines, options);
  // Any drawing would pass for a grid of unusual characters, so it meets only the plain grid.
  const first = best([
    new CharacterGrid(page, new Alphabet(), false),
    ...(hasPosts(lines) ? [drawing] : []),
    ...(hasUnderscores(lines) ? [underscores] : []),
    boxDrawing,
    values,
  ]);
  return first.layout.hasCells ? first : best([gridOf(page, options), values]);
}
