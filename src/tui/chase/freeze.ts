/** Nobody reads a screen and answers it sooner than this. */
const GLANCE_MS = 300;
/** A held key begins to repeat within this time, so after such a silence a key is a new press. */
const SILENCE_MS = 750;

/** Tells the keys that answer a catch from those that were already held or queued. */
export class Freeze {
  private lastKey: number;

  constructor(private readonly since: number) {
    this.lastKey = since;
  }

  /** `isForPlay` is for the keys that a player may have been holding. */
  admits(isForPlay: boolean, now: number): boolean {
    if (!isForPlay) return now - this.since >= GLANCE_MS;
    const silence = now - this.lastKey;
    this.lastKey = now;
    return silence >= SILENCE_MS;
  }
}
