import type { Command } from 'commander';
import { extname } from 'node:path';
import { FORMATS, formatOfFile, type Format } from '../../formats/write/write';
import { MazeError } from '../../maze/errors';
import { plural } from '../../maze/wording';
import { formatCost } from '../../maze/steps';
import type { Work } from '../../maze/work';
import { solutionAlong } from '../../solve/solution';
import { complete, problemFor, settingsFrom } from '../../solve/solve';
import { fastestSearch } from '../../solve/solvers';
import { TRACE_FORMATS, traceFormatOfFile, type TraceFormat } from '../../trace/formats';
import { outcomeOf, type Outcome } from '../../solve/outcome';
import type { SearchTask } from '../../trace/traced-search';
import { tracePdf, traceNote, writeTrace } from '../../trace/trace';
import { guaranteeText, outcomeText } from '../../trace/words';
import { addExamples } from '../flags';
import { loadInput, loadSourcedMaze } from '../input';
import { mazeFlags, type MazeFlags } from '../maze-flags';
import { writeOutput, printNote } from '../output';
import {
  destinationOf,
  outputFlags,
  printableOf,
  sendMaze,
  type OutputFlags,
} from '../output-flags';
import { printPixelSolution, showsPixels } from '../pixel-solution';
import { Progress, withProgress } from '../progress';
import { readFlags, type ReadFlags } from '../read-flags';
import { roundFlag, searchFlags, type SearchFlags } from '../search-flags';

type Flags<Name> = MazeFlags & ReadFlags & SearchFlags & OutputFlags<Name> & { trace?: boolean };

interface Solved extends Outcome {
  rounds: number;
}

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('print a maze with its best path, or the search round by round')
    .argument('[file]', 'a maze, or - for standard input');
  searchFlags(readFlags(mazeFlags(command)))
    .option('--nearest', 'if there is no path, go as near to the goal as can be')
    .option('--trace', 'print the search, as a table, a picture or a GIF, in place of the maze')
    .addOption(roundFlag('end the trace at this round; as a picture, 0 is a blank worksheet'));
  outputFlags(command, [...new Set([...FORMATS, ...TRACE_FORMATS])]).action((file, flags) =>
    flags.trace ? printTrace(file, flags) : printSolution(file, flags),
  );
  addExamples(command, [
    'maze-tui solve maze.txt',
    'maze-tui solve photo.jpg -o answer.png',
    'maze-tui solve maze.csv --start 1,2 --goal 4,3 --diagonal --format json',
    'maze-tui generate --seed 7 | maze-tui solve - -o answer.svg',
    'maze-tui solve maze.txt --step-costs 10,14 --trace',
    'maze-tui solve maze.txt --trace --round 3 -o slide.png',
  ]);
}

async function printSolution(file: string | undefined, flags: Flags<Format>): Promise<void> {
  if (flags.round !== undefined) throw new MazeError('--round is for a trace. Add --trace.');
  const wanted = flags.format ?? /^\.(md|gif)$/i.exec(extname(flags.output ?? ''))?.[0];
  if (wanted && !FORMATS.includes(wanted as Format)) {
    const advice = wanted === 'csv' ? ', or use --format matrix' : '';
    throw new MazeError(`Only a trace can be written as ${wanted}. Add --trace${advice}.`);
  }
  const destination = destinationOf(flags, file, formatOfFile);
  const settings = settingsFrom(flags);
  const { sourcedMaze, pixels } = await loadInput(file, {
    ...flags,
    keepsPixels: showsPixels(destination),
  });
  if (pixels) return printPixelSolution(pixels, settings, destination);
  const { maze, caption } = printableOf(sourcedMaze, flags);
  const subject = { maze, settings, rowFirst: flags.rowFirst };
  const solved = withProgress('Solving', solve(subject));
  const { found, path, cost, rounds } = solved;
  if (destination.format === 'json') {
    const solution = solutionAlong(problemFor(maze, settings), path, rounds);
    await writeOutput(destination.file, [`${JSON.stringify(solution)}\n`]);
  } else await sendMaze(destination, maze, path, caption);

  tellCaveat(subject, solved);
  if (found && process.stderr.isTTY && destination.format !== 'json') {
    const steps = plural(path.length - 1, 'step');
    printNote(`Cost ${formatCost(cost)}, ${steps}, ${plural(rounds, 'tile')} searched.`);
  }
}

async function printTrace(file: string | undefined, flags: Flags<TraceFormat>): Promise<void> {
  if (flags.format && !TRACE_FORMATS.includes(flags.format))
    throw new MazeError(
      `A trace cannot be a ${flags.format}. Choose one of: ${TRACE_FORMATS.join(', ')}.`,
    );
  const { format, file: output, paper } = destinationOf(flags, file, traceFormatOfFile);
  const settings = settingsFrom(flags);
  const printable = printableOf(await loadSourcedMaze(file, flags), flags);
  const subject = { ...printable, settings, rowFirst: flags.rowFirst };
  const solved = withProgress('Solving', solve(subject));
  const { round = solved.rounds } = flags;

  const request = { ...subject, format, round };
  const progress = new Progress('Tracing');
  // A bar would tangle with rows that go to the same terminal, as they may through a pipe.
  const onProgress = output === undefined ? undefined : progress.update.bind(progress);
  const chunks =
    format === 'pdf' ? await tracePdf(request, paper) : writeTrace(request, onProgress);
  await writeOutput(output, chunks).finally(() => progress.clear());

  const note = traceNote(request);
  if (note) printNote(note);
  if (round > solved.rounds)
    printNote(`The search ends in round ${solved.rounds}, and so does the trace.`);
  const endsInWords = (format === 'text' || format === 'markdown') && round >= solved.rounds;
  if (!endsInWords || output !== undefined) tellCaveat(subject, solved);
}

/** Sets the exit status at once, since a reader such as head may end us before the output does. */
function* solve(subject: SearchTask): Work<Solved> {
  const search = yield* complete(
    fastestSearch(subject.settings.solver, problemFor(subject.maze, subject.settings)),
  );
  if (!search.found) process.exitCode = 1;
  return { ...(yield* outcomeOf(subject.settings.solver, search)), rounds: search.round };
}

/** That there is no path, or that it may not be the best. */
function tellCaveat(subject: SearchTask, outcome: Outcome): void {
  const caveat = outcome.found ? guaranteeText(outcome) : outcomeText(subject, outcome);
  if (caveat) printNote(caveat);
}
