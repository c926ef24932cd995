import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { MazeError } from '../maze/errors';
import type { Folder } from './folder';
import { lock } from './lock';
import { replaceFile } from './replace';
import { readVersioned, type Decoder } from './versioned';
import type { Persistent } from './writer';

/** Describes a JSON file in the data folder. `store.file(format)` opens it. */
export interface DataFormat<T extends object> {
  name: string;
  /** The version that is written. `decode` must read this one and every earlier one. */
  version: number;
  decode: Decoder<T>;
  /** The contents when there is no file yet. */
  empty(): T;
}

/** A JSON file that all running games share. Data that could not be read is never overwritten. */
export class DataFile<T extends object> implements Persistent {
  /** Changes that are not on disk yet, oldest first. */
  private readonly changes: ((data: T) => void)[] = [];
  /** The old contents during a write, when the disk may or may not have the changes. */
  private beforeWrite: T | undefined;

  constructor(
    private readonly folder: Folder,
    private readonly format: DataFormat<T>,
  ) {}

  get isDirty(): boolean {
    return this.changes.length > 0;
  }

  /** The contents, with every change so far, whether or not it is written. This reads the disk. */
  read(): T {
    return this.withChanges(this.beforeWrite ? structuredClone(this.beforeWrite) : this.load());
  }

  /**
   * Changes the contents in place. The file is read, changed and written under a lock, so games
   * that end together lose nothing. Until that succeeds, `change` is run again on each fresh copy,
   * so it must change nothing but its argument. Resolves to its result after the first attempt.
   */
  async update<Result>(change: (data: T) => Result): Promise<Result> {
    let result!: Result;
    this.changes.push((data) => (result = change(data)));
    await this.folder.writer.write(this);
    // The attempt may have failed before it ran the change.
    if (this.isDirty) this.read();
    return result;
  }

  async write(): Promise<void> {
    const { folder } = this;
    const { name, version, decode, empty } = this.format;
    const path = join(folder.path, name);
    mkdirSync(folder.path, { recursive: true });
    // Taking the lock is retried whatever the cause, so find out first if the folder is read-only.
    accessSync(folder.path, constants.W_OK);
    const release = await lock(path, (error) => folder.writeFailed(error));
    try {
      const { data = empty(), problem } = readVersioned(folder, name, version, decode);
      if (problem) throw new MazeError(problem);
      this.beforeWrite = structuredClone(data);
      const count = this.changes.length;
      const text = JSON.stringify({ version, ...this.withChanges(data) });
      await replaceFile(path, Buffer.from(`${text}\n`));
      this.changes.splice(0, count);
    } finally {
      this.beforeWrite = undefined;
      await release();
    }
  }

  private load(): T {
    const { name, version, decode, empty } = this.format;
    return readVersioned(this.folder, name, version, decode).data ?? empty();
  }

  private withChanges(data: T): T {
    for (const change of this.changes) change(data);
    return data;
  }
}
