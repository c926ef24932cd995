// The pages of a book: its title, the mazes, and their answers.
import type { Caption } from '../formats/write/caption';
import { COLOURS, INK, WHITE } from '../formats/write/colours';
import type { Box, Line } from '../formats/write/figure';
import { Page, type Paper } from '../formats/write/page';
import { arrowRoomIn, placeMaze } from '../formats/write/sheet';
import { NO_PATH } from '../formats/write/write';
import { GRADE_NAMES, type GradeName } from '../generate/grades';
import type { Maze, Size } from '../maze/maze';
import { capitalised, plural } from '../maze/wording';

export interface SolvedMaze {
  maze: Maze;
  path: Int32Array;
}

export interface BookMaze extends SolvedMaze {
  grade: GradeName;
  caption: Caption;
}

export interface Book {
  title: string;
  paper: Paper;
  perPage: number;
  /** An example, which is shown solved. */
  cover: SolvedMaze;
  mazes: BookMaze[];
}

const GUTTER = 16;
const HEADING_HEIGHT = 34;
/** About two lines. */
const CAPTION_HEIGHT = 20;
/** Pale walls let the path stand out in black and white too. */
const ANSWER_STYLE = { pathWidth: 0.4, wallColour: '#a09ab3' };
const TITLE = { size: 46, lettersPerLine: 22 };

/** The room for each maze. It is that of A4, so that a seed gives the same book on any paper. */
export function roomForMaze(perPage: number): Size {
  const [box] = boxesIn(new Page('a4').body, perPage);
  const [[, , width, height], arrows] = [box, 2 * arrowRoomIn(box)];
  return { width: width - arrows, height: height - arrows - headingIn(box) - CAPTION_HEIGHT };
}

export function* pagesOf(book: Book): Generator<Page> {
  const { paper, perPage, mazes } = book;
  let pageCount = 1;
  const numberedPage = (): Page => {
    const page = new Page(paper);
    const text = String(++pageCount);
    page.text(
      { text, x: page.width / 2, y: page.height - 28, size: 9, anchor: 'middle' },
      COLOURS.note,
    );
    return page;
  };
  yield titlePage(book);
  for (let first = 0; first < mazes.length; first += perPage) {
    const page = numberedPage();
    const boxes = boxesIn(page.body, perPage);
    mazes
      .slice(first, first + perPage)
      .forEach((maze, i) => drawPuzzle(page, boxes[i], first + i + 1, maze));
    yield page;
  }
  // Where more mazes share a page they have fewer cells, so their answers can be smaller too.
  const perAnswerPage = perPage === 1 ? 4 : perPage <= 4 ? 9 : 12;
  for (let first = 0; first < mazes.length; first += perAnswerPage) {
    const page = numberedPage();
    const [x, y] = page.body;
    page.text({ text: 'Answers', x, y: y + 10, size: 22, bold: true });
    const boxes = boxesIn(below(page.body, HEADING_HEIGHT + 6), perAnswerPage);
    for (const [i, { maze, path }] of mazes.slice(first, first + perAnswerPage).entries()) {
      drawNumber(page, boxes[i], first + i + 1, 20);
      placeMaze(page, below(boxes[i], 14), maze, path, ANSWER_STYLE);
    }
    yield page;
  }
}

function titlePage({ title, paper, cover, mazes }: Book): Page {
  const page = new Page(paper);
  const [left, , width] = page.body;
  const centred = (
    text: string,
    y: number,
    size: number,
    colour: string = INK,
    bold: boolean = false,
  ): void =>
    page.text(
      { text, x: page.width / 2, y, size, bold, anchor: 'middle', maxWidth: width },
      colour,
    );

  // A longer title is set smaller, so that it never needs more than four lines.
  const shrink = Math.min(1, Math.sqrt((2 * TITLE.lettersPerLine) / title.length));
  const letters = Math.round(TITLE.lettersPerLine / shrink);
  const lines =
    title.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{1,${letters}}`, 'gu')) ?? [];
  const lineHeight = 1.15 * TITLE.size * shrink;
  const top = 125 - (lineHeight * (lines.length - 1)) / 2;
  lines.forEach((line, i) =>
    centred(line, top + i * lineHeight, TITLE.size * shrink, COLOURS.wall, true),
  );

  const [easiest, hardest] = [mazes[0].grade, mazes[mazes.length - 1].grade];
  const range = easiest === hardest ? easiest : `from ${easiest} to ${hardest}`;
  const y = top + lines.length * lineHeight - 6;
  centred(`${plural(mazes.length, 'maze')}, ${range}`, y, 17, COLOURS.note);
  const foot = page.height - 160;
  placeMaze(page, [left + 30, y + 20, width - 60, foot - y - 30], cover.maze, cover.path, {
    pathWidth: 0.3,
  });
  centred('Follow the arrow in, and find the way out. The answers are at the back.', foot + 8, 13);
  page.text({ text: 'This book belongs to', x: left + 175, y: foot + 80, size: 15, anchor: 'end' });
  page.rule(left + 183, foot + 86, width - 220);
  return page;
}

function drawPuzzle(
  page: Page,
  box: Box,
  number: number,
  { maze, grade, caption }: BookMaze,
): void {
  const [x, y] = box;
  const size = headingIn(box);
  drawNumber(page, box, number, size);
  // A dot for each grade, filled up to this one.
  const [pitch, middle] = [0.4 * size, y + size / 2];
  const dots = GRADE_NAMES.map((_, i): Line => {
    const centre = x + 1.5 * size + i * pitch;
    return [centre, middle, centre, middle];
  });
  page.add(
    { name: 'grades', colour: COLOURS.wall, pen: 0.72 * pitch, lines: dots },
    {
      name: 'higher',
      colour: WHITE,
      pen: 0.56 * pitch,
      lines: dots.slice(GRADE_NAMES.indexOf(grade) + 1),
    },
  );
  const text = capitalised(grade);
  page.text({ text, x: dots[0][0] + dots.length * pitch, y: middle, size: 0.45 * size });
  placeMaze(page, page.caption(caption, below(box, size)), maze, NO_PATH);
}

/** In a disc at the top left of a box. */
function drawNumber(page: Page, [left, top]: Box, number: number, size: number): void {
  const [x, y] = [left + size / 2, top + size / 2];
  page.add({ name: 'disc', colour: COLOURS.wall, pen: size, lines: [[x, y, x, y]] });
  page.text(
    {
      text: String(number),
      x,
      y,
      size: 0.56 * size,
      bold: true,
      anchor: 'middle',
      maxWidth: 0.76 * size,
    },
    WHITE,
  );
}

function headingIn([, , width]: Box): number {
  return Math.min(HEADING_HEIGHT, width / 10);
}

function below([x, y, width, height]: Box, gap: number): Box {
  return [x, y + gap, width, height - gap];
}

/** Divides a box into a grid of at least `count`, row by row. */
function boxesIn([x, y, width, height]: Box, count: number): Box[] {
  const columns = count < 3 ? 1 : count < 9 ? 2 : 3;
  const rows = Math.ceil(count / columns);
  const [across, down] = [(width + GUTTER) / columns, (height + GUTTER) / rows];
  return Array.from({ length: count }, (_, i) => [
    x + (i % columns) * across,
    y + Math.floor(i / columns) * down,
    across - GUTTER,
    down - GUTTER,
  ]);
}
