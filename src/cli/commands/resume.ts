import type { Command } from 'commander';
import { MazeError } from '../../maze/errors';
import { themeFlag, type ScreenFlags } from '../flags';
import { needTerminal, runScreen } from '../screen';

export function addResume(program: Command): void {
  program
    .command('resume')
    .description('go on with the last unfinished game')
    .addOption(themeFlag())
    .action(async (flags: ScreenFlags) => {
      needTerminal('resume');
      await runScreen(flags, (tui, store) => {
        const game = store.saves.load();
        if (!game)
          throw new MazeError(
            'There is no game to resume. Start one with maze-tui or maze-tui chase.',
          );
        return { open: tui.openSaved(game), flags: {}, chosen: false };
      });
    });
}
