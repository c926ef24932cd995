// Finds the rows of a maze among the titles, fences, sizes and positions round them.
import type { MazeError } from '../../maze/errors';
import { plural } from '../../maze/wording';
import { errorAt, noMaze } from './builder';
import type { Line } from './lines';
import { tally, type Table } from './table';
import { PLAIN_MARKS } from './vocabulary';

/** Enough lines, and enough of a line, to tell what a file is made of. */
export const SAMPLE = 100;

const FENCE = /^\s*(```|''')|^[^"]*"""|^\s*[[\]{}()]+[;,]?$/;
const RULE = /^\s*(-{3,}|={3,}|~~~[a-z]*|\|[-:| ]+)$/;
const SIZE = /^\s*"?([1-9]\d{0,8})"?(?:[\s,;x×]{1,9}"?([1-9]\d{0,8})"?)?[\s,;]*$/i;
const POSITIONS =
  /^\s*[([]?\d{1,4}[\s,;]+\d{1,4}[\])]?([\s,;]+[([]?\d{1,4}[\s,;]+\d{1,4}[\])]?)?[,;]*$/;
/** Three letters that are not all alike, or a script whose words are shorter. */
const WORD = /(\p{L})(?!\1\1)\p{L}\p{L}|[\p{Lo}\ufffd]{2}/u;

/** Whether a line is plainly a sentence or a fence, before anything is known of the maze. */
export function isProse({ text }: Line): boolean {
  return FENCE.test(text) || new Set(text.slice(0, SAMPLE).match(/\p{Ll}/gu)).size >= 5;
}

export interface Block {
  rows: Line[];
  /** Adds the other lines to the table of those rows, and checks any size that they state. */
  finish(table: Table): Table;
}

/** A line with its width in tiles, and the first of its symbols that are not blank. */
interface Parsed extends Line {
  width: number;
  symbols: string[];
}

/** What the rows of one file look like. */
interface Pattern {
  width: number;
  isTile(symbol: string): boolean;
}

/**
 * `split` gives the symbols of a line. A line in doubt counts as a row, so that a damaged row gets
 * an error and is never dropped. `isKnown` names the symbols that a format has however rarely.
 */
export function findBlock(
  lines: Line[],
  split: (line: Line) => string | string[],
  isKnown: (symbol: string) => boolean,
): Block {
  const parsed = lines
    .map((line): Parsed => {
      const cells = split(line);
      return {
        ...line,
        width: cells.length,
        symbols: [...cells.slice(0, SAMPLE)].filter((cell) => cell.trim()),
      };
    })
    .filter(({ symbols, width }) => symbols.length > 0 || width > SAMPLE);
  const pattern = patternOf(parsed, isKnown);
  const body = parsed.filter((line) => !isCaption(line, pattern));
  const sizes = takeNumbers(body, pattern.width);
  const symbols = body.slice(0, SAMPLE).flatMap((line) => line.symbols);
  const strays = new Set(
    symbols.filter((symbol) => !pattern.isTile(symbol) && !PLAIN_MARKS.includes(symbol)),
  ).size;
  if (
    body.length === 0 ||
    (strays > 0 && shareOfTiles(symbols, pattern) < (strays > 2 ? 0.6 : 0.3))
  )
    throw noMaze();

  const [first, last] = [body[0], body[body.length - 1]];
  const rows = parsed.slice(parsed.indexOf(first), parsed.indexOf(last) + 1);
  const divides = (line: Parsed, i: number): boolean =>
    i > 1 &&
    i < rows.length - 2 &&
    line.width !== rows[i + 1].width &&
    (isCaption(line, pattern) || (SIZE.test(line.text) && /[2-9]/.test(line.text)));
  const divider = rows.find(divides);
  if (divider) throw pattern.width > 3 ? severalMazes(divider.number) : noMaze();
  if (2 * body.length < rows.length) throw noMaze();

  const finish = (table: Table): Table => {
    for (const line of sizes) checkSize(line, table);
    const others = parsed.filter(({ number }) => number < first.number || number > last.number);
    for (const { number, width, text } of others) {
      const isBeside = number === first.number - 1 || number === last.number + 1;
      if (isBeside && width === pattern.width && !FENCE.test(text) && !RULE.test(text))
        table.notes.push(
          `Read line ${number} as a caption or as the size, though it is as wide as a row of the maze.`,
        );
    }
    table.captions = others.filter((line) => !sizes.includes(line));
    return table;
  };
  return { rows, finish };
}

/** A maze is made of the few symbols that come back in line after line of one width. */
function patternOf(lines: Parsed[], isKnown: (symbol: string) => boolean): Pattern {
  const likely = lines.filter(
    (line) => !FENCE.test(line.text) && !(isProse(line) && new Set(line.symbols).size > 5),
  );
  const [width] =
    tally(likely.map((line) => line.width)).sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  const fitting = likely.filter((line) => line.width === width);
  // Rows that end in blanks have been trimmed to many widths.
  const usual = (2 * fitting.length > likely.length ? fitting : likely).slice(0, SAMPLE);
  const recurring = tally(usual.flatMap(({ symbols }) => [...new Set(symbols)])).filter(
    ([, count]) => count > Math.max(1, usual.length / 3),
  );
  const bulk = new Set(recurring.slice(0, 6).map(([symbol]) => symbol));
  return { width, isTile: (symbol) => bulk.has(symbol) || isKnown(symbol) };
}

function shareOfTiles(symbols: string[], { isTile }: Pattern): number {
  return (
    symbols.filter((symbol) => isTile(symbol) || /^[SG*]$/.test(symbol)).length / symbols.length
  );
}

/** A line that is as wide as the rows needs stronger evidence than any other. */
function isCaption({ text, symbols, width }: Parsed, pattern: Pattern): boolean {
  const fits = width === pattern.width;
  if (FENCE.test(text)) return true;
  if (RULE.test(text)) return !fits || !pattern.isTile(symbols[0]) || text.includes('|');
  const isLetter = (symbol: string): boolean => /[\p{L}\ufffd]/u.test(symbol);
  const hasWord = WORD.test(
    symbols.map((symbol) => (pattern.isTile(symbol) ? ' ' : symbol)).join(''),
  );
  const share = shareOfTiles(symbols, pattern);
  const kinds = new Set(symbols).size;
  const areHeadings = symbols.every(isLetter) && kinds === symbols.length;
  if (fits) return share < 0.25 && kinds > 1 && (hasWord || areHeadings);
  const hasLetter = symbols.some(
    (symbol) => isLetter(symbol) && !pattern.isTile(symbol) && !PLAIN_MARKS.includes(symbol),
  );
  return (hasWord && !/^\s*[01][,;\t]/.test(text)) || (hasLetter && share < 0.5);
}

/** Takes off the numbers above and below the rows, which give a size or the ends. Returns the sizes. */
function takeNumbers(body: Parsed[], width: number): Parsed[] {
  const pairsIn = (line?: Parsed): number => {
    const match = line && line.width !== width && POSITIONS.exec(line.text);
    // Four bits are more likely a row that was cut short.
    return !match ? 0 : !match[1] ? 1 : /[2-9]|\d\d/.test(line.text) ? 2 : 0;
  };
  const linesOfEnds = (outer?: Parsed, inner?: Parsed): number => {
    const count = pairsIn(outer) === 2 ? 1 : pairsIn(outer) === 1 && pairsIn(inner) === 1 ? 2 : 0;
    return count < body.length ? count : 0;
  };
  const isSize = ({ text, width: own }: Parsed): boolean => {
    const [, a, b] = SIZE.exec(text) ?? [];
    const below = body.length - 1;
    if (!a || below === 0) return false;
    if (own !== width) return b !== undefined || !/^[01]{2,}$/.test(a) || +a === below;
    // It could be a row, so it must be right.
    return b
      ? +a * +b === 2 * below && [a, b].includes('2')
      : +a > 1 && +a === below && body.slice(1).every((row) => /^[01]$/.test(row.text));
  };
  body.length -= linesOfEnds(body.at(-1), body.at(-2));
  const sizes: Parsed[] = [];
  const hasEndsOnTop = (): boolean => linesOfEnds(body[0], body[1]) > 0 && pairsIn(body[2]) === 0;
  while (sizes.length < 2 && body.length > 0 && !hasEndsOnTop() && isSize(body[0]))
    sizes.push(...body.splice(0, 1));
  body.splice(0, linesOfEnds(body[0], body[1]));
  return sizes;
}

export function severalMazes(line: number): MazeError {
  return errorAt(
    line,
    undefined,
    'this line splits the rows, as if the file held several mazes. Keep one maze to a file.',
  );
}

/** The size may be in tiles, or in the cells of a drawing, and either way round. */
function checkSize(line: Line, { width, height }: Table): void {
  const stated = (SIZE.exec(line.text) ?? []).slice(1).filter(Boolean).map(Number);
  const agrees = (size: number[]): boolean => stated.every((number, i) => number === size[i]);
  const sizes = [[height, width], [(height - 1) / 2, (width - 1) / 2]]; // prettier-ignore
  if (sizes.some((size) => agrees(size) || agrees(size.toReversed()))) return;
  // Such as a list of edges or of walls, under their number.
  if (width <= 4 && height > width && !stated.includes(width)) throw noMaze();
  const problem = `this line gives the size as ${stated.join(' by ')}, but the maze below has ${plural(height, 'row')} of ${plural(width, 'tile')}.`;
  throw errorAt(line.number, undefined, `${problem} Correct one of them.`);
}
