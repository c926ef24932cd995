// A level as rows of text, a character a tile.
import { MazeError } from '../../maze/errors';
import { printable } from '../../maze/escape';
import { positionOf, tileAt } from '../../maze/maze';
import { listed } from '../../maze/wording';
import { FLOOR, isSolid, MUD, WALL } from '../../maze/terrain';
import { FIXTURES } from './fixtures';
import { ITEMS } from './items';
import {
  FIXTURE_KINDS,
  ITEM_KINDS,
  MAX_PIECES,
  MONSTER_KINDS,
  type Level,
  type PieceKind,
  type Placed,
} from './level';
import { MONSTERS } from './monsters';

export const HERO_SYMBOL = '@';
export const EXIT_SYMBOL = 'G';
/** Each stands twice, for the two ends of a portal. */
export const PORTAL_SYMBOLS = ['1', '2', '3'];
const GROUND: Record<string, number> = { '#': WALL, ' ': FLOOR, '.': FLOOR, '~': MUD };

export const PIECES: Record<PieceKind, { symbol: string }> = { ...MONSTERS, ...ITEMS, ...FIXTURES };

const SYMBOLS = [
  ...Object.keys(GROUND),
  HERO_SYMBOL,
  EXIT_SYMBOL,
  ...PORTAL_SYMBOLS,
  ...Object.values(PIECES).map(({ symbol }) => symbol),
];

/** A fault in a level's text. `row` counts from 0, so that a file's reader can name the line. */
export class LevelError extends MazeError {
  constructor(
    message: string,
    readonly row: number = 0,
  ) {
    super(message);
  }
}

/** A short row is filled with floor, since editors drop the spaces at the end of a line. */
export function parseLevel(rows: readonly string[]): Level {
  const grid = rows.map((row) => [...row]);
  const width = Math.max(...grid.map((row) => row.length));
  const cells = grid.flatMap((row) => [...row, ...' '.repeat(width - row.length)]);
  const fail = (message: string, tile = 0): never => {
    throw new LevelError(message, Math.floor(tile / width));
  };
  const places = new Map<string, number[]>();
  cells.forEach((cell, tile) => places.get(cell)?.push(tile) ?? places.set(cell, [tile]));
  const tilesWith = (symbol: string): number[] => places.get(symbol) ?? [];
  const only = (symbol: string, name: string): number => {
    const [first, second] = tilesWith(symbol);
    if (second !== undefined) fail(`There is a second ${name} (${symbol}). Keep only one.`, second);
    return first ?? fail(`There is no ${name}. Mark it with ${symbol}.`);
  };
  const placed = <Kind extends PieceKind>(kinds: readonly Kind[], name: string): Placed<Kind>[] => {
    const pieces = kinds.flatMap((kind) =>
      tilesWith(PIECES[kind].symbol).map((tile) => ({ kind, tile })),
    );
    if (pieces.length > MAX_PIECES)
      fail(`There are more than ${MAX_PIECES} ${name}. Take some out.`, pieces[MAX_PIECES].tile);
    return pieces;
  };

  const unknown = cells.findIndex((cell) => !SYMBOLS.includes(cell));
  if (unknown >= 0) {
    const cell = cells[unknown] === '\t' ? 'A tab' : `"${printable(cells[unknown])}"`;
    const known = SYMBOLS.filter((symbol) => symbol !== ' ').join(' ');
    fail(
      `${cell} in column ${(unknown % width) + 1} is no piece. The symbols are a space and ${known}`,
      unknown,
    );
  }
  const tiles = Uint8Array.from(cells, (cell) => GROUND[cell] ?? FLOOR);
  const ground = { width, height: rows.length, tiles };
  const start = positionOf(ground, only(HERO_SYMBOL, 'hero'));
  const goal = positionOf(ground, only(EXIT_SYMBOL, 'exit'));

  const portals = PORTAL_SYMBOLS.flatMap((symbol): Level['portals'] => {
    const ends = tilesWith(symbol);
    if (ends.length === 0) return [];
    if (ends.length !== 2)
      fail(
        `Portal ${symbol} has ${ends.length === 1 ? 'one end' : `${ends.length} ends`}. It needs two.`,
        ends[2] ?? ends[0],
      );
    return [[ends[0], ends[1]]];
  });
  for (const kind of ITEM_KINDS) {
    const { symbol, limit = Infinity } = ITEMS[kind];
    const extra = tilesWith(symbol).at(limit);
    if (extra !== undefined) fail(`A level holds only ${limit} ${kind} (${symbol}).`, extra);
  }
  return {
    maze: { ...ground, start, goal },
    items: placed(ITEM_KINDS, 'items'),
    fixtures: placed(FIXTURE_KINDS, listed(FIXTURE_KINDS.map((kind) => `${kind}s`))),
    // They move in reading order.
    monsterStarts: placed(MONSTER_KINDS, 'monsters').sort((a, b) => a.tile - b.tile),
    portals,
  };
}

export function formatLevel({ maze, items, fixtures, monsterStarts, portals }: Level): string[] {
  const { width, height, tiles } = maze;
  const cells = Array.from(tiles, (terrain): string =>
    isSolid(terrain) ? '#' : terrain === MUD ? '~' : ' ',
  );
  for (const { kind, tile } of [...fixtures, ...items, ...monsterStarts])
    cells[tile] = PIECES[kind].symbol;
  portals.forEach((ends, index) => ends.forEach((tile) => (cells[tile] = PORTAL_SYMBOLS[index])));
  cells[tileAt(maze, maze.goal)] = EXIT_SYMBOL;
  cells[tileAt(maze, maze.start)] = HERO_SYMBOL;
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(''),
  );
  // A space at the end of a line is easily lost, so such a level has dots for its floor.
  return rows.some((row) => row.trim() !== row)
    ? rows.map((row) => row.replaceAll(' ', '.'))
    : rows;
}
