import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Daily } from '../game/daily';
import { replaceFile } from './files';
import type { Folder } from './folder';
import {
  nextFile,
  OLD_TAG,
  removeFile,
  saveFiles,
  SAVES,
  tagFor,
  tidy,
  type SaveFile,
} from './save-files';
import type { Summary } from './save-format';
import type { Saveable } from './save-kinds';
import { readVersioned, type Decoder } from './versioned';

const VERSION = 2;
/** Moves that come closer together than this share one write. */
const DELAY_MS = 400;
/** A write that failed is tried again after this long. */
const RETRY_MS = 1500;

const kinds = (): typeof import('./save-kinds') => require('./save-kinds');

/** Every unfinished game and drawing, each in a file of its own. */
export class Saves {
  /** The file that each item in play was last read from or written to. */
  private readonly files = new WeakMap<Saveable, SaveFile>();
  /** Items whose last change is not on disk, and when it was made. */
  private readonly unsaved = new Map<Saveable, number>();
  private lastChange = 0;
  private latest: Saveable | undefined;
  private timer: NodeJS.Timeout | undefined;
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly folder: Folder) {}

  /** Newest first. */
  list(): SaveFile[] {
    return saveFiles(this.folder).live;
  }

  /** The newest so many saves that can be read, each with what it says of itself. */
  summaries(
    limit: number = Infinity,
  ): { file: SaveFile; summary: Summary & Pick<Saveable, 'kind'> }[] {
    const found = [];
    for (const file of this.list()) {
      if (found.length >= limit) break;
      const summary = this.read(file, (json) => kinds().summaryOf(json));
      if (summary) found.push({ file, summary });
    }
    return found;
  }

  summarise(item: Saveable): Summary {
    return kinds().formatOf(item.kind).summary(item);
  }

  /** Undefined if the file has gone or cannot be used. */
  load(file: SaveFile): Saveable | undefined {
    const item = this.read(file, (json) => kinds().formatOf(json.kind).decode(json));
    if (item) this.files.set(item, file);
    return item;
  }

  /** The unfinished games of a daily, the one begun first at the front. */
  attemptsAt(daily: Daily): Extract<Saveable, { begun: number }>[] {
    return this.list()
      .filter(({ tag }) => tag === tagFor(0, daily) || tag === OLD_TAG)
      .flatMap((file) => this.load(file) ?? [])
      .filter((item) => 'begun' in item)
      .filter((game) => game.kind === daily.kind && this.summarise(game).daily === daily.date)
      .sort((a, b) => a.begun - b.begun);
  }

  /** Saves an item soon, without making the caller wait. */
  changed(item: Saveable): void {
    // Two changes in one millisecond must still be listed in their order.
    this.lastChange = Math.max(Date.now(), this.lastChange + 0.001);
    this.latest = item;
    this.unsaved.delete(item);
    this.unsaved.set(item, this.lastChange);
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  /** Removes the save of an item that is finished. */
  finished(item: Saveable): Promise<void> {
    return this.enqueue(() => {
      const file = this.files.get(item);
      this.unsaved.delete(item);
      this.files.delete(item);
      if (file) removeFile(this.folder, file);
    });
  }

  remove(file: SaveFile): Promise<void> {
    return this.enqueue(() => removeFile(this.folder, file));
  }

  /** Makes one item go on in another's save, as the next level does from the last. */
  handOver(from: Saveable, to: Saveable): void {
    this.changed(to);
    void this.enqueue(() => {
      const file = this.files.get(from);
      this.unsaved.delete(from);
      this.files.delete(from);
      if (file) this.files.set(to, file);
    });
  }

  /** Whether an item has a save, or is about to. */
  holds(item: Saveable): boolean {
    return this.files.has(item) || this.unsaved.has(item);
  }

  /** Takes note of what is on the screen. It counts as the latest if it has a save. */
  shown(item: Saveable): void {
    if (this.holds(item)) this.latest = item;
  }

  /** The number by which `resume` finds what was last in play, or 0 if that is finished or unsaved. */
  get latestNumber(): number {
    const name = this.latest && !this.isBehind && this.files.get(this.latest)?.name;
    if (!name) return 0;
    const newer = this.summaries(this.list().findIndex((file) => file.name === name) + 1);
    return newer.findIndex(({ file }) => file.name === name) + 1;
  }

  /** Some change could not be written, or has not been yet. */
  get isBehind(): boolean {
    return this.unsaved.size > 0;
  }

  /** Resolves when every change so far is on disk, or has failed to get there. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.enqueue(async () => {
      let time = 0;
      for (const [item, changed] of [...this.unsaved]) {
        await this.write(item, (time = Math.max(time + 1, Math.floor(changed)))).then(
          () => this.unsaved.get(item) === changed && this.unsaved.delete(item),
          (error) => this.folder.writeFailed(error),
        );
      }
      if (this.isBehind) this.timer ??= setTimeout(() => void this.flush(), RETRY_MS).unref();
    });
  }

  /** Gives up on any write that has failed. */
  stopRetrying(): void {
    clearTimeout(this.timer);
  }

  private async write(item: Saveable, changed: number): Promise<void> {
    const { folder } = this;
    const format = kinds().formatOf(item.kind);
    const date = format.summary(item).daily;
    const daily = date && item.kind !== 'lab' ? { kind: item.kind, date } : undefined;
    const before = this.files.get(item);
    const file = nextFile(before, changed, tagFor(format.moves(item), daily));
    const json = { version: VERSION, ...(await kinds().encodeSave(item)) };
    mkdirSync(join(folder.path, SAVES), { recursive: true });
    await replaceFile(join(folder.path, file.name), Buffer.from(`${JSON.stringify(json)}\n`));
    this.files.set(item, file);
    if (before) removeFile(folder, before);
    else tidy(folder);
  }

  private read<T>({ name }: SaveFile, decode: Decoder<T>): T | undefined {
    return readVersioned(this.folder, name, VERSION, decode).data;
  }

  private enqueue(job: () => void | Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(job).catch((error) => this.folder.writeFailed(error)));
  }
}
