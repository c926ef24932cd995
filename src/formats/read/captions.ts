// What the lines above and below a maze say of it: its size, and its start and goal.
import { contains, formatPosition, tileAt, type Position } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { GOAL } from './builder';
import { lineAt, type Line } from './lines';
import type { Reading, ReadOptions } from './reading';
import { findSize, fitsSize, numbersIn } from './size';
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

/** One way to count the stated positions, and the places that it gives. */
interface Way {
  name: string;
  inCells: boolean;
  places: Position[];
  flags: string;
}

/** Checks a stated size, and takes the ends that the maze does not mark from its captions. */
export function withCaptions(reading: Reading, table: Table, options: ReadOptions): Reading {
  const { swap } = reading;
  return {
    ...withStatedEnds(reading, table, options),
    swap: swap && { ...swap, read: () => withStatedEnds(swap.read(), table, options) },
  };
}

function withStatedEnds(reading: Reading, table: Table, options: ReadOptions): Reading {
  const stated = unmarkedEnds(reading, table);
  if (stated.length === 0) return reading;
  const lines = [...new Set(stated.slice(0, 2).map(({ line }) => `line ${line}`))].join(' and ');
  const inside = waysToCount(stated, table, options);
  const isOpen = (place: Position): boolean => !isSolid(reading.tiles[tileAt(reading, place)]);
  const [best, ...rest] = inside.filter(({ places }) => places.every(isOpen));
  if (!best) {
    const endsNote = `The numbers on ${lines} may give the ends, but were not used. --start and --goal set them.`;
    const endsError = `the numbers on ${lines} put an end in a wall, however they are counted. Correct them, or give --start and --goal.`;
    const isNeeded = inside.length > 0 && stated.some(({ end }) => end && !options[end]);
    return { ...reading, endsNote, endsError: isNeeded ? endsError : undefined };
  }
  const others = [true, false]
    .flatMap(
      (inCells) => rest.find((way) => way.inCells === inCells && way.flags !== best.flags) ?? [],
    )
    .map(({ name, flags }) => ` For ${name}, say ${flags}.`);
  const placeOf = (end: string): Position | undefined =>
    best.places[stated.findIndex((one) => one.end === end)];
  const [start = reading.start, goal] = [placeOf('start'), placeOf('goal')];
  return {
    ...reading,
    start,
    // An E at the start stands for the entrance.
    goals: goal ? [goal] : reading.goals.filter(({ x, y }) => x !== start?.x || y !== start.y),
    endsNote: `Read ${lines} as ${best.name}, which is ${best.flags}.${others.join('')}`,
  };
}

/** The stated positions that no mark overrules, each with its end if that can be told. */
function unmarkedEnds(reading: Reading, table: Table): Stated[] {
  const marks = { start: reading.start, goal: reading.goals.at(0) };
  const size = findSize(table);
  const all = statedIn(table, size);
  // Two bare pairs are the ends. Beside both marks they are only worth a word: they may be rows.
  const areBoth = all.length === 2 && !(marks.start && marks.goal);
  // One that goes with a size is the start, unless it may give a mark's place.
  const isUnmarked = !marks.start && table.symbolsFor(GOAL).every((symbol) => /^e$/i.test(symbol));
  const isStart = all.length === 1 && size.length > 0 && isUnmarked;
  if ((areBoth || isStart) && !all[0].end)
    all.forEach((one, i) => (one.end = i === 0 ? 'start' : 'goal'));
  return all.filter(({ end }) => !end || !marks[end]);
}

/** The ways that keep every position inside the maze, the likeliest first. A drawing is counted in cells. */
function waysToCount(stated: Stated[], table: Table, { rowFirst }: ReadOptions): Way[] {
  if (new Set(stated.flatMap(({ end }) => end ?? [])).size < stated.length) return [];
  const countings = COUNTINGS.filter(
    ({ isRowFirst }) => !isRowFirst || !stated.some(({ isXy }) => isXy),
  );
  const ways = (table.hasCells ? [true, false] : [false]).flatMap((inCells) =>
    countings.map(({ name, isRowFirst, base }) => {
      const toTiles = (count: number): number => (inCells ? 2 * (count - base) + 1 : count - base);
      const pairs = stated.map(({ pair }) => (isRowFirst ? pair.toReversed() : pair));
      const places = pairs.map(([x, y]) => ({ x: toTiles(x), y: toTiles(y) }));
      const flags = places.map(
        (place, i) => `--${stated[i].end} ${formatPosition(place, rowFirst)}`,
      );
      return { name: inCells ? `a cell's ${name}` : name, inCells, places, flags: flags.join(' ') };
    }),
  );
  return ways.filter(({ places }) => places.every(({ x, y }) => contains(table, x, y)));
}

/** The positions that are named as ends, or else those that stand alone and are no size. */
function statedIn(table: Table, size: Line[]): Stated[] {
  const named: Stated[] = [];
  const bare: Stated[] = [];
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
  return bare.length === 2 ? bare : bare.filter(({ pair }) => !fitsSize(pair, table));
}
