// The order in which a search meets a tile's neighbours. It decides which of two tied tiles is newer.
import { halfWidth } from '../maze/checks';
import { MazeError } from '../maze/errors';
import { quoted } from '../maze/escape';
import type { Direction } from '../maze/steps';

/** Indexed by `Direction`, which is also the default order. */
export const DIRECTION_NAMES = [
  'left',
  'right',
  'up',
  'down',
  'up-left',
  'down-right',
  'up-right',
  'down-left',
] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

/** The four straight directions, or all eight. Diagonals that are left out come last. */
export type NeighbourOrder = readonly DirectionName[];

export const DEFAULT_NEIGHBOURS: NeighbourOrder = ['left', 'right', 'up', 'down'];

/** The directions of a search's steps, in the order in which it meets them. */
export function directionsOf(rules: {
  neighbours: NeighbourOrder;
  diagonal: boolean;
}): Direction[] {
  const named = rules.neighbours.map((name) => DIRECTION_NAMES.indexOf(name));
  if (!rules.diagonal) return named.filter((direction) => direction < 4);
  return named.length === 8 ? named : [...named, 4, 5, 6, 7];
}

/** Takes a list or text such as `up,down,left,right`. Compass points and initials will do. */
export function checkNeighbours(value: unknown): NeighbourOrder {
  const words: unknown = typeof value === 'string' ? halfWidth(value).match(/[^\s,]+/g) : value;
  const order = Array.isArray(words) ? Array.from(words, directionOfWord) : [];
  // The fast loops know the default order by its identity.
  if (order.join() === DEFAULT_NEIGHBOURS.join()) return DEFAULT_NEIGHBOURS;
  const complete = order.length === 8 ? DIRECTION_NAMES : DEFAULT_NEIGHBOURS;
  if (order.length === complete.length && complete.every((name) => order.includes(name)))
    return order as NeighbourOrder;
  throw new MazeError(
    `The neighbours cannot be ${quoted(value)}. Name up, down, left and right once each, in any order, or all eight with up-left and so on.`,
  );
}

const COMPASS = 'w e n s nw se ne sw';
const INITIALS = 'l r u d ul dr ur dl';

function directionOfWord(word: unknown): DirectionName | undefined {
  if (typeof word !== 'string') return undefined;
  const short = word
    .toLowerCase()
    .replace(/(up|down|left|right|north|south|east|west)[-_]?/g, (part) => part[0]);
  const index = `${COMPASS} ${INITIALS}`.split(' ').indexOf(short);
  return DIRECTION_NAMES[index % 8];
}
