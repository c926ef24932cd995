import type { Chase } from '../game/chase/chase';
import { levelAfter } from '../game/chase/difficulty';
import { utcDate } from '../game/daily';
import { fingerprint } from '../game/fingerprint';
import type { LevelRecord } from './record-schema';
import type { RecordBook, Verdict } from './records';

/** For a won level. Even with help, it opens the next. */
export async function addLevel(
  book: RecordBook,
  { level, state, helped }: Chase,
): Promise<Verdict<LevelRecord>> {
  const { number, seed, source } = level;
  const maze = source && fingerprint(level.maze);
  const par = level.solution.length;
  const now = {
    level: number,
    seed,
    maze,
    source,
    turns: state.turn,
    par,
    date: utcDate(Date.now()),
  };
  const verdict: Verdict<LevelRecord> = { beaten: false, stored: false };
  verdict.stored = await book.file.update((records) => {
    if (!source) records.highestLevel = Math.max(records.highestLevel, levelAfter(number));
    const before = (verdict.before = records.levels.find(
      (record) => record.level === number && record.maze === maze,
    ));
    verdict.beaten = !helped && (!before || now.turns - now.par < before.turns - before.par);
    if (verdict.beaten)
      records.levels = [...records.levels.filter((record) => record !== before), now];
  });
  return verdict;
}
