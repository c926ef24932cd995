import type { DataFile } from './data-file';
import { dataFolder, Folder } from './folder';
import { RecordBook } from './records';
import { Saves } from './saves';
import { settingsFile, type Settings } from './settings';

/** Everything that is kept between games. Nothing is written until there is something to keep. */
export class Store {
  readonly folder: Folder;
  readonly saves: Saves;
  readonly records: RecordBook;
  private readonly settings: DataFile<Settings>;
  private pending: Promise<unknown> = Promise.resolve();

  constructor(tell: (notice: string) => void, path: string = dataFolder()) {
    this.folder = new Folder(path, tell);
    this.saves = new Saves(this.folder);
    this.records = new RecordBook(this.folder);
    this.settings = settingsFile(this.folder);
  }

  rememberedTheme(): string | undefined {
    return this.settings.read()?.theme;
  }

  rememberTheme(theme: string): void {
    this.track(this.settings.write({ theme }));
  }

  /** Makes `close` wait for a write. */
  track(write: Promise<unknown>): void {
    this.pending = Promise.all([this.pending, write]);
  }

  async close(): Promise<void> {
    await Promise.all([this.pending, this.saves.flush()]);
  }
}
