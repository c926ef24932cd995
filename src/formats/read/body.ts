// Finds the rows of a maze among the titles, fences and other lines round them.
import { plural } from '../../maze/plural';
import { errorAt } from './draft';
import type { Line } from './lines';
import { endLinesIn } from './stated-ends';
import type { Table } from './table';

/** A way to lay out a maze with a row to a line, as it applies to one file. */
export interface Layout {
  /** Whether a line is plainly a row. */
  isRow(line: Line): boolean;
  /** Whether a line above or below the rows is plainly not one of them. `row` is the nearest. */
  isCaption(line: Line, row: Line): boolean;
  /** Whether a line has as many tiles as the rows, so that it could be one. */
  fits?(line: Line): boolean;
  /** Where rows can look like a size line: whether this first row is one. */
  isSizeLine?(line: Line, rowsBelow: number): boolean;
  read(rows: Line[]): Table;
  /** The size may be stated in cells rather than tiles. */
  hasCells?: boolean;
}

/** A table, and the lines that are not part of it. */
export interface Body {
  table: Table;
  asides: Line[];
}

const FENCE = /^\s*(```|''')|^[^"]*"""|^\s*[[\]{}()]+[;,]?$/;
const TILDE_FENCE = /^~~~[a-z]*$/;
const UNDERLINE = /^\s*(-{3,}|={3,})$/;
const SIZE = /^"?([1-9]\d{0,8})"?(?:[\s,;x×]{1,9}"?([1-9]\d{0,8})"?)?[\s,;]*$/i;

export function sizeIn(text: string): number[] | undefined {
  return SIZE.exec(text.trim())?.slice(1).filter(Boolean).map(Number);
}

export function isDecoration({ text }: Line): boolean {
  return FENCE.test(text) || UNDERLINE.test(text);
}

/** A line in doubt counts as a row, so a damaged row gets an error and is never dropped. */
export function readBody(all: Line[], layout: Layout): Body {
  const endLines = new Set(endLinesIn(all, (line) => layout.fits?.(line) ?? false));
  const withoutEnds = withoutTildeFence(all.filter((line) => !endLines.has(line)));
  const lines = withoutEnds.some((line) => layout.isRow(line)) ? withoutEnds : all;
  let first = lines.findIndex((line) => layout.isRow(line));
  let last = lines.findLastIndex((line) => layout.isRow(line));
  for (let sizes = 0; sizes < 2 && first < last; sizes++)
    if (layout.isSizeLine?.(lines[first], last - first)) first++;
  const [top, bottom] = [lines[first], lines[last]];

  const isAside = (index: number, row: Line): boolean => {
    const { text } = lines[index];
    // A line of dashes as wide as the maze may be its border, unless it underlines a title.
    const underlines = index > 0 && index < first;
    if (UNDERLINE.test(text)) return underlines || text.length !== row.text.length;
    return FENCE.test(text) || layout.isCaption(lines[index], row);
  };
  const doubtful = lines
    .slice(0, first)
    .findIndex((line, i) => !sizeIn(line.text) && !isAside(i, top));
  last = lines.findLastIndex((_, index) => index <= last || !isAside(index, bottom));
  if (doubtful >= 0) first = doubtful;

  const isInside = ({ number }: Line): boolean =>
    number >= lines[first].number && number <= lines[last].number;
  const table = layout.read(all.filter(isInside));
  const sizes = lines.slice(0, first).filter((line) => sizeIn(line.text));
  for (const line of sizes) checkSize(line, table, layout.hasCells ?? false);
  const asides = all.filter((line) => !isInside(line));
  for (const line of asides) {
    const isBeside = [lines[first].number - 1, lines[last].number + 1].includes(line.number);
    if (!isBeside || isDecoration(line) || endLines.has(line) || !layout.fits?.(line)) continue;
    const role = sizes.includes(line) ? 'its size' : 'a caption';
    table.notes.push(
      `Read line ${line.number} as ${role}, though it is as wide as a row of the maze.`,
    );
  }
  return { table, asides: asides.filter((line) => !sizes.includes(line)) };
}

/** A `~~~` fence looks like a row of mud, so it counts only as a pair round wider rows. */
function withoutTildeFence(lines: Line[]): Line[] {
  const fences = lines.filter((line) => TILDE_FENCE.test(line.text));
  const inside = lines.slice(lines.indexOf(fences[0]) + 1, lines.indexOf(fences[1]));
  const isPair =
    fences.length === 2 &&
    inside.length > 1 &&
    /^\s*(\S)\1{3}|^\s*[01][,; \t]/.test(inside[0].text);
  return isPair
    ? lines.map((line) => (fences.includes(line) ? { ...line, text: '```' } : line))
    : lines;
}

function checkSize(line: Line, { width, height }: Table, hasCells: boolean): void {
  const stated = sizeIn(line.text) ?? [];
  const sizes = [[height, width], ...(hasCells ? [[(height - 1) / 2, (width - 1) / 2]] : [])];
  const agrees = (size: number[]): boolean => stated.every((number, i) => number === size[i]);
  if (sizes.some((size) => agrees(size) || agrees(size.toReversed()))) return;
  const actual = `${plural(height, 'row')} of ${plural(width, 'tile')}`;
  throw errorAt(
    line.number,
    undefined,
    `this line gives the size as ${stated.join(' by ')}, but the maze below has ${actual}. Correct one of them.`,
  );
}
