import type { Host } from './screen';
import { Ticker } from './timers';

const FRAME_MS = 1000 / 30;

export function effectsAreOn({ store }: Pick<Host, 'store'>): boolean {
  return store.settings.get('effects', true);
}

/**
 * A short animation. It is only decoration: the game's state has already changed, so keys never
 * wait for it.
 */
export class Effect<Data = true> {
  /** While it runs: its data, and its progress from 0 to 1. */
  playing: { data: Data; progress: number } | undefined;
  private since = 0;
  private readonly ticker: Ticker;

  constructor(
    private readonly host: Pick<Host, 'act' | 'now' | 'store'>,
    private readonly ms: number,
  ) {
    this.ticker = new Ticker(host);
  }

  /** Does nothing if the player has turned effects off. */
  start(data: Data): void {
    this.playing = effectsAreOn(this.host) ? { data, progress: 0 } : undefined;
    this.since = this.host.now();
  }

  stop(): void {
    this.playing = undefined;
  }

  update(active: boolean): void {
    const progress = (this.host.now() - this.since) / this.ms;
    if (this.playing && active && progress < 1) this.playing.progress = progress;
    else this.stop();
    this.ticker.set(this.playing && FRAME_MS);
  }
}
