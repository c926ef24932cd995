import type { Command } from 'commander';
import { closest, distance } from 'fastest-levenshtein';
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { finish } from '../../maze/work';
import { tryStat } from '../../storage/files';
import { readGhostCode } from '../../storage/ghost-code';
import { screenFlags, type ScreenFlags } from '../flags';
import { mazeFlags, type MazeFlags } from '../maze-flags';
import { readFlags } from '../read-flags';
import { choosesMaze, hasTerminal, needTerminal, requestFor, runScreen } from '../screen';
import { printMaze } from './generate';

type WalkFlags = MazeFlags & ScreenFlags & { ghost?: string };

/** The walk has no name of its own: it is what the bare program does. */
export function addWalk(program: Command): void {
  screenFlags(readFlags(mazeFlags(program)))
    .option('--ghost <code>', "race a friend's run, in the maze that the code holds")
    .argument('[file]', 'a maze to walk; without one, a new maze is made')
    .allowExcessArguments()
    .action(async (file: string | undefined, flags: WalkFlags) => {
      if (flags.ghost !== undefined) return race([flags.ghost, ...program.args], flags);
      if (file !== undefined) checkNotMistyped(file, program);
      if (program.args.length > 1)
        throw new MazeError('Give one file at most. To see the commands, run maze-tui --help.');
      if (!hasTerminal()) return printMaze(file, flags);
      const request = await requestFor(file, flags);
      const { openWalk } = await import('../../tui/walk/open');
      return runScreen(flags, () => openWalk(request, flags.fog, choosesMaze(file, flags)));
    });
}

async function race([code, ...others]: string[], flags: WalkFlags): Promise<never> {
  if (others.length > 0)
    throw new MazeError(
      'A ghost code is one word, and holds its own maze. Take out any spaces, and name no file.',
    );
  const misplaced = Object.keys(flags).find((name) => !['ghost', 'fog', 'theme'].includes(name));
  if (misplaced) throw new MazeError(`A ghost code holds its own maze. Leave out --${misplaced}.`);
  if (!hasTerminal()) {
    // What is wrong with a code matters more than what is wrong with the terminal.
    finish(readGhostCode(code));
    needTerminal('--ghost');
  }
  const { openRace } = await import('../../tui/walk/open');
  return runScreen(flags, () => openRace(code, flags.fog));
}

function checkNotMistyped(word: string, program: Command): void {
  if (!/^[a-z]{1,20}$/i.test(word) || tryStat(word)) return;
  const names = program.commands.map((command) => command.name());
  const guess = closest(word.toLowerCase(), names);
  const isNear =
    distance(word.toLowerCase(), guess) <= 2 || (word.length > 2 && guess.startsWith(word));
  const remedy = isNear
    ? `Did you mean ${guess}?`
    : `The commands are: ${names.join(', ')}. With none, you walk a maze.`;
  throw new MazeError(`There is no command or file ${quoted(word)}. ${remedy}`);
}
