import type { Command } from 'commander';
import { utcDate } from '../../game/daily';
import { screenFlags, type ScreenFlags } from '../flags';
import { needTerminal, runScreen } from '../screen';

export function addDaily(program: Command): void {
  screenFlags(
    program.command('daily').description("walk today's maze, the same for everyone (by UTC date)"),
  ).action(async (flags: ScreenFlags) => {
    needTerminal('daily');
    const { openDaily } = require('../../tui/walk/open') as typeof import('../../tui/walk/open');
    await runScreen(flags, () => openDaily(utcDate(Date.now()), flags.fog));
  });
}
