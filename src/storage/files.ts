// Users' own files: mazes that they open, and mazes and pictures that they save.
import * as fs from 'node:fs';
import type { Readable } from 'node:stream';
import { fileTooLarge } from '../formats/read/errors';
import { MAX_FILE_BYTES } from '../formats/read/lines';
import { MazeError } from '../maze/errors';
import { printable } from '../maze/escape';
import { writeAll, writeViaTemporary, targetOf, type Chunks } from './replace';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder. Check the name.',
  ENOTDIR: 'part of that path is not a folder. Check the name.',
  EISDIR: 'that is a folder. Name a file in it.',
  EACCES: 'permission denied. Check who owns it.',
  EPERM: 'permission denied. Check who owns it.',
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space.',
  EDQUOT: 'your share of the disk is full. Free some space.',
  EFBIG: 'the file would be larger than this system allows. Ask for a smaller one.',
  ELOOP: 'that link leads back to itself. Check the name.',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one.',
};

/** Puts a file's name before an error about it. Other errors are bugs, and pass through. */
export function fileError(name: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (!(error instanceof MazeError) && !code) return error;
  return new MazeError(`${printable(name)}: ${CAUSES[code ?? ''] ?? printable(message)}`);
}

export function tryStat(name: string): fs.Stats | undefined {
  try {
    return fs.statSync(name);
  } catch {
    // Whoever opens the file will meet the same error, and can say more about it.
    return undefined;
  }
}

/** The files and folders whose paths begin with some text. A folder's ends in a slash. */
export function pathCompletions(start: string): string[] {
  const folder = start.slice(0, start.lastIndexOf('/') + 1);
  const stem = start.slice(folder.length);
  try {
    return fs
      .readdirSync(folder || '.', { withFileTypes: true })
      .filter(({ name }) => name.startsWith(stem) && (stem !== '' || !name.startsWith('.')))
      .map((entry) => folder + entry.name + (entry.isDirectory() ? '/' : ''))
      .sort();
  } catch {
    // The folder's name is still being typed.
    return [];
  }
}

/** Reads a stream or a file. It stops as soon as the size limit is passed. */
export async function readBytes(source: string | Readable): Promise<Buffer> {
  if (typeof source === 'string' && fs.statSync(source).size > MAX_FILE_BYTES) throw fileTooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of typeof source === 'string'
    ? fs.createReadStream(source, { highWaterMark: 1 << 18 })
    : source) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw fileTooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Writes a file whole or not at all, yielding after each write. If stopped early, the old file stays. */
export function* writeAtomically(name: string, pieces: Chunks): Generator<void> {
  try {
    const target = targetOf(name);
    const { old, descriptor } = target;
    if (!old) return yield* writeViaTemporary(target, pieces);
    // The shell opened this one, and knows whether to append.
    if (descriptor !== undefined && (old.isFile() || old.isSocket()))
      return yield* writeAll(descriptor, pieces);
    if (!old.isFile()) return yield* writingToDevice(name, pieces);
    // A rename needs only the folder's permission, and root needs none, so check the file's here.
    if (!(old.mode & 0o222)) throw new MazeError('the file is read-only. Choose another name.');
    fs.accessSync(name, fs.constants.W_OK);
    yield* writeViaTemporary(target, pieces, old.nlink > 1 ? copyInPlace : undefined);
  } catch (error) {
    throw fileError(name, error);
  }
}

/** A rename would replace a device or a pipe rather than write to it. */
function* writingToDevice(name: string, pieces: Chunks): Generator<void> {
  const descriptor = fs.openSync(name, 'w');
  try {
    yield* writeAll(descriptor, pieces);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A rename would break the file's hard links. It is grown first: only that can run out of space. */
function copyInPlace(temporary: string, path: string): void {
  const data = fs.readFileSync(temporary);
  const { size } = fs.statSync(path);
  try {
    fs.appendFileSync(path, data.subarray(size));
  } catch (error) {
    fs.truncateSync(path, size);
    throw error;
  }
  fs.writeFileSync(path, data.subarray(0, size), { flag: 'r+', flush: true });
  fs.truncateSync(path, data.length);
}
