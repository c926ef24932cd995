import { Option, type Command } from 'commander';
import { utcDate } from '../../game/daily';
import type { ScreenFactory } from '../../tui/shell/screen';
import { screenFlags, type ScreenFlags } from '../flags';
import { needTerminal, runScreen } from '../screen';

interface DailyFlags extends ScreenFlags {
  chase?: boolean;
  puzzle?: boolean;
}

export function addDaily(program: Command): void {
  const command = program
    .command('daily')
    .description("walk today's maze, the same for everyone (by UTC date)")
    .option('--chase', "play today's chase level instead")
    .addOption(new Option('--puzzle', "solve today's puzzle instead").conflicts(['chase', 'fog']));
  screenFlags(command).action(async (flags: DailyFlags) => {
    needTerminal('daily');
    const open = await openerFor(flags);
    await runScreen(flags, () => open(utcDate(Date.now()), flags.fog));
  });
}

async function openerFor(
  flags: DailyFlags,
): Promise<(date: string, fog?: boolean) => ScreenFactory> {
  if (flags.puzzle) return (await import('../../tui/daily/daily-puzzle')).openDailyPuzzle;
  if (flags.chase) return (await import('../../tui/chase/open')).openDailyChase;
  return (await import('../../tui/walk/open')).openDaily;
}
