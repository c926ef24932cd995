import type { Random } from '../../maze/random';
import type { Work } from '../../maze/work';
import { Board } from '../engine/board';
import type { Level } from '../engine/level';
import { formatLevel } from '../engine/level-text';
import { rate } from './difficulty';
import { parOf } from './proofs';
import { mutate, scoreOf } from './room-search';

/** A proposal differs from the room in at most this many tiles. */
const MAX_CHANGES = 4;
const MAX_TRIES = 1500;
/** The states of one room, and of all that are tried. The second keeps the search to a few seconds. */
const [ROOM_BUDGET, TOTAL_BUDGET] = [10_000, 200_000];

/** A room close to this one that can be won, with a longer par. Returns undefined if it finds none. */
export function* harderRoom(level: Level, random: Random): Work<Level | undefined> {
  const cellsOf = (any: Level): string[] => [...formatLevel(any).join('')];
  const cells = cellsOf(level);
  const known = yield* parOf(level, { budget: TOTAL_BUDGET });
  if (Number.isNaN(known)) return undefined;
  // For a room that cannot be won, any that can will do.
  const par = known === Infinity ? 0 : known;
  const spent = { states: 0 };
  let best: { level: Level; score: number } | undefined;
  for (let tries = 0; tries < MAX_TRIES && spent.states < TOTAL_BUDGET; tries++) {
    yield Math.max(tries / MAX_TRIES, spent.states / TOTAL_BUDGET);
    const near = mutate(best && random.next() < 0.7 ? best.level : level, random);
    if (cellsOf(near).filter((cell, tile) => cell !== cells[tile]).length > MAX_CHANGES) continue;
    const rating = yield* rate(new Board(near), { budget: ROOM_BUDGET, minPar: par + 1, spent });
    if (!rating) continue;
    const score = scoreOf(near, rating, Math.max(20, par + 6));
    if (!best || score > best.score) best = { level: near, score };
  }
  return best?.level;
}
