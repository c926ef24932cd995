import { streakOn, utcDate, type Daily } from '../game/daily';
import { fingerprint } from '../game/fingerprint';
import { allStepsOf, type Walk } from '../game/walk';
import type { Maze } from '../maze/maze';
import type { DataFile, DataFormat } from './data-file';
import { parseRecords, type DailyAttempt, type Records, type WalkRecord } from './record-schema';

/** What a finished game did to the records. */
export interface RecordResult<Record> {
  /** The record that stood before, if any. */
  before?: Record;
  beaten: boolean;
}

/** The result of a finished daily. */
export interface DailyResult {
  /** The one that counts, which may be an earlier game. */
  attempt: DailyAttempt;
  isFirst: boolean;
  streak: number;
}

export const RECORDS_FILE: DataFormat<Records> = {
  name: 'records.json',
  version: 2,
  decode: parseRecords,
  empty: () => ({ highestLevel: 1, walks: [], levels: [], days: [], dailies: [] }),
};

export class RecordBook {
  constructor(readonly file: DataFile<Records>) {}

  read(): Records {
    return this.file.read();
  }

  walkRecord(maze: Maze): WalkRecord | undefined {
    const { walks } = this.read();
    const id = walks.length > 0 && fingerprint(maze);
    return walks.find((record) => record.maze === id);
  }

  attemptAt(daily: Daily): DailyAttempt {
    return attemptIn(this.read(), daily);
  }

  /** For a walk that was solved without help. `best` is the fewest steps possible. */
  addWalk(walk: Walk, best: number, ghost?: string): Promise<RecordResult<WalkRecord>> {
    const { maze, source } = walk.sourcedMaze;
    const id = fingerprint(maze);
    const [steps, ms, date] = [allStepsOf(walk), Math.round(walk.elapsed), utcDate(Date.now())];
    return this.file.update((records) => {
      const before = records.walks.find((record) => record.maze === id);
      if (before && steps >= before.steps && ms >= before.ms) {
        // A record from before there were ghosts takes the first that comes.
        before.ghost ??= ghost;
        return { before, beaten: false };
      }
      records.walks = records.walks.filter((record) => record !== before);
      records.walks.push({
        maze: id,
        source,
        steps: Math.min(steps, before?.steps ?? steps),
        best,
        ms: Math.min(ms, before?.ms ?? ms),
        date,
        ghost: before?.ghost && before.ms <= ms ? before.ghost : ghost,
      });
      return { before, beaten: true };
    });
  }

  /** Marks the first attempt as helped if it is still open, whichever game had the help. */
  noteHelp(daily: Daily): void {
    void this.file.update((records) => {
      const attempt = attemptIn(records, daily);
      if (!attempt.outcome) attempt.helped = true;
    });
  }

  /** Ends the first attempt with this game, unless another game is or was that attempt. */
  endDaily(
    daily: Daily,
    ending: Pick<DailyAttempt, 'helped' | 'outcome' | 'result'>,
    isEarliest: boolean,
  ): Promise<DailyResult> {
    return this.file.update((records) => {
      const attempt = attemptIn(records, daily);
      const isFirst = isEarliest && !attempt.outcome;
      if (isFirst) {
        Object.assign(attempt, ending, { helped: attempt.helped || ending.helped });
        const counts = attempt.outcome === 'won' && !attempt.helped;
        if (counts && !records.days.includes(daily.date)) records.days.push(daily.date);
      }
      return { attempt, isFirst, streak: streakOn(daily.date, records.days) };
    });
  }
}

/** Adds the attempt to the records if it is not there. */
function attemptIn({ dailies }: Records, { kind, date }: Daily): DailyAttempt {
  const known = dailies.find((attempt) => attempt.kind === kind && attempt.date === date);
  return known ?? dailies[dailies.push({ kind, date, helped: false }) - 1];
}
