import type { Command } from 'commander';
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { statOf } from '../../storage/files';
import { screenFlags, type ScreenFlags } from '../flags';
import { mazeFlags, type MazeFlags } from '../maze-flags';
import { choosesMaze, hasTerminal, requestFor, runScreen } from '../screen';
import { printMaze } from './generate';

/** The walk has no name of its own: it is what the bare program does. */
export function addWalk(program: Command): void {
  screenFlags(mazeFlags(program))
    .argument('[file]', 'a maze to walk; without one, a new maze is made')
    .allowExcessArguments()
    .action(async (file: string | undefined, flags: MazeFlags & ScreenFlags) => {
      if (file !== undefined) checkNotMistyped(file, program);
      if (program.args.length > 1)
        throw new MazeError('Give one file at most. To see the commands, run maze-tui --help.');
      if (!hasTerminal()) return printMaze(file, flags);
      const request = await requestFor(file, flags);
      return runScreen(flags, (tui) => ({
        open: tui.openWalk(request, flags.fog ?? false),
        flags,
        chosen: choosesMaze(file, flags),
      }));
    });
}

function checkNotMistyped(word: string, program: Command): void {
  if (!/^[a-z]{1,20}$/i.test(word) || statOf(word)) return;
  const { closest, distance } =
    require('fastest-levenshtein') as typeof import('fastest-levenshtein');
  const names = program.commands.map((command) => command.name());
  const guess = closest(word.toLowerCase(), names);
  const isNear =
    distance(word.toLowerCase(), guess) <= 2 || (word.length > 2 && guess.startsWith(word));
  const remedy = isNear
    ? `Did you mean ${guess}?`
    : `The commands are: ${names.join(', ')}. With none, you walk a maze.`;
  throw new MazeError(`There is no command or file ${quoted(word)}. ${remedy}`);
}
