// What the tables of items and fixtures have in common.
import type { Action } from './actions';
import type { Board } from './board';
import type { TurnEvent } from './events';
import type { GameState } from './state';

/** A turn that is being played. A rule changes its state, and adds to its events. */
export interface TurnInPlay {
  board: Board;
  state: GameState;
  events: TurnEvent[];
}

/** An action that a piece gives the hero. It takes a turn, in which the hero stays where it is. */
export interface PieceAction {
  action: Action;
  isPossible(board: Board, state: GameState): boolean;
  apply(turn: TurnInPlay): void;
}
