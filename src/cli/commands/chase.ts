import type { Command } from 'commander';
import { makeLevel, seedFor } from '../../game/chase/maker/make-level';
import { chaseCommand } from '../../words/commands';
import { MAX_LEVEL } from '../../game/chase/worlds';
import { toLetters } from '../../game/engine/actions';
import { checkWhole } from '../../maze/checks';
import { addExamples, screenFlags, type ScreenFlags } from '../flags';
import { mazeFlags, type MazeFlags } from '../maze-flags';
import { loadSourcedMaze } from '../input';
import { printNote, write } from '../output';
import { withProgress } from '../progress';
import { readFlags } from '../read-flags';
import { choosesMaze, needTerminal, requestFor, runScreen } from '../screen';

interface ChaseFlags extends MazeFlags, ScreenFlags {
  level?: number;
  realtime?: boolean;
  solution?: boolean;
}

export function addChase(program: Command): void {
  const command = program
    .command('chase')
    .description('five worlds of monsters that hunt you by A*')
    .argument('[file]', 'a maze to set the chase in')
    .option('--level <n>', 'the level (default: the highest reached)', (value) =>
      checkWhole('level', value, MAX_LEVEL),
    )
    .option('--realtime', 'monsters move on a clock, not only when you do')
    .option('--solution', 'print keys that win the level, and exit');
  screenFlags(readFlags(mazeFlags(command))).action((file, flags: ChaseFlags) =>
    flags.solution ? printSolution(file, flags) : chase(file, flags),
  );
  addExamples(command, [
    'maze-tui chase',
    'maze-tui chase --level 5 --realtime --fog',
    'maze-tui chase --seed 7 --level 3 --solution',
  ]);
}

async function chase(file: string | undefined, flags: ChaseFlags): Promise<void> {
  needTerminal('chase');
  const chosen = choosesMaze(file, flags);
  const request = chosen ? await requestFor(file, flags) : undefined;
  const options = { fog: flags.fog ?? false, realtime: flags.realtime ?? false };
  const { openChase } = await import('../../tui/chase/open');
  await runScreen(flags, () =>
    openChase(request, { seed: flags.seed, number: flags.level }, options),
  );
}

async function printSolution(file: string | undefined, flags: ChaseFlags): Promise<void> {
  const sourcedMaze = choosesMaze(file, flags) ? await loadSourcedMaze(file, flags) : undefined;
  const seed = flags.seed ?? seedFor(sourcedMaze);
  const level = withProgress('Proving', makeLevel({ seed, number: flags.level ?? 1, sourcedMaze }));
  await write(`${toLetters(level.solution)}\n`);
  // Without both flags, the game would pick another seed, or go on from the highest level reached.
  const command =
    flags.seed === undefined || flags.level === undefined ? chaseCommand(level) : undefined;
  if (command) printNote(`These keys win: ${command.join(' ')}`);
}
