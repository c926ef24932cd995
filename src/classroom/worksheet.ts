// An exercise on paper: the worksheet for a student, and its key for the teacher.
import type { Caption } from '../formats/write/caption';
import { COLOURS } from '../formats/write/colours';
import type { Box, Line } from '../formats/write/figure';
import { Page, type Paper } from '../formats/write/page';
import { formatPosition } from '../maze/maze';
import { formatCost } from '../maze/steps';
import { finish } from '../maze/work';
import type { Outcome } from '../solve/outcome';
import type { Reached } from '../solve/search';
import { complete } from '../solve/solve';
import { SOLVERS } from '../solve/solvers';
import { BoardPainter } from '../trace/board-painter';
import { legendFor, SlidePanel } from '../trace/panel';
import { searchOf, TracedSearch, type SearchTask } from '../trace/traced-search';
import { PANEL } from '../trace/slide-layout';
import {
  formulaText,
  guaranteeText,
  heuristicText,
  markedCost,
  neighboursText,
  placeText,
  stepsText,
  TIE_WINNERS,
} from '../trace/words';

export interface Exercise extends SearchTask {
  number: number;
  /** The command that prints its board. */
  caption: Caption;
}

const TEXT_SIZE = 9.5;
const HEADING_WIDTH = 36;
const BOARD_HEIGHT = 255;
const MAX_ROW_HEIGHT = 24;
/** A student who breaks ties in another way may need more rounds. */
const SPARE_ROWS = 3;
const HEAD_FILL = '#eceaf2';

/** Each with its share of the table's width. */
const COLUMNS: [heading: string, share: number][] = [
  ['Round', 0.075],
  ['Tile taken', 0.105],
  ['G', 0.07],
  ['H', 0.07],
  ['F', 0.07],
  ['Tiles added', 0.41],
  ['Tiles improved, new F', 0.2],
];

/** Every worksheet of a class has as many rows, so that they give no round count away. */
export function worksheetPage(exercise: Exercise, paper: Paper, maxRounds: number): Page {
  const page = new Page(paper);
  const [x, y, width] = page.body;
  page.text({ text: 'Name', x: x + width - 236, y: y + 12, size: 11, anchor: 'end' });
  page.rule(x + width - 230, y + 17, 230);
  const rows = Array.from({ length: maxRounds + SPARE_ROWS }, (_, i) => [String(i + 1)]);
  drawExercise(page, exercise, '', new TracedSearch(exercise, 0), rows);
  return page;
}

export function keyPage(exercise: Exercise, paper: Paper): Page {
  const page = new Page(paper);
  const { round: rounds } = finish(complete(searchOf(exercise)));
  const run = new TracedSearch(exercise, rounds);
  const withF = (tiles: Reached[]): string =>
    tiles.map(({ tile, f }) => `(${placeText(exercise, tile)}) ${markedCost(f)}`).join(',  ');
  const rows: string[][] = [];
  while (run.step()) {
    const { taken, added, improved } = run.round;
    const costs = [formatCost(taken.g), formatCost(taken.h), markedCost(taken.f)];
    rows.push([
      String(run.search.round),
      placeText(exercise, taken.tile),
      ...costs,
      added.map(({ tile }) => `(${placeText(exercise, tile)})`).join('  '),
      withF(improved),
    ]);
  }
  drawExercise(page, exercise, ': key', new TracedSearch(exercise, rounds), rows);
  return page;
}

/** The board is shown at the last round of `run`. */
function drawExercise(
  page: Page,
  exercise: Exercise,
  suffix: string,
  run: TracedSearch,
  rows: string[][],
): void {
  const [x, top, width, height] = page.caption(exercise.caption, page.body);
  const text = `${SOLVERS[exercise.settings.solver].label} exercise ${exercise.number}${suffix}`;
  page.text({ text, x, y: top + 10, size: 20, bold: true });
  const painter = new BoardPainter(run, 'print');
  Array.from(painter.advance(run.last));
  const { outcome } = run;

  let y = top + 32;
  for (const [heading, text] of instructions(exercise, outcome)) {
    page.paragraph([heading], [x, y, HEADING_WIDTH], TEXT_SIZE, COLOURS.note);
    y =
      page.paragraph(text.split(' '), [x + HEADING_WIDTH, y, width - HEADING_WIDTH], TEXT_SIZE) + 2;
  }
  y += 4;
  drawBoard(page, painter, [x, y, width, BOARD_HEIGHT]);
  y += BOARD_HEIGHT + 10;
  y = drawTable(page, rows, [x, y, width, top + height - 40 - y]) + 20;

  const path = [...(outcome?.path ?? [])].map((tile) => `(${placeText(exercise, tile)})`).join(' ');
  const blanks: [label: string, answer: string, left: number, width: number][] = [
    ['Path', path, x, width - 110],
    ['Cost', outcome ? markedCost(outcome.cost) : '', x + width - 95, 95],
  ];
  for (const [label, answer, left, room] of blanks) {
    page.text({ text: label, x: left, y, size: 11, bold: true });
    page.text({ text: answer, x: left + 36, y, size: 11, maxWidth: room - 36 });
    page.rule(left + 30, y + 7, room - 30);
  }
}

/** Only a key has an outcome. */
function instructions(
  exercise: Exercise,
  outcome: Outcome | undefined,
): [heading: string, text: string][] {
  const { maze, settings, rowFirst } = exercise;
  const [start, goal] = [maze.start, maze.goal].map((end) => formatPosition(end, rowFirst));
  const task = `Search from the start (${start}) to the goal (${goal}), as ${rowFirst ? 'row,column' : 'x,y'}. Write the numbers and the arrow on each tile that you add, and fill in a row for each round. Round 1 takes the start. Dark tiles are walls.`;
  const ties = outcome
    ? `This key gives ties to ${TIE_WINNERS[settings.ties]}; a tile that is improved counts as new.`
    : 'If several tie, take any of them.';
  const note = `Where tiles tie, another order is right too. ${(outcome && guaranteeText(outcome)) ?? ''}`;
  const guess = heuristicText(exercise);
  return [
    outcome ? ['Note', note.trim()] : ['Task', task],
    ['Steps', `${stepsText(exercise)} ${neighboursText(exercise)}`],
    [
      'Costs',
      `${formulaText(exercise)}.${guess ? ` ${guess}, where the goal is dx columns and dy rows away.` : ''}`,
    ],
    [
      'Order',
      `Take the open tile with the lowest F, and never open it again. ${ties} Stop when the goal is ${settings.stop}.`,
    ],
  ];
}

/** The board and the panel of a slide, without its heading and its rules. */
function drawBoard(page: Page, painter: BoardPainter, box: Box): void {
  const { ruler, squares, scale, panel } = painter.layout;
  const legend = legendFor(painter).filter(
    ({ fill }) => painter.run.last > 0 && fill !== 'taken' && fill !== 'improved',
  );
  const layers = [...painter.layers(), ...new SlidePanel(painter, legend).layers];
  const [left, top] = [ruler.x(0) - 72 * scale, ruler.y(0) - 32 * scale];
  const [right, bottom] = [panel.x + PANEL.width * scale, ruler.y(squares.height) + scale];
  page.place({ width: right - left, height: bottom - top, layers, origin: [left, top] }, box);
}

/** Returns the y at which it ends. */
function drawTable(page: Page, rows: string[][], [x, top, width, room]: Box): number {
  const height = Math.min(MAX_ROW_HEIGHT, room / (rows.length + 1));
  const bottom = top + (rows.length + 1) * height;
  const edges = [x];
  for (const [, share] of COLUMNS) edges.push(edges[edges.length - 1] + share * width);
  const lines = edges.map((edge): Line => [edge, top, edge, bottom]);
  page.add({ name: 'head', colour: HEAD_FILL, boxes: [[x, top, width, height]] });
  for (const [row, cells] of [COLUMNS.map(([heading]) => heading), ...rows].entries()) {
    const y = top + row * height;
    lines.push([x, y, x + width, y]);
    for (const [i, text] of cells.entries()) {
      const maxWidth = edges[i + 1] - edges[i] - 10;
      page.text({ text, x: edges[i] + 5, y: y + height / 2, size: 9, bold: row === 0, maxWidth });
    }
  }
  page.add({
    name: 'table',
    colour: COLOURS.note,
    pen: 0.5,
    lines: [...lines, [x, bottom, x + width, bottom]],
  });
  return bottom;
}
