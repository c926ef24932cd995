import { streakOn, utcDate, type Daily } from '../game/daily';
import { fingerprint } from '../game/fingerprint';
import { allStepsOf, type Walk } from '../game/walk';
import type { Maze } from '../maze/maze';
import { DataFile } from './data-file';
import type { Folder } from './folder';
import type { Attempt, Records, WalkRecord } from './record-schema';

/** What a finished game did to the records. */
export interface Verdict<Record> {
  /** The record that stood before, if any. */
  before?: Record;
  beaten: boolean;
  stored: boolean;
}

/** What a finished daily came to. */
export interface DailyVerdict {
  /** The one that counts, which may be an earlier game. */
  attempt: Attempt;
  isFirst: boolean;
  streak: number;
  stored: boolean;
}

export class RecordBook {
  readonly file: DataFile<Records>;

  constructor(folder: Folder) {
    this.file = new DataFile(
      folder,
      'records.json',
      2,
      (json, onLoss) =>
        (require('./record-schema') as typeof import('./record-schema')).parseRecords(json, onLoss),
      () => ({ highestLevel: 1, walks: [], levels: [], days: [], dailies: [] }),
    );
  }

  read(): Records {
    return this.file.read();
  }

  walkRecord(maze: Maze): WalkRecord | undefined {
    const { walks } = this.read();
    const id = walks.length > 0 && fingerprint(maze);
    return walks.find((record) => record.maze === id);
  }

  attemptAt(daily: Daily): Attempt {
    return attemptIn(this.read(), daily);
  }

  /** For a walk that was solved without help. `best` is the fewest steps possible. */
  async addWalk(walk: Walk, best: number, ghost?: string): Promise<Verdict<WalkRecord>> {
    const { maze, source } = walk.puzzle;
    const id = fingerprint(maze);
    const [steps, ms] = [allStepsOf(walk), Math.round(walk.elapsed)];
    const verdict: Verdict<WalkRecord> = { beaten: false, stored: false };
    verdict.stored = await this.file.update((records) => {
      const before = (verdict.before = records.walks.find((record) => record.maze === id));
      verdict.beaten = !before || steps < before.steps || ms < before.ms;
      // A record from before there were ghosts takes the first that comes.
      if (before && !verdict.beaten) return void (before.ghost ??= ghost);
      records.walks = records.walks.filter((record) => record !== before);
      records.walks.push({
        maze: id,
        source,
        steps: Math.min(steps, before?.steps ?? steps),
        best,
        ms: Math.min(ms, before?.ms ?? ms),
        date: utcDate(Date.now()),
        ghost: before?.ghost && before.ms <= ms ? before.ghost : ghost,
      });
    });
    return verdict;
  }

  /** Help that comes before the first attempt is over stays with it, wherever it was given. */
  noteHelp(daily: Daily): void {
    void this.file.update((records) => {
      const attempt = attemptIn(records, daily);
      if (!attempt.outcome) attempt.helped = true;
    });
  }

  /** Ends the first attempt with this game, unless another game is or was that attempt. */
  async endDaily(
    daily: Daily,
    ending: Pick<Attempt, 'helped' | 'outcome' | 'result'>,
    isEarliest: boolean,
  ): Promise<DailyVerdict> {
    const verdict = { attempt: { ...daily, ...ending }, isFirst: true, streak: 0, stored: false };
    verdict.stored = await this.file.update((records) => {
      const attempt = (verdict.attempt = attemptIn(records, daily));
      verdict.isFirst = isEarliest && !attempt.outcome;
      if (verdict.isFirst) {
        Object.assign(attempt, ending, { helped: attempt.helped || ending.helped });
        const counts = attempt.outcome === 'won' && !attempt.helped;
        if (counts && !records.days.includes(daily.date)) records.days.push(daily.date);
      }
      verdict.streak = streakOn(daily.date, records.days);
    });
    return verdict;
  }
}

/** Adds the attempt to the records if it is not there. */
function attemptIn({ dailies }: Records, { kind, date }: Daily): Attempt {
  const known = dailies.find((attempt) => attempt.kind === kind && attempt.date === date);
  return known ?? dailies[dailies.push({ kind, date, helped: false }) - 1];
}
