import { accessSync, constants, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../maze/escape';
import { statOf } from './files';
import type { Folder } from './folder';

/** A lock this old was left by a game that died. */
const STALE_LOCK_MS = 5000;

/** One versioned JSON file. It is written whole, and never over data that we could not read. */
export class DataFile<T> {
  readonly path: string;
  /** The file as we last read or wrote it, so that a large save is not parsed before each write. */
  private known: string | undefined;

  /** `decode` must throw if the data is damaged. */
  constructor(
    private readonly folder: Folder,
    private readonly name: string,
    private readonly version: number,
    private readonly decode: (data: unknown) => T,
  ) {
    this.path = join(folder.path, name);
  }

  read(): T | undefined {
    return this.load().data;
  }

  /** Whether the file on disk is the one that this object last read or wrote. */
  isUnchanged(): boolean {
    return this.known !== undefined && this.known === this.fingerprint();
  }

  /** `bulk` holds large fields that are JSON already. Tells whether the data was written. */
  async write(data: object, bulk: Record<string, Buffer> = {}): Promise<boolean> {
    if (!this.isUnchanged() && !this.load().replaceable) return false;
    const fields = JSON.stringify({ version: this.version, ...data }).slice(0, -1);
    const rest = Object.entries(bulk).flatMap(([name, json]) => [Buffer.from(`,"${name}":`), json]);
    return this.guarded(async () => {
      const writeAtomic = require('write-file-atomic') as typeof import('write-file-atomic');
      await writeAtomic(
        this.path,
        Buffer.concat([Buffer.from(fields), ...rest, Buffer.from('}\n')]),
      );
      this.known = this.fingerprint();
      return true;
    });
  }

  /** Reads, changes and writes under a lock, so that games which end together lose nothing. */
  async update(change: (data: T | undefined) => object): Promise<boolean> {
    return this.guarded(async () => {
      const { lock } = require('proper-lockfile') as typeof import('proper-lockfile');
      const retries = {
        retries: 200,
        factor: 1.5,
        minTimeout: 10,
        maxTimeout: 100,
        randomize: true,
      };
      // Taking the lock is retried whatever the cause, so find out first if the folder is shut.
      accessSync(this.folder.path, constants.W_OK);
      const release = await lock(this.path, {
        realpath: false,
        stale: STALE_LOCK_MS,
        retries,
        onCompromised: (error): void => this.failed(error),
      });
      try {
        return await this.write(change(this.read()));
      } finally {
        await release();
      }
    });
  }

  async remove(): Promise<void> {
    await this.guarded(async () => {
      rmSync(this.path, { force: true });
      return true;
    });
  }

  private load(): { data?: T; replaceable: boolean } {
    this.known = undefined;
    const fingerprint = this.fingerprint();
    if (!fingerprint) return { replaceable: true };
    let text: string;
    try {
      text = readFileSync(this.path, 'utf8');
    } catch (error) {
      this.folder.tellOnce(
        `Cannot read ${this.name} (${(error as NodeJS.ErrnoException).code}), so it is left as it is.`,
      );
      return { replaceable: false };
    }
    try {
      const json = JSON.parse(text.trimStart());
      if (typeof json.version === 'number' && json.version > this.version) {
        this.folder.tellOnce(
          `${this.name} is from a newer maze-tui, so it is left as it is. Update to use it.`,
        );
        return { replaceable: false };
      }
      const data = this.decode(json);
      this.known = fingerprint;
      return { data, replaceable: true };
    } catch {
      return { replaceable: this.setAside() };
    }
  }

  private setAside(): boolean {
    const aside = `${this.name}.damaged-${Date.now().toString(36)}${process.pid.toString(36)}`;
    try {
      renameSync(this.path, join(this.folder.path, aside));
    } catch (error) {
      this.failed(error);
      return false;
    }
    this.folder.tellOnce(`${this.name} was damaged. It is set aside as ${aside}.`);
    return true;
  }

  private fingerprint(): string | undefined {
    const stat = statOf(this.path);
    return stat && `${stat.ino} ${stat.size} ${stat.mtimeMs}`;
  }

  private async guarded(action: () => Promise<boolean>): Promise<boolean> {
    try {
      mkdirSync(this.folder.path, { recursive: true });
      return await action();
    } catch (error) {
      this.failed(error);
      return false;
    }
  }

  private failed(error: unknown): void {
    const { code, message } = error as NodeJS.ErrnoException;
    this.folder.tellOnce(
      `Cannot save (${code ?? message}). Set MAZE_TUI_HOME to a writable folder, not ${printable(this.folder.path)}.`,
      'write',
    );
  }
}
