import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from './files';
import type { Folder } from './folder';
import { readVersioned, type Decoder } from './versioned';

/** A lock this old was left by a game that died. */
const STALE_LOCK_MS = 5000;
const NEVER_STALE_MS = Number.MAX_SAFE_INTEGER;
const PAUSES = { factor: 1.5, minTimeout: 10, maxTimeout: 100, randomize: true };

/** Resolves to the function that gives the lock back. */
function lock(path: string, onCompromised: (error: Error) => void): Promise<() => Promise<void>> {
  // Node ignores the signal that comes with a write past `ulimit -f`. The package would die of it.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  const lockfile: typeof import('proper-lockfile') = require('proper-lockfile');
  const options = { realpath: false, update: STALE_LOCK_MS / 2, onCompromised };
  const attempt = (stale: number, retries: number): Promise<() => Promise<void>> =>
    lockfile.lock(path, { ...options, stale, retries: { ...PAUSES, retries } });
  // A network disk's clock can make a new lock look old, so every lock is waited on for a while.
  return attempt(NEVER_STALE_MS, 20).catch(() => attempt(STALE_LOCK_MS, 200));
}

/** A JSON file that every running game shares. It is never written over data that we could not read. */
export class DataFile<T extends object> {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folder: Folder,
    private readonly name: string,
    private readonly version: number,
    private readonly decode: Decoder<T>,
    private readonly empty: () => T,
  ) {}

  read(): T {
    return readVersioned(this.folder, this.name, this.version, this.decode).data ?? this.empty();
  }

  /**
   * Reads, changes and writes under a lock, so that games which end together lose nothing.
   * Changes happen in the order asked for. Tells whether this one was written.
   */
  update(change: (data: T) => void): Promise<boolean> {
    const written = this.queue
      .then(() => this.updateNow(change))
      .catch((error) => {
        this.folder.writeFailed(error);
        return false;
      });
    this.queue = written;
    return written;
  }

  /** Resolves once every change asked for so far is done with. */
  async flush(): Promise<void> {
    await this.queue;
  }

  private async updateNow(change: (data: T) => void): Promise<boolean> {
    const { folder, name, version } = this;
    const path = join(folder.path, name);
    mkdirSync(folder.path, { recursive: true });
    // Taking the lock is retried whatever the cause, so find out first if the folder is shut.
    accessSync(folder.path, constants.W_OK);
    const release = await lock(path, (error) => folder.writeFailed(error));
    try {
      const { data = this.empty(), replaceable } = readVersioned(
        folder,
        name,
        version,
        this.decode,
      );
      if (!replaceable) return false;
      change(data);
      await replaceFile(path, Buffer.from(`${JSON.stringify({ version, ...data })}\n`));
      return true;
    } finally {
      await release();
    }
  }
}
