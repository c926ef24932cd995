import type { Command } from 'commander';
import { NO_SCORES, scoresIn } from '../../words/scores';
import { printNote, table, write, writeJson } from '../output';

export function addScores(program: Command): void {
  program
    .command('scores')
    .description('print your records and progress')
    .option('--json', 'print JSON')
    .action(scores);
}

async function scores({ json }: { json?: boolean }): Promise<void> {
  const { Store } = await import('../../storage/store');
  const { courseProgress } = await import('../../tui/learn/progress');
  const store = new Store(printNote);
  const found = scoresIn(store, courseProgress(store.settings));
  if (json) return writeJson(found.json);
  const sections = [...found.totals, ...found.progress, ...found.walks].map(
    ({ title, table: under }) =>
      `${title}\n${under ? table(under.head, under.rows, under.right) : ''}`,
  );
  return write(sections.join('\n') || `${NO_SCORES}\n`);
}
