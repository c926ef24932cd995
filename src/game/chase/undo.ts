// Taking turns back. That is free until the player plays on from an earlier turn.
import type { Work } from '../../maze/work';
import type { TurnEvent } from '../engine/events';
import { lastWinnable } from '../engine/solver';
import { isWon } from '../engine/turn';
import { findWinFrom } from './autopilot';
import type { Chase } from './chase';
import { Estimate } from './tour';

/** Their letters in the log. */
export const UNDO = 'u';
export const REDO = 'y';

/** The states that each search for a win may take while the player looks at a catch. */
const OFFER_BUDGET = 20_000;

/** What a turn changes of a chase. */
export type Snapshot = Pick<Chase, 'state' | 'last'>;

/** A catch can be taken back, even the last one. A win cannot, nor can giving up. */
export function canUndo({ board, state, last, past, realtime }: Chase): boolean {
  const gaveUp = state.lives < last.state.lives;
  return past.length > 0 && !realtime && !gaveUp && !isWon(board, state);
}

export function undo(chase: Chase): TurnEvent[] {
  if (!canUndo(chase)) return [];
  restore(chase, chase.past, chase.future);
  return [{ type: 'moved', tile: chase.state.hero }];
}

export function redo(chase: Chase): TurnEvent[] {
  if (chase.future.length === 0) return [];
  restore(chase, chase.future, chase.past);
  return [{ type: 'moved', tile: chase.state.hero }, ...chase.last.events];
}

/** Call this before each new turn. */
export function pushSnapshot(chase: Chase): void {
  chase.usedUndo ||= chase.future.length > 0;
  chase.future = [];
  chase.past.push({ state: chase.state, last: chase.last });
}

function restore(chase: Chase, from: Snapshot[], to: Snapshot[]): void {
  to.push({ state: chase.state, last: chase.last });
  Object.assign(chase, from.pop());
}

/** After a catch, the last turn of that life from which a win is known. */
export function* lastWinnableTurn({ board, past, state }: Chase): Work<number | undefined> {
  const life = past
    .map((each) => each.state)
    .filter(({ catches }) => catches === state.catches - 1);
  const estimate = new Estimate(board);
  const index = yield* lastWinnable(life, function* (from) {
    // The level's solution wins from the start of every life. A save of version 1 begins later.
    if (from === life[0] && (from.turn === 0 || from !== past[0].state)) return true;
    return (yield* findWinFrom(board, from, OFFER_BUDGET, estimate)).outcome === 'won';
  });
  return life[index]?.turn;
}
