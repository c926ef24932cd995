import type { Chase } from '../../game/chase/chase';
import type { Move } from '../../game/chase/rules';
import { Steering } from '../../game/chase/steering';
import type { Host } from '../shell/mode';
import { Ticker } from '../shell/timers';

export const TURN_MS = 150;
const AUTOPILOT_MS = 80;
/** After a catch, a key that is still held down must not send the hero straight off again. */
const BREATHER_MS = 600;

/** Decides when turns happen: at each key, on the clock, or from the autopilot's list. */
export class Pacer {
  /** In real time the world waits for a key: at first, after a catch, and after any interruption. */
  paused = true;
  script: Move[] = [];
  private readonly steering = new Steering();
  private deafUntil = 0;
  private readonly ticker: Ticker;

  constructor(
    host: Host,
    private readonly chase: Chase,
    private readonly play: (move: Move) => void,
  ) {
    this.ticker = new Ticker(host, () =>
      play(this.script.shift() ?? this.steering.next(chase.level, chase.state)),
    );
  }

  press(move: Move): void {
    if (!this.chase.realtime) return this.play(move);
    if (performance.now() < this.deafUntil) return;
    this.steering.press(move);
    this.paused = false;
  }

  /** Stops the hero and the clock. */
  halt(caught: boolean): void {
    this.paused = true;
    this.steering.stop();
    if (caught) this.deafUntil = performance.now() + BREATHER_MS;
  }

  sync(active: boolean): void {
    if (!active) this.paused = true;
    const period = this.script.length > 0 ? AUTOPILOT_MS : this.paused ? undefined : TURN_MS;
    this.ticker.set(active ? period : undefined);
  }
}
