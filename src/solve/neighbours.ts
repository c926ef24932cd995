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

/** Takes a list of names, or text such as `up,down,left,right`. */
export function checkNeighbours(value: unknown, given: unknown = value): NeighbourOrder {
  const order: unknown = typeof value === 'string' ? value.split(',') : value;
  if (Array.isArray(order)) {
    const all = order.length === 8 ? DIRECTION_NAMES : DEFAULT_NEIGHBOURS;
    // The fast loops know the default order by its identity.
    if (order.length === all.length && all.every((name) => order.includes(name)))
      return order.join() === DEFAULT_NEIGHBOURS.join() ? DEFAULT_NEIGHBOURS : [...order];
  }
  throw new MazeError(
    `The neighbours cannot be ${quoted(given)}. Name up, down, left and right once each, or all eight with up-left and so on.`,
  );
}

/** The initials of each direction, and then of each compass point. */
const INITIALS = 'l r u d ul dr ur dl w e n s nw se ne sw';

/** Takes an order as people type it: in any case, with spaces, or in compass points or initials. */
export function parseNeighbours(text: string): NeighbourOrder {
  const words =
    halfWidth(text)
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  const names = words
    .map((word) =>
      word.replace(/(up|down|left|right|north|south|east|west)[-_]?/g, (part) => part[0]),
    )
    .map((initials) => DIRECTION_NAMES[INITIALS.split(' ').indexOf(initials) % 8]);
  return checkNeighbours(names, text);
}
