import type { Maze } from '../maze/maze';
import { DataFile } from './data-file';
import type { Folder } from './folder';
import { decodeGame, encodeMaze, encodeProgress, mazeOf, type Game } from './save-format';

/** Moves that come closer together than this share one write. */
const DELAY_MS = 500;

/** The one saved game: whichever was moved in last. */
export class Saves {
  private readonly file: DataFile<Game>;
  private readonly mazes = new WeakMap<Maze, Promise<Buffer>>();
  private unsaved: Game | undefined;
  /** The game that we last read or wrote. */
  private savedId: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private queue: Promise<void> = Promise.resolve();

  constructor(folder: Folder) {
    this.file = new DataFile(folder, 'save.json', 1, decodeGame);
  }

  load(): Game | undefined {
    const game = this.file.read();
    this.savedId = game?.id;
    return game;
  }

  /** Saves a game soon, without making the caller wait. */
  changed(game: Game): void {
    this.unsaved = game;
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
    // Packing the largest maze takes a while, so it begins at once.
    void this.packed(mazeOf(game));
  }

  /** Removes a finished game's save, but not another game's. */
  finished(game: Game): void {
    if (this.unsaved === game) this.unsaved = undefined;
    this.queue = this.queue.then(async () => {
      const savedId = this.file.isUnchanged() && this.savedId ? this.savedId : this.file.read()?.id;
      if (savedId === game.id) await this.file.remove();
    });
  }

  /** Resolves when all that was asked for so far is on disk. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = this.queue.then(async () => {
      const game = this.unsaved;
      this.unsaved = undefined;
      if (!game) return;
      const [progress, maze] = await Promise.all([encodeProgress(game), this.packed(mazeOf(game))]);
      this.savedId = (await this.file.write(progress, { maze })) ? game.id : undefined;
    });
    return this.queue;
  }

  private packed(maze: Maze): Promise<Buffer> {
    const packed = this.mazes.get(maze) ?? encodeMaze(maze);
    this.mazes.set(maze, packed);
    return packed;
  }
}
