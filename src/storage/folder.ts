import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(process.env.MAZE_TUI_HOME || envPaths('maze-tui', { suffix: '' }).data);
}

/** The folder of saved data, and the way to tell the user what went wrong in it. */
export class Folder {
  private readonly told = new Set<string>();

  constructor(
    readonly path: string,
    public tell: (notice: string) => void,
  ) {}

  /** Trouble with saved data never stops a game, and each kind is mentioned only once. */
  tellOnce(notice: string, kind: string = notice): void {
    if (!this.told.has(kind)) this.tell(notice);
    this.told.add(kind);
  }
}
