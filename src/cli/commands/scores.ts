import type { Command } from 'commander';
import { NO_SCORES, scoresIn } from '../../words/scores';
import { table, tell, write } from '../output';

export function addScores(program: Command): void {
  program
    .command('scores')
    .description('print your records')
    .option('--json', 'print JSON')
    .action(scores);
}

async function scores({ json }: { json?: boolean }): Promise<void> {
  const { Store } = await import('../../storage/store');
  const found = scoresIn(new Store(tell));
  if (json) return write(`${JSON.stringify(found.json, undefined, 2)}\n`);
  const sections = [...found.totals, ...found.chase, ...found.walks].map(
    ({ title, table: under }) =>
      `${title}\n${under ? table(under.head, under.rows, under.right) : ''}`,
  );
  return write(sections.join('\n') || `${NO_SCORES}\n`);
}
