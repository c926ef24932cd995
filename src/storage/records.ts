import type { Chase } from '../game/chase/chase';
import { levelAfter } from '../game/chase/difficulty';
import { streakOn, utcDate } from '../game/daily';
import { stepsOf, type Walk } from '../game/walk';
import { goalTiles, tileAt, type Maze } from '../maze/maze';
import { DataFile } from './data-file';
import type { Folder } from './folder';
import type { Records } from './schemas';

export type WalkRecord = Records['walks'][number];
export type LevelRecord = Records['levels'][number];

/** What a finished game did to the records. */
export interface Verdict<Record> {
  /** The record that stood before, if any. */
  before?: Record;
  beaten: boolean;
  streak: number;
  stored: boolean;
}

export class RecordBook {
  private readonly file: DataFile<Records>;

  constructor(folder: Folder) {
    this.file = new DataFile(folder, 'records.json', 1, (json) =>
      (require('./schemas') as typeof import('./schemas')).parseRecords(json),
    );
  }

  read(): Records {
    return this.file.read() ?? noRecords();
  }

  /** For a solved walk. `best` is the fewest steps possible. */
  async addWalk(walk: Walk, best: number): Promise<Verdict<WalkRecord>> {
    const { maze, source } = walk.puzzle;
    const now = {
      source,
      steps: stepsOf(walk),
      best,
      ms: Math.round(walk.elapsed),
      date: utcDate(Date.now()),
    };
    const verdict: Verdict<WalkRecord> = { beaten: false, streak: 0, stored: false };
    if (walk.helped) return verdict;
    const id = fingerprint(maze);
    verdict.stored = await this.file.update((records = noRecords()) => {
      const before = (verdict.before = records.walks.find((record) => record.maze === id));
      verdict.beaten = !before || now.steps < before.steps || now.ms < before.ms;
      if (verdict.beaten) {
        const steps = Math.min(now.steps, before?.steps ?? Infinity);
        const ms = Math.min(now.ms, before?.ms ?? Infinity);
        records.walks = [
          ...records.walks.filter((record) => record !== before),
          { maze: id, ...now, steps, ms },
        ];
      }
      if (source.daily && !records.days.includes(source.daily)) records.days.push(source.daily);
      if (source.daily) verdict.streak = streakOn(source.daily, records.days);
      return records;
    });
    return verdict;
  }

  /** For a won level. Even with help, it opens the next. */
  async addLevel({ level, state, helped }: Chase): Promise<Verdict<LevelRecord>> {
    const { number, seed, source } = level;
    const maze = source && fingerprint(level.maze);
    const now = {
      level: number,
      seed,
      maze,
      source,
      turns: state.turn,
      par: level.solution.length,
      date: utcDate(Date.now()),
    };
    const verdict: Verdict<LevelRecord> = { beaten: false, streak: 0, stored: false };
    verdict.stored = await this.file.update((records = noRecords()) => {
      if (!source) records.highestLevel = Math.max(records.highestLevel, levelAfter(number));
      const before = (verdict.before = records.levels.find(
        (record) => record.level === number && record.maze === maze,
      ));
      verdict.beaten = !helped && (!before || now.turns - now.par < before.turns - before.par);
      if (verdict.beaten)
        records.levels = [...records.levels.filter((record) => record !== before), now];
      return records;
    });
    return verdict;
  }
}

function noRecords(): Records {
  return { version: 1, highestLevel: 1, walks: [], levels: [], days: [] };
}

/** Names a maze by what is in it, so that a record outlives a file's name or a generator. */
function fingerprint(maze: Maze): string {
  const { createHash } = require('node:crypto') as typeof import('node:crypto');
  const frame = [maze.width, tileAt(maze, maze.start), ...goalTiles(maze)].join();
  return createHash('sha256').update(`${frame};`).update(maze.tiles).digest('hex').slice(0, 16);
}
