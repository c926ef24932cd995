import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Daily } from '../game/daily';
import { tryStat } from './files';
import type { Folder } from './folder';
import { replaceFile } from './replace';
import { OLD_TAG, SaveFiles, SAVES, tagFor, type SaveFile } from './save-files';
import type { Summary } from './save-format';
import { encodeSave, formatOf, summaryOf, type Saveable } from './save-kinds';
import { parseVersioned, readVersioned, type Decoder } from './versioned';
import type { Persistent } from './writer';

const VERSION = 2;
/** Moves that come closer together than this share one write. */
const DELAY_MS = 400;

function tagOf(item: Saveable): string {
  const format = formatOf(item.kind);
  const date = format.summary(item).daily;
  const daily = date && item.kind !== 'lab' ? { kind: item.kind, date } : undefined;
  return tagFor(format.moves(item), daily);
}

/** Every unfinished game and drawing, each in a file of its own. */
export class Saves implements Persistent {
  private readonly files: SaveFiles;
  /** The file that each item in play was last read from or written to. */
  private readonly fileOf = new WeakMap<object, SaveFile>();
  /** Items whose last change is not on disk, oldest first, and when that change was made. */
  private readonly unsaved = new Map<Saveable, { time: number }>();
  /** Items whose files are still to be removed, and why. */
  private readonly toRemove = new Map<Saveable, 'finished' | 'deleted'>();
  private latest: Saveable | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly folder: Folder) {
    this.files = new SaveFiles(folder, (file) => this.inspect(file));
  }

  get isDirty(): boolean {
    return this.unsaved.size + this.toRemove.size > 0;
  }

  /** Newest first. */
  list(): SaveFile[] {
    const gone = new Set([...this.toRemove.keys()].map((item) => this.fileOf.get(item)?.name));
    return this.files.list().filter(({ name }) => !gone.has(name));
  }

  /** The newest saves that can be read, each with its summary. */
  summaries(
    limit: number = Infinity,
  ): { file: SaveFile; summary: Summary & Pick<Saveable, 'kind'> }[] {
    const found = [];
    for (const file of this.list()) {
      if (found.length >= limit) break;
      const summary = this.read(file, summaryOf);
      if (summary) found.push({ file, summary });
    }
    return found;
  }

  summarise(item: Saveable): Summary {
    return formatOf(item.kind).summary(item);
  }

  /** When a save was last played. The time in its name may be later, to keep the saves in order. */
  playedAt({ name, changed }: SaveFile): number {
    return Math.min(changed, tryStat(join(this.folder.path, name))?.mtimeMs ?? changed);
  }

  /** The time, or just after the newest save if the clock is behind that. */
  now(): number {
    return this.files.nextTime(Date.now());
  }

  /** Undefined if the file has gone or cannot be used. */
  load(file: SaveFile): Saveable | undefined {
    const item = this.read(file, (json) => formatOf(json.kind).decode(json));
    if (item) this.fileOf.set(item, file);
    return item;
  }

  /** The unfinished games of a daily, the one begun first at the front. One may be left out. */
  attemptsAt(daily: Daily, except?: object): Extract<Saveable, { begun: number }>[] {
    const own = except && this.fileOf.get(except)?.name;
    return this.list()
      .filter(({ name, tag }) => name !== own && (tag === tagFor(0, daily) || tag === OLD_TAG))
      .flatMap((file) => this.load(file) ?? [])
      .filter((item) => 'begun' in item)
      .filter((game) => game.kind === daily.kind && this.summarise(game).daily === daily.date)
      .sort((a, b) => a.begun - b.begun);
  }

  /** Saves an item soon, without making the caller wait. */
  changed(item: Saveable): void {
    this.latest = item;
    this.toRemove.delete(item);
    this.unsaved.delete(item);
    this.unsaved.set(item, { time: Date.now() });
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  /** Removes an item's save, once everything else is written: until then it may be scored again. */
  finished(item: Saveable): Promise<void> {
    if (this.has(item)) this.toRemove.set(item, 'finished');
    return this.flush();
  }

  /** Removes an item's save without waiting for anything else, as it may be to make room. */
  delete(item: Saveable): Promise<void> {
    this.toRemove.set(item, 'deleted');
    return this.flush();
  }

  /** Replaces one item's save with another's, as the next level does the last. */
  handOver(from: Saveable, to: Saveable): void {
    this.changed(to);
    void this.finished(from);
  }

  /** Whether an item has a save, or is about to. */
  has(item: Saveable): boolean {
    return this.fileOf.has(item) || this.unsaved.has(item);
  }

  /** Notes which item is on the screen. It counts as the latest if it has a save. */
  shown(item: Saveable): void {
    if (this.has(item)) this.latest = item;
  }

  /** The number by which `resume` finds what was last in play, or 0 if that has no save. */
  get latestNumber(): number {
    const name = this.latest && this.fileOf.get(this.latest)?.name;
    if (!name) return 0;
    const newer = this.summaries(this.list().findIndex((file) => file.name === name) + 1);
    return newer.findIndex(({ file }) => file.name === name) + 1;
  }

  /** Writes now what would be written soon. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.folder.writer.write(this);
  }

  async write(): Promise<void> {
    for (const [item, reason] of this.toRemove) if (reason === 'deleted') this.removeItem(item);
    const isRecorded = this.folder.writer.dirty.every((data) => data === this);
    const finished = isRecorded ? [...this.toRemove.keys()] : [];
    // A game that is too large for the disk must not hold up the others.
    const errors = [];
    for (const [item, change] of [...this.unsaved].filter(([any]) => !finished.includes(any))) {
      try {
        await this.writeItem(item, change.time);
        if (this.unsaved.get(item) === change) this.unsaved.delete(item);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
    for (const item of finished) if (this.toRemove.has(item)) this.removeItem(item);
  }

  private removeItem(item: Saveable): void {
    const file = this.fileOf.get(item);
    if (file) this.files.remove(file);
    for (const collection of [this.fileOf, this.unsaved, this.toRemove]) collection.delete(item);
  }

  private async writeItem(item: Saveable, time: number): Promise<void> {
    const { folder, files } = this;
    const parent = this.fileOf.get(item);
    const file = files.next(parent, time, tagOf(item));
    const json = { version: VERSION, ...(await encodeSave(item)) };
    mkdirSync(join(folder.path, SAVES), { recursive: true });
    await replaceFile(join(folder.path, file.name), Buffer.from(`${JSON.stringify(json)}\n`));
    this.fileOf.set(item, file);
    if (parent) files.remove(parent);
    else files.prune();
  }

  private read<T>({ name }: SaveFile, decode: Decoder<T>): T | undefined {
    return readVersioned(this.folder, name, VERSION, decode).data;
  }

  /** Unlike `read`, this neither reports a file that is damaged nor sets it aside. */
  private inspect({ name }: SaveFile): string | undefined {
    try {
      const json = parseVersioned(readFileSync(join(this.folder.path, name), 'utf8'));
      return json.version > VERSION ? undefined : tagOf(formatOf(json.kind).decode(json));
    } catch {
      return undefined;
    }
  }
}
