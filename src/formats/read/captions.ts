// What the lines above and below a maze say of it: its size, and its start and goal.
import { contains, formatPosition, tileAt, type Position } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { plural } from '../../maze/wording';
import { fitsSize, numbersIn } from './block';
import { GOAL } from './builder';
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
  const all = statedIn(table, reading);
  const stated = all.filter(({ end }) => !end || !marks[end]);
  if (stated.length === 0) return reading;
  const lines = [...new Set(stated.slice(0, 2).map(({ line }) => `line ${line}`))].join(' and ');
  const areTold = new Set(stated.flatMap(({ end }) => end ?? [])).size === stated.length;
  const isXy = stated.some((one) => one.isXy);
  // A drawing is counted in cells, which are two tiles apart, and then in tiles.
  const steps = table.hasCells ? [2, 1] : [1];
  const countings = steps.flatMap((step) => COUNTINGS.map((counting) => ({ ...counting, step })));
  const ways = countings.flatMap(({ name, isRowFirst, base, step }) => {
    const pairs = stated.map(({ pair }) => pair.map((count) => step * (count - base + 1) - 1));
    const places = pairs.map(([x, y]) => (isRowFirst ? { x: y, y: x } : { x, y }));
    const isInside = places.every(({ x, y }) => contains(table, x, y));
    if (!areTold || !isInside || (isXy && isRowFirst)) return [];
    const shown = places.map((place) => formatPosition(place, options.rowFirst));
    const flags = stated.map(({ end }, i) => `--${end} ${shown[i]}`).join(' ');
    return { name: step === 2 ? `a cell's ${name}` : name, step, places, flags };
  });
  const isOpen = (place: Position): boolean => !isSolid(reading.tiles[tileAt(reading, place)]);
  const [best, ...rest] = ways.filter(({ places }) => places.every(isOpen));
  if (!best) {
    const endsNote = `The numbers on ${lines} may give the ends, but were not used. --start and --goal set them.`;
    const endsError = `the numbers on ${lines} put an end in a wall, however they are counted. Correct them, or give --start and --goal.`;
    const isNeeded = ways.length > 0 && stated.some(({ end }) => end && !options[end]);
    return { ...reading, endsNote, endsError: isNeeded ? endsError : undefined };
  }
  const advice = steps
    .flatMap((step) => rest.find((way) => way.step === step && way.flags !== best.flags) ?? [])
    .map(({ name, flags }) => ` For ${name}, say ${flags}.`);
  const endsNote = `Read ${lines} as ${best.name}, which is ${best.flags}.${advice.join('')}`;
  const start = best.places.find((_, i) => stated[i].end === 'start') ?? reading.start;
  const goal = best.places.find((_, i) => stated[i].end === 'goal');
  // An E at the start stands for the entrance.
  const goals = goal ? [goal] : reading.goals.filter(({ x, y }) => x !== start?.x || y !== start.y);
  return { ...reading, start, goals, endsNote };
}

/** The positions that are named as ends, or else the pairs that stand alone and are no size. */
function statedIn(table: Table, reading: Reading): Stated[] {
  const named: Stated[] = [];
  const bare: Stated[] = [];
  const size = findSize(table);
  for (const caption of table.context.captions) {
    const { number, text } = caption;
    for (const { 0: all, 1: start, 2: a, 3: b, index } of [...text.matchAll(NAMED)].slice(0, 3)) {
      const line = number + lineAt(text, index) - 1;
      const pair = /\by\b.*\bx\b/is.test(all) ? [+b, +a] : [+a, +b];
      named.push({ line, pair, end: start ? 'start' : 'goal', isXy: /\bx\b/i.test(all) });
    }
    const numbers = numbersIn(text.replace(LABEL, '')).slice(size.includes(caption) ? 2 : 0);
    while (numbers.length > 1) bare.push({ line: number, pair: numbers.splice(0, 2) });
  }
  if (named.length > 0) return named;
  const pairs = bare.filter(({ pair }) => bare.length === 2 || !fitsSize(pair, table));
  // Two pairs are the ends. Beside both marks they are only worth a word: they may be rows.
  const areBoth = pairs.length === 2 && !(reading.start && reading.goals[0]);
  // One that goes with a size is the start, unless it may give a mark's place.
  const isUnmarked = !reading.start && table.symbolsFor(GOAL).every((it) => /^e$/i.test(it));
  const areEnds = areBoth || (pairs.length === 1 && size.length > 0 && isUnmarked);
  return areEnds ? pairs.map((one, i) => ({ ...one, end: i === 0 ? 'start' : 'goal' })) : pairs;
}

/** The captions that begin with the size, in tiles or in a drawing's cells. A wrong size is an error. */
function findSize(table: Table): Line[] {
  const { width, height, rows, context } = table;
  // A lone 0 or 1 is the number of the maze, or a count of mazes.
  const mayBeSize = ({ text }: Line): boolean => !/^[01]?$/.test(numbersIn(text).join());
  const above = context.captions.filter((line) => line.number < rows[0].line && mayBeSize(line));
  const numbers = above.map(({ text }) => numbersIn(text));
  const lineCount = numbers[0]?.length === 1 && numbers[1]?.length === 1 ? 2 : 1;
  const size = numbers.slice(0, lineCount).flat();
  const cells = { width: (width - 1) / 2, height: (height - 1) / 2 };
  if (fitsSize(size.slice(0, 2), table) || fitsSize(size, cells)) return above.slice(0, lineCount);
  // Four numbers may be the ends alone, and the size may follow a count of mazes or the ends.
  if (above.length === 0 || (lineCount === 1 && numbers.flat().length === 4)) return [];
  const later = above.find((_, i) => fitsSize(numbers[i], table));
  if (later) return [later];
  const problem = `this line gives the size as ${size.join(' by ')}, but the maze below has ${plural(height, 'row')} of ${plural(width, 'tile')}.`;
  throw errorAt(above[0].number, `${problem} Correct it, or remove it if it is no size.`);
}
