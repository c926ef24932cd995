import { dailyBehind } from '../../game/daily';
import { fingerprint } from '../../game/fingerprint';
import type { Puzzle } from '../../game/puzzle';
import type { Maze } from '../../maze/maze';
import type { RecordBook } from '../../storage/records';

/** The mazes whose way has been shown in this sitting, by the lab or as help. No game in one sets a record. */
export class Reveals {
  private readonly shown = new Set<string>();
  private readonly fingerprints = new WeakMap<Maze, string>();

  constructor(private readonly records: RecordBook) {}

  get count(): number {
    return this.shown.size;
  }

  add({ maze, source }: Puzzle): void {
    if (this.has(maze)) return;
    this.shown.add(this.fingerprintOf(maze));
    const daily = dailyBehind(source);
    if (daily) this.records.noteHelp(daily);
  }

  /** Whether this is a daily whose one attempt that counts is still open, and unaided. */
  wouldCostStreak({ maze, source: { daily } }: Puzzle): boolean {
    if (!daily || this.has(maze)) return false;
    const { outcome, helped } = this.records.attemptAt({ kind: 'walk', date: daily });
    return !outcome && !helped;
  }

  has(maze: Maze): boolean {
    return this.shown.size > 0 && this.shown.has(this.fingerprintOf(maze));
  }

  private fingerprintOf(maze: Maze): string {
    const known = this.fingerprints.get(maze) ?? fingerprint(maze);
    this.fingerprints.set(maze, known);
    return known;
  }
}
