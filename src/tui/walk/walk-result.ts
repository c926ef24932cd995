// A solved walk: its score, what it does to the records, and what there is to share.
import { bestPossible, type BestPossible } from '../../game/best';
import { ghostOf } from '../../game/ghost';
import { MAX_GHOST_STEPS, packRun } from '../../game/ghost-run';
import { LADDER_WON } from '../../game/ladder';
import { allStepsOf, routeOf, type Walk } from '../../game/walk';
import { pathCost } from '../../maze/steps';
import { writeGhostCode } from '../../storage/ghost-code';
import type { WalkRecord } from '../../storage/record-schema';
import type { DailyResult, RecordResult } from '../../storage/records';
import type { Store } from '../../storage/store';
import { walkCommand } from '../../words/commands';
import { dailyLine } from '../../words/describe';
import type { Shareable } from '../play/share';
import { inBackground } from '../shell/timers';

export class WalkResult {
  /** The trail without its detours, and each tile's place in it. */
  readonly route: number[];
  readonly places = new Map<number, number>();
  readonly cost: number;
  // These are filled in by `record`.
  best: BestPossible | undefined;
  verdict: RecordResult<WalkRecord> | undefined;
  daily: DailyResult | undefined;
  private code: string | undefined;

  constructor(readonly walk: Walk) {
    this.route = routeOf(walk);
    // A Map holds some sixteen million entries at most, and the screen shows far fewer.
    for (let i = Math.max(0, this.route.length - 1e6); i < this.route.length; i++)
      this.places.set(this.route[i], i);
    this.cost = pathCost(walk.sourcedMaze.maze, walk.trail);
  }

  /** The best route, with no help and no step taken back. */
  get isPerfect(): boolean {
    const { walk, best } = this;
    return !walk.helped && walk.takenBack === 0 && this.cost === (best?.cost ?? best?.steps);
  }

  get shareables(): Shareable[] {
    const line = this.daily && dailyLine(this.daily.attempt, this.daily.streak);
    const again = walkCommand(this.walk.sourcedMaze.source);
    return [
      line && { about: 'Your daily result', words: [line], isCommand: false },
      this.code && {
        about: 'A friend can race your ghost with',
        words: ['maze-tui --ghost', this.code],
        isCommand: true,
      },
      again && { about: 'To walk this very maze again', words: again, isCommand: true },
    ].filter((item) => typeof item === 'object');
  }

  /** Scores the walk, calls `onScored`, and enters it in the records. */
  async record(store: Store, onScored: () => void): Promise<void> {
    const { walk } = this;
    const { maze, source } = walk.sourcedMaze;
    const daily =
      source.daily === undefined ? undefined : ({ kind: 'walk', date: source.daily } as const);
    // Help may have been given in another game of this daily, here or in another terminal.
    walk.helped ||= daily !== undefined && store.records.attemptAt(daily).helped;
    const steps = allStepsOf(walk);
    const leavesGhost = !walk.helped && steps > 0 && steps <= MAX_GHOST_STEPS;
    const run = leavesGhost ? packRun(maze, ghostOf(walk)) : undefined;
    this.code = run && writeGhostCode(walk.sourcedMaze, walk.fog, run);
    if (source.rung && !walk.helped) store.settings.raise(LADDER_WON, source.rung);

    const best = (this.best = await inBackground(bestPossible(maze)));
    onScored();
    if (!walk.helped && steps > 0)
      this.verdict = await store.records.addWalk(walk, best.steps, run?.toString('base64'));
    const result = { steps, best: best.steps, ms: Math.round(walk.elapsed) };
    this.daily = daily && (await store.endDaily(daily, walk, 'won', result));
  }
}
