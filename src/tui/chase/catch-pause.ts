/** A key that comes sooner than this after a catch was pressed before the player saw it. */
const REACTION_MS = 300;
/** A held key begins to repeat within this time, so after such a silence a key is a new press. */
const KEY_REPEAT_MS = 750;

/** The pause after a catch. It ignores the keys that were already held or queued. */
export class CatchPause {
  private lastKey: number;

  constructor(private readonly since: number) {
    this.lastKey = since;
  }

  accepts(mayBeHeld: boolean, now: number): boolean {
    if (!mayBeHeld) return now - this.since >= REACTION_MS;
    const silence = now - this.lastKey;
    this.lastKey = now;
    return silence >= KEY_REPEAT_MS;
  }
}
