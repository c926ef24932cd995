import type { Command } from 'commander';
import { formatCost } from '../../maze/steps';
import type { Problem } from '../../solve/search';
import { complete, problemFor, settingsFrom } from '../../solve/solve';
import {
  beginSearch,
  SOLVER_NAMES,
  SOLVERS,
  warningFor,
  type SolverName,
} from '../../solve/solvers';
import { costOfPath } from '../../solve/units';
import { Workspace } from '../../solve/workspace';
import { bestRoute, isCheaper } from '../../solve/outcome';
import { addExamples } from '../flags';
import { readFlags, type ReadFlags } from '../read-flags';
import { searchFlags, type SearchFlags } from '../search-flags';
import { mazeFlags, type MazeFlags } from '../maze-flags';
import { loadSourcedMaze } from '../input';
import { printNote, table, write, writeJson } from '../output';
import { withProgress } from '../progress';

/** On a small maze the solvers are run again and again for this long. */
const REPEAT_MS = 200;

interface SolverRow {
  solver: SolverName;
  found: boolean;
  cost: number | null;
  expanded: number | null;
  ms: number | null;
  refused?: string;
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('set every solver on one maze')
    .argument('[file]', 'a maze, or - for standard input');
  searchFlags(readFlags(mazeFlags(command)), false)
    .option('--json', 'print JSON')
    .action(compare);
  addExamples(command, [
    'maze-tui compare --seed 7 --loops 50 --mud 20',
    'maze-tui compare maze.txt --diagonal --json',
  ]);
}

async function compare(
  file: string | undefined,
  flags: MazeFlags & ReadFlags & SearchFlags & { json?: boolean },
): Promise<void> {
  const { maze } = await loadSourcedMaze(file, flags);
  const problem = problemFor(maze, settingsFrom(flags));
  const measured = measureAll(problem);
  // Under some rules, none of the solvers finds the best path.
  const least = withProgress('Solving', bestRoute(problem)).cost;
  const results = measured.map((result) => ({
    ...result,
    best: result.cost !== null && !isCheaper(least, result.cost),
    bestCost: least === Infinity ? null : least,
  }));
  if (least === Infinity) process.exitCode = 1;
  if (flags.json) return writeJson(results);

  const rows = results.map(({ solver, cost, best, expanded, ms, refused }) =>
    refused
      ? [solver, '-', '-', '-', '-']
      : [
          solver,
          cost === null ? 'no path' : formatCost(cost),
          cost === null ? '-' : best ? 'yes' : 'no',
          String(expanded),
          `${ms?.toFixed(3)} ms`,
        ],
  );
  await write(
    table(['solver', 'cost', 'best', 'expanded', 'time'], rows, ['cost', 'expanded', 'time']),
  );
  for (const { refused } of results) if (refused) printNote(refused);
  const warning = least < Infinity && warningFor('astar', problem);
  if (warning) printNote(`${warning} The best costs ${formatCost(least)}.`);
}

/** They take turns, so that none pays for warming up the code that they share. Each keeps its best time. */
function measureAll(problem: Problem): SolverRow[] {
  const workspace = new Workspace();
  const until = performance.now() + REPEAT_MS;
  const results = SOLVER_NAMES.map((solver) => measure(solver, problem, workspace));
  while (performance.now() < until) {
    for (const result of results) {
      if (result.ms === null) continue;
      result.ms = Math.min(result.ms, measure(result.solver, problem, workspace).ms ?? Infinity);
    }
  }
  return results;
}

function measure(solver: SolverName, problem: Problem, workspace: Workspace): SolverRow {
  const refused = SOLVERS[solver].refusal?.(problem);
  if (refused) return { solver, found: false, cost: null, expanded: null, ms: null, refused };
  const begun = performance.now();
  // The textbook search, which all solvers have. Only two of them have a fast loop.
  const search = withProgress(solver, complete(beginSearch(solver, problem, workspace)));
  const path = search.path();
  const ms = Number((performance.now() - begun).toFixed(4));
  const cost = search.found ? costOfPath(problem, path) : null;
  return { solver, found: search.found, cost, expanded: search.round, ms };
}
