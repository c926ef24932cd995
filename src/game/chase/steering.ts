import { destination, type Move } from './rules';
import type { ChaseState, Layout } from './state';

/** How many turns a key that came too early is kept. */
const EARLY_TURNS = 3;

/** Turns keys into one move a tick for real time. Pressing a key again changes nothing. */
export class Steering {
  private heading: Move = '.';
  /** Turns asked for and not yet taken. Two, so that a quick zigzag works. */
  private wishes: Move[] = [];
  private patience = 0;
  private wantsStun = false;

  press(move: Move): void {
    if (move === 'x') {
      this.wantsStun = true;
    } else if (move === '.') {
      this.stop();
    } else {
      if (this.wishes.at(-1) !== move) this.wishes = [...this.wishes.slice(-1), move];
      this.patience = EARLY_TURNS;
    }
  }

  stop(): void {
    this.heading = '.';
    this.wishes = [];
    this.wantsStun = false;
  }

  next(layout: Layout, state: ChaseState): Move {
    const isLegal = (move: Move): boolean => destination(layout, state, move) >= 0;
    const stuns = this.wantsStun && isLegal('x');
    this.wantsStun = false;
    if (stuns) return 'x';
    if (state.mired > 0) return '.';
    // A repeat of the present heading must not delay the turn that was pressed after it.
    if (this.wishes.length > 1 && this.wishes[0] === this.heading) this.wishes.shift();
    const index = this.wishes.findIndex(isLegal);
    if (index >= 0) this.heading = this.wishes.splice(0, index + 1)[index];
    else if (--this.patience < 0) this.wishes = [];
    return isLegal(this.heading) ? this.heading : '.';
  }
}
