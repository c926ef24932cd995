import { printable } from '../maze/escape';
import type { Store } from '../storage/store';
import { describeMaze } from './describe';
import type { Section } from './table';

/** The chase's part of the records. */
export function chaseScores(store: Store): { sections: Section[]; json: object } {
  const { highestLevel, ...records } = store.records.read();
  const levels = records.levels.toSorted((a, b) => a.level - b.level);
  const table = {
    head: ['level', 'seed', 'turns', 'par', 'date', 'maze'],
    rows: levels.map(({ level, seed, turns, par, date, source }) => [
      String(level),
      printable(seed),
      String(turns),
      String(par),
      date,
      source ? describeMaze(source) : 'regular',
    ]),
    right: ['level', 'turns', 'par'],
  };
  const sections = [
    highestLevel > 1 && { title: `Highest level reached: ${highestLevel}` },
    levels.length > 0 && { title: 'Chase', table },
  ];
  return {
    sections: sections.filter((section) => section !== false),
    json: { levels, highestLevel },
  };
}
