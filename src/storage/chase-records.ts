// The chase's stars, its best wins and its ten best runs. Each change is safe to make twice.
import type { Chase } from '../game/chase/chase';
import { starsOf } from '../game/chase/score';
import { levelAfter } from '../game/chase/worlds';
import { utcDate } from '../game/daily';
import { fingerprint } from '../game/fingerprint';
import type { ChaseRecords, RunRecord } from './chase-schema';
import { DataFile } from './data-file';
import type { LevelRecord } from './record-schema';
import type { Verdict } from './records';
import type { Store } from './store';

const BEST_RUNS = 10;

const files = new WeakMap<Store, DataFile<ChaseRecords>>();

/** One for each store, so that its changes keep their order. */
export function chaseRecords(store: Store): DataFile<ChaseRecords> {
  const file = files.get(store) ?? chaseFileIn(store);
  files.set(store, file);
  return file;
}

function chaseFileIn({ folder }: Store): DataFile<ChaseRecords> {
  return new DataFile(
    folder,
    'chase.json',
    1,
    (json, onLoss) =>
      (require('./chase-schema') as typeof import('./chase-schema')).parseChaseRecords(
        json,
        onLoss,
      ),
    () => ({ stars: [], levels: [], runs: [] }),
  );
}

export function starsAt({ stars }: ChaseRecords, level: number): number {
  return stars.find((entry) => entry.level === level)?.stars ?? 0;
}

/** For a won level. With help it only opens the next, and with a life lost it sets no record. */
export async function addLevel(
  store: Store,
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
  const opened =
    source ||
    store.records.file.update((records) => {
      records.highestLevel = Math.max(records.highestLevel, levelAfter(number));
    });
  const entered =
    helped ||
    chaseRecords(store).update((records) => {
      const stars = starsOf(state, par);
      if (!source && stars > starsAt(records, number))
        records.stars = [
          ...records.stars.filter((any) => any.level !== number),
          { level: number, stars },
        ];
      const before = (verdict.before = records.levels.find(
        (any) => any.level === number && any.maze === maze,
      ));
      verdict.beaten =
        state.catches === 0 && (!before || now.turns - par < before.turns - before.par);
      if (verdict.beaten) records.levels = [...records.levels.filter((any) => any !== before), now];
    });
  verdict.stored = (await Promise.all([opened, entered])).every(Boolean);
  return verdict;
}

/** Whether a chase's run may be among the ten best. */
export function isRanked({ run, helped, level, daily, state }: Chase): boolean {
  return state.score > 0 && !run.helped && !helped && !level.source && !daily;
}

/** Enters a run as it now stands, and returns the ten best. Undefined if they could not be written. */
export async function addRun(store: Store, chase: Chase): Promise<RunRecord[] | undefined> {
  const {
    run: { id, firstLevel },
    level,
    state,
  } = chase;
  if (!isRanked(chase)) return chaseRecords(store).read().runs;
  const now = {
    id,
    score: state.score,
    firstLevel,
    lastLevel: level.number,
    seed: level.seed,
    date: utcDate(Date.now()),
  };
  let best: RunRecord[] = [];
  const stored = await chaseRecords(store).update((records) => {
    best = records.runs = [...records.runs, now]
      .sort((a, b) => b.score - a.score)
      .filter((run, index, all) => all.findIndex((any) => any.id === run.id) === index)
      .slice(0, BEST_RUNS);
  });
  return stored ? best : undefined;
}
