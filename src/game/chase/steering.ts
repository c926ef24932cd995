import { directionOfStep, isStep, type Action } from '../engine/actions';
import type { Board } from '../engine/board';
import { NOWHERE } from '../engine/level';
import type { GameState } from '../engine/state';
import { destination } from '../engine/turn';

/** How many turns a key that came too early is kept. */
const EARLY_TURNS = 3;
/** The pick waits longer, for a wall to be chosen. */
const PICK_TURNS = 10;

/** Turns keys into one move a tick for real time. Pressing a key again changes nothing. */
export class Steering {
  private heading: Action = 'wait';
  /** Turns asked for and not yet taken. Two, so that a quick zigzag works. */
  private wishes: Action[] = [];
  private wishTurns = 0;
  /** The stun or a tool, asked for and not yet used. */
  private tool: Action = 'wait';
  private toolTurns = 0;

  press(action: Action): void {
    if (action === 'wait') {
      this.stop();
    } else if (isStep(action)) {
      if (this.wishes.at(-1) !== action) this.wishes = [...this.wishes.slice(-1), action];
      this.wishTurns = EARLY_TURNS;
    } else {
      this.tool = action;
      this.toolTurns = action === 'dig' ? PICK_TURNS : EARLY_TURNS;
    }
  }

  stop(): void {
    this.heading = 'wait';
    this.wishes = [];
    this.toolTurns = 0;
  }

  next(board: Board, state: GameState): Action {
    const isLegal = (action: Action): boolean => destination(board, state, action) !== NOWHERE;
    // A repeat of the present heading must not delay the turn that was pressed after it.
    if (this.wishes.length > 1 && this.wishes[0] === this.heading) this.wishes.shift();
    if (this.toolTurns-- > 0 && isLegal(this.tool) && this.isTimely(board, state)) {
      this.toolTurns = 0;
      return this.tool;
    }
    if (state.mudTurns > 0) return 'wait';
    const index = this.wishes.findIndex(isLegal);
    if (index >= 0) this.heading = this.wishes.splice(0, index + 1)[index];
    else if (--this.wishTurns < 0) this.wishes = [];
    return isLegal(this.heading) ? this.heading : 'wait';
  }

  /** The pick is raised only against a wall, and a door is never shut in the hero's own way. */
  private isTimely(board: Board, { hero }: GameState): boolean {
    const ahead = hero + board.offsets[directionOfStep(this.wishes[0] ?? this.heading)];
    if (this.tool === 'dig') return board.isDiggable(ahead);
    return this.tool !== 'shut' || !board.fixtureBit(ahead);
  }
}
