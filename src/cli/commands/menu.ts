import type { Command } from 'commander';
import { themeFlag, type ScreenFlags } from '../flags';
import { needTerminal, runScreen } from '../screen';

export function addMenu(program: Command): void {
  program
    .command('menu')
    .description('open the menu, which leads to everything else')
    .addOption(themeFlag())
    .action(async (flags: ScreenFlags) => {
      needTerminal('menu');
      const { openMenu } = await import('../../tui/navigator');
      await runScreen(flags, () => openMenu);
    });
}
