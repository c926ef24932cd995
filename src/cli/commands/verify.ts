import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { readMaze } from '../../formats/read/read';
import { readScenario, type Query, type ScenarioRow } from '../../formats/read/scenario';
import { checkWhole } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { contains, formatPosition, tileAt, type Grid } from '../../maze/maze';
import { plural } from '../../maze/wording';
import { formatCost, pathCost } from '../../maze/steps';
import { isSolid } from '../../maze/terrain';
import { Planner } from '../../solve/planner/planner';
import { problemBetween } from '../../solve/search';
import { settingsFrom } from '../../solve/solve';
import { fastestSearch, SOLVER_NAMES, type SolverName } from '../../solve/solvers';
import { Workspace } from '../../solve/workspace';
import { fileError, tryStat } from '../../storage/files';
import { readTextFile } from '../../storage/text-file';
import { choiceOption, addExamples } from '../flags';
import { printNote, write } from '../output';
import { Progress } from '../progress';
import { readFlags, type ReadFlags } from '../read-flags';

/** Some scenario files round their lengths to two decimals. */
const TOLERANCE = 0.0051;
/** Preparing a map takes about as long as this many searches of it. */
const SEARCHES_BEFORE_PREPARING = 20;

interface VerifyFlags extends ReadFlags {
  map?: string;
  every?: number;
  solver?: SolverName;
}

/** A finding with no text has been reported on an earlier row. */
interface Finding {
  verdict: 'agree' | 'differ' | 'invalid';
  text?: string;
}

/** The cost from one open tile to another, or null if there is no path. */
type CostFinder = (start: number, goal: number) => number | null;

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('check a Moving AI scenario file against its map')
    .argument('<file>', 'a .scen file, or - for standard input')
    .option('--map <file>', 'the map (default: the one each row names)')
    .option('--every <n>', 'run only every nth row, from the first', (value) =>
      checkWhole('value of --every', value, 1e9),
    )
    .addOption(choiceOption('solver', 'solver', SOLVER_NAMES, 'default: A* on a prepared map'));
  readFlags(command).action(verify);
  addExamples(command, [
    'maze-tui verify arena.map.scen',
    'maze-tui verify arena.map.scen --map maps/arena.map --every 10',
  ]);
}

async function verify(file: string, flags: VerifyFlags): Promise<void> {
  const rows = (await readFile(file, readScenario)).filter(
    (row, index) => index % (flags.every ?? 1) === 0 || 'problem' in row,
  );
  const checkRow = rowChecker(rows, file, flags);
  const counts = { agree: 0, differ: 0, invalid: 0 };
  const progress = new Progress('Verifying');
  try {
    for (const [index, row] of rows.entries()) {
      const { verdict, text } = await checkRow(row);
      counts[verdict]++;
      if (text) {
        process.exitCode = 1;
        progress.clear();
        await write(`line ${row.line}: ${verdict === 'differ' ? 'differs' : verdict}: ${text}\n`);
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

/** Reads a file, or standard input for `-`, and names it in any error. */
async function readFile<T>(file: string, parse: (text: string) => T): Promise<T> {
  try {
    return parse(await readTextFile(file === '-' ? process.stdin : file));
  } catch (error) {
    throw fileError(file === '-' ? 'standard input' : file, error);
  }
}

/** Checks rows in their order, and loads each map when a row first names it. */
function rowChecker(
  rows: ScenarioRow[],
  file: string,
  flags: VerifyFlags,
): (row: ScenarioRow) => Promise<Finding> {
  const sizeKey = ({ map, width, height }: Query): string =>
    `${flags.map ?? map} ${width}x${height}`;
  const unreported = new Map<string, number>();
  for (const row of rows)
    if ('query' in row)
      unreported.set(sizeKey(row.query), (unreported.get(sizeKey(row.query)) ?? 0) + 1);
  let loaded: { name: string; grid: Grid; findCost: CostFinder } | undefined;

  return async (row) => {
    if ('problem' in row) return { verdict: 'invalid', text: row.problem };
    const { query } = row;
    const name = flags.map ?? query.map;
    if (name !== loaded?.name) {
      const path = flags.map ?? findMap(name, file);
      // One row with another map is a bad row. No map at all is a bad command.
      if (!path && loaded) return { verdict: 'invalid', text: `there is no map ${quoted(name)}.` };
      if (!path)
        throw new MazeError(
          `The map ${quoted(name)} is not beside the scenario file. Give it with --map.`,
        );
      const grid = await readFile(path, (text) => readMaze(text, flags));
      grid.notes?.forEach(printNote);
      loaded = { name, grid, findCost: costFinder(grid, flags.solver) };
    }
    const { grid, findCost } = loaded;
    if (query.width === grid.width && query.height === grid.height)
      return check(query, grid, findCost);
    const count = unreported.get(sizeKey(query));
    unreported.delete(sizeKey(query));
    const these = count === 1 ? 'the row is' : `${count} rows from here on are`;
    const text = `${these} for a map of ${query.width}x${query.height}, but the map is ${grid.width}x${grid.height}. Give theirs with --map.`;
    return { verdict: 'invalid', text: count ? text : undefined };
  };
}

/** A row may name its map with folders that exist only on the benchmark's own site. */
function findMap(name: string, scenario: string): string | undefined {
  const folder = dirname(scenario);
  return [join(folder, name), join(folder, name.replace(/.*[/\\]/, '')), name].find((path) =>
    tryStat(path)?.isFile(),
  );
}

function costFinder(grid: Grid, solver: SolverName | undefined): CostFinder {
  const settings = settingsFrom({ solver, diagonal: true });
  const workspace = new Workspace();
  let planner: Planner | undefined;
  let searches = 0;
  return (start, goal) => {
    if (!solver && searches++ >= SEARCHES_BEFORE_PREPARING)
      return (planner ??= new Planner(grid, settings)).solve(start, goal).cost;
    const problem = problemBetween(grid, start, goal, settings);
    const search = fastestSearch(settings.solver, problem, workspace);
    while (!search.done) search.run(0x4000);
    return search.found ? pathCost(grid, search.path()) : null;
  };
}

function check({ start, goal, length }: Query, grid: Grid, findCost: CostFinder): Finding {
  // The Dragon Age scenarios write "no path" as a length of 0.
  const expected = length === 0 && (start.x !== goal.x || start.y !== goal.y) ? null : length;
  for (const [name, end] of Object.entries({ start, goal })) {
    const problem = `the ${name} ${formatPosition(end)} is`;
    if (!contains(grid, end.x, end.y))
      return { verdict: 'invalid', text: `${problem} outside the map.` };
    if (!isSolid(grid.tiles[tileAt(grid, end)])) continue;
    return expected === null
      ? { verdict: 'agree' }
      : { verdict: 'invalid', text: `${problem} in a wall.` };
  }
  const cost = findCost(tileAt(grid, start), tileAt(grid, goal));
  const agrees =
    cost === null || expected === null ? cost === expected : Math.abs(cost - expected) <= TOLERANCE;
  if (agrees) return { verdict: 'agree' };
  const trip = `${formatPosition(start)} to ${formatPosition(goal)}`;
  return {
    verdict: 'differ',
    text: `${trip}: the file says ${expected ?? '0, which is no path'}, we found ${cost === null ? 'no path' : formatCost(cost, 4)}.`,
  };
}
