// Decides what each symbol of a table means, from evidence that can be told in a sentence.
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { listed } from '../../maze/wording';
import { FLOOR, MUD, WALL, WATER } from '../../maze/terrain';
import { CONVENTIONS } from './conventions';
import { COST_REMEDY, errorAt, GOAL, START, strayAt } from './builder';
import { namedBy, typed } from './flags';
import { Legend } from './legend';
import { plainSymbols } from './lines';
import type { Reading, ReadOptions } from './reading';
import type { Entry, Table } from './table';
import * as known from './vocabulary';
import { findWall, swapOf } from './walls';

const ENDS = [
  {
    name: 'start',
    end: START,
    plain: known.PLAIN_STARTS,
    all: [...known.PLAIN_STARTS, ...known.OTHER_STARTS],
  },
  {
    name: 'goal',
    end: GOAL,
    plain: known.PLAIN_GOALS,
    all: [...known.PLAIN_GOALS, ...known.OTHER_GOALS],
  },
] as const;
/** A question mark is what is left of any character in a file saved in too small an encoding. */
const NEVER_ENDS = [...known.PLAIN_FLOORS, known.MUD_SYMBOL, known.WATER_SYMBOL, '?'];
const KNOWN = [...NEVER_ENDS, ...known.PLAIN_MARKS, ...known.PLAIN_WALLS.flat()];

export function interpret(table: Table, options: ReadOptions): Reading {
  const undecoded = table.entries.find(({ symbol }) => symbol.includes('\ufffd'));
  if (undecoded) throw strayAt(undecoded.line, undecoded.column, undecoded.symbol, '');
  const legend = new Legend(table);
  const notes = [...obeyFlags(legend, options), ...table.notes];
  obeyEnds(legend, options);
  table.fixed?.forEach((meaning, symbol) => legend.give([symbol], meaning));
  const guesses = options.wall === undefined && !table.fixed;
  if (guesses) {
    for (const convention of CONVENTIONS) convention(legend);
    if (!legend.has(WALL)) findWall(legend);
  }
  if (!table.fixed) findFloor(legend, options.wall !== undefined);
  findEnds(legend);
  legend.give([...known.PLAIN_FLOORS, known.STAR], FLOOR);
  legend.give([known.MUD_SYMBOL], MUD);
  legend.give([known.WATER_SYMBOL], WATER);
  const strays = table.entries.filter(({ symbol }) => legend.isOpen(symbol));
  if (strays.length > 0 && options.wall === undefined) throw strayError(legend, strays[0]);
  if (legend.told.length > 0)
    notes.unshift(`Read ${listed(legend.told)}. ${flagsFor(legend.told)} change that.`);
  return {
    ...legend.grid(),
    notes,
    shortRows: table.shortRows,
    swap: guesses && options.floor === undefined ? swapOf(legend) : undefined,
  };
}

const flagsFor = (told: string[]): string =>
  told.every((phrase) => /the (start|goal)$/.test(phrase))
    ? '--start and --goal'
    : '--wall and --floor';

/** Returns a note if --wall found nothing to name. */
function obeyFlags(legend: Legend, { wall, floor }: ReadOptions): string[] {
  const occurs = (symbol: string): boolean => legend.table.count(symbol) > 0;
  const [walls, floors] = [namedBy(wall, occurs), namedBy(floor, occurs)];
  const both = walls.find((symbol) => floors.includes(symbol));
  if (both) throw new MazeError(`--wall and --floor both name ${quoted(both)}. Keep it in one.`);
  legend.give(walls, WALL);
  legend.give(floors, FLOOR);
  if (wall === undefined || legend.has(WALL)) return [];
  const symbols = legend.open().slice(0, 4);
  return [
    `--wall names nothing in this maze, which has ${listed(symbols.map(({ symbol }) => quoted(symbol)))}.`,
  ];
}

/** A maze with next to no plain floor has another: its commonest symbol that is not a wall. */
function findFloor(legend: Legend, areWallsNamed: boolean): void {
  const candidate = legend.open().find((one) => one.count > 1 || !known.MARKS.includes(one.symbol));
  if (!candidate || [...NEVER_ENDS, ...'SG*'].includes(candidate.symbol)) return;
  const { symbol, count } = candidate;
  const floors = legend.count(known.PLAIN_FLOORS) + legend.table.count(...legend.symbolsFor(FLOOR));
  const isUsual = known.OTHER_FLOORS.includes(symbol);
  const least = isUsual ? 1 : known.PLAIN_MARKS.includes(symbol) ? 3 : 2;
  if (count < least || count <= 4 * floors || !(isUsual || legend.has(WALL))) return;
  // A symbol that is usually wall is floor only if another closes it in.
  const isClosedIn = floors === 0 && legend.table.border() !== undefined;
  if (!areWallsNamed && !isClosedIn && known.WALLS.flat().includes(symbol)) return;
  legend.give([symbol], FLOOR);
  if (!areWallsNamed) legend.told.push(`${known.nameOf(symbol)} as floor`);
}

/** The ends that the options name by their symbols, or by a place that holds an unknown one. */
function obeyEnds(legend: Legend, options: ReadOptions): void {
  const { table } = legend;
  for (const { name, end, plain } of ENDS) {
    const given = options[`${name}Symbol`];
    const place = options[name];
    const under =
      place && table.rows[place.y]?.[place.x] !== undefined ? table.at(place.x, place.y) : '';
    if (table.count(under) === 1 && !KNOWN.includes(under))
      legend.give([under], table.count(...plain) ? FLOOR : end);
    if (given === undefined) continue;
    const symbol = [plainSymbols(given), given.toLowerCase()].find((each) => legend.isOpen(each));
    if (!symbol)
      throw new MazeError(
        `--${name} names ${quoted(given)}, which is no open tile of this maze. Give one of its symbols, or x,y.`,
      );
    legend.give([symbol], end);
  }
}

function findEnds(legend: Legend): void {
  const marked = legend.table.count(...ENDS.flatMap(({ end }) => legend.symbolsFor(end)));
  const missing = ENDS.filter(({ end }) => !legend.has(end));
  // Two symbols that each occur once are the ends, whatever they are.
  const lone = legend.table.entries
    .map(({ symbol }) => symbol)
    .filter(
      (symbol) =>
        legend.count([symbol]) === 1 &&
        !NEVER_ENDS.includes(symbol) &&
        /^(\P{C}|\p{L}+|-?\d+)$/u.test(symbol),
    );
  const isPair =
    lone.length === missing.length &&
    legend.count(known.PLAIN_MARKS) <= lone.length &&
    (marked > 0 || lone.length === 2);
  const rank = (symbol: string): number =>
    Number(ENDS[1].all.includes(symbol)) - Number(ENDS[0].all.includes(symbol));
  lone.sort((a, b) => rank(a) - rank(b) || Number(a) - Number(b) || 0);
  for (const [i, { name, end, plain, all }] of missing.entries()) {
    const usual = lone.filter((symbol) => all.includes(symbol) && legend.isOpen(symbol));
    const symbol = isPair
      ? lone[i]
      : legend.count(plain) === 0 && usual.length === 1
        ? usual[0]
        : undefined;
    legend.give(symbol ? [symbol] : plain, end);
    if (symbol && !plain.includes(symbol))
      legend.told.push(`${known.nameOf(symbol)} as the ${name}`);
  }
  // The usual marks of an end that the options gave to another symbol.
  legend.give(known.PLAIN_MARKS, FLOOR);
}

function strayError(legend: Legend, { symbol, count, line, column }: Entry): MazeError {
  const { table } = legend;
  const walls = legend.symbolsFor(WALL);
  const [one, two] = legend
    .open()
    .filter((entry) => entry.count > 1)
    .map((entry) => entry.symbol);
  if (two && walls.length === 0 && table.count(...known.PLAIN_FLOORS) === 0) {
    const choice = `Say which, with ${typed('wall', [one])} or ${typed('wall', [two])}.`;
    return errorAt(
      line,
      column,
      `either ${quoted(one)} or ${quoted(two)} could be the wall. ${choice}`,
    );
  }
  if (legend.hasCosts() && !isNaN(Number(symbol)))
    return strayAt(line, column, symbol, COST_REMEDY);
  if (!/^(\P{C}|-?\w{1,12})$/u.test(symbol)) return strayAt(line, column, symbol, 'Correct it.');
  // Walls that the kind of file prescribes need not be named again.
  const flags = `${typed('wall', [...(table.fixed ? [] : walls.slice(0, 3)), symbol])} or ${typed('floor', [symbol])}`;
  const asEnd = `If it is an end, say ${typed('goal', [symbol])} or ${typed('start', [symbol])}. If not, ${flags}.`;
  return strayAt(
    line,
    column,
    symbol,
    count === 1 && !/^\p{L}{2}/u.test(symbol)
      ? asEnd
      : `Correct it, or say what it is with ${flags}.`,
  );
}
