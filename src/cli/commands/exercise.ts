import type { Command } from 'commander';
import { exercises, standardFor } from '../../classroom/exercises';
import { keyPage, worksheetPage, type Exercise } from '../../classroom/worksheet';
import { textFlag } from '../../formats/plain-word';
import type { Page } from '../../formats/write/page';
import { PdfWriter } from '../../formats/write/pdf';
import { FORMATS, formatOfFile, NO_PATH } from '../../formats/write/write';
import { checkWhole } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { randomSeed } from '../../maze/random';
import { classSettings, MAX_EXERCISES, ruleWords } from '../classroom-flags';
import { choiceOption, addExamples } from '../flags';
import { writeOutput, printNote } from '../output';
import { destinationOf, paperFlag, sendMaze, type OutputFlags } from '../output-flags';
import { withProgress } from '../progress';
import { searchFlags, type SearchFlags } from '../search-flags';

interface ExerciseFlags extends SearchFlags, OutputFlags {
  seed?: string;
  number?: number;
  count?: number;
}

export function addExercise(program: Command): void {
  const command = program
    .command('exercise')
    .description('A* worksheets for a class, all different, with their keys')
    .option('--seed <text>', 'the same seed and rules give the same exercises (default: random)')
    .option('--number <n>', 'only this exercise (default: 1)', (value) =>
      checkWhole('number', value, MAX_EXERCISES),
    )
    .option('--count <n>', `the first n, up to ${MAX_EXERCISES}, as a PDF`, (value) =>
      checkWhole('count', value, MAX_EXERCISES),
    )
    .addOption(choiceOption('format', 'format', FORMATS, "default: by -o's extension, or text"))
    .option('-o, --output <file>', 'a PDF has worksheets and keys; another file, the board')
    .addOption(paperFlag());
  searchFlags(command).action(printExercises);
  addExamples(command, [
    'maze-tui exercise --seed cs101 --count 30 --step-costs 10,14 -o class.pdf',
    'maze-tui exercise --seed cs101 --number 7 --step-costs 10,14 -o board-7.txt',
  ]);
}

async function printExercises(flags: ExerciseFlags): Promise<void> {
  const { seed = randomSeed(), number, count, rowFirst } = flags;
  const settings = classSettings(flags);
  const destination = destinationOf(flags, undefined, formatOfFile);
  if (count && number)
    throw new MazeError(
      '--count is for a class, and --number for one exercise. Leave out one of them.',
    );
  if (count && destination.format !== 'pdf')
    throw new MazeError(
      '--count makes worksheets. Add -o class.pdf, or use --number for one board.',
    );

  const standard = standardFor(settings);
  const boards = withProgress(
    'Building',
    exercises(seed, count ?? number ?? 1, settings, standard),
  );
  const all = boards.map((maze, i): Exercise => {
    const flagWords = [
      textFlag('seed', seed),
      `--number ${i + 1}`,
      ...ruleWords(settings),
      ...(rowFirst ? ['--row-first'] : []),
    ];
    return {
      maze,
      settings,
      rowFirst,
      number: i + 1,
      caption: ['maze-tui exercise', ...flagWords],
    };
  });
  const wanted = count ? all : all.slice(-1);
  function* pages(): Generator<Page> {
    for (const exercise of wanted)
      yield worksheetPage(exercise, destination.paper, standard.maxRounds);
    for (const exercise of wanted) yield keyPage(exercise, destination.paper);
  }
  if (destination.format === 'pdf')
    await writeOutput(destination.file, (await PdfWriter.open('A* exercises')).write(pages()));
  else await sendMaze(destination, wanted[0].maze, NO_PATH, wanted[0].caption);
  if (!standard.changesParent)
    printNote('Under these rules no tile gets a new parent on a board of this size.');
  if (flags.seed === undefined) printNote(`Seed: ${seed}`);
}
