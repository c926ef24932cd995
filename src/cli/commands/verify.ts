import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { readScenario, type Query, type ScenarioRow } from '../../formats/read/scenario';
import { readMaze } from '../../formats/read/read';
import { checkEnd, checkWhole } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { plural } from '../../maze/plural';
import { formatPosition, withEnds, type Grid } from '../../maze/maze';
import { formatCost, pathCost } from '../../maze/steps';
import { finish } from '../../maze/work';
import { complete, problemFor, settingsFrom } from '../../solve/solve';
import { beginSearch, type SolverName } from '../../solve/solvers';
import { sharedWorkspace } from '../../solve/workspace';
import { statOf } from '../../storage/files';
import { examples } from '../flags';
import { solverFlag } from '../search-flags';
import { readFile } from '../input';
import { write } from '../output';
import { Progress } from '../progress';

/** Some scenario files round their lengths to two decimals. */
const TOLERANCE = 0.0051;

interface VerifyFlags {
  map?: string;
  every?: number;
  solver?: SolverName;
}

type Finding = { verdict: 'agree' } | { verdict: 'differ' | 'invalid'; text: string };

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('check a Moving AI scenario file against its map')
    .argument('<file>', 'a .scen file, or - for standard input')
    .option('--map <file>', 'the map (default: the one each row names)')
    .option('--every <n>', 'run only every nth row, from the first', (value) =>
      checkWhole('value of --every', value, 1e9),
    )
    .addOption(solverFlag())
    .action(verify);
  examples(command, [
    'maze-tui verify arena.map.scen',
    'maze-tui verify arena.map.scen --map maps/arena.map --every 10',
  ]);
}

async function verify(file: string, { map, every = 1, solver }: VerifyFlags): Promise<void> {
  const rows = (await readFile(file, readScenario)).filter(
    (row, index) => index % every === 0 || 'problem' in row,
  );
  const counts = { agree: 0, differ: 0, invalid: 0 };
  const progress = new Progress('Verifying');
  let loaded: { name: string; grid: Grid } | undefined;
  const judge = async (row: ScenarioRow): Promise<Finding> => {
    if ('problem' in row) return { verdict: 'invalid', text: row.problem };
    const name = map ?? row.query.map;
    if (name !== loaded?.name) {
      const path = map ?? findMap(name, file);
      // One row with another map is a bad row. No map at all is a bad command.
      if (!path && loaded) return { verdict: 'invalid', text: `there is no map ${quoted(name)}.` };
      if (!path)
        throw new MazeError(
          `The map ${quoted(name)} is not beside the scenario file. Give it with --map.`,
        );
      loaded = { name, grid: await readFile(path, readMaze) };
    }
    return check(row.query, loaded.grid, solver);
  };
  try {
    for (const [index, row] of rows.entries()) {
      const finding = await judge(row);
      counts[finding.verdict]++;
      if (finding.verdict !== 'agree') {
        process.exitCode = 1;
        progress.clear();
        await write(
          `line ${row.line}: ${finding.verdict === 'differ' ? 'differs' : 'invalid'}: ${finding.text}\n`,
        );
      }
      progress.update(index / rows.length);
    }
  } finally {
    progress.clear();
  }
  await write(
    `${plural(rows.length, 'row')}: ${counts.agree} agree, ${counts.differ} differ, ${counts.invalid} invalid\n`,
  );
}

/** A row may name its map with folders that exist only on the benchmark's own site. */
function findMap(name: string, scenario: string): string | undefined {
  const folder = dirname(scenario);
  return [join(folder, name), join(folder, name.replace(/.*[/\\]/, '')), name].find((path) =>
    statOf(path)?.isFile(),
  );
}

function check(query: Query, grid: Grid, solver: SolverName | undefined): Finding {
  if (query.width !== grid.width || query.height !== grid.height) {
    return {
      verdict: 'invalid',
      text: `the row is for a map of ${query.width}x${query.height}, but the map is ${grid.width}x${grid.height}.`,
    };
  }
  const settings = settingsFrom({ solver, diagonal: true });
  try {
    const maze = withEnds(
      grid,
      checkEnd('start', query.start, grid),
      checkEnd('goal', query.goal, grid),
    );
    const search = finish(
      complete(beginSearch(settings.solver, problemFor(maze, settings), sharedWorkspace(grid))),
    );
    const cost = pathCost(grid, search.path());
    if (search.found && Math.abs(cost - query.length) <= TOLERANCE) return { verdict: 'agree' };
    const trip = `${formatPosition(query.start)} to ${formatPosition(query.goal)}`;
    return {
      verdict: 'differ',
      text: `${trip}: the file says ${query.length}, we found ${search.found ? formatCost(cost, 4) : 'no path'}.`,
    };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    return { verdict: 'invalid', text: error.message.replace(/ Choose .*/, '') };
  }
}
