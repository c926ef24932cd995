import type { Chase } from '../../game/chase/chase';
import type { Move } from '../../game/chase/rules';
import { Steering } from '../../game/chase/steering';
import type { Host } from '../shell/screen';
import { Ticker } from '../shell/timers';

export const TURN_MS = 150;
/** After a catch, a key that is still held down must not send the hero straight off again. */
const BREATHER_MS = 600;

/** Decides when the player's turns happen: at each key, or on the clock. */
export class Pacer {
  /** In real time the world waits for a key: at first, after a catch, and after any interruption. */
  paused = true;
  private readonly steering = new Steering();
  private deafUntil = 0;
  private readonly ticker: Ticker;

  constructor(
    private readonly host: Host,
    private readonly controller: { readonly game: Chase; move(move: string): unknown },
  ) {
    this.ticker = new Ticker(host, () =>
      controller.move(this.steering.next(controller.game.level, controller.game.state)),
    );
  }

  press(move: Move): void {
    if (!this.controller.game.realtime) return void this.controller.move(move);
    if (this.host.now() < this.deafUntil) return;
    this.steering.press(move);
    this.paused = false;
  }

  /** Stops the hero and the clock. */
  halt(caught: boolean): void {
    this.paused = true;
    this.steering.stop();
    if (caught) this.deafUntil = this.host.now() + BREATHER_MS;
  }

  update(active: boolean): void {
    if (!active) this.paused = true;
    this.ticker.set(this.paused ? undefined : TURN_MS);
  }
}
