import type { Daily } from '../game/daily';
import type { Game } from '../game/game';
import { DataFile, type DataFormat } from './data-file';
import { dataFolder, Folder } from './folder';
import type { DailyAttempt } from './record-schema';
import { RecordBook, RECORDS_FILE, type DailyResult } from './records';
import { Saves } from './saves';
import { Settings, SETTINGS_FILE } from './settings';

/** Everything that is kept between games. Nothing is written until there is something to keep. */
export class Store {
  readonly folder: Folder;
  readonly saves: Saves;
  readonly records: RecordBook;
  readonly settings: Settings;
  private readonly files = new Map<string, unknown>();
  private readonly pending = new Set<Promise<unknown>>();

  constructor(tell: (notice: string) => void, path: string = dataFolder()) {
    this.folder = new Folder(path, tell);
    this.saves = new Saves(this.folder);
    this.records = new RecordBook(this.file(RECORDS_FILE));
    this.settings = new Settings(this.file(SETTINGS_FILE));
  }

  /** The one DataFile of that format's name. */
  file<T extends object>(format: DataFormat<T>): DataFile<T> {
    if (!this.files.has(format.name))
      this.files.set(format.name, new DataFile(this.folder, format));
    return this.files.get(format.name) as DataFile<T>;
  }

  /** Ends a game of a daily. It counts only if no other game of that daily was begun before it. */
  endDaily(
    daily: Daily,
    game: Pick<Game, 'begun' | 'helped'>,
    outcome: DailyAttempt['outcome'],
    result?: DailyAttempt['result'],
  ): Promise<DailyResult> {
    const isEarliest = this.saves.attemptsAt(daily, game).every(({ begun }) => begun >= game.begun);
    return this.records.endDaily(daily, { helped: game.helped, outcome, result }, isEarliest);
  }

  /** Makes `flush` wait for some work, such as the scoring of a win. */
  track(work: Promise<unknown>): void {
    this.pending.add(work);
    const forget = (): boolean => this.pending.delete(work);
    work.then(forget, forget);
  }

  /** Resolves when every change so far is on disk, or has just failed to get there. */
  async flush(): Promise<void> {
    // The games come first: scoring may take a while, and a kill may follow a signal.
    await this.saves.flush();
    while (this.pending.size > 0) await Promise.all(this.pending);
    await this.folder.writer.flush();
  }

  /** Makes a last attempt to write everything. If something is still unsaved, it says why. */
  async close(): Promise<string | undefined> {
    const { writer } = this.folder;
    await this.flush().finally(() => writer.stop());
    return writer.dirty.length > 0 ? this.folder.lastFailure : undefined;
  }
}
