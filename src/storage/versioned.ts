// Reads a stored JSON file, and decides what becomes of one that cannot be used.
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Folder } from './folder';

export type Json = Record<string, unknown>;

/** Must throw if the data is damaged, and call `onLoss` if it had to leave some out. */
export type Decoder<T> = (json: Json, onLoss: () => void) => T;

export interface ReadResult<T> {
  data?: T;
  /** Why the file must not be overwritten. The user has been told. */
  problem?: string;
}

/** A damaged file is set aside. One that cannot be read, or is from a newer version, is left. */
export function readVersioned<T>(
  folder: Folder,
  name: string,
  newest: number,
  decode: Decoder<T>,
): ReadResult<T> {
  let text: string;
  try {
    text = readFileSync(join(folder.path, name), 'utf8');
  } catch (error) {
    return { problem: folder.readFailed(name, error) };
  }
  try {
    const json = parseVersioned(text);
    if (json.version > newest) {
      const notice = `${name} is from a newer maze-tui, so nothing is saved to it. Update to use it.`;
      return { problem: folder.notifyOnce(notice) };
    }
    const onLoss = (): void =>
      void folder.notifyOnce(`A damaged entry in ${name} is left out. All the others are kept.`);
    return { data: decode(json, onLoss) };
  } catch {
    return { problem: setAside(folder, name) };
  }
}

/** Throws unless the text is a JSON object with a version. */
export function parseVersioned(text: string): Json & { version: number } {
  // An editor may have added a byte order mark.
  const json = JSON.parse(text.trimStart());
  if (!(json.version >= 1)) throw new Error('No version');
  return json;
}

/** Returns a message if it fails. */
function setAside(folder: Folder, name: string): string | undefined {
  const aside = `${name}.damaged-${Date.now().toString(36)}${process.pid.toString(36)}`;
  try {
    renameSync(join(folder.path, name), join(folder.path, aside));
  } catch (error) {
    return folder.writeFailed(error);
  }
  folder.notifyOnce(`${name} was damaged. It is set aside as ${aside}.`);
  return undefined;
}
