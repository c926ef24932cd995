import type { Level } from '../engine/level';

/** The longest side of a room, in tiles. */
export const MAX_ROOM_SIDE = 64;

/** A puzzle: a small level with no pace and no stun of the hero's own. */
export interface Room {
  title: string;
  /** Its idea, in a sentence. */
  hint?: string;
  level: Level;
}
