// The files in saves/. None is ever written twice: a game's next state gets a new file, and then the
// very file that it came from is removed. So no game can replace another, and no lock is needed.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Daily } from '../game/daily';
import { randomSeed } from '../maze/random';
import { statOf } from './files';
import type { Folder } from './folder';

export const SAVES = 'saves';
/** The one save of version 1. It is listed where it lies, and goes like any other. */
const OLD_SAVE = 'save.json';
export const OLD_TAG = 'old';
const NAME = /^(\d+)_([a-z0-9]+)_([a-z0-9]+)_([a-z0-9-]+)\.json$/;
/** Games of fewer moves than this are dropped, beyond the newest so many of them. */
const FEW_MOVES = 20;
const SHORT_GAMES_KEPT = 20;
/** A temporary file this old was left by a game that was killed as it wrote. */
const LITTER_MS = 60 * 60 * 1000;

/** All that a file's name tells, so that a thousand saves are sorted without reading one. */
export interface SaveFile {
  /** Its path within the data folder. */
  name: string;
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

export function nextFile(before: SaveFile | undefined, changed: number, tag: string): SaveFile {
  const [token, parent] = [randomSeed() + randomSeed(), before?.token ?? 'new'];
  return {
    name: join(SAVES, `${changed}_${token}_${parent}_${tag}.json`),
    changed,
    token,
    parent,
    tag,
  };
}

function namesIn(folder: Folder): string[] {
  try {
    return readdirSync(join(folder.path, SAVES));
  } catch (error) {
    folder.readFailed(SAVES, error);
    return [];
  }
}

function oldSave(folder: Folder): SaveFile | undefined {
  const changed = Math.floor(statOf(join(folder.path, OLD_SAVE))?.mtimeMs ?? -1);
  if (changed < 0) return undefined;
  return {
    name: OLD_SAVE,
    changed,
    token: `v${changed.toString(36)}`,
    parent: 'new',
    tag: OLD_TAG,
  };
}

/** Newest first. `stale` are those that a kill left beside the file that follows them. */
export function saveFiles(folder: Folder): { live: SaveFile[]; stale: SaveFile[] } {
  const files = namesIn(folder).flatMap((name): SaveFile[] => {
    const [, changed, token, parent, tag] = NAME.exec(name) ?? [];
    return tag ? [{ name: join(SAVES, name), changed: Number(changed), token, parent, tag }] : [];
  });
  const old = oldSave(folder);
  if (old) files.push(old);
  files.sort((a, b) => b.changed - a.changed);
  const followed = new Set(files.map(({ parent }) => parent));
  return {
    live: files.filter(({ token }) => !followed.has(token)),
    stale: files.filter(({ token }) => followed.has(token)),
  };
}

/** Stale files go first: without the file that follows it, one would come back to life. */
export function removeFile(folder: Folder, file: SaveFile): void {
  for (const each of [...saveFiles(folder).stale, file]) unlink(folder, each);
}

function unlink(folder: Folder, { name, token }: SaveFile): void {
  // The last release may have put another game under that name since.
  if (name === OLD_SAVE && oldSave(folder)?.token !== token) return;
  rmSync(join(folder.path, name), { force: true });
}

/** Drops what kills left behind, and the short games beyond the newest. */
export function tidy(folder: Folder): void {
  const { live, stale } = saveFiles(folder);
  const surplus = live.filter(({ tag }) => tag === 'short').slice(SHORT_GAMES_KEPT);
  for (const file of [...stale, ...surplus]) unlink(folder, file);
  for (const name of namesIn(folder).filter((any) => any.endsWith('.tmp'))) {
    const path = join(folder.path, SAVES, name);
    if (Date.now() - (statOf(path)?.mtimeMs ?? Infinity) > LITTER_MS) rmSync(path, { force: true });
  }
}
