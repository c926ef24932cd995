import { MOVE_LETTERS } from '../../maze/steps';
import type { Board } from './board';
import { destination } from './rules';
import { NOWHERE, type ChaseState, type Move } from './state';

/** How many turns a key that came too early is kept. */
const EARLY_TURNS = 3;
/** The pick waits longer, for a wall to be chosen. */
const PICK_TURNS = 10;

/** Turns keys into one move a tick for real time. Pressing a key again changes nothing. */
export class Steering {
  private heading: Move = '.';
  /** Turns asked for and not yet taken. Two, so that a quick zigzag works. */
  private wishes: Move[] = [];
  private wishTurns = 0;
  /** The stun or a tool, asked for and not yet used. */
  private action: Move = '.';
  private actionTurns = 0;

  press(move: Move): void {
    if (move === '.') {
      this.stop();
    } else if (MOVE_LETTERS.includes(move)) {
      if (this.wishes.at(-1) !== move) this.wishes = [...this.wishes.slice(-1), move];
      this.wishTurns = EARLY_TURNS;
    } else {
      this.action = move;
      this.actionTurns = move === 'e' ? PICK_TURNS : EARLY_TURNS;
    }
  }

  stop(): void {
    this.heading = '.';
    this.wishes = [];
    this.actionTurns = 0;
  }

  next(board: Board, state: ChaseState): Move {
    const isLegal = (move: Move): boolean => destination(board, state, move) !== NOWHERE;
    // A repeat of the present heading must not delay the turn that was pressed after it.
    if (this.wishes.length > 1 && this.wishes[0] === this.heading) this.wishes.shift();
    if (this.actionTurns-- > 0 && isLegal(this.action) && this.isTimely(board, state)) {
      this.actionTurns = 0;
      return this.action;
    }
    if (state.mired > 0) return '.';
    const index = this.wishes.findIndex(isLegal);
    if (index >= 0) this.heading = this.wishes.splice(0, index + 1)[index];
    else if (--this.wishTurns < 0) this.wishes = [];
    return isLegal(this.heading) ? this.heading : '.';
  }

  /** The pick is raised only against a wall, and a door is never shut in the hero's own way. */
  private isTimely(board: Board, { hero }: ChaseState): boolean {
    const ahead = hero + board.offsets[MOVE_LETTERS.indexOf(this.wishes[0] ?? this.heading)];
    if (this.action === 'e') return board.isDiggable(ahead);
    return this.action !== 'c' || !board.doorAt(ahead);
  }
}
