import { Command, CommanderError } from 'commander';
import { MazeError } from '../maze/errors';
import { printable } from '../maze/escape';
import { addBook } from './commands/book';
import { addChase } from './commands/chase';
import { addCompare } from './commands/compare';
import { addDaily } from './commands/daily';
import { addExercise } from './commands/exercise';
import { addGenerate } from './commands/generate';
import { addLab } from './commands/lab';
import { addLearn } from './commands/learn';
import { addMark } from './commands/mark';
import { addMenu } from './commands/menu';
import { addPuzzle } from './commands/puzzle';
import { addResume } from './commands/resume';
import { addScores } from './commands/scores';
import { addSolve } from './commands/solve';
import { addVerify } from './commands/verify';
import { addWalk } from './commands/walk';
import { addHexFlags, addExamples } from './flags';
import { print } from './output';
import { reportError } from './report';

function makeProgram(version: string): Command {
  const program = new Command('maze-tui')
    .description('Walk a maze, outwit monsters that hunt by A*, or learn how A* thinks.')
    .usage('[command] [file] [options]')
    .version(version)
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: print,
      outputError(text, write): void {
        const cause = printable(
          text
            .trim()
            .replace(/^error: /, '')
            .replace('\n(Did', ' (Did'),
        );
        write(`maze-tui: ${cause.replace(/\.$/, '')}. Add --help to see the usage.\n`);
      },
    })
    .hook('preSubcommand', forwardFlags);
  // The walk comes last, or the others would inherit its settings.
  for (const add of [
    addPuzzle,
    addMenu,
    addChase,
    addLearn,
    addLab,
    addDaily,
    addResume,
    addScores,
    addGenerate,
    addSolve,
    addCompare,
    addVerify,
    addBook,
    addExercise,
    addMark,
    addWalk,
  ])
    add(program);
  [program, ...program.commands].forEach(addHexFlags);
  return addExamples(program, [
    'maze-tui                                   walk a maze that fills the terminal',
    'maze-tui --width 40 --height 20 --seed 7   walk that very maze',
    'maze-tui menu                              everything else, with no flags',
    'maze-tui puzzle                            solve rooms by steering A*',
    'maze-tui chase                             outwit the monsters',
    'maze-tui learn                             learn how A* thinks',
    'maze-tui solve maze.txt                    solve a maze of your own',
  ]);
}

/** A flag written before the command means the same as after it. */
function forwardFlags(program: Command, command: Command): void {
  for (const [name, value] of Object.entries(program.opts())) {
    if (!command.options.some((option) => option.attributeName() === name)) {
      throw new MazeError(`${command.name()} has no option --${name}. Leave it out.`);
    }
    command.setOptionValue(name, value);
  }
}

export async function main(args: string[], version: string): Promise<void> {
  process.stdout.once('error', (error: NodeJS.ErrnoException) => {
    // A game handles the loss of its terminal itself, and saves first.
    if (process.stdout.listenerCount('error') > 0 && process.stdout.isTTY) return;
    // A reader that has seen enough, such as head, is no fault.
    process.exit(
      error.code === 'EPIPE'
        ? undefined
        : reportError(new MazeError(`Cannot write the output (${error.code}).`)),
    );
  });
  try {
    await makeProgram(version).parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = error instanceof CommanderError ? error.exitCode && 2 : reportError(error);
  }
}
