// The flags that say where a result goes, and in which format.
import { fstatSync } from 'node:fs';
import type { Command } from 'commander';
import { FORMATS, lossIn, writeMaze, type Format } from '../formats/write/write';
import { MazeError } from '../maze/errors';
import { printable } from '../maze/escape';
import type { Maze } from '../maze/maze';
import { statOf } from '../storage/files';
import { choice } from './flags';
import { colours, isSameFile, send, tell } from './output';

export interface OutputFlags<Name = Format> {
  format?: Name;
  output?: string;
}

export interface Destination<Name = Format> {
  format: Name | 'text';
  file?: string;
}

export function outputFlags(command: Command, formats: readonly string[] = FORMATS): Command {
  return command
    .addOption(choice('format', 'format', formats, "default: by -o's extension, or text"))
    .option('-o, --output <file>', 'write to a file');
}

/** Checks where the result is to go, before any work is spent on it. */
export function destinationOf<Name extends string>(
  { format, output }: OutputFlags<Name>,
  input: string | undefined,
  formatOf: (file: string) => Name,
): Destination<Name> {
  if (output === undefined || output === '-') {
    if ((format === 'png' || format === 'gif') && process.stdout.isTTY) {
      const name = format.toUpperCase();
      throw new MazeError(`A ${name} cannot be shown in a terminal. Add -o maze.${format}.`);
    }
    return { format: format ?? 'text' };
  }
  if (output === '') throw new MazeError('-o needs the name of a file, such as maze.png.');
  const target = statOf(output);
  const source = input === undefined ? undefined : input === '-' ? fstatSync(0) : statOf(input);
  if (target?.isFile() && isSameFile(target, source)) {
    throw new MazeError(`${printable(output)} is the input file. Choose another name for -o.`);
  }
  return { format: format ?? formatOf(output), file: output };
}

/** Writes a maze, with the stars of its path in red on a terminal. */
export function sendMaze(
  { format, file }: Destination,
  maze: Maze,
  path: Int32Array,
): Promise<void> {
  const loss = lossIn(format, maze);
  if (loss) tell(loss);
  const hasStars = file === undefined && (format === 'text' || format === 'matrix');
  const star = hasStars ? colours()?.red('*') : undefined;
  function* pieces(): Generator<string | Uint8Array> {
    for (const piece of writeMaze(maze, format, path))
      yield star && typeof piece === 'string' ? piece.replaceAll('*', star) : piece;
  }
  return send(file, pieces());
}
