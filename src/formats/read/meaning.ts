// Decides what each symbol of a table means, from evidence that can be told in a sentence.
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { listed } from '../../maze/plural';
import { FLOOR, MUD, WALL, WATER } from '../../maze/terrain';
import { CONVENTIONS, numberedEnds } from './conventions';
import { COST_REMEDY, errorAt, GOAL, START, strayAt } from './draft';
import { namedBy, typed } from './flags';
import { Legend } from './legend';
import type { Reading, ReadOptions } from './reading';
import type { Entry, Table } from './table';
import * as known from './vocabulary';
import { findWall, rivalOf } from './walls';

export function interpret(table: Table, options: ReadOptions): Reading {
  const undecoded = table.entries.find(({ symbol }) => symbol.includes('\ufffd'));
  if (undecoded) throw strayAt(undecoded.first.line, undecoded.first.column, '\ufffd', '');
  const legend = new Legend(table);
  const notes = [...obeyFlags(legend, options), ...table.notes];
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
    notes.unshift(`Read ${listed(legend.told)}. --wall and --floor change that.`);
  return {
    ...legend.grid(),
    notes,
    shortRows: table.shortRows,
    rival: guesses && options.floor === undefined ? rivalOf(legend) : undefined,
  };
}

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
  // A question mark is what is left of any character in a file saved in too small an encoding.
  if (
    !candidate ||
    [...known.OURS, ...known.PLAIN_FLOORS, ...'*?\ufffd'].includes(candidate.symbol)
  )
    return;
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

function findEnds(legend: Legend): void {
  numberedEnds(legend);
  const ends = [
    ['start', START, known.PLAIN_STARTS, known.OTHER_STARTS],
    ['goal', GOAL, known.PLAIN_GOALS, known.OTHER_GOALS],
  ] as const;
  for (const [name, end, plain, others] of ends) {
    legend.give(plain, end);
    const lone = others.filter((symbol) => legend.count([symbol]) === 1);
    if (legend.has(end) || lone.length !== 1) continue;
    legend.give(lone, end);
    legend.told.push(`${known.nameOf(lone[0])} as the ${name}`);
  }
}

function strayError(legend: Legend, { symbol, first: { line, column } }: Entry): MazeError {
  const { table } = legend;
  const walls = legend.symbolsFor(WALL);
  const [one, two] = legend
    .open()
    .filter(({ count }) => count > 1)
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
  // Walls that the kind of file prescribes need not be named again.
  const allWalls = [...(table.fixed ? [] : walls.slice(0, 3)), symbol];
  const flags = /^\P{C}{1,12}$/u.test(symbol)
    ? `${typed('wall', allWalls)} or ${typed('floor', [symbol])}`
    : '--wall or --floor';
  return strayAt(line, column, symbol, `Correct it, or say what it is with ${flags}.`);
}
