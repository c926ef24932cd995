// The records, as `maze-tui scores` prints them and the menu shows them.
import { streakOn, utcDate } from '../game/daily';
import { LADDER, LADDER_WON } from '../game/ladder';
import type { Source } from '../game/sourced-maze';
import { printable } from '../maze/escape';
import { plural } from '../maze/wording';
import type { Store } from '../storage/store';
import { chaseScores } from './chase-scores';
import { courseScores, type LessonProgress } from './course-scores';
import { describeMaze } from './describe';
import { puzzleScores } from './puzzle-scores';
import type { Section } from './table';
import { formatTime } from './time';

export const NO_SCORES = 'No records yet. Win a maze or a level without help to set one.';

export interface Scores {
  /** A line each for the streak and the ladder, if there is anything to tell. */
  totals: Section[];
  /** The tables of the puzzles, the chase and the course. */
  progress: Section[];
  walks: Section[];
  /** The maze of each row in `walks`. */
  sources: Source[];
  json: object;
}

export function scoresIn(store: Store, lessons: LessonProgress[]): Scores {
  const { days, dailies, ...records } = store.records.read();
  const streak = streakOn(utcDate(Date.now()), days);
  const ladder = store.settings.count(LADDER_WON, LADDER.length);
  const walks = records.walks.toReversed().map(({ maze, steps, best, ms, date, source }) => ({
    seed: source.recipe?.seed ?? null,
    maze,
    steps,
    best,
    ms,
    date,
    source,
  }));
  const table = {
    head: ['seed', 'steps', 'best possible', 'time', 'date', 'maze'],
    rows: walks.map(({ seed, steps, best, ms, date, source }) => [
      printable(seed ?? '-'),
      String(steps),
      String(best),
      formatTime(ms, true),
      date,
      describeMaze(source),
    ]),
    right: ['steps', 'best possible', 'time'],
  };
  const parts = [puzzleScores(store), chaseScores(store), courseScores(lessons)];
  const totals = [
    days.length > 0 && {
      title: `Daily streak: ${plural(streak, 'day')} (${days.length} solved in all)`,
    },
    ladder > 0 && { title: `Ladder: ${ladder} of ${LADDER.length} rungs climbed` },
  ];
  return {
    totals: totals.filter((section) => section !== false),
    progress: parts.flatMap(({ sections }) => sections),
    walks: walks.length > 0 ? [{ title: 'Walks', table }] : [],
    sources: walks.map(({ source }) => source),
    json: Object.assign({ walks, streak, days, dailies, ladder }, ...parts.map(({ json }) => json)),
  };
}
