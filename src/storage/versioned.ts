// Reading a stored JSON file, and what becomes of one that cannot be used.
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Folder } from './folder';

export type Json = Record<string, unknown>;

/** Must throw if the data is damaged, and call `onLoss` if it had to leave some out. */
export type Decoder<T> = (json: Json, onLoss: () => void) => T;

export interface Reading<T> {
  data?: T;
  /** Nothing would be lost by writing over the file. */
  replaceable: boolean;
}

/** A damaged file is set aside. One that cannot be read, or is from a newer version, is left. */
export function readVersioned<T>(
  folder: Folder,
  name: string,
  newest: number,
  decode: Decoder<T>,
): Reading<T> {
  let text: string;
  try {
    text = readFileSync(join(folder.path, name), 'utf8');
  } catch (error) {
    return { replaceable: !folder.readFailed(name, error) };
  }
  try {
    const json = JSON.parse(text.trimStart());
    if (!(json.version >= 1)) throw new Error('No version');
    if (json.version > newest) {
      folder.tellOnce(
        `${name} is from a newer maze-tui, so it is left as it is. Update to use it.`,
      );
      return { replaceable: false };
    }
    const onLoss = (): void =>
      folder.tellOnce(`A damaged entry in ${name} is left out. All the others are kept.`);
    return { data: decode(json, onLoss), replaceable: true };
  } catch {
    return { replaceable: setAside(folder, name) };
  }
}

function setAside(folder: Folder, name: string): boolean {
  const aside = `${name}.damaged-${Date.now().toString(36)}${process.pid.toString(36)}`;
  try {
    renameSync(join(folder.path, name), join(folder.path, aside));
  } catch (error) {
    folder.writeFailed(error);
    return false;
  }
  folder.tellOnce(`${name} was damaged. It is set aside as ${aside}.`);
  return true;
}
