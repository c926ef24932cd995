// Taking turns back. That is free until the player plays another turn in their place.
import { isDeepStrictEqual } from 'node:util';
import type { Work } from '../../maze/work';
import type { Board } from '../engine/board';
import type { TurnEvent } from '../engine/events';
import { lastWinnable } from '../engine/solver';
import type { GameState } from '../engine/state';
import { isWon, type Turn } from '../engine/turn';
import { findWinFrom } from './autopilot';
import { TourHeuristic } from './tour';

/** Their letters in the log. */
export const UNDO = 'u';
export const REDO = 'y';

/** The states that each search for a win may take while the player looks at a catch. */
const OFFER_BUDGET = 20_000;

/** What a turn changes of a chase. */
interface Snapshot {
  /** The state to go on from. */
  state: GameState;
  /** The last turn. After a catch, its state shows that moment. */
  last: Turn;
}

/** The part of a chase that undo works on. */
export interface UndoHistory extends Snapshot {
  board: Board;
  realtime: boolean;
  /** The game before each turn that can be taken back, oldest first. */
  past: Snapshot[];
  /** The game after each turn that was taken back and can be redone, the next one last. */
  future: Snapshot[];
  /** The player took a turn of this level back, and played a different one. */
  usedUndo: boolean;
}

/** A catch can be taken back, even the last one. A win cannot, nor can giving up. */
export function canUndo({ board, state, last, past, realtime }: UndoHistory): boolean {
  const gaveUp = state.lives < last.state.lives;
  return past.length > 0 && !realtime && !gaveUp && !isWon(board, state);
}

export function undo(chase: UndoHistory): TurnEvent[] {
  if (!canUndo(chase)) return [];
  restore(chase, chase.past, chase.future);
  return [{ type: 'moved', tile: chase.state.hero }];
}

export function redo(chase: UndoHistory): TurnEvent[] {
  if (chase.future.length === 0) return [];
  restore(chase, chase.future, chase.past);
  return [{ type: 'moved', tile: chase.state.hero }, ...chase.last.events];
}

/** Whether a turn is the one that redo would play. */
export function isRedo({ future }: UndoHistory, turn: Turn): boolean {
  return isDeepStrictEqual(future.at(-1)?.last, turn);
}

/** Call this before each new turn. */
export function pushSnapshot(chase: UndoHistory): void {
  chase.usedUndo ||= chase.future.length > 0;
  chase.future = [];
  chase.past.push({ state: chase.state, last: chase.last });
}

function restore(chase: UndoHistory, from: Snapshot[], to: Snapshot[]): void {
  to.push({ state: chase.state, last: chase.last });
  Object.assign(chase, from.pop());
}

/** After a catch, the last turn of that life from which a win is known. */
export function* lastWinnableTurn({ board, past, state }: UndoHistory): Work<number | undefined> {
  const life = past
    .map((each) => each.state)
    .filter(({ catches }) => catches === state.catches - 1);
  const estimate = new TourHeuristic(board);
  const index = yield* lastWinnable(life, function* (from) {
    // The level's solution wins from the start of every life. A save of version 1 begins later.
    if (from === life[0] && (from.turn === 0 || from !== past[0].state)) return true;
    return (yield* findWinFrom(board, from, OFFER_BUDGET, estimate)).outcome === 'won';
  });
  return life[index]?.turn;
}
