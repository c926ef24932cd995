import type { Timeline } from '../../game/lab/timeline';
import { clamp } from '../../maze/clamp';
import type { Host } from '../shell/screen';
import { Ticker } from '../shell/timers';

/** In rounds a second. */
const SPEEDS = [0.5, 1, 2, 4, 8, 15, 30, 60, 120, 300, 1000, 3000, 10000, 30000, 100000, 300000];
const FRAME_MS = 1000 / 30;
/** The stars take about this many frames to run from the goal back to the start. */
const TRACE_FRAMES = 30;

/** The playback controls (run, pause, step and speed), for a search or a carving alike. */
export class Playback {
  playing = false;
  /** How much of the path is traced, from 0 to 1. It is animated only when a run reaches the end. */
  traced = 1;
  private speedIndex = 0;
  private readonly ticker: Ticker;

  constructor(
    private readonly host: Host,
    private readonly timeline: () => Timeline,
  ) {
    this.ticker = new Ticker(host, () => this.tick());
  }

  get speed(): number {
    return SPEEDS[this.speedIndex];
  }

  /** Picks a speed at which so many rounds take ten or twenty seconds. */
  pickSpeedFor(rounds: number): void {
    this.speedIndex = Math.max(
      1,
      SPEEDS.findLastIndex((speed) => speed <= rounds / 12),
    );
  }

  shift(by: number): void {
    this.speedIndex = clamp(this.speedIndex + by, 0, SPEEDS.length - 1);
  }

  toggle(): void {
    if (this.playing) this.playing = false;
    else this.seek(this.timeline().done ? 0 : this.timeline().round, true);
  }

  step(by: number): void {
    this.seek(Math.max(0, this.timeline().round + by));
  }

  seek(round: number, playing: boolean = false): void {
    this.traced = 1;
    this.playing = playing;
    this.host.work(
      'Searching',
      this.timeline().seek(round),
      () => (this.playing &&= !this.timeline().done),
    );
  }

  update(active: boolean): void {
    const period = this.playing
      ? Math.max(FRAME_MS, 1000 / this.speed)
      : this.traced < 1
        ? FRAME_MS
        : undefined;
    this.ticker.set(active ? period : undefined);
  }

  private tick(): void {
    if (!this.playing) return void (this.traced = Math.min(1, this.traced + 1 / TRACE_FRAMES));
    this.seek(
      this.timeline().round + Math.max(1, Math.round((this.speed * FRAME_MS) / 1000)),
      true,
    );
    if (!this.playing) this.traced = 0;
  }
}
