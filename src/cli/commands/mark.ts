import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { readAnswer, type Answer } from '../../classroom/answer';
import { exercises, standardFor } from '../../classroom/exercises';
import { firstMistake, type Mistake } from '../../classroom/marking';
import { MazeError } from '../../maze/errors';
import { printable } from '../../maze/escape';
import type { Maze } from '../../maze/maze';
import type { SearchSettings } from '../../solve/solve';
import { aboutFile } from '../../storage/files';
import { readTextFile } from '../../storage/text-file';
import { classSettings, MAX_EXERCISES } from '../classroom-flags';
import { examples } from '../flags';
import { loadPuzzle } from '../input';
import type { MazeFlags } from '../maze-flags';
import { table, write } from '../output';
import { withProgress } from '../progress';
import { readFlags, type ReadFlags } from '../read-flags';
import { searchFlags, type SearchFlags } from '../search-flags';

type MarkFlags = SearchFlags & ReadFlags & MazeFlags & { path?: boolean; json?: boolean };
type Mark = { file: string; right: boolean } & Partial<Mistake>;

/** Far more than the longest search of a board that a class would be given. */
const MAX_ANSWER_LENGTH = 20_000_000;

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
  examples(command, [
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
  const mazes =
    seed === undefined ? [(await loadPuzzle(first, flags)).maze] : boardsFor(files, seed, settings);

  const marks: Mark[] = [];
  for (const [i, file] of files.entries()) {
    const maze = mazes[seed === undefined ? 0 : i];
    const text = await readTextFile(file === '-' ? process.stdin : file).catch((error) => {
      throw aboutFile(file, error);
    });
    const answer = whyNotText(text) ?? readAnswer(text, { rowFirst, isPath, start: maze.start });
    const mistake = firstMistake({ maze, settings, rowFirst }, answer, isPath);
    marks.push({ file, right: !mistake, ...mistake });
  }
  if (marks.some(({ right }) => !right)) process.exitCode = 1;
  await write(flags.json ? `${JSON.stringify(marks, undefined, 2)}\n` : tableOf(marks, isPath));
}

/** One such file must not keep the rest of a class from being marked. */
function whyNotText(text: string): Answer | undefined {
  if (text.length > MAX_ANSWER_LENGTH)
    return { tiles: [], unreadable: 'The file is over 20 MB, too long for an answer.' };
  if (text.includes('\0') || text.startsWith('%PDF') || text.startsWith('{\\rtf'))
    return { tiles: [], unreadable: 'The file is not plain text. Save it as .txt or .csv.' };
  return undefined;
}

/** Each file's exercise is the last number in its name or, failing that, in its folder's. */
function boardsFor(files: string[], seed: string, settings: SearchSettings): Maze[] {
  const numbers = files.map((file) => {
    const number = Number(`${basename(dirname(file))}/${basename(file)}`.match(/\d+/g)?.at(-1));
    if (number >= 1 && number <= MAX_EXERCISES) return number;
    throw new MazeError(
      `${printable(file)}: with --seed, the name must end in the number of its exercise, as ada-7.txt does.`,
    );
  });
  const boards = withProgress(
    'Building',
    exercises(seed, Math.max(...numbers), settings, standardFor(settings)),
  );
  return numbers.map((number) => boards[number - 1]);
}

function tableOf(marks: Mark[], isPath: boolean): string {
  const place = isPath ? 'tile' : 'round';
  const rows = marks.map(({ file, right, round = '', reason = '' }) => [
    printable(file),
    right ? 'right' : 'wrong',
    String(round),
    reason,
  ]);
  const total =
    marks.length > 1
      ? `\n${marks.filter(({ right }) => right).length} of ${marks.length} right.\n`
      : '';
  return table(['file', 'mark', place, 'why'], rows, [place]) + total;
}
