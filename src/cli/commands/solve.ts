import type { Command } from 'commander';
import { writeMaze } from '../../formats/write/write';
import { plural } from '../../maze/plural';
import { formatPosition } from '../../maze/maze';
import { formatCost, pathCost } from '../../maze/steps';
import { solutionOf } from '../../solve/solution';
import { complete, problemFor, settingsFrom, type SearchSettings } from '../../solve/solve';
import { beginSearch, warningFor } from '../../solve/solvers';
import { examples } from '../flags';
import { outputFlags } from '../output-flags';
import { searchFlags } from '../search-flags';
import { mazeFlags, type MazeFlags } from '../maze-flags';
import { loadPuzzle } from '../input';
import { deliver, destinationOf, tell, type OutputFlags } from '../output';
import { withProgress } from '../progress';

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('print a maze with its best path')
    .argument('[file]', 'a maze, or - for standard input');
  outputFlags(searchFlags(mazeFlags(command))).action(solve);
  examples(command, [
    'maze-tui solve maze.txt',
    'maze-tui solve maze.csv --start 1,2 --goal 4,3 --diagonal --format json',
    'maze-tui generate --seed 7 | maze-tui solve - -o answer.svg',
  ]);
}

async function solve(
  file: string | undefined,
  flags: MazeFlags & OutputFlags & Partial<SearchSettings>,
): Promise<void> {
  const destination = destinationOf(flags, file);
  const settings = settingsFrom(flags);
  const { maze } = await loadPuzzle(file, flags);
  const problem = problemFor(maze, settings);
  const search = withProgress('Solving', complete(beginSearch(settings.solver, problem)));
  const warning = warningFor(settings.solver, problem);
  if (warning) tell(warning);

  const path = search.path();
  const { format } = destination;
  if (!search.found) process.exitCode = 1;
  await deliver(
    destination,
    maze,
    format === 'json' ? [`${JSON.stringify(solutionOf(search))}\n`] : writeMaze(maze, format, path),
  );
  if (!search.found) {
    tell(`There is no path from ${formatPosition(maze.start)} to ${formatPosition(maze.goal)}.`);
  } else if (process.stderr.isTTY && format !== 'json') {
    tell(
      `Cost ${formatCost(pathCost(maze, path))}, ${plural(path.length - 1, 'step')}, ${plural(search.round, 'tile')} searched.`,
    );
  }
}
