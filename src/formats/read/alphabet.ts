// The characters that one file's grid is made of, which tell its rows from its captions.
import { isDecoration, sizeIn } from './body';
import { namedBy } from './flags';
import { charactersOf, widthOf, type Line } from './lines';
import type { ReadOptions } from './reading';
import { tally } from './table';
import * as known from './vocabulary';

const WALLS = [...'#█Xx%'];
const GROUND = [...'*~≈'];
/** Other letters than these are likelier to be a caption than to be marks. */
const MARKS = known.MARKS.filter((mark) => /^[SAPGEBF]$|\p{Extended_Pictographic}/iu.test(mark));
/** A comment, a row's number, and decimal or negative values belong to a matrix. */
const OF_MATRIX = /^#\s[^#]*$|^[^#]*\s#\s*(\d+$|[a-z]{2})|^(\s*(-?\d+(\.\d+)?|[A-Za-z])(\s|$))+$/;
/** Enough lines, and enough of a line, to tell what a file is made of. */
const SAMPLE = 200;

/** A regular expression's class of these characters. */
function anyOf(symbols: readonly string[]): string {
  return `[${symbols.map((symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`).join('')}]`;
}

export class Alphabet {
  readonly walls: string[];
  /** A line of nothing but tiles, marks and blanks. */
  readonly row: RegExp;
  readonly tile: RegExp;
  readonly wall: RegExp;
  /** Floor that can be seen. */
  readonly floor: RegExp;

  /** The plain characters, and those given. */
  constructor(walls: string[] = [], others: string[] = []) {
    this.walls = [...WALLS, ...walls];
    const floors = ['.', ...others].filter((c) => !this.walls.includes(c) && !GROUND.includes(c));
    const tiles = [...this.walls, ...floors, ...GROUND];
    this.row = new RegExp(`^${anyOf([...tiles, ...MARKS, ' '])}+$`, 'u');
    this.tile = new RegExp(anyOf(tiles), 'gu');
    this.wall = new RegExp(anyOf(this.walls), 'gu');
    this.floor = new RegExp(anyOf(floors), 'gu');
  }

  /** A row of wall, save for a gap or two. */
  isBorder(text: string): boolean {
    const [walls, width] = [text.match(this.wall)?.length ?? 0, charactersOf(text.trim()).length];
    return walls >= 3 && walls >= Math.max(width - 2, 0.7 * width);
  }
}

export function alphabetOf(all: Line[], options: ReadOptions): Alphabet {
  const lines = all.filter((line) => !isDecoration(line)).slice(0, SAMPLE);
  const named = [...namedBy(options.wall), ...namedBy(options.floor)];
  const found = [...bulkOf(lines), ...named].filter((symbol) => /^[^\s\d]$/u.test(symbol));
  const hasPlainWall = lines.some(({ text }) => /^\s*[#█Xx%]{3}/.test(text));
  const notWalls = [...known.FLOORS, ...known.OURS, ...known.PLAIN_MARKS];
  const walls = hasPlainWall ? [] : found.filter((symbol) => !notWalls.includes(symbol));
  const digit = wallDigit(lines);
  const digits = digit || mixesDigits(lines, found) ? '0123456789' : '';
  return new Alphabet([...walls, ...(digit ?? '')], [...found, ...digits]);
}

/** The few characters that fill a block of equally long lines. Prose needs many more. */
function bulkOf(all: Line[]): string[] {
  const lines = all.filter(({ text }) => new Set(text.slice(0, SAMPLE).match(/\p{Ll}/gu)).size < 5);
  const widths = lines.map(widthOf);
  const blocks = tally(widths).filter(([, count]) => count > 1);
  for (const [width] of blocks.sort((a, b) => b[0] * b[1] - a[0] * a[1]).slice(0, 5)) {
    const rows = lines
      .filter((_, i) => widths[i] === width)
      .map(({ text }) => text.slice(0, SAMPLE));
    const characters = [...rows.join('').replace(/\s/g, '')];
    const bulk = tally(characters)
      .slice(0, 4)
      .filter(([, count]) => count > 0.05 * characters.length)
      .map(([symbol]) => symbol)
      .filter((symbol) => rows.filter((row) => row.includes(symbol)).length > 1);
    const rest = characters.filter((c) => !bulk.includes(c) && !/[\dSG\p{So}]/u.test(c));
    const isSeparated = /[,;"']/.test(bulk.join('')) || /\| ?\d/.test(rows[1]);
    if (!isSeparated && rest.length <= Math.max(2, 0.15 * characters.length)) return bulk;
  }
  return [];
}

/** The digit of a maze that is drawn in one digit and blanks. */
function wallDigit(lines: Line[]): string | undefined {
  const top = lines.findIndex(({ text }) => /^\s*(\d)\1\1/.test(text));
  if (top < 0) return undefined;
  const [digit] = lines[top].text.trim();
  const rows = lines.slice(top).flatMap(({ text }) => (text.includes(digit) ? text : []));
  const isDrawn = rows.every((row) => /^[ *A-Za-z]*$/.test(row.replaceAll(digit, '')));
  return isDrawn && rows.some((row) => /\d +\d/.test(row)) ? digit : undefined;
}

/** Whether digits stand among other tiles, as costs between walls do, and not in a matrix. */
function mixesDigits(lines: Line[], found: string[]): boolean {
  const { row, tile } = new Alphabet(
    [],
    found.filter((symbol) => !MARKS.includes(symbol)),
  );
  const mixed = lines.filter(({ text }, i) => {
    const sample = text.trim().split(' ', SAMPLE).join(' ');
    const others = sample.replace(/[\d*]/g, '');
    const isAligned = [i - 1, i + 1].some((next) => lines[next]?.text.length === text.length);
    const isMixed = /\d/.test(sample) && others.search(tile) >= 0 && row.test(others);
    return isAligned && isMixed && !OF_MATRIX.test(sample);
  });
  // One such line of 0 and 1 is a damaged row, or a size such as 9x5.
  return mixed.length > 1 || mixed.some(({ text }) => /[2-9]/.test(text) && !sizeIn(text));
}
