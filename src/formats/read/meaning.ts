// Decides what each symbol of a table means: by the flags, then the wall, the floor and the ends.
import type { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { FLOOR, MUD, WALL, WATER } from '../../maze/terrain';
import { listed } from '../../maze/wording';
import { GOAL, START } from './builder';
import { withCaptions } from './captions';
import { findEnds } from './ends';
import { COST_REMEDY, errorAt, noMaze } from './errors';
import { obeyFlags, typed } from './flags';
import { checkIsGrid } from './no-grid';
import { DENSE } from './passages';
import type { Reading, ReadOptions, Swap } from './reading';
import type { Entry, Table } from './table';
import * as known from './vocabulary';
import { WALL_RULES } from './walls';

export function interpret(table: Table, options: ReadOptions): Reading {
  for (const { symbol, line, x } of table.entries) {
    if (symbol.includes('\ufffd'))
      throw errorAt(line, 'this is not UTF-8. Save the file as UTF-8.', x + 1);
    if (symbol === '\t') throw errorAt(line, 'a tab is no tile. Use spaces.', x + 1);
  }
  if (options.wall === undefined) checkIsGrid(table);
  obeyFlags(table, options);
  const guesses = options.wall === undefined && !table.hasFixedWalls;
  const ground = guesses ? WALL_RULES.flatMap((rule) => rule(table, options) ?? []) : [];
  table.assign(known.PLAIN_FLOORS, FLOOR);
  table.assign(['~'], MUD);
  table.assign(['≈'], WATER);
  const floor = table.hasFixedWalls ? undefined : otherFloor(table);
  if (floor) table.assign([floor], FLOOR);
  if (floor && guesses) ground.push(`${known.nameOf(floor)} as floor`);
  const ends = findEnds(table);
  // What is left of these is a drawn path, items, or the usual mark of an end that has another.
  const items = table.unknown.filter((it) => known.PLAIN_MARKS.includes(it) && table.count(it) > 1);
  if (guesses) ground.push(...items.map((symbol) => `${known.nameOf(symbol)} as floor`));
  table.assign(['*', ...known.PLAIN_MARKS], FLOOR);

  const stray = table.entries.find(({ meaning }) => meaning === undefined);
  if (stray && options.wall === undefined) throw strayError(table, stray);
  const { context, shortRows } = table;
  const told = [...ground, ...ends];
  const flags = ground.length > 0 ? '--wall and --floor' : '--start and --goal';
  if (told.length > 0) context.notes.unshift(`Read ${listed(told)}. ${flags} change that.`);
  const swap = guesses && options.floor === undefined ? swapOf(table, options) : undefined;
  return withCaptions({ ...table.toGrid(), notes: context.notes, shortRows, swap }, table, options);
}

/** A maze with next to no plain floor has another: the commonest symbol that is left. */
function otherFloor(table: Table): string | undefined {
  const symbol = table.unknown.find((each) => table.count(each) > 2 || known.FLOORS.includes(each));
  const floors = table.count(...table.symbolsFor(FLOOR));
  if (!symbol || /^[S*?]$/.test(symbol)) return undefined;
  // G is also our own mark for any number of goals, so it takes more of it to be floor.
  if (table.count(symbol) <= 4 * (symbol === 'G' ? floors + known.FEW : floors)) return undefined;
  if (known.FLOORS.includes(symbol)) return symbol;
  // A symbol that is usually wall is floor only if another closes it in.
  const mayBeFloor = !known.WALLS.flat().includes(symbol) || (floors === 0 && table.border());
  return mayBeFloor && table.symbolsFor(WALL).length > 0 ? symbol : undefined;
}

const hasCosts = ({ entries }: Table): boolean =>
  entries.some(({ meaning = FLOOR }) => meaning > GOAL);

/** People write 0 and 1, or two colours, both ways round. Spaces and dots are the floor. */
function swapOf(table: Table, options: ReadOptions): Swap | undefined {
  const [[wall], [floor]] = [table.symbolsFor(WALL), table.symbolsFor(FLOOR)];
  if (!wall || !floor || /^[ .*]$/.test(floor) || hasCosts(table)) return;
  // A maze has a border of wall, or marks, or else runs from corner to corner.
  const corners = [table.at(0), table.at(table.width * table.height - 1)];
  const hasWallCorners = corners.every(({ symbol }) => symbol === wall);
  const border = table.border();
  const looksSwapped = border ? border === floor : hasWallCorners && !table.symbolsFor(START)[0];
  const isLikely = looksSwapped && !/^[#█%]$/.test(wall);
  const changes = new Map<string, number>().set(wall, FLOOR).set(floor, WALL);
  const isDense = table.count(wall) > DENSE * table.width * table.height;
  const read = (): Reading => withCaptions(table.toGrid(changes), table, options);
  return { wall, floor, isLikely, isDense, read };
}

/** Names the flags that would give a symbol its meaning. A few are most likely ends. */
function strayError(table: Table, { symbol, count, line, x }: Entry): MazeError {
  const { unknown, width, height } = table;
  // So many strange symbols are writing.
  if (unknown.length > 3 && table.count(...unknown) > (width * height) / 3) return noMaze();
  // Walls that the format prescribes need not be named again.
  const walls = table.hasFixedWalls ? [] : table.symbolsFor(WALL).slice(0, 3);
  // Where 1 is floor, 0 is wall.
  const isBit = symbol === '1' && table.count('0') > 0;
  const asFloor = isBit ? typed('wall', [...walls, '0']) : typed('floor', [symbol]);
  const asTile = `${typed('wall', [...walls, symbol])} or ${asFloor}`;
  const asGoal = typed('goal', [symbol]);
  let remedy = `Correct it, or say what it is with ${asTile}.`;
  if (count <= known.FEW && !table.symbolsFor(GOAL)[0])
    remedy = table.symbolsFor(START)[0]
      ? `If it marks the goals, say ${asGoal}. If not, ${asTile}.`
      : `If it marks the ends, give them as x,y and say ${asFloor}. If not, ${asTile}.`;
  if (count === 1)
    remedy = `If it is an end, say ${asGoal} or ${typed('start', [symbol])}. If not, ${asTile}.`;
  if (!/^(\P{C}|-?\w{1,12})$/u.test(symbol)) remedy = 'Correct it.';
  // --wall would make all the costs plain floor.
  if (hasCosts(table)) remedy = `${COST_REMEDY} A wall is # or -1, and the ends are S and G.`;
  const name = /^[\s\p{Cf}]$/u.test(symbol) ? 'an invisible character' : quoted(symbol);
  return errorAt(line, `${name} does not belong in this maze. ${remedy}`, x + 1);
}
