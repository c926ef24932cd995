import { plural } from '../../maze/plural';
import type { MarkedGrid } from '../../maze/maze';
import { errorAt } from './draft';
import type { Line } from './lines';

/** A kind of file with one row of the maze to a line. */
export interface LineKind {
  /** Whether a line is plainly a row of this kind. */
  isRow(text: string): boolean;
  /** Whether a line above or below the rows is plainly not one of them. `row` is the nearest. */
  isCaption(line: Line, row: Line): boolean;
  /** For a kind whose rows can look like a size line: whether this first row is one. */
  isSizeLine?(line: Line, next: Line): boolean;
  read(rows: Line[]): MarkedGrid;
  /** The size may be stated in cells rather than tiles. */
  hasCells?: boolean;
}

const FENCE = /^\s*(```|''')|^[^"]*"""|^\s*[[\]{}()]+[;,]?$/;
const TILDE_FENCE = /^~~~[a-z]*$/;
const UNDERLINE = /^\s*(-{3,}|={3,})$/;
const SIZE = /^"?([1-9]\d{0,8})"?(?:[\s,;x×]{1,9}"?([1-9]\d{0,8})"?)?[\s,;]*$/i;

export function sizeIn(text: string): number[] | undefined {
  return SIZE.exec(text.trim())?.slice(1).filter(Boolean).map(Number);
}

/**
 * Reads the rows between any titles, fences and size lines. A line in doubt counts as a row, so a
 * damaged row gets an error and is never dropped.
 */
export function readBody(all: Line[], kind: LineKind): MarkedGrid {
  const lines = withoutTildeFence(all);
  const isRow = (line: Line): boolean => kind.isRow(line.text);
  let first = lines.findIndex(isRow);
  let last = lines.findLastIndex(isRow);
  for (
    let skipped = 0;
    skipped < 2 && first < last && kind.isSizeLine?.(lines[first], lines[first + 1]);
    skipped++
  )
    first++;
  const [top, bottom] = [lines[first], lines[last]];

  const isAside = (index: number, row: Line): boolean => {
    const { text } = lines[index];
    // A line of dashes as wide as the maze may be its border, unless it underlines a title.
    const underlines = index > 0 && index < first;
    if (UNDERLINE.test(text)) return underlines || text.length !== row.text.length;
    return FENCE.test(text) || kind.isCaption(lines[index], row);
  };
  const above = lines.slice(0, first);
  const sizes = above.filter((line) => sizeIn(line.text));
  const doubtfulAbove = above.findIndex(
    (line, index) => !sizeIn(line.text) && !isAside(index, top),
  );
  last = lines.findLastIndex((_, index) => index <= last || !isAside(index, bottom));
  if (doubtfulAbove >= 0) first = doubtfulAbove;

  const grid = kind.read(lines.slice(first, last + 1));
  for (const line of sizes) checkSize(line, grid, kind.hasCells ?? false);
  return grid;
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

function checkSize(line: Line, { width, height }: MarkedGrid, hasCells: boolean): void {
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
