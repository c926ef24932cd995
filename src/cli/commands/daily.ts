import type { Command } from 'commander';
import { utcDate } from '../../game/daily';
import { screenFlags, type ScreenFlags } from '../flags';
import { needTerminal, runScreen } from '../screen';

export function addDaily(program: Command): void {
  const command = program
    .command('daily')
    .description("walk today's maze, the same for everyone (by UTC date)")
    .option('--chase', "play today's chase level instead");
  screenFlags(command).action(async (flags: ScreenFlags & { chase?: boolean }) => {
    needTerminal('daily');
    const open = flags.chase
      ? (await import('../../tui/chase/open')).openDailyChase
      : (await import('../../tui/walk/open')).openDaily;
    await runScreen(flags, () => open(utcDate(Date.now()), flags.fog));
  });
}
