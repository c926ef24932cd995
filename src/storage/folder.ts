import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { printable } from '../maze/escape';

export function dataFolder(): string {
  return resolve(process.env.MAZE_TUI_HOME || envPaths('maze-tui', { suffix: '' }).data);
}

/** The folder of saved data, and the way to tell the user what went wrong in it. */
export class Folder {
  /** Why the last write that failed did so. */
  trouble: string | undefined;
  private readonly told = new Set<string>();

  constructor(
    readonly path: string,
    public tell: (notice: string) => void,
  ) {}

  /** Trouble with saved data never stops a game, and each kind is mentioned only once. */
  tellOnce(notice: string): void {
    if (!this.told.has(notice)) this.tell(notice);
    this.told.add(notice);
  }

  /** Tells whether it was a failure at all: a file that is not there yet is none. */
  readFailed(name: string, error: unknown): boolean {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return false;
    this.tellOnce(`Cannot read ${name} (${code}), so it is left as it is.`);
    return true;
  }

  writeFailed(error: unknown): void {
    const { code, message } = error as NodeJS.ErrnoException;
    const remedy = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code ?? '')
      ? `Make room in ${printable(this.path)}.`
      : `Set MAZE_TUI_HOME to a writable folder, not ${printable(this.path)}.`;
    const isFirst = this.trouble === undefined;
    this.trouble = `Cannot save (${code ?? message}). ${remedy}`;
    if (isFirst) this.tell(this.trouble);
  }
}
