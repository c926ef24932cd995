// The characters that one file's grid is made of, which tell its rows from its captions.
import { isDecoration } from './body';
import { namedBy } from './flags';
import { charactersOf, type Line } from './lines';
import type { ReadOptions } from './reading';
import { tally } from './table';
import * as known from './vocabulary';

const PLAIN_WALLS = [...'#█Xx%'];
const PLAIN_GROUND = [...'.*~≈'];
const DIGITS = [...'0123456789'];
const FLOORS = [...known.PLAIN_FLOORS, ...known.OTHER_FLOORS, ...'~≈'];
/** Enough of a file to tell what it is made of. */
const SAMPLE = 200;

export interface Alphabet {
  /** Those that tiles are made of, marks and blanks aside. */
  tiles: string[];
  /** Those that may be its walls. */
  walls: string[];
}

export const PLAIN_ALPHABET: Alphabet = {
  tiles: [...PLAIN_WALLS, ...PLAIN_GROUND],
  walls: PLAIN_WALLS,
};

export function alphabetOf(lines: Line[], options: ReadOptions): Alphabet {
  const rows = lines.filter((line) => !isDecoration(line)).slice(0, SAMPLE);
  const named = [...namedBy(options.wall), ...namedBy(options.floor)];
  const found = [...bulkOf(rows), ...named].filter((symbol) => !/^[\s\d]|../u.test(symbol));
  const tiles = [...new Set([...PLAIN_ALPHABET.tiles, ...found])];
  const digit = wallDigit(rows);
  const hasPlainWall = rows.some(({ text }) => /^\s*[#█Xx%]{3}/.test(text));
  const others = found.filter(
    (symbol) => !FLOORS.includes(symbol) && !known.PLAIN_MARKS.includes(symbol),
  );
  return {
    tiles: digit || mixesDigits(rows, tiles) ? [...tiles, ...DIGITS] : tiles,
    walls: [...new Set([...PLAIN_WALLS, ...(hasPlainWall ? [] : others), ...(digit ?? '')])],
  };
}

/** A regular expression's class of these characters. It needs the u flag. */
export function anyOf(symbols: readonly string[]): string {
  return `[${symbols.map((symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`).join('')}]`;
}

/** The few characters that fill a block of equally long lines. Prose needs many more. */
function bulkOf(all: Line[]): string[] {
  const lines = all.filter(({ text }) => new Set(text.slice(0, SAMPLE).match(/\p{Ll}/gu)).size < 5);
  const widths = lines.map(({ text }) => charactersOf(text).length);
  const blocks = tally(widths).filter(([, count]) => count > 1);
  for (const [width] of blocks.sort((a, b) => b[0] * b[1] - a[0] * a[1]).slice(0, 5)) {
    const rows = lines.filter((_, i) => widths[i] === width);
    const characters = rows.flatMap(({ text }) => [...text.slice(0, SAMPLE).replace(/\s/g, '')]);
    const top = tally(characters).slice(0, 4);
    const share = (count: number): number => count / characters.length;
    const isSeparated =
      top.some(([symbol]) => /[,;"']/.test(symbol)) || /\| ?\d/.test(rows[1].text);
    const bulk = top.filter(
      ([symbol, count]) =>
        share(count) > 0.05 && rows.filter(({ text }) => text.includes(symbol)).length > 1,
    );
    const rest = characters.filter(
      (c) => !bulk.some(([symbol]) => symbol === c) && !/[\dSG]/.test(c),
    );
    if (!isSeparated && rest.length <= Math.max(2, 0.15 * characters.length))
      return bulk.map(([symbol]) => symbol);
  }
  return [];
}

/** The digit of a maze that is drawn in one digit and blanks. */
function wallDigit(lines: Line[]): string | undefined {
  const run = lines.map(({ text }) => /^\s*(\d)\1\1/.exec(text)).find(Boolean);
  if (!run) return undefined;
  const own = new RegExp(`^[${run[1]} *A-Za-z]+$`);
  const rows = lines
    .slice(lines.findIndex(({ text }) => text === run.input))
    .filter(({ text }) => text.includes(run[1]));
  const isDrawn =
    rows.every(({ text }) => own.test(text)) && rows.some(({ text }) => /\d +\d/.test(text));
  return isDrawn ? run[1] : undefined;
}

/** Whether digits stand among other tiles, as costs between walls do, and not in a matrix. */
function mixesDigits(lines: Line[], tiles: string[]): boolean {
  const others = tiles.filter(
    (symbol) => symbol !== known.STAR && !known.PLAIN_MARKS.includes(symbol),
  );
  const isRow = new RegExp(`^(?:${anyOf([...tiles, ...known.PLAIN_MARKS])}|[\\d\\sF])+$`, 'u');
  const hasOther = new RegExp(anyOf(others), 'u');
  // A comment, a row's number and a decimal or negative value belong to a matrix.
  const OF_MATRIX = /^#\s[^#]*$|^[^#]*\s#\s*\d+$|^(\s*(-?\d+(\.\d+)?|[A-Za-z])(\s|$))+$/;
  const mixed = lines.filter(({ text }, i) => {
    const sample = text.slice(0, SAMPLE);
    const isAligned = [lines[i - 1], lines[i + 1]].some(
      (line) => line?.text.length === text.length,
    );
    return (
      isAligned &&
      /\d/.test(sample) &&
      hasOther.test(sample) &&
      isRow.test(sample) &&
      !OF_MATRIX.test(sample)
    );
  });
  return (
    mixed.length > 1 ||
    mixed.some(({ text }) => /[2-9]/.test(text) && !/^\s*\d+\s?x\s?\d+$/i.test(text))
  );
}
