import { dailyOfSource } from '../../game/daily';
import { fingerprint } from '../../game/fingerprint';
import type { SourcedMaze } from '../../game/sourced-maze';
import type { Maze } from '../../maze/maze';
import type { RecordBook } from '../../storage/records';
import type { Host } from '../shell/screen';

const byHost = new WeakMap<Host, SpoiledMazes>();

/** The one set that all screens of a running app share. */
export function spoiledMazes(host: Host): SpoiledMazes {
  const spoiled = byHost.get(host) ?? new SpoiledMazes(host.store.records);
  byHost.set(host, spoiled);
  return spoiled;
}

/** The mazes whose path the lab or a hint has shown since start-up. No game in one sets a record. */
class SpoiledMazes {
  private readonly spoiled = new Set<string>();
  private readonly fingerprints = new WeakMap<Maze, string>();

  constructor(private readonly records: RecordBook) {}

  get count(): number {
    return this.spoiled.size;
  }

  add({ maze, source }: SourcedMaze): void {
    if (this.has(maze)) return;
    this.spoiled.add(this.fingerprintOf(maze));
    const daily = dailyOfSource(source);
    if (daily) this.records.noteHelp(daily);
  }

  /** Whether this is a daily whose first attempt is still open, and has had no help. */
  wouldCostStreak({ maze, source: { daily } }: SourcedMaze): boolean {
    if (!daily || this.has(maze)) return false;
    const { outcome, helped } = this.records.attemptAt({ kind: 'walk', date: daily });
    return !outcome && !helped;
  }

  has(maze: Maze): boolean {
    return this.spoiled.size > 0 && this.spoiled.has(this.fingerprintOf(maze));
  }

  private fingerprintOf(maze: Maze): string {
    const known = this.fingerprints.get(maze) ?? fingerprint(maze);
    this.fingerprints.set(maze, known);
    return known;
  }
}
