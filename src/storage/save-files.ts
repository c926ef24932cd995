// The files in saves/. None is ever written twice: a game's next state gets a new file, and then
// the file that it came from, its parent, is removed. So no game can replace another, and no lock
// is needed. Names sort the files, but only a file's contents can justify deleting anything.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Daily } from '../game/daily';
import { randomSeed } from '../maze/random';
import { tryStat } from './files';
import type { Folder } from './folder';
import { isTemporary } from './replace';

export const SAVES = 'saves';
/** The one save of version 1. It is listed where it is, and is removed like any other parent. */
const OLD_SAVE = 'save.json';
export const OLD_TAG = 'old';
const NAME = /^(\d+)_([a-z0-9]+)_([a-z0-9]+)_([a-z0-9-]+)\.json$/;
/** Games of fewer moves than this are dropped, except for the newest SHORT_GAMES_KEPT. */
const FEW_MOVES = 20;
const SHORT_GAMES_KEPT = 20;
/** A temporary file this old was left by a killed game. If it was not, that game writes again. */
const ABANDONED_MS = 60 * 60 * 1000;

/** What a file's name tells, so that a thousand saves are sorted without reading one. */
export interface SaveFile {
  /** Its path within the data folder. */
  name: string;
  /** When it was changed, but always after every earlier save, even if the clock was set back. */
  changed: number;
  token: string;
  /** The token of the file that it follows. */
  parent: string;
  /** `short` if it may be dropped, `kept` if not, or which daily it is. */
  tag: string;
}

export function tagFor(moves: number, daily: Daily | undefined): string {
  return daily ? `${daily.kind}-${daily.date}` : moves < FEW_MOVES ? 'short' : 'kept';
}

export class SaveFiles {
  /** `inspect` reads a file, and returns the tag that its game should have, or undefined if it cannot. */
  constructor(
    private readonly folder: Folder,
    private readonly inspect: (file: SaveFile) => string | undefined,
  ) {}

  /** The latest state of each game, newest first. */
  list(): SaveFile[] {
    return this.scan().current;
  }

  /** The time, or just after the newest save if the clock is behind that. */
  nextTime(time: number): number {
    return Math.max(Math.floor(time), (this.all()[0]?.changed ?? 0) + 1);
  }

  /** Names the file that follows a parent. */
  next(parentFile: SaveFile | undefined, time: number, tag: string): SaveFile {
    const changed = this.nextTime(time);
    const [token, parent] = [randomSeed() + randomSeed(), parentFile?.token ?? 'new'];
    const name = join(SAVES, `${changed}_${token}_${parent}_${tag}.json`);
    return { name, changed, token, parent, tag };
  }

  /** Removes a file that was read or written. Its ancestors go first, or they would be listed again. */
  remove(file: SaveFile): void {
    const byToken = new Map(this.all().map((any) => [any.token, any]));
    const line = new Set([file]);
    for (const { parent } of line) line.add(byToken.get(parent) ?? file);
    for (const each of [...line].reverse()) this.unlink(each);
  }

  /** Removes what kills left behind, and the oldest short games. */
  prune(): void {
    const { current, replaced } = this.scan();
    const surplus = current
      .filter(({ tag }) => tag === 'short')
      .slice(SHORT_GAMES_KEPT)
      .filter((file) => this.inspect(file) === 'short');
    for (const file of [...replaced, ...surplus]) this.unlink(file);
    for (const name of this.names().filter(isTemporary)) {
      const path = join(this.folder.path, SAVES, name);
      const age = Date.now() - (tryStat(path)?.mtimeMs ?? Infinity);
      if (age > ABANDONED_MS) rmSync(path, { force: true });
    }
  }

  /**
   * A parent lies beside its child after a kill, or while a synced folder is copying the child.
   * Only a child that can be played replaces it. One that cannot is left out, and left alone.
   */
  private scan(): { current: SaveFile[]; replaced: SaveFile[] } {
    const files = this.all();
    const tokens = new Set(files.map(({ token }) => token));
    const children = files.filter(({ token, parent }) => parent !== token && tokens.has(parent));
    const unreadable = new Set(children.filter((child) => !this.inspect(child)));
    const readable = children.filter((child) => !unreadable.has(child));
    const parents = new Set(readable.map(({ parent }) => parent));
    return {
      current: files.filter((file) => !parents.has(file.token) && !unreadable.has(file)),
      replaced: files.filter(({ token }) => parents.has(token)),
    };
  }

  /** Newest first. */
  private all(): SaveFile[] {
    const files = this.names().flatMap((name): SaveFile[] => {
      const [, changed, token, parent, tag] = NAME.exec(name) ?? [];
      return tag ? [{ name: join(SAVES, name), changed: Number(changed), token, parent, tag }] : [];
    });
    const old = this.oldSave();
    return [...files, ...(old ? [old] : [])].sort((a, b) => b.changed - a.changed);
  }

  private names(): string[] {
    try {
      return readdirSync(join(this.folder.path, SAVES));
    } catch (error) {
      this.folder.readFailed(SAVES, error);
      return [];
    }
  }

  /** Version 1 may put another game under this name at any time, so its token is a hash. */
  private oldSave(): SaveFile | undefined {
    const path = join(this.folder.path, OLD_SAVE);
    try {
      const bytes = readFileSync(path);
      const token = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
      const changed = Math.floor(tryStat(path)?.mtimeMs ?? 0);
      return { name: OLD_SAVE, changed, token, parent: 'new', tag: OLD_TAG };
    } catch (error) {
      this.folder.readFailed(OLD_SAVE, error);
      return undefined;
    }
  }

  private unlink({ name, token }: SaveFile): void {
    if (name === OLD_SAVE && this.oldSave()?.token !== token) return;
    rmSync(join(this.folder.path, name), { force: true });
  }
}
