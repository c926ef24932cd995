import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from './files';
import type { Folder } from './folder';
import { readVersioned, type Decoder } from './versioned';

/** A lock this old was left by a game that died. */
const STALE_LOCK_MS = 5000;
const RETRIES = { retries: 200, factor: 1.5, minTimeout: 10, maxTimeout: 100, randomize: true };

function lockfile(): typeof import('proper-lockfile') {
  // Node ignores the signal that comes with a write past `ulimit -f`. The package would die of it.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  return require('proper-lockfile');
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
    const release = await lockfile().lock(path, {
      realpath: false,
      stale: STALE_LOCK_MS,
      retries: RETRIES,
      onCompromised: (error): void => folder.writeFailed(error),
    });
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
