// How each daily puzzle went. Earlier releases rewrite records.json without what they do not know,
// so only the days that count go there, and the rest has a file of its own.
import * as v from 'valibot';
import { utcDate } from '../game/daily';
import type { Level } from '../game/engine/level';
import { dailyRoom } from '../game/puzzles/daily-rooms';
import { isNearCopy } from '../game/puzzles/near-copy';
import type { DataFormat } from './data-file';
import { count, date, validEntries } from './schemas';
import type { Store } from './store';

const result = v.object({
  turns: count,
  par: count,
  catches: count,
  restarts: count,
  /** It was played from the calendar, after its day. */
  isLate: v.boolean(),
});

/** `result` is that of the first solve. */
const day = v.object({ date, helped: v.boolean(), result: v.optional(result) });

export type PuzzleDay = v.InferOutput<typeof day>;

const DAILY_PUZZLES_FILE: DataFormat<{ days: PuzzleDay[] }> = {
  name: 'daily-puzzles.json',
  version: 1,
  decode: (json, onLoss) => ({
    days: validEntries(day, v.parse(v.array(v.unknown()), json.days), onLoss),
  }),
  empty: () => ({ days: [] }),
};

export function puzzleDays(store: Store): PuzzleDay[] {
  return store.file(DAILY_PUZZLES_FILE).read().days;
}

export function puzzleDay(store: Store, date: string): PuzzleDay {
  return dayIn(puzzleDays(store), date);
}

/** Whether this is today's puzzle or a near copy, and the player can still earn the day with it. */
export function hintCostsStreak(store: Store, level: Level): boolean {
  const today = utcDate(Date.now());
  if (!isNearCopy(level, dailyRoom(today).level)) return false;
  const { helped, result } = puzzleDay(store, today);
  return !helped && !result;
}

/** Call it for every hint or solution that is shown, in any room, however that was opened. */
export function noteHint(store: Store, level: Level): void {
  const today = utcDate(Date.now());
  if (!hintCostsStreak(store, level)) return;
  void store.file(DAILY_PUZZLES_FILE).update(({ days }) => {
    const entry = dayIn(days, today);
    entry.helped ||= !entry.result;
  });
}

/** Keeps the first solve of a date's puzzle. One with no hint, on its day, adds to the streak. */
export function noteSolved(store: Store, { date, helped, result }: Required<PuzzleDay>): void {
  void store.file(DAILY_PUZZLES_FILE).update(({ days }) => {
    const entry = dayIn(days, date);
    if (!entry.result) Object.assign(entry, { result, helped: entry.helped || helped });
  });
  const first = puzzleDay(store, date);
  if (first.helped || first.result?.isLate) return;
  void store.records.file.update(({ days }) => days.includes(date) || days.push(date));
}

/** Adds the day to the list if it is not there. */
function dayIn(days: PuzzleDay[], date: string): PuzzleDay {
  return days.find((any) => any.date === date) ?? days[days.push({ date, helped: false }) - 1];
}
