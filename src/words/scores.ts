// The records, as `maze-tui scores` prints them and the menu shows them.
import { streakOn, utcDate } from '../game/daily';
import { LADDER, LADDER_WON } from '../game/ladder';
import { printable } from '../maze/escape';
import { plural } from '../maze/plural';
import type { Store } from '../storage/store';
import { chaseScores } from './chase-scores';
import { describeMaze } from './describe';
import type { Section } from './table';
import { formatTime } from './time';

export const NO_SCORES = 'No records yet. Win a maze or a level without help to set one.';

/** The sections that have anything in them, and the same as data. */
export function scoresIn(store: Store): { sections: Section[]; json: object } {
  const { days, dailies, ...records } = store.records.read();
  const streak = streakOn(utcDate(Date.now()), days);
  const ladder = store.settings.get(LADDER_WON, 0);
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
    head: ['seed', 'steps', 'best', 'time', 'date', 'maze'],
    rows: walks.map(({ seed, steps, best, ms, date, source }) => [
      printable(seed ?? '-'),
      String(steps),
      String(best),
      formatTime(ms, true),
      date,
      describeMaze(source),
    ]),
    right: ['steps', 'best', 'time'],
  };
  const chase = chaseScores(store);
  const sections = [
    days.length > 0 && {
      title: `Daily streak: ${plural(streak, 'day')} (${days.length} solved in all)`,
    },
    ladder > 0 && { title: `Ladder: ${ladder} of ${LADDER.length} rungs climbed` },
    ...chase.sections,
    walks.length > 0 && { title: 'Walks', table },
  ];
  return {
    sections: sections.filter((section) => section !== false),
    json: { walks, ...chase.json, streak, days, dailies, ladder },
  };
}
