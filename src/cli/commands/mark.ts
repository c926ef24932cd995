import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { readAnswer, type Answer } from '../../classroom/answer';
import { exercises, standardFor } from '../../classroom/exercises';
import { firstMistake, type Mistake } from '../../classroom/marking';
import { MazeError } from '../../maze/errors';
import { printable } from '../../maze/escape';
import type { Maze } from '../../maze/maze';
import type { SearchSettings } from '../../solve/solve';
import { fileError } from '../../storage/files';
import { readTextFile } from '../../storage/text-file';
import { classSettings, MAX_EXERCISES } from '../classroom-flags';
import { addExamples } from '../flags';
import { loadSourcedMaze } from '../input';
import type { MazeFlags } from '../maze-flags';
import { table, write, writeJson } from '../output';
import { withProgress } from '../progress';
import { readFlags, type ReadFlags } from '../read-flags';
import { searchFlags, type SearchFlags } from '../search-flags';

type MarkFlags = SearchFlags & ReadFlags & MazeFlags & { path?: boolean; json?: boolean };
/** `right` is null for a file that could not be marked. */
type Mark = { file: string; right: boolean | null } & Partial<Mistake>;

/** Far more than the longest search of a board that a class would be given. */
const MAX_ANSWER_LENGTH = 20_000_000;
const UNNUMBERED =
  'with --seed, the name must end in the number of its exercise, as ada-7.txt does.';

export function addMark(program: Command): void {
  const command = program
    .command('mark')
    .description("mark students' answers: the tiles in the order in which A* took them")
    .argument('<board>', 'a maze file; with --seed, the first answer')
    .argument(
      '[answers...]',
      'files with one x,y on a line, a list, or a trace; - is standard input',
    )
    .option('--path', 'the answers are paths')
    .option(
      '--seed <text>',
      "each answer is to this seed's exercise of the last number in its name",
    )
    .option('--json', 'print an array of { file, right, round, reason }')
    .option('--start <x,y>', "the start (default: the board's)")
    .option('--goal <x,y>', 'the goal');
  searchFlags(readFlags(command)).action(mark);
  addExamples(command, [
    'maze-tui mark board.txt ada.txt bob.csv --step-costs 10,14',
    'maze-tui mark --seed cs101 --step-costs 10,14 ada-7.txt bob-12.txt',
    'python astar.py board.txt | maze-tui mark board.txt - --path',
  ]);
}

async function mark(first: string, rest: string[], flags: MarkFlags): Promise<void> {
  const { seed, rowFirst, path: isPath = false } = flags;
  const settings = classSettings(flags);
  const files = seed === undefined ? rest : [first, ...rest];
  if (files.length === 0)
    throw new MazeError('There is nothing to mark. Name the answers after the board.');
  if ([first, ...rest].filter((file) => file === '-').length > 1)
    throw new MazeError('Standard input can be read only once. Name files for the others.');
  const board = seed === undefined ? (await loadSourcedMaze(first, flags)).maze : undefined;
  const boards = seed === undefined ? [] : boardsFor(files, seed, settings);

  const marks: Mark[] = [];
  const errors: unknown[] = [];
  for (const file of files) {
    try {
      const maze = board ?? boards[exerciseOf(file) - 1];
      if (!maze) throw new MazeError(UNNUMBERED);
      const text = await readTextFile(file === '-' ? process.stdin : file);
      const answer = whyNotText(text) ?? readAnswer(text, { rowFirst, isPath, start: maze.start });
      const mistake = firstMistake({ maze, settings, rowFirst }, answer, isPath);
      marks.push({ file, right: !mistake, ...mistake });
    } catch (error) {
      const problem = fileError(file, error);
      if (!(problem instanceof MazeError)) throw problem;
      errors.push(problem);
      // The table has the name already.
      marks.push({
        file,
        right: null,
        reason: problem.message.replace(`${printable(file)}: `, ''),
      });
    }
  }
  if (errors.length === files.length) throw errors[0];
  if (marks.some(({ right }) => !right)) process.exitCode = 1;
  await (flags.json ? writeJson(marks) : write(tableOf(marks, isPath)));
}

/** One such file must not keep the rest of a class from being marked. */
function whyNotText(text: string): Answer | undefined {
  if (text.length > MAX_ANSWER_LENGTH)
    return { tiles: [], unreadable: 'The file is over 20 MB, too long for an answer.' };
  if (text.includes('\0') || text.startsWith('%PDF') || text.startsWith('{\\rtf'))
    return { tiles: [], unreadable: 'The file is not plain text. Save it as .txt or .csv.' };
  return undefined;
}

/** The last number in a file's name or, failing that, in its folder's. It is 0 if that is no exercise. */
function exerciseOf(file: string): number {
  const number = Number(`${basename(dirname(file))}/${basename(file)}`.match(/\d+/g)?.at(-1));
  return number <= MAX_EXERCISES ? number : 0;
}

/** The exercises up to the highest that a file names. */
function boardsFor(files: string[], seed: string, settings: SearchSettings): Maze[] {
  const count = Math.max(...files.map(exerciseOf));
  if (count === 0) return [];
  return withProgress('Building', exercises(seed, count, settings, standardFor(settings)));
}

function tableOf(marks: Mark[], isPath: boolean): string {
  const place = isPath ? 'tile' : 'round';
  const rows = marks.map(({ file, right, round = '', reason = '' }) => [
    printable(file),
    right === null ? 'not marked' : right ? 'right' : 'wrong',
    String(round),
    reason,
  ]);
  const count = (wanted: Mark['right']): number =>
    marks.filter(({ right }) => right === wanted).length;
  const unmarked = count(null) > 0 ? `, and ${count(null)} not marked` : '';
  const total =
    marks.length > 1 ? `\n${count(true)} of ${marks.length - count(null)} right${unmarked}.\n` : '';
  return table(['file', 'mark', place, 'why'], rows, [place]) + total;
}
