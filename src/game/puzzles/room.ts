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

/** The index of the first row that is too long or one too many, or -1. */
export function firstRowPastLimit(rows: readonly string[]): number {
  return rows.findIndex((row, y) => Math.max(row.length, y + 1) > MAX_ROOM_SIDE);
}
