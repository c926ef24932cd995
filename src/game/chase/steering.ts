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
  /** Steps asked for and not yet taken. Two, so that a quick zigzag works. */
  private queued: Action[] = [];
  private queuedTurns = 0;
  /** The stun or a tool, asked for and not yet used. */
  private tool: Action = 'wait';
  private toolTurns = 0;

  press(action: Action): void {
    if (action === 'wait') {
      this.stop();
    } else if (isStep(action)) {
      if (this.queued.at(-1) !== action) this.queued = [...this.queued.slice(-1), action];
      this.queuedTurns = EARLY_TURNS;
    } else {
      this.tool = action;
      this.toolTurns = action === 'dig' ? PICK_TURNS : EARLY_TURNS;
    }
  }

  stop(): void {
    this.heading = 'wait';
    this.queued = [];
    this.toolTurns = 0;
  }

  next(board: Board, state: GameState): Action {
    const isLegal = (action: Action): boolean => destination(board, state, action) !== NOWHERE;
    // A repeat of the present heading must not delay the turn that was pressed after it.
    if (this.queued.length > 1 && this.queued[0] === this.heading) this.queued.shift();
    if (this.toolTurns-- > 0 && isLegal(this.tool) && this.isToolUseful(board, state)) {
      this.toolTurns = 0;
      return this.tool;
    }
    if (state.mudTurns > 0) return 'wait';
    const index = this.queued.findIndex(isLegal);
    if (index >= 0) this.heading = this.queued.splice(0, index + 1)[index];
    else if (--this.queuedTurns < 0) this.queued = [];
    return isLegal(this.heading) ? this.heading : 'wait';
  }

  /** The pick is raised only against a wall, and a door is never shut in the hero's own way. */
  private isToolUseful(board: Board, { hero }: GameState): boolean {
    const ahead = hero + board.offsets[directionOfStep(this.queued[0] ?? this.heading)];
    if (this.tool === 'dig') return board.isDiggable(ahead);
    return this.tool !== 'shut' || !board.fixtureBit(ahead);
  }
}
