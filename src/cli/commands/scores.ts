import type { Command } from 'commander';
import { streakOn, utcDate } from '../../game/daily';
import type { Source } from '../../game/puzzle';
import { formatTime } from '../../game/session';
import { printable } from '../../maze/escape';
import { plural } from '../../maze/plural';
import { formatPosition } from '../../maze/maze';
import { table, tell, write } from '../output';

export function addScores(program: Command): void {
  program
    .command('scores')
    .description('print your records')
    .option('--json', 'print JSON')
    .action(scores);
}

async function scores({ json }: { json?: boolean }): Promise<void> {
  const { Store } = require('../../storage/store') as typeof import('../../storage/store');
  const { highestLevel, days, ...records } = new Store(tell).records.read();
  const streak = streakOn(utcDate(Date.now()), days);
  const walks = records.walks
    .toReversed()
    .map(({ source, ...record }) => ({ seed: source.recipe?.seed ?? null, ...record, source }));
  const levels = records.levels.toSorted((a, b) => a.level - b.level);
  if (json)
    return write(
      `${JSON.stringify({ walks, levels, highestLevel, streak, days }, undefined, 2)}\n`,
    );

  const walkRows = walks.map(({ seed, steps, best, ms, date, source }) => [
    printable(seed ?? '-'),
    String(steps),
    String(best),
    formatTime(ms, true),
    date,
    describe(source),
  ]);
  const levelRows = levels.map(({ level, seed, turns, par, date, source }) => [
    String(level),
    printable(seed),
    String(turns),
    String(par),
    date,
    source ? describe(source) : 'regular',
  ]);
  const sections = [
    walks.length > 0 &&
      `Walks\n${table(['seed', 'steps', 'best', 'time', 'date', 'maze'], walkRows, ['steps', 'best', 'time'])}`,
    levels.length > 0 &&
      `Chase\n${table(['level', 'seed', 'turns', 'par', 'date', 'maze'], levelRows, ['level', 'turns', 'par'])}`,
    highestLevel > 1 && `Highest level reached: ${highestLevel}\n`,
    days.length > 0 && `Daily streak: ${plural(streak, 'day')} (${days.length} solved in all)\n`,
  ].filter(Boolean);
  return write(
    sections.join('\n') || 'No records yet. Win a maze or a level without help to set one.\n',
  );
}

function describe({ recipe, file, start, goal }: Source): string {
  const maze = recipe
    ? `${recipe.width}x${recipe.height} ${recipe.generator}`
    : printable(file ?? 'drawn in the lab');
  const extras = [
    recipe?.loops && `loops ${recipe.loops}`,
    recipe?.mud && `mud ${recipe.mud}`,
    start && `from ${formatPosition(start)}`,
    goal && `to ${formatPosition(goal)}`,
  ];
  return [maze, ...extras.filter(Boolean)].join(', ');
}
