import type { Chase } from '../../game/chase/chase';
import { LETTERS, type Action } from '../../game/engine/actions';
import type { TurnEvent } from '../../game/engine/events';
import { Steering } from '../../game/chase/steering';
import type { Controller } from '../play/controller';
import type { Host } from '../shell/screen';
import { Ticker } from '../shell/timers';

export const TURN_MS = 150;

/** Decides when turns happen: at each key, or on the clock. */
export class TurnClock {
  /** In real time the world waits for a key: at first, after a catch, and after any interruption. */
  paused = true;
  private readonly steering = new Steering();
  private readonly ticker: Ticker;

  constructor(
    host: Host,
    private readonly controller: Controller<Chase, TurnEvent>,
  ) {
    this.ticker = new Ticker(host, () => {
      const { board, state } = controller.game;
      controller.move(LETTERS[this.steering.next(board, state)]);
    });
  }

  press(move: Action): void {
    if (!this.controller.game.realtime) return void this.controller.move(LETTERS[move]);
    this.steering.press(move);
    this.paused = false;
  }

  /** Stops the hero and the clock. */
  stop(): void {
    this.paused = true;
    this.steering.stop();
  }

  update(active: boolean): void {
    if (!active) this.paused = true;
    this.ticker.set(this.paused ? undefined : TURN_MS);
  }
}
