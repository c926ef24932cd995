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

/** Checks a stated size, and takes the ends that the maze does not mark from its captions. */
export function withCaptions(reading: Reading, table: Table, { rowFirst }: ReadOptions): Reading {
  const ends = { start: reading.start, goal: reading.goals.at(0) };
  const size = findSize(table);
  const all = statedIn(table, size);
  // Two bare pairs are the ends. Beside both marks they are only worth a word: they may be rows.
  const areBoth = all.length === 2 && !(ends.start && ends.goal);
  // One that goes with a size is the start, unless it may give a mark's place.
  const isUnmarked = !ends.start && table.symbolsFor(GOAL).every((symbol) => /^e$/i.test(symbol));
  const isStart = all.length === 1 && size.length > 0 && isUnmarked;
  if ((areBoth || isStart) && !all[0].end)
    all.forEach((one, i) => (one.end = i === 0 ? 'start' : 'goal'));
  const stated = all.filter(({ end }) => !end || !ends[end]);
  if (stated.length === 0) return reading;
  const lines = [...new Set(stated.slice(0, 2).map(({ line }) => `line ${line}`))].join(' and ');
  const isOpen = (place: Position): boolean =>
    contains(reading, place.x, place.y) && !isSolid(reading.tiles[tileAt(reading, place)]);
  const isClear = new Set(stated.flatMap(({ end }) => end ?? [])).size === stated.length;
  const ways = COUNTINGS.flatMap(({ name, isRowFirst, base }) => {
    if (!isClear || (isRowFirst && stated.some(({ isXy }) => isXy))) return [];
    const pairs = stated.map(({ pair }) => (isRowFirst ? pair.toReversed() : pair));
    const places = pairs.map(([x, y]) => ({ x: x - base, y: y - base }));
    const flags = places.map((place, i) => `--${stated[i].end} ${formatPosition(place, rowFirst)}`);
    return places.every(isOpen) ? { name, places, flags: flags.join(' ') } : [];
  });
  const unused = `The numbers on ${lines} may give the ends, but were not used.`;
  if (ways.length === 0) return { ...reading, endsNote: `${unused} --start and --goal set them.` };
  const [{ name, places, flags }] = ways;
  const other = ways.find((way) => way.flags !== flags);
  const placeOf = (end: string): Position | undefined =>
    places[stated.findIndex((one) => one.end === end)];
  const [start = reading.start, goal] = [placeOf('start'), placeOf('goal')];
  return {
    ...reading,
    start,
    // An E at the start stands for the entrance.
    goals: goal ? [goal] : reading.goals.filter(({ x, y }) => x !== start?.x || y !== start.y),
    endsNote: `Read ${lines} as ${name}, which is ${flags}.${other ? ` For ${other.name}, say ${other.flags}.` : ''}`,
  };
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
