// Users' own files: mazes that they open, and mazes and pictures that they save.
import { createReadStream, statSync, writeFileSync, type Stats } from 'node:fs';
import type { Readable } from 'node:stream';
import { fileTooLarge, MAX_FILE_BYTES } from '../formats/read/tidy';
import { MazeError } from '../maze/errors';
import { printable } from '../maze/escape';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder. Check the name.',
  ENOTDIR: 'part of that path is not a folder. Check the name.',
  EISDIR: 'that is a folder. Name a file in it.',
  EACCES: 'permission denied. Check who owns it.',
  EPERM: 'permission denied. Check who owns it.',
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space.',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one.',
};

/** Puts a file's name before an error about it. Other errors are bugs, and pass through. */
export function aboutFile(name: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (!(error instanceof MazeError) && !code) return error;
  return new MazeError(`${printable(name)}: ${CAUSES[code ?? ''] ?? printable(message)}`);
}

export function statOf(name: string): Stats | undefined {
  try {
    return statSync(name);
  } catch {
    // Whoever opens the file will meet the same error, and can say more about it.
    return undefined;
  }
}

/** Reads a stream or a file as text. It stops as soon as the size limit is passed. */
export async function readText(source: string | Readable): Promise<string> {
  if (typeof source === 'string' && statSync(source).size > MAX_FILE_BYTES) throw fileTooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of typeof source === 'string'
    ? createReadStream(source, { highWaterMark: 1 << 18 })
    : source) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw fileTooLarge();
    chunks.push(chunk);
  }
  const { decode } = require('whatwg-encoding') as typeof import('whatwg-encoding');
  return decode(Buffer.concat(chunks), 'UTF-8');
}

/** Writes a file whole or not at all. */
export function writeWhole(name: string, pieces: Iterable<string | Uint8Array>): void {
  const writeAtomic = require('write-file-atomic') as typeof import('write-file-atomic');
  const data = Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));
  try {
    // A rename would replace a device or a pipe rather than write to it.
    if (statOf(name)?.isFile() === false) writeFileSync(name, data);
    else writeAtomic.sync(name, data);
  } catch (error) {
    throw aboutFile(name, error);
  }
}
