// What the lines above and below a maze say of it: its size, and its start and goal.
import { contains, formatPosition, tileAt, type Position } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { plural } from '../../maze/wording';
import { fitsSize, numbersIn } from './block';
import { errorAt } from './errors';
import { lineAt, type Line } from './lines';
import type { Reading, ReadOptions } from './reading';
import type { Table } from './table';

const NAME = '(start|begin|entr[ya]|source|src|origin|from)|goal|end|exit|finish|target|dest';
const PAIR = String.raw`(\d{1,4})(?:[\s,;]{1,40}|-)(?:"?(?:[xy]|col\w*)"?\s?[=:]?\s?)?(\d{1,4})(?!\.?\d)`;
/** Such as `Start: (0, 1)`, `"end": [4, 6]` or `goal x=3 y=4`. Group 1 is set for a start. */
const NAMED = new RegExp(String.raw`(?<![a-z])(?:${NAME})[^\d\n]{0,24}?\s{0,40}${PAIR}`, 'gi');
/** A short label in any language. */
const LABEL = /^[^\d#]{1,24}[:=\ufffd\p{Lo}]/u;

/** The ways to count, the most usual first. */
const COUNTINGS = [
  { name: 'row and column from 0', isRowFirst: true, base: 0 },
  { name: 'row and column from 1', isRowFirst: true, base: 1 },
  { name: 'x and y from 0', isRowFirst: false, base: 0 },
  { name: 'x and y from 1', isRowFirst: false, base: 1 },
];

interface Stated {
  line: number;
  pair: number[];
  /** Missing where it cannot be told. */
  end?: 'start' | 'goal';
  /** The line names its numbers x and y, and `pair` has them in that order. */
  isXy?: boolean;
}

/** Checks a stated size, and takes the ends that the maze does not mark from its captions. */
export function withCaptions(reading: Reading, table: Table, options: ReadOptions): Reading {
  const marks = { start: reading.start, goal: reading.goals.at(0) };
  const all = statedIn(table, !!(marks.start && marks.goal));
  const stated = all.filter(({ end }) => !end || !marks[end]);
  if (stated.length === 0) return reading;
  const lines = [...new Set(stated.slice(0, 2).map(({ line }) => `line ${line}`))].join(' and ');
  const areTold = new Set(stated.flatMap(({ end }) => end ?? [])).size === stated.length;
  const isXy = stated.some((one) => one.isXy);
  const ways = COUNTINGS.flatMap(({ name, isRowFirst, base }) => {
    const pairs = stated.map(({ pair }) => (isRowFirst ? pair.toReversed() : pair));
    const places = pairs.map(([x, y]) => ({ x: x - base, y: y - base }));
    const shown = places.map((place) => formatPosition(place, options.rowFirst));
    const flags = stated.map(({ end }, i) => `--${end} ${shown[i]}`).join(' ');
    const isInside = places.every(({ x, y }) => contains(table, x, y));
    return areTold && isInside && !(isXy && isRowFirst) ? { name, places, flags } : [];
  });
  const isOpen = (place: Position): boolean => !isSolid(reading.tiles[tileAt(reading, place)]);
  const [best, ...rest] = ways.filter(({ places }) => places.every(isOpen));
  if (!best) {
    const endsNote = `The numbers on ${lines} may give the ends, but were not used. --start and --goal set them.`;
    const endsError = `the numbers on ${lines} put an end in a wall, however they are counted. Correct them, or give --start and --goal.`;
    const isNeeded = ways.length > 0 && stated.some(({ end }) => end && !options[end]);
    return { ...reading, endsNote, endsError: isNeeded ? endsError : undefined };
  }
  const other = rest.find(({ flags }) => flags !== best.flags);
  const advice = other ? ` For ${other.name}, say ${other.flags}.` : '';
  const endsNote = `Read ${lines} as ${best.name}, which is ${best.flags}.${advice}`;
  const start = best.places.find((_, i) => stated[i].end === 'start') ?? reading.start;
  const goal = best.places.find((_, i) => stated[i].end === 'goal');
  return { ...reading, start, goals: goal ? [goal] : reading.goals, endsNote };
}

/** The positions that are named as ends, or else the pairs that stand alone and are no size. */
function statedIn(table: Table, isMarked: boolean): Stated[] {
  const named: Stated[] = [];
  const bare: Stated[] = [];
  // A lone 0 or 1 is the number of the maze, or a count of mazes.
  const captions = table.context.captions.filter(({ text }) => !/^\s*[01]\s*$/.test(text));
  let sizeLength = checkSizeLine(table, captions);
  for (const { number, text } of captions) {
    for (const { 0: all, 1: start, 2: a, 3: b, index } of [...text.matchAll(NAMED)].slice(0, 3)) {
      const line = number + lineAt(text, index) - 1;
      const pair = /\by\b.*\bx\b/is.test(all) ? [+b, +a] : [+a, +b];
      named.push({ line, pair, end: start ? 'start' : 'goal', isXy: /\bx\b/i.test(all) });
    }
    const numbers = numbersIn(text.replace(LABEL, ''));
    if (!LABEL.test(text)) sizeLength -= numbers.splice(0, sizeLength).length;
    while (numbers.length > 1) bare.push({ line: number, pair: numbers.splice(0, 2) });
  }
  if (named.length > 0) return named;
  if (bare.length !== 2) return bare.filter(({ pair }) => !fitsSize(pair, table));
  // Two pairs are the ends. Beside both marks they are only worth a word: they may be rows.
  return isMarked ? bare : bare.map((one, i) => ({ ...one, end: i === 0 ? 'start' : 'goal' }));
}

/** Returns how many of the numbers above the maze are its size, in tiles or in a drawing's cells. */
function checkSizeLine(table: Table, captions: Line[]): number {
  const { width, height, rows } = table;
  const above = captions.filter((it) => it.number < rows[0].line && numbersIn(it.text).length > 0);
  if (above.length === 0) return 0;
  const [first, all] = [numbersIn(above[0].text), above.flatMap(({ text }) => numbersIn(text))];
  const size = first.length === 1 && all.length % 2 === 1 ? first : all.slice(0, 2);
  const cells = { width: (width - 1) / 2, height: (height - 1) / 2 };
  if (fitsSize(size, table) || fitsSize(size, cells)) return size.length;
  // Four numbers may be the ends alone.
  if (first.length > 1 && all.length === 4) return 0;
  const problem = `this line gives the size as ${size.join(' by ')}, but the maze below has ${plural(height, 'row')} of ${plural(width, 'tile')}.`;
  throw errorAt(above[0].number, `${problem} Correct it, or remove it if it is no size.`);
}
