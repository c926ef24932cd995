// The shape of records.json, and the migration from version 1.
import * as v from 'valibot';
import { MAX_LEVEL } from '../game/chase/worlds';
import { count, date, duration, validEntries, source } from './schemas';

/** `maze` is a fingerprint. Steps and time may come from different runs; `ghost` is the fastest. */
const walk = v.object({
  maze: v.string(),
  source,
  steps: count,
  best: count,
  ms: duration,
  date,
  ghost: v.optional(v.string()),
});

/** Only a level in a maze of the player's choosing has `maze` and `source`. */
export const level = v.object({
  level: count,
  seed: v.string(),
  maze: v.optional(v.string()),
  source: v.optional(source),
  turns: count,
  par: count,
  date,
});

/** The first attempt at a daily. It has no `outcome` while it is still open. */
const attempt = v.object({
  kind: v.picklist(['walk', 'chase']),
  date,
  helped: v.boolean(),
  outcome: v.optional(v.picklist(['won', 'lost', 'given up'])),
  result: v.optional(v.record(v.string(), duration)),
});

export type WalkRecord = v.InferOutput<typeof walk>;
export type LevelRecord = v.InferOutput<typeof level>;
export type DailyAttempt = v.InferOutput<typeof attempt>;

export interface Records {
  highestLevel: number;
  walks: WalkRecord[];
  levels: LevelRecord[];
  /** The dates that count toward the streak. */
  days: string[];
  dailies: DailyAttempt[];
}

/** Bad entries are left out. Throws only if this is not a file of records at all. */
export function parseRecords(json: Record<string, unknown>, onLoss: () => void): Records {
  if (![json.walks, json.levels, json.days].some(Array.isArray)) throw new Error('Not records');
  const walks = validEntries(walk, json.walks, onLoss);
  const levels = validEntries(level, json.levels, onLoss);
  const days = validEntries(date, json.days, onLoss);
  const highest = validEntries(count, [json.highestLevel], onLoss)[0];
  const highestWon = Math.max(0, ...levels.map((record) => (record.maze ? 0 : record.level)));
  const dailies =
    json.version === 1
      ? days.map((day) => attemptOfVersion1(day, walks))
      : validEntries(attempt, json.dailies, onLoss);
  const highestLevel = Math.min(MAX_LEVEL, highest || highestWon + 1);
  return { highestLevel, walks, levels, days, dailies };
}

function attemptOfVersion1(day: string, walks: WalkRecord[]): DailyAttempt {
  const record = walks.find((any) => any.source.daily === day);
  const result = record && { steps: record.steps, best: record.best, ms: record.ms };
  return { kind: 'walk', date: day, helped: false, outcome: 'won', result };
}
