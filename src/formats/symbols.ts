import { FLOOR, MUD, WALL, WATER } from '../maze/terrain';

/** The character that we write for each kind of tile, in text and in JSON rows. */
export const SYMBOLS: Record<number, string> = {
  [FLOOR]: '.',
  [WALL]: '#',
  [MUD]: '~',
  [WATER]: '≈',
};

export const JSON_FORMAT = 'maze-tui';
export const JSON_VERSION = 1;
