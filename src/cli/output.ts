// Results go to standard output. Everything else that the user is told goes to standard error.
import { once } from 'node:events';
import { fstatSync, writeFileSync, type Stats } from 'node:fs';
import type { Chalk } from 'chalk';
import { formatOfFile, lossIn, type Format } from '../formats/write/write';
import { MazeError } from '../maze/errors';
import { printable } from '../maze/escape';
import type { Maze } from '../maze/maze';
import { aboutFile, statOf, writingWhole } from '../storage/files';
import { inBatches, type Pieces } from '../storage/replace';
import { isColourBanned } from '../tui/colour';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** chalk, if standard output is to be coloured. It is not even loaded otherwise. */
export function colours(): Chalk | undefined {
  const isTerminal = process.stdout.isTTY && process.env.TERM !== 'dumb';
  if (isColourBanned() || !(isTerminal || process.env.FORCE_COLOR)) return undefined;
  // Left to judge for itself, chalk drops colour in a real terminal whenever CI is set.
  const { Instance } = require('chalk') as typeof import('chalk');
  return new Instance({ level: 1 });
}

export interface OutputFlags {
  format?: Format;
  output?: string;
}

export interface Destination {
  format: Format;
  file?: string;
}

/** Checks where the result is to go, before any work is spent on it. */
export function destinationOf(
  { format, output }: OutputFlags,
  input: string | undefined,
): Destination {
  if (output === undefined || output === '-') {
    if (format === 'png' && process.stdout.isTTY)
      throw new MazeError('A PNG cannot be shown in a terminal. Add -o maze.png.');
    return { format: format ?? 'text' };
  }
  if (output === '') throw new MazeError('-o needs the name of a file, such as maze.png.');
  const target = statOf(output);
  const source = input === undefined ? undefined : input === '-' ? fstatSync(0) : statOf(input);
  if (target?.isFile() && isSameFile(target, source)) {
    throw new MazeError(`${printable(output)} is the input file. Choose another name for -o.`);
  }
  return { format: format ?? formatOfFile(output), file: output };
}

export async function deliver(
  { format, file }: Destination,
  maze: Maze,
  pieces: Pieces,
): Promise<void> {
  const loss = lossIn(format, maze);
  if (loss) tell(loss);
  const star = format === 'text' || format === 'matrix' ? colours()?.red('*') : undefined;
  return send(file, star && file === undefined ? withStars(pieces, star) : pieces);
}

function* withStars(pieces: Pieces, star: string): Pieces {
  for (const piece of pieces) yield typeof piece === 'string' ? piece.replaceAll('*', star) : piece;
}

/** Writes a file whole or not at all. With no file, it writes to standard output. */
export async function send(file: string | undefined, pieces: Pieces): Promise<void> {
  if (file !== undefined && !isStandardOutput(file)) return writeFile(file, pieces);
  for (const batch of inBatches(pieces)) await write(batch);
}

function isStandardOutput(file: string): boolean {
  return isSameFile(statOf(file), fstatSync(1));
}

function isSameFile(one: Stats | undefined, other: Stats | undefined): boolean {
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

/** Ctrl-C is heard between writes, and takes the unfinished file away. */
async function writeFile(file: string, pieces: Pieces): Promise<void> {
  // A pipe may block for ever, and a handler would then keep Ctrl-C from ending us.
  const signals = statOf(file)?.isFile() === false ? [] : ENDING_SIGNALS;
  const writing = writingWhole(file, pieces);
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
    throw aboutFile('Cannot write the output', error);
  }
}

export async function write(data: string | Uint8Array): Promise<void> {
  if (!print(data)) await once(process.stdout, 'drain');
}

/** Columns lined up under a heading. Those named in `right` are aligned to the right. */
export function table(head: string[], rows: string[][], right: string[]): string {
  const widths = head.map((title, i) =>
    rows.reduce((most, row) => Math.max(most, row[i].length), title.length),
  );
  const line = (row: string[]): string =>
    row
      .map((cell, i) =>
        right.includes(head[i]) ? cell.padStart(widths[i]) : cell.padEnd(widths[i]),
      )
      .join('  ')
      .trimEnd();
  return `${[colours()?.bold(line(head)) ?? line(head), ...rows.map(line)].join('\n')}\n`;
}
