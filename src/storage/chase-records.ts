// The chase's stars, its best wins and its ten best runs.
import { runSoFar, type Chase } from '../game/chase/chase';
import { starsOf } from '../game/chase/score';
import { levelAfter } from '../game/chase/worlds';
import { utcDate } from '../game/daily';
import { fingerprint } from '../game/fingerprint';
import { parseChaseRecords, type ChaseRecords, type RunRecord } from './chase-schema';
import type { DataFile, DataFormat } from './data-file';
import type { LevelRecord } from './record-schema';
import type { RecordResult } from './records';
import type { Store } from './store';

const BEST_RUNS = 10;

const CHASE_FILE: DataFormat<ChaseRecords> = {
  name: 'chase.json',
  version: 1,
  decode: parseChaseRecords,
  empty: () => ({ stars: [], levels: [], runs: [] }),
};

export function chaseRecords(store: Store): DataFile<ChaseRecords> {
  return store.file(CHASE_FILE);
}

export function starsAt({ stars }: ChaseRecords, level: number): number {
  return stars.find((entry) => entry.level === level)?.stars ?? 0;
}

/** For a won level. With help it only opens the next, and with one star it sets no record. */
export async function addLevel(store: Store, chase: Chase): Promise<RecordResult<LevelRecord>> {
  const { level, state, helped } = chase;
  const { number, seed, source } = level;
  const maze = source && fingerprint(level.maze);
  const par = level.solution.length;
  const entry = {
    level: number,
    seed,
    maze,
    source,
    turns: state.turn,
    par,
    date: utcDate(Date.now()),
  };
  if (!source)
    void store.records.file.update((records) => {
      records.highestLevel = Math.max(records.highestLevel, levelAfter(number));
    });
  if (helped) return { beaten: false };
  const stars = starsOf(chase);
  return chaseRecords(store).update((records) => {
    if (!source && stars > starsAt(records, number))
      records.stars = [
        ...records.stars.filter((other) => other.level !== number),
        { level: number, stars },
      ];
    const before = records.levels.find((other) => other.level === number && other.maze === maze);
    const beaten = stars > 1 && (!before || entry.turns - par < before.turns - before.par);
    if (beaten) records.levels = [...records.levels.filter((other) => other !== before), entry];
    return { before, beaten };
  });
}

/** Whether a chase's run may be among the ten best. */
export function isRanked(chase: Chase): boolean {
  const { level, daily, state } = chase;
  const { helped, usedUndo } = runSoFar(chase);
  return state.score > 0 && !helped && !usedUndo && !level.source && !daily;
}

/** Enters a run as it now stands, and returns the ten best. */
export async function addRun(store: Store, chase: Chase): Promise<RunRecord[]> {
  const {
    run: { id, firstLevel },
    level,
    state,
  } = chase;
  if (!isRanked(chase)) return chaseRecords(store).read().runs;
  const entry = {
    id,
    score: state.score,
    firstLevel,
    lastLevel: level.number,
    seed: level.seed,
    date: utcDate(Date.now()),
  };
  return chaseRecords(store).update((records) => (records.runs = bestOf([...records.runs, entry])));
}

/** Takes a run's entry out again, and puts back what it pushed out of the ten best, which were `before`. */
export function withdrawRun(store: Store, id: string, before: RunRecord[]): void {
  void chaseRecords(store).update((records) => {
    records.runs = bestOf([...before, ...records.runs.filter((run) => run.id !== id)]);
  });
}

function bestOf(runs: RunRecord[]): RunRecord[] {
  return runs
    .sort((a, b) => b.score - a.score)
    .filter((run, index, all) => all.findIndex((other) => isSameRun(other, run)) === index)
    .slice(0, BEST_RUNS);
}

/** Runs over the very same levels share one place, so that replaying one cannot fill the table. */
function isSameRun(a: RunRecord, b: RunRecord): boolean {
  const sameLevels = a.firstLevel === b.firstLevel && a.lastLevel === b.lastLevel;
  return a.id === b.id || (a.seed === b.seed && sameLevels);
}
