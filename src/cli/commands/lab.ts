import type { Command } from 'commander';
import { settingsFrom } from '../../solve/solve';
import { addExamples, themeFlag, type ScreenFlags } from '../flags';
import { roundFlag, searchFlags, type SearchFlags } from '../search-flags';
import { mazeFlags, RECIPE_FLAGS, type MazeFlags } from '../maze-flags';
import { readFlags } from '../read-flags';
import { needTerminal, requestFor, runScreen } from '../screen';

export function addLab(program: Command): void {
  const command = program
    .command('lab')
    .description('watch, step, edit and compare searches')
    .argument('[file]', 'a maze; without one, the classic 7x5 board');
  searchFlags(readFlags(mazeFlags(command)))
    .addOption(roundFlag('open at this round'))
    .addOption(themeFlag())
    .action(lab);
  addExamples(command, [
    'maze-tui lab',
    'maze-tui lab --step-costs 10,14 --ties oldest --round 5',
    'maze-tui lab --seed 7 --loops 40 --mud 15 --solver dijkstra',
  ]);
}

async function lab(
  file: string | undefined,
  flags: MazeFlags & ScreenFlags & SearchFlags,
): Promise<void> {
  needTerminal('lab');
  const request = await requestFor(file, flags);
  // Ends alone move those of the classic board.
  const isClassic = file === undefined && ![...RECIPE_FLAGS, 'seed'].some((name) => name in flags);
  const { classicRequest, openLab } = await import('../../tui/lab/open');
  const settings = { ...settingsFrom(flags), rowFirst: flags.rowFirst };
  await runScreen(flags, () =>
    openLab(isClassic ? classicRequest(flags) : request, settings, { round: flags.round }),
  );
}
