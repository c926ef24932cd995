// Results go to standard output. Everything else that the user is told goes to standard error.
import { once } from 'node:events';
import { fstatSync, writeFileSync, type Stats } from 'node:fs';
import chalk, { type Chalk } from 'chalk';
import { fileError, tryStat, writeAtomically } from '../storage/files';
import { inBatches, type Chunks } from '../storage/replace';
import { isColourDisabled } from '../tui/colour';
import { tableLines } from '../words/table';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function printNote(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** chalk, if standard output is to be coloured. */
export function colours(): Chalk | undefined {
  const isTerminal = process.stdout.isTTY && process.env.TERM !== 'dumb';
  if (isColourDisabled() || !(isTerminal || process.env.FORCE_COLOR)) return undefined;
  // Left to judge for itself, chalk drops colour in a real terminal whenever CI is set.
  return new chalk.Instance({ level: 1 });
}

/** Writes a file whole or not at all. With no file, it writes to standard output. */
export async function writeOutput(file: string | undefined, pieces: Chunks): Promise<void> {
  if (file !== undefined && !isStdout(file)) return writeFile(file, pieces);
  for (const batch of inBatches(pieces)) await write(batch);
}

function isStdout(file: string): boolean {
  return isSameFile(tryStat(file), fstatSync(1));
}

export function isSameFile(one: Stats | undefined, other: Stats | undefined): boolean {
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

/** Ctrl-C is handled between writes, and removes the unfinished file. */
async function writeFile(file: string, pieces: Chunks): Promise<void> {
  // A pipe may block for ever, and a handler would then keep Ctrl-C from ending us.
  const signals = tryStat(file)?.isFile() === false ? [] : ENDING_SIGNALS;
  const writing = writeAtomically(file, pieces);
  const abandon = (signal: NodeJS.Signals): void => {
    writing.return(undefined);
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.once(signal, abandon);
  try {
    while (!writing.next().done) await new Promise(setImmediate);
  } finally {
    for (const signal of signals) process.off(signal, abandon);
  }
}

/** Writes to standard output. False means that the reader has fallen behind. */
export function print(data: string | Uint8Array): boolean {
  if (!fstatSync(1).isFile()) return process.stdout.write(data);
  try {
    // Node's own stream ignores a short write to a file.
    writeFileSync(1, data);
    return true;
  } catch (error) {
    throw fileError('Cannot write the output', error);
  }
}

export async function write(data: string | Uint8Array): Promise<void> {
  if (!print(data)) await once(process.stdout, 'drain');
}

/** Columns lined up under a heading. Those named in `right` are aligned to the right. */
export function table(head: string[], rows: string[][], right: string[]): string {
  const [first, ...others] = tableLines({ head, rows, right });
  return `${[colours()?.bold(first) ?? first, ...others].join('\n')}\n`;
}

export function writeJson(value: unknown): Promise<void> {
  return write(`${JSON.stringify(value, undefined, 2)}\n`);
}
