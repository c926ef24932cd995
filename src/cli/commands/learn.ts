import type { Command } from 'commander';
import { checkWhole } from '../../maze/checks';
import { themeFlag, type ScreenFlags } from '../flags';
import { needTerminal, runScreen } from '../screen';

export function addLearn(program: Command): void {
  program
    .command('learn')
    .description('a short course on A* that asks you for each step')
    .argument('[n]', 'a lesson; without one, it goes on from where you left it')
    .addOption(themeFlag())
    .action(learn);
}

async function learn(number: string | undefined, flags: ScreenFlags): Promise<void> {
  const { LESSONS } = await import('../../tui/learn/lessons');
  const lesson =
    number === undefined ? undefined : checkWhole('lesson', number, LESSONS.length) - 1;
  needTerminal('learn');
  const { openCourse } = await import('../../tui/learn/lesson-screen');
  await runScreen(flags, () => openCourse(lesson === undefined ? undefined : { lesson, step: 0 }));
}
