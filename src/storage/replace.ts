// Replaces a file whole or not at all: a temporary file beside it is filled, flushed and renamed.
// write-file-atomic and atomically ignore a short write, and rename a cut file over the good one.
import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';

export type Chunks = Iterable<string | Uint8Array>;

const BATCH_LENGTH = 1 << 16;
/** A batch is written after this long even if it is small, since Ctrl-C waits for it. */
const BATCH_MS = 100;
const RENAME_WAITS_MS = [10, 20, 50, 100, 200, 400];
const DESCRIPTOR = /^\/(?:dev|proc\/(\d+)(?:\/task\/\d+)?)\/fd\/(\d+)$/;

/** Joins small pieces of text, so that each write is worth its cost. */
export function* inBatches(pieces: Chunks): Generator<Uint8Array> {
  let batch = '';
  let since = Date.now();
  for (const piece of pieces) {
    const isText = typeof piece === 'string';
    if (isText && (batch += piece).length < BATCH_LENGTH && Date.now() - since < BATCH_MS) continue;
    if (batch || isText) yield Buffer.from(batch);
    if (!isText) yield piece;
    batch = '';
    since = Date.now();
  }
  if (batch) yield Buffer.from(batch);
}

export interface Target {
  /** Where the name leads after every link, even one that dangles. */
  path: string;
  old?: fs.Stats;
  /** Which of our open files the name stands for, as /dev/stdout stands for 1. */
  descriptor?: number;
}

function realFolder(folder: string): string {
  // Only the native call follows a link before a `..`, but on Windows it throws on a RAM disk.
  return process.platform === 'win32' ? fs.realpathSync(folder) : fs.realpathSync.native(folder);
}

export function targetOf(name: string): Target {
  // This throws on a loop of links, so the walk below ends.
  const old = fs.statSync(name, { throwIfNoEntry: false });
  for (let path = name; ;) {
    const folder = realFolder(dirname(path));
    const [, owner = process.pid, number] = DESCRIPTOR.exec(join(folder, basename(path))) ?? [];
    if (old && number && +owner === process.pid) return { path, old, descriptor: +number };
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return { path, old };
    const link = fs.readlinkSync(path);
    path = isAbsolute(link) ? link : `${folder}/${link}`;
  }
}

/** The name is not based on the target's, which may already be as long as a name can be. */
function temporaryBeside(path: string): string {
  return `${dirname(path)}/.maze-tui-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
}

export function isTemporary(name: string): boolean {
  return /^\.maze-tui-\d+-[a-z0-9]*\.tmp$/.test(name);
}

function copyPermissions(temporary: string, old: fs.Stats | undefined): void {
  if (!old) return;
  try {
    fs.chmodSync(temporary, old.mode);
    fs.chownSync(temporary, old.uid, old.gid);
  } catch {
    // Only root may give a file away, and some disks keep neither owners nor modes.
  }
}

/** On Windows a virus scanner or an indexer may hold either file for a moment, so this waits. */
function rename(from: string, to: string): void {
  for (const ms of process.platform === 'win32' ? RENAME_WAITS_MS : []) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    }
  }
  fs.renameSync(from, to);
}

/** Yields after each write. */
export function* writeAll(descriptor: number, pieces: Chunks): Generator<void> {
  // Unlike writeSync, writeFileSync goes on after a short write, and so meets the error.
  for (const batch of inBatches(pieces)) yield fs.writeFileSync(descriptor, batch);
}

/** Yields after each write. If it is stopped early, it leaves nothing behind. */
export function* writeViaTemporary(
  { path, old }: Target,
  pieces: Chunks,
  commit: (temporary: string, path: string) => void = rename,
): Generator<void> {
  const temporary = temporaryBeside(path);
  const descriptor = fs.openSync(temporary, 'wx', old?.mode);
  try {
    try {
      yield* writeAll(descriptor, pieces);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    copyPermissions(temporary, old);
    commit(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** The asynchronous form, for saved data. Throws the plain error of `fs`. */
export async function replaceFile(name: string, data: string | Uint8Array): Promise<void> {
  const { path, old } = targetOf(name);
  const temporary = temporaryBeside(path);
  try {
    await fs.promises.writeFile(temporary, data, { flag: 'wx', mode: old?.mode, flush: true });
    copyPermissions(temporary, old);
    rename(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
