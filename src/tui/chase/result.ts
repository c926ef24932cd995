// A chase that is over: what it does to the records, what there is to share, and what comes next.
import { dailyOfLevel, nextChase, type Chase } from '../../game/chase/chase';
import type { ChaseLevel } from '../../game/chase/maker/make-level';
import { isWon } from '../../game/engine/turn';
import { starsOf } from '../../game/chase/score';
import { LAST_LEVEL } from '../../game/chase/worlds';
import { MazeError } from '../../maze/errors';
import { addLevel, addRun, chaseRecords, isRanked, withdrawRun } from '../../storage/chase-records';
import type { RunRecord } from '../../storage/chase-schema';
import type { LevelRecord } from '../../storage/record-schema';
import type { DailyResult, RecordResult } from '../../storage/records';
import type { Store } from '../../storage/store';
import { dailyChaseLine } from '../../words/chase-scores';
import { chaseCommand } from '../../words/commands';
import type { Shareable } from '../play/share';

export class ChaseResult {
  readonly isWon: boolean;
  // These are set once the records have been written.
  verdict: RecordResult<LevelRecord> | undefined;
  bestRuns: RunRecord[] | undefined;
  daily: DailyResult | undefined;
  /** After a win, the run's next level, or why there can be none. A daily has none. */
  next: Promise<Chase | MazeError> | undefined;
  private runsBefore: RunRecord[] = [];

  constructor(readonly chase: Chase) {
    this.isWon = isWon(chase.board, chase.state);
  }

  /** It won the last level of the last world. */
  get isFinale(): boolean {
    const { number, source } = this.chase.level;
    return this.isWon && number === LAST_LEVEL && !source;
  }

  get shareables(): Shareable[] {
    const line = this.daily && dailyChaseLine(this.daily.attempt, this.daily.streak);
    const again = chaseCommand(this.chase.level);
    return [
      line && { about: 'Your daily result', words: [line], isCommand: false },
      again && {
        about: `To play level ${this.chase.level.number} again`,
        words: again,
        isCommand: true,
      },
    ].filter((item) => typeof item === 'object');
  }

  /** `onScored` hears when the verdict is in. */
  async record(
    store: Store,
    nextLevel: () => Promise<ChaseLevel>,
    onScored: () => void,
  ): Promise<void> {
    const { chase } = this;
    const daily = dailyOfLevel(chase.level);
    // Help may have been given in another terminal since this game began.
    chase.helped ||= daily !== undefined && store.records.attemptAt(daily).helped;
    if (daily && chase.daily) return this.recordDaily(store, chase.daily);
    if (this.isWon) {
      this.next = this.continueRun(store, nextLevel());
      this.verdict = await addLevel(store, chase);
      onScored();
    }
    const goesOn = this.next && !((await this.next) instanceof MazeError);
    if (goesOn && !this.isFinale) return;
    this.runsBefore = chaseRecords(store).read().runs;
    this.bestRuns = await addRun(store, chase);
  }

  /** Takes a lost game out of the ten best, because its last turn is being taken back. */
  withdraw(store: Store): void {
    if (isRanked(this.chase)) withdrawRun(store, this.chase.run.id, this.runsBefore);
  }

  /** The run goes on in the same save, so that it survives quitting between two levels. */
  private async continueRun(store: Store, level: Promise<ChaseLevel>): Promise<Chase | MazeError> {
    try {
      const next = nextChase(this.chase, await level);
      store.saves.handOver(this.chase, next);
      return next;
    } catch (error) {
      if (error instanceof MazeError) return error;
      throw error;
    }
  }

  private async recordDaily(store: Store, date: string): Promise<void> {
    const { chase } = this;
    const { state, level, last } = chase;
    const par = level.solution.length;
    const outcome = this.isWon ? 'won' : last.state.lives === 0 ? 'lost' : 'given up';
    const result = {
      turns: state.turn,
      par,
      score: state.score,
      stars: this.isWon ? starsOf(chase) : 0,
    };
    this.daily = await store.endDaily({ kind: 'chase', date }, chase, outcome, result);
  }
}
