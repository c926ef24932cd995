// The flags that say where a result goes, and in which format.
import { fstatSync } from 'node:fs';
import type { Command, Option } from 'commander';
import type { Caption } from '../formats/write/caption';
import { PAPER_NAMES, type Paper } from '../formats/write/page';
import { wayOut } from '../formats/write/maze-figure';
import { FORMATS, lossIn, mazePdf, writeMaze, type Format } from '../formats/write/write';
import type { SourcedMaze } from '../game/sourced-maze';
import { withOpenings } from '../generate/openings';
import { MazeError } from '../maze/errors';
import { printable } from '../maze/escape';
import { tileAt, type Maze } from '../maze/maze';
import { tryStat } from '../storage/files';
import { generateCommand } from '../words/commands';
import { choiceOption } from './flags';
import { colours, isSameFile, writeOutput, printNote } from './output';

export interface OutputFlags<Name = Format> {
  format?: Name;
  output?: string;
  paper?: Paper;
  openings?: boolean;
}

export interface Destination<Name = Format> {
  format: Name | 'text';
  file?: string;
  paper: Paper;
}

/** A maze as it is to be printed. */
export interface Printable {
  maze: Maze;
  /** Missing for a maze from a file. */
  caption?: Caption;
}

const BINARY_FORMATS = ['png', 'gif', 'pdf'];

export function paperFlag(): Option {
  return choiceOption('paper', 'paper size', PAPER_NAMES, 'for a PDF; default: the first');
}

export function outputFlags(command: Command, formats: readonly string[] = FORMATS): Command {
  return command
    .addOption(choiceOption('format', 'format', formats, "default: by -o's extension, or text"))
    .option('-o, --output <file>', 'write to a file')
    .addOption(paperFlag())
    .option('--openings', 'make the start and the goal gaps in the outer wall');
}

/** Applies --openings, and adds the command that makes the maze again. */
export function printableOf(
  { maze, source }: SourcedMaze,
  { openings }: OutputFlags<string>,
): Printable {
  const command = generateCommand(source);
  if (!openings) return { maze, caption: command };
  const opened = withOpenings(maze);
  for (const end of ['start', 'goal'] as const)
    if (wayOut(opened, tileAt(opened, opened[end])) === undefined)
      printNote(`The ${end} is not beside the outer wall, so it has no gap.`);
  return { maze: opened, caption: command && [...command, '--openings'] };
}

/** Checks where the result is to go, before any work is spent on it. */
export function destinationOf<Name extends string>(
  { format, output, paper = 'a4' }: OutputFlags<Name>,
  input: string | undefined,
  formatOf: (file: string) => Name,
): Destination<Name> {
  if (output === undefined || output === '-') {
    if (format && BINARY_FORMATS.includes(format) && process.stdout.isTTY) {
      const name = format.toUpperCase();
      throw new MazeError(`A ${name} cannot be shown in a terminal. Add -o maze.${format}.`);
    }
    return { format: format ?? 'text', paper };
  }
  if (output === '') throw new MazeError('-o needs the name of a file, such as maze.png.');
  const target = tryStat(output);
  const source = input === undefined ? undefined : input === '-' ? fstatSync(0) : tryStat(input);
  if (target?.isFile() && isSameFile(target, source)) {
    throw new MazeError(`${printable(output)} is the input file. Choose another name for -o.`);
  }
  return { format: format ?? formatOf(output), file: output, paper };
}

/** Writes a maze, with the stars of its path in red on a terminal. */
export async function sendMaze(
  { format, file, paper }: Destination,
  maze: Maze,
  path: Int32Array,
  caption?: Caption,
): Promise<void> {
  if (format === 'pdf') return writeOutput(file, await mazePdf(maze, paper, path, caption));
  const loss = lossIn(format, maze);
  if (loss) printNote(loss);
  const hasStars = file === undefined && (format === 'text' || format === 'matrix');
  const star = hasStars ? colours()?.red('*') : undefined;
  function* pieces(): Generator<string | Uint8Array> {
    for (const piece of writeMaze(maze, format, path, caption))
      yield star && typeof piece === 'string' ? piece.replaceAll('*', star) : piece;
  }
  return writeOutput(file, pieces());
}
