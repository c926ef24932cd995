// Results go to standard output. Everything else that the user is told goes to standard error.
import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import type { Chalk } from 'chalk';
import { formatOfFile, lossIn, type Format } from '../formats/write/write';
import { MazeError } from '../maze/errors';
import { printable } from '../maze/escape';
import type { Maze } from '../maze/maze';
import { statOf, writeWhole } from '../storage/files';
import { isColourBanned } from '../tui/colour';

const BATCH_LENGTH = 1 << 16;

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
  if (target?.isFile() && target.ino === source?.ino && target.dev === source.dev) {
    throw new MazeError(`${printable(output)} is the input file. Choose another name for -o.`);
  }
  return { format: format ?? formatOfFile(output), file: output };
}

export async function deliver(
  { format, file }: Destination,
  maze: Maze,
  pieces: Iterable<string | Uint8Array>,
): Promise<void> {
  const loss = lossIn(format, maze);
  if (loss) tell(loss);
  if (file !== undefined) return writeWhole(file, pieces);
  const star = format === 'text' || format === 'matrix' ? colours()?.red('*') : undefined;
  let batch = '';
  for (const piece of pieces) {
    if (typeof piece !== 'string') return write(piece);
    batch += star ? piece.replaceAll('*', star) : piece;
    if (batch.length < BATCH_LENGTH) continue;
    await write(batch);
    batch = '';
  }
  return write(batch);
}

export async function write(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, 'drain');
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
