// Reads a user's text file: a maze, a scenario, a puzzle or an answer.
import type { Readable } from 'node:stream';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readBytes } from './files';

/** UTF-8, or UTF-16 with a byte-order mark. Bytes that are neither become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Errors do not name the file: pass them to `fileError`, with those of the parser. */
export async function readTextFile(source: string | Readable): Promise<string> {
  return decodeText(await readBytes(source));
}
