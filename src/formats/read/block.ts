// Finds the rows of a maze among the titles, fences, sizes and positions round them.
import type { Size } from '../../maze/maze';
import { noMaze, severalMazes } from './errors';
import type { Line } from './lines';
import { tally, type Context } from './table';

/** Enough lines, and enough of a line, to tell what a file is made of. */
export const SAMPLE = 100;

/** Ten costs, a wall, a floor and a few marks. */
const MAX_SYMBOLS = 16;

const FENCE = /^\s*(```|''')|^[^"]*"""|^\s*[[\]{}()]+[;,]?\s*$/;
const RULE = /^\s*(-{3,}|={3,}|~~~[a-z]*|\|[-:| ]*---[-:| ]*)\s*$/;
const NUMBERS = /^[\s,;"([]*\d{1,5}(([\s,;"()[\]]+|\s?[x×]\s?)\d{1,5}){0,5}[\s,;")\]]*$/i;
const COUNTS = /^\s*\d{1,9}([ ,] ?\d{1,9})+\s*$/;
const SETTING = /^\s*\p{L}+ ?[:=] ?\d+\s*$/u;
/** Three letters that are not all alike, or a script whose words are shorter. */
const WORD = /(\p{L})(?!\1\1)\p{L}\p{L}|[\p{Lo}\ufffd]{2}/u;

/** A line's characters or values. */
export type Cells = string | string[];

export interface Row extends Line {
  cells: Cells;
  /** The cells that are not blank run from `left` to just before `right`. A blank line has 0. */
  left: number;
  right: number;
}

/** The rows, with any blank lines between them. */
export interface Block extends Context {
  rows: Row[];
}

export function rowOf(line: Line, cells: Cells): Row {
  let [left, right] = [0, cells.length];
  while (right > 0 && !cells[right - 1].trim()) right--;
  while (left < right && !cells[left].trim()) left++;
  return { ...line, cells, left, right };
}

/** Whether a line is plainly a sentence or a fence, before anything is known of the maze. */
export function isProse({ text }: Line): boolean {
  return FENCE.test(text) || new Set(text.slice(0, SAMPLE).match(/[\p{Ll}\p{Lo}]/gu)).size >= 5;
}

/**
 * The rows run from the first line that is no caption to the last. A line in doubt is a row, so a
 * damaged row gets an error and is never dropped. `usual` matches tiles however rare they are.
 */
export function findBlock(lines: Line[], split: (text: string) => Cells, usual: RegExp): Block {
  const all = lines.map((line) => rowOf(line, split(line.text)));
  const filled = all.filter(({ right }) => right > 0);
  const { width, tiles } = patternOf(filled);
  const isTile = (symbol: string): boolean =>
    tiles.includes(symbol) || usual.test(symbol) || /^[SG*]$/.test(symbol);
  // Among characters, numbers that are no tiles are a size, a count or an end marker.
  const isCount = ({ cells, text }: Row): boolean =>
    cells === text &&
    COUNTS.test(text) &&
    [...text].some((it) => /\d/.test(it) && !tiles.includes(it));
  const candidates = filled.filter((row) => !isCaption(row, width, isTile));
  const body = withoutNumbers(candidates, width).filter((row) => !isCount(row));
  if (!body.some((row) => symbolsOf(row).some(isTile))) throw noMaze();
  const [first, last] = [all.indexOf(body[0]), all.indexOf(body[body.length - 1])];
  const rows = all.slice(first, last + 1);
  const inBody = new Set(body);
  const divider = rows.find(
    (row) => row.right > 0 && row.right !== width && (!inBody.has(row) || isSizeOrPlace(row)),
  );
  // A narrow column of numbers holds no mazes at all, nor does a file of mostly captions or of many symbols.
  const symbols = new Set(body.slice(0, SAMPLE).flatMap(symbolsOf));
  const isGrid = width > 3 && 2 * body.length > filled.length && symbols.size <= MAX_SYMBOLS;
  if (divider) throw isGrid ? severalMazes(divider.number) : noMaze();
  const notes = [all[first - 1], all[last + 1]]
    .filter((row) => row && row.right === width && !FENCE.test(row.text) && !RULE.test(row.text))
    .map(({ number }) => `Read line ${number} as a caption, though it is as wide as a row.`);
  return { rows, captions: [...all.slice(0, first), ...all.slice(last + 1)], notes };
}

function symbolsOf({ cells, left }: Row): string[] {
  return [...cells.slice(left, left + SAMPLE)].filter((cell) => cell.trim());
}

/** A maze is made of a few symbols that come back in line after line of one width. */
function patternOf(rows: Row[]): { width: number; tiles: string[] } {
  const likely = rows.filter((row) => !isProse(row) || new Set(symbolsOf(row)).size <= 5);
  const widths = tally(likely.map(({ right }) => right).sort((a, b) => b - a));
  const sample = likely.slice(0, SAMPLE);
  const symbols = tally(sample.flatMap((row) => [...new Set(symbolsOf(row))])).slice(0, 6);
  const recurring = symbols.filter(([, count]) => count > Math.max(1, sample.length / 3));
  return { width: widths[0]?.[0], tiles: recurring.map(([symbol]) => symbol) };
}

/** A caption has a word, or has letters and hardly a tile. One as wide as a row needs both. */
function isCaption(row: Row, width: number, isTile: (symbol: string) => boolean): boolean {
  const symbols = symbolsOf(row);
  const foreign = symbols.filter((symbol) => !isTile(symbol));
  if (FENCE.test(row.text) || SETTING.test(row.text)) return true;
  // Between sides of bars, a rule is the top or the bottom wall.
  if (RULE.test(row.text)) return row.right !== width || (foreign.length > 0 && !isTile('|'));
  const hasWord = WORD.test(symbols.map((symbol) => (isTile(symbol) ? ' ' : symbol)).join(''));
  const letters = new Set(foreign.filter((symbol) => /[\p{L}\ufffd]/u.test(symbol))).size;
  const isForeign = foreign.length > 0.75 * symbols.length;
  // Column headings, such as A,B,C, are letters that all differ.
  if (row.right === width)
    return isForeign && (hasWord || (letters > 1 && letters === symbols.length));
  // A line that begins as a matrix does is a damaged row, and a lone letter is a mark.
  if (/^\s*[01][,;\t]/.test(row.text)) return false;
  return hasWord || (isForeign && letters > 0 && symbols.length > 1);
}

/** The numbers of a line that holds one, two, four or six, and nothing else. */
export function numbersIn(text: string): number[] {
  const numbers = NUMBERS.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [];
  return numbers.length === 3 || numbers.length === 5 ? [] : numbers;
}

/** A size may be either way round, or give one side. */
export function fitsSize(size: number[], { width, height }: Size): boolean {
  const ways = [`${width},${height}`, `${height},${width}`, `${height}`, `${width}`];
  return ways.includes(size.join());
}

/** Digits that are all 0 or 1 could as well be a row that was cut short, but for a count or a size like 10 10. */
function isSizeOrPlace({ text }: Row): boolean {
  return numbersIn(text).length > 0 && /[2-9]|^(1?[01]|1[01]\W1[01])\s*$/.test(text);
}

/** Takes off the lines of numbers that give the size or the ends, above or below the rows. */
function withoutNumbers(rows: Row[], width: number): Row[] {
  const countAtStart = (lines: Row[]): number => {
    const count = lines.findIndex((row) => row.right === width || numbersIn(row.text).length === 0);
    return count > 1 || (count === 1 && isSizeOrPlace(lines[0])) ? count : 0;
  };
  const below = rows.slice(rows.length - countAtStart(rows.toReversed()));
  const numbers = below.flatMap(({ text }) => numbersIn(text));
  const above = rows.slice(0, rows.length - below.length);
  const rest =
    numbers.length === 4 || fitsSize(numbers, { width, height: above.length }) ? above : rows;
  // A line that looks like a row is a size all the same, if it is right. A key may follow it, as in `10x10* o12`.
  const size = numbersIn(rest[0]?.text.replace(/(?<=^\d+x\d+)\D.*/, '') ?? '');
  const height = rest.length - 1;
  const isSize = height > 1 && Math.max(...size) > 1 && fitsSize(size, { width, height });
  return rest.slice(countAtStart(rest) || Number(isSize));
}
