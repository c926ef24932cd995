import type { Daily } from '../game/daily';
import type { Game } from '../game/game';
import { dataFolder, Folder } from './folder';
import type { Attempt } from './record-schema';
import { RecordBook, type DailyVerdict } from './records';
import { Saves } from './saves';
import { Settings } from './settings';

/** Everything that is kept between games. Nothing is written until there is something to keep. */
export class Store {
  readonly folder: Folder;
  readonly saves: Saves;
  readonly records: RecordBook;
  readonly settings: Settings;
  private readonly pending = new Set<Promise<unknown>>();

  constructor(tell: (notice: string) => void, path: string = dataFolder()) {
    this.folder = new Folder(path, tell);
    this.saves = new Saves(this.folder);
    this.records = new RecordBook(this.folder);
    this.settings = new Settings(this.folder);
  }

  /** Ends a game of a daily. It counts only if no other game of that daily was begun before it. */
  endDaily(
    daily: Daily,
    { begun, helped }: Game,
    outcome: Attempt['outcome'],
    result?: Attempt['result'],
  ): Promise<DailyVerdict> {
    const isEarliest = this.saves.attemptsAt(daily).every((other) => other.begun >= begun);
    return this.records.endDaily(daily, { helped, outcome, result }, isEarliest);
  }

  /** Makes `flush` wait for some work, such as the scoring of a win. */
  track(work: Promise<unknown>): void {
    this.pending.add(work);
    const forget = (): boolean => this.pending.delete(work);
    work.then(forget, forget);
  }

  /** Resolves when all that was asked for so far is on disk, or has failed to get there. */
  async flush(): Promise<void> {
    // The games come first: scoring may take a while, and a kill may follow a signal.
    await this.saves.flush();
    while (this.pending.size > 0) await Promise.all(this.pending);
    await Promise.all([this.saves.flush(), this.records.file.flush(), this.settings.flush()]);
  }
}
