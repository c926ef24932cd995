import { Option, type Command } from 'commander';
import { buildBook } from '../../book/book';
import { pagesOf } from '../../book/pages';
import { PdfWriter } from '../../formats/write/pdf';
import { formatByExtension } from '../../formats/write/write';
import { checkWhole } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { randomSeed } from '../../maze/random';
import { fileError, readBytes } from '../../storage/files';
import { addExamples } from '../flags';
import { mazeFlags, type MazeFlags } from '../maze-flags';
import { writeOutput, printNote } from '../output';
import { destinationOf, paperFlag, type OutputFlags } from '../output-flags';
import { withProgress } from '../progress';

/** Beyond this a cell is hardly over 1 mm on a page. */
const MAX_CELLS = 150;
const MAX_COUNT = 200;
const MAX_PER_PAGE = 12;
const MAX_TITLE_LENGTH = 120;

interface BookFlags extends MazeFlags, OutputFlags<'pdf'> {
  count?: number;
  title?: string;
  perPage?: number;
  font?: string;
}

export function addBook(program: Command): void {
  const command = program
    .command('book')
    .description('a PDF of mazes that rise in difficulty, with their answers')
    .option('-o, --output <file>', 'the PDF to write')
    .option('--count <n>', `how many mazes, up to ${MAX_COUNT} (default: 20)`, (value) =>
      checkWhole('count', value, MAX_COUNT),
    )
    .option('--title <text>', 'for the first page (default: A Book of Mazes)')
    .option('--per-page <n>', `mazes on a page, up to ${MAX_PER_PAGE} (default: 1)`, (value) =>
      checkWhole('number of mazes on a page', value, MAX_PER_PAGE),
    )
    .addOption(paperFlag())
    .option('--font <file>', 'a font for a title that is not in Western European letters')
    .addOption(new Option('--openings', 'a book always has them').hideHelp());
  mazeFlags(command, { maxCells: MAX_CELLS }).action(printBook);
  addExamples(command, [
    'maze-tui book -o mazes.pdf',
    'maze-tui book --count 12 --difficulty easy --title "Mazes for Ada" -o ada.pdf',
    'maze-tui book --count 40 --per-page 4 --paper letter -o trip.pdf',
  ]);
}

async function printBook(flags: BookFlags): Promise<void> {
  const { count = 20, perPage = 1, seed = randomSeed(), output, font } = flags;
  if (output === undefined) throw new MazeError('A book needs a file. Add -o mazes.pdf.');
  const { file, paper } = destinationOf(
    { ...flags, format: output === '-' ? 'pdf' : undefined },
    font,
    (name) => formatByExtension(name, { '.pdf': 'pdf', '': 'pdf' }, '.pdf for a book'),
  );
  const title = (flags.title ?? 'A Book of Mazes').normalize().replace(/\s+/g, ' ').trim();
  if (title.length > MAX_TITLE_LENGTH)
    throw new MazeError(
      `The title is too long for a page. Give up to ${MAX_TITLE_LENGTH} letters.`,
    );
  const fontFile =
    font === undefined
      ? undefined
      : await readBytes(font).catch((error) => {
          throw fileError(font, error);
        });
  const pdf = await PdfWriter.open(title, fontFile);
  pdf.checkLetters('title', title);
  const book = withProgress(
    'Building',
    buildBook(count, { title, paper, perPage }, { ...flags, seed }),
  );
  await writeOutput(file, pdf.write(pagesOf(book)));
  if (flags.seed === undefined) printNote(`Seed: ${seed}`);
}
