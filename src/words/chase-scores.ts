import { MAX_STARS } from '../game/chase/score';
import { LAST_LEVEL, levelsOf, WORLDS } from '../game/chase/worlds';
import { printable } from '../maze/escape';
import { plural } from '../maze/wording';
import { chaseRecords, starsAt } from '../storage/chase-records';
import type { ChaseRecords, RunRecord } from '../storage/chase-schema';
import type { DailyAttempt, LevelRecord } from '../storage/record-schema';
import type { Store } from '../storage/store';
import { describeMaze } from './describe';
import type { Section, Table } from './table';

export function starRow(stars: number): string {
  return '★'.repeat(stars).padEnd(MAX_STARS, '☆');
}

export const ALL_STARS = MAX_STARS * LAST_LEVEL;

/** The endless levels have stars too, but they do not count here. */
export function starsEarned({ stars }: ChaseRecords): number {
  return stars.reduce((sum, entry) => sum + (entry.level <= LAST_LEVEL ? entry.stars : 0), 0);
}

/** Such as "12 of 60". */
export function starCount(records: ChaseRecords): string {
  return `${starsEarned(records)} of ${ALL_STARS}`;
}

export function runTable(runs: RunRecord[]): Table {
  return {
    head: ['#', 'score', 'from', 'to', 'date', 'seed'],
    rows: runs.map(({ score, firstLevel, lastLevel, date, seed }, i) => [
      String(i + 1),
      String(score),
      String(firstLevel),
      String(lastLevel),
      date,
      printable(seed),
    ]),
    right: ['#', 'score', 'from', 'to'],
  };
}

function levelTable(levels: LevelRecord[]): Table {
  return {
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
}

function starTable(records: ChaseRecords): Table {
  const endless = records.stars.map(({ level }) => level).filter((level) => level > LAST_LEVEL);
  const row = (name: string, levels: number[]): string[] => [
    name,
    levels
      .map((level) => `${String(level).padStart(2)} ${starRow(starsAt(records, level))}`)
      .join('  '),
  ];
  const rows = WORLDS.map(({ name }, world) => row(name, levelsOf(world)));
  endless.sort((a, b) => a - b);
  while (endless.length > 0) rows.push(row('Endless', endless.splice(0, 4)));
  return { head: ['world', 'stars'], rows, right: [] };
}

/** The chase's part of the records. */
export function chaseScores(store: Store): { sections: Section[]; json: object } {
  const inOrder = <T extends { level: number }>(list: T[]): T[] =>
    list.toSorted((a, b) => a.level - b.level);
  // These were set in the levels that came before the five worlds, so no new win competes with them.
  const { highestLevel, levels: earlier } = store.records.read();
  const records = chaseRecords(store).read();
  const { stars, levels, runs } = records;
  const sections = [
    highestLevel > 1 && { title: `Highest level reached: ${highestLevel}` },
    stars.length > 0 && { title: `Chase stars: ${starCount(records)}`, table: starTable(records) },
    runs.length > 0 && { title: 'Best runs', table: runTable(runs) },
    levels.length > 0 && { title: 'Chase', table: levelTable(inOrder(levels)) },
    earlier.length > 0 && {
      title: 'Chase, before the five worlds',
      table: levelTable(inOrder(earlier)),
    },
  ];
  return {
    sections: sections.filter((section) => section !== false),
    json: { levels: inOrder([...levels, ...earlier]), highestLevel, stars: inOrder(stars), runs },
  };
}

/** The first attempt at a daily chase, to paste to friends. */
export function dailyChaseLine(
  { date, helped, outcome, result }: DailyAttempt,
  streak: number,
): string | undefined {
  if (result?.turns === undefined) return undefined;
  const turns = plural(result.turns, 'turn');
  const how =
    outcome === 'won'
      ? `${starRow(result.stars)} ${turns} (par ${result.par})`
      : `${outcome === 'lost' ? 'caught' : 'gave up'} after ${turns}`;
  const extra = helped ? ', with help' : streak ? `, streak ${streak}` : '';
  return `maze-tui daily chase ${date}: ${how}, score ${result.score}${extra}`;
}
