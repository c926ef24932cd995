// A player's attempt at a room: every move so far, with undo and redo.
import { actionOf, LETTERS, type Action } from '../engine/actions';
import type { Board } from '../engine/board';
import type { GameState } from '../engine/state';
import { isCaught, isWon, playTurn, startState, type Turn } from '../engine/turn';

/** A restart is a move like any other, so that it can be undone. */
const RESTART = 'r';

export interface AttemptCounts {
  catches: number;
  restarts: number;
  hints: number;
  undos: number;
}

/** All that is needed to go on with an attempt. */
export interface AttemptLog extends AttemptCounts {
  /** A letter a move, with those that can be redone. */
  moves: string;
  /** How many of them are played. */
  played: number;
}

export interface RoomResult extends AttemptCounts {
  turns: number;
  /** Unknown for a room that is too large for the solver. */
  par: number | undefined;
}

export class Attempt {
  readonly counts: AttemptCounts = { catches: 0, restarts: 0, hints: 0, undos: 0 };
  /** The start, and then the turn of each move. */
  private readonly turns: Turn[];
  private readonly moves: string[] = [];
  private played = 0;

  constructor(
    readonly board: Board,
    log?: AttemptLog,
  ) {
    this.turns = [{ state: startState(board), events: [] }];
    if (!log) return;
    const { moves, played, catches, restarts, hints, undos } = log;
    for (const move of moves) if (!this.add(move)) break;
    this.played = Math.min(played, this.played);
    this.counts = { catches, restarts, hints, undos };
  }

  get log(): AttemptLog {
    return { moves: this.moves.join(''), played: this.played, ...this.counts };
  }

  get turn(): Turn {
    return this.turns[this.played];
  }

  get state(): GameState {
    return this.turn.state;
  }

  get start(): GameState {
    return this.turns[0].state;
  }

  /** The state before the last turn, if there was one since the start. */
  get before(): GameState | undefined {
    return this.state.turn > 0 ? this.turns[this.played - 1].state : undefined;
  }

  /** The states from the last start to now, indexed by turn. */
  get history(): GameState[] {
    const { played, turns, state } = this;
    return turns.slice(played - state.turn, played + 1).map((turn) => turn.state);
  }

  get isSolved(): boolean {
    return isWon(this.board, this.state);
  }

  get isCaught(): boolean {
    return isCaught(this.state);
  }

  get canRedo(): boolean {
    return this.played < this.moves.length;
  }

  /** This and the others return false if nothing changed. */
  play(action: Action): boolean {
    if (!this.add(LETTERS[action])) return false;
    if (this.isCaught) this.counts.catches++;
    return true;
  }

  restart(): boolean {
    if (this.state.turn === 0) return false;
    this.counts.restarts++;
    return this.add(RESTART);
  }

  undo(count: number = 1): boolean {
    if (count > this.played) return false;
    this.played -= count;
    this.counts.undos++;
    return true;
  }

  redo(): boolean {
    if (!this.canRedo) return false;
    this.played++;
    return true;
  }

  private add(move: string): boolean {
    // Making the undone move again keeps the rest for redo.
    if (move === this.moves[this.played]) return this.redo();
    const action = this.isSolved || this.isCaught ? undefined : actionOf(move);
    const turn =
      move === RESTART ? this.turns[0] : action && playTurn(this.board, this.state, action);
    if (!turn) return false;
    this.moves.splice(this.played, Infinity, move);
    this.turns.splice(++this.played, Infinity, turn);
    return true;
  }
}
