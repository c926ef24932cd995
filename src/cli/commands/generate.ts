import type { Command } from 'commander';
import { formatOfFile, NO_PATH } from '../../formats/write/write';
import { addExamples } from '../flags';
import {
  destinationOf,
  outputFlags,
  printableOf,
  sendMaze,
  type OutputFlags,
} from '../output-flags';
import { mazeFlags, type MazeFlags } from '../maze-flags';
import { loadSourcedMaze } from '../input';

export function addGenerate(program: Command): void {
  const command = program.command('generate').description('print a maze');
  outputFlags(mazeFlags(command)).action((flags) => printMaze(undefined, flags));
  addExamples(command, [
    'maze-tui generate --seed 7',
    'maze-tui generate --width 30 --height 40 --generator wilson -o puzzle.png',
    'maze-tui generate --shape star --width 25 --height 25 --openings -o star.pdf',
  ]);
}

export async function printMaze(
  file: string | undefined,
  flags: MazeFlags & OutputFlags,
): Promise<void> {
  const destination = destinationOf(flags, file, formatOfFile);
  const { maze, caption } = printableOf(await loadSourcedMaze(file, flags), flags);
  await sendMaze(destination, maze, NO_PATH, caption);
}
