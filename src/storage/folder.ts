import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { MazeError } from '../maze/errors';
import { printable } from '../maze/escape';
import { Writer } from './writer';

export function dataFolder(): string {
  return resolve(process.env.MAZE_TUI_HOME || envPaths('maze-tui', { suffix: '' }).data);
}

/** The folder of saved data, its writer, and the way to tell the user what went wrong in it. */
export class Folder {
  readonly writer = new Writer((error) => this.writeFailed(error));
  /** The message about the last write that failed. */
  lastFailure: string | undefined;
  private readonly told = new Set<string>();

  constructor(
    readonly path: string,
    public notify: (notice: string) => void,
  ) {}

  /** A problem with saved data never stops a game, and each kind is mentioned only once. */
  notifyOnce(notice: string, kind: string = notice): string {
    if (!this.told.has(kind)) this.notify(notice);
    this.told.add(kind);
    return notice;
  }

  /** Returns the message. There is none for a file that does not exist yet. */
  readFailed(name: string, error: unknown): string | undefined {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    return this.notifyOnce(`Cannot read ${name} (${code}), so it is left as it is.`);
  }

  /** Returns the message. A MazeError carries its own. */
  writeFailed(error: unknown): string {
    if (error instanceof MazeError) return (this.lastFailure = this.notifyOnce(error.message));
    const { code, message } = error as NodeJS.ErrnoException;
    const remedy = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code ?? '')
      ? `Make room in ${printable(this.path)}.`
      : `Set MAZE_TUI_HOME to a writable folder, not ${printable(this.path)}.`;
    const notice = `Cannot save (${code ?? message}). ${remedy}`;
    return (this.lastFailure = this.notifyOnce(notice, 'cannot save'));
  }
}
