// The flags that say what a file's symbols mean.
import { MazeError } from '../../maze/errors';
import { printable, quoted } from '../../maze/escape';
import { FLOOR, WALL } from '../../maze/terrain';
import { listed } from '../../maze/wording';
import { symbolsFlag } from '../plain-word';
import { GOAL, START } from './builder';
import { plainSymbols } from './lines';
import type { ReadOptions } from './reading';
import type { Table } from './table';

/** `#@` names two characters, and `10,-1` two values, if they are among `values`. */
function namedBy(flag: string = '', values: string[]): string[] {
  const text = plainSymbols(flag);
  const parts = text.split(',').flatMap((part) => {
    const value = [part, part.toLowerCase()].find(
      (word) => word.length > 1 && values.includes(word),
    );
    return value ?? (/^-\d+$/.test(part) ? part : [...part]);
  });
  return /^,|,$/.test(text) ? [...parts, ','] : parts;
}

/** A flag as it would be typed in any shell. */
export function typed(flag: 'wall' | 'floor' | 'start' | 'goal', symbols: string[]): string {
  const value = symbols.join(symbols.some((symbol) => [...symbol].length > 1) ? ',' : '');
  const text = symbolsFlag(flag, value);
  // Only --wall and --floor can be given in hex.
  return /^--(start|goal)-hex/.test(text) ? `--${flag} '${printable(value)}'` : text;
}

/** The flags overrule any meaning that the format gave. */
export function obeyFlags(table: Table, options: ReadOptions): void {
  const symbols = table.entries.map(({ symbol }) => symbol);
  const [walls, floors] = [namedBy(options.wall, symbols), namedBy(options.floor, symbols)];
  const both = walls.find((symbol) => floors.includes(symbol));
  if (both) throw new MazeError(`--wall and --floor both name ${quoted(both)}. Keep it in one.`);
  for (const entry of table.entries) {
    if (walls.includes(entry.symbol)) entry.meaning = WALL;
    if (floors.includes(entry.symbol)) entry.meaning = FLOOR;
  }
  const some = listed(symbols.slice(0, 4).map(quoted));
  if (options.wall !== undefined && table.count(...walls) === 0)
    table.context.notes.push(`--wall names nothing in this maze, which has ${some}.`);
  for (const name of ['start', 'goal'] as const) {
    const given = options[`${name}Symbol`];
    if (given === undefined) continue;
    const symbol = [plainSymbols(given), given.toLowerCase()].find((each) =>
      table.unknown.includes(each),
    );
    const problem = `--${name} names ${quoted(given)}, which is no open tile of this maze.`;
    if (!symbol) throw new MazeError(`${problem} Give one of its symbols, or x,y.`);
    table.assign([symbol], name === 'start' ? START : GOAL);
  }
}
