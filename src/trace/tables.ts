// A trace as text. Each writer yields a chunk for each round, and keeps nothing of it.
import { positionOf } from '../maze/maze';
import { plural } from '../maze/wording';
import { formatCost } from '../maze/steps';
import type { Reached } from '../solve/search';
import { solutionOf } from '../solve/solution';
import type { Round, TracedSearch } from './traced-search';
import {
  detailText,
  guaranteeText,
  markedCost,
  outcomeText,
  placeText,
  rulesText,
  taskText,
} from './words';

type RoundPart = keyof Round;

/** A row for the tile that a round takes, and one for each that it adds or improves. */
function* rowsOf(
  run: TracedSearch,
  row: (action: RoundPart, tile: Reached) => string,
): Generator<string> {
  while (run.step()) {
    const { taken, added, improved } = run.round;
    let rows = row('taken', taken);
    for (const tile of added) rows += row('added', tile);
    for (const tile of improved) rows += row('improved', tile);
    yield rows;
  }
}

/** A table for people, between the task and its outcome. */
function* report(
  run: TracedSearch,
  head: string,
  line: (cells: string[]) => string,
): Generator<string> {
  const { subject, search } = run;
  yield `${[taskText(subject), ...rulesText(subject), detailText(subject)].join('\n')}\n\n${head}`;
  let isRounded = false;
  yield* rowsOf(run, (action, { tile, g, h, f, parent }) => {
    isRounded ||= [g, h, f].some((cost) => markedCost(cost) !== formatCost(cost));
    return line([
      action === 'taken' ? String(search.round) : '',
      action,
      placeText(subject, tile),
      formatCost(g),
      formatCost(h),
      formatCost(f),
      parent < 0 ? '' : placeText(subject, parent),
    ]);
  });
  if (isRounded)
    yield '\nNumbers are rounded to two decimals, so F may differ from the sum of its parts.\n';
  const { outcome } = run;
  const ending = outcome
    ? [outcomeText(subject, outcome), guaranteeText(outcome)]
    : [`The search goes on, with ${plural(search.openCount, 'tile')} open.`];
  yield `\n${ending.filter(Boolean).join('\n')}\n`;
}

const HEADINGS = ['Round', 'Action', 'Tile', 'G', 'H', 'F', 'Parent'];

export function textTable(run: TracedSearch): Generator<string> {
  const { subject, last } = run;
  const { length } = subject.maze.tiles;
  // The rows are not known beforehand, so the size of the maze must say how long numbers may get.
  const number = length < 10_000 ? 7 : 11;
  const [round, place] = [Math.max(5, String(last).length), placeText(subject, length - 1).length];
  const line = ([when, action, tile, g, h, f, parent]: string[]): string => {
    const numbers = [g, h, f].map((cell) => cell.padStart(number)).join(' ');
    const row = `${when.padStart(round)}  ${action.padEnd(8)}  ${tile.padEnd(Math.max(4, place))}`;
    return `${row}${numbers}${parent && `  ${parent}`}\n`;
  };
  return report(run, line(HEADINGS), line);
}

export function markdownTable(run: TracedSearch): Generator<string> {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |\n`;
  const head = line(HEADINGS) + line(['--:', '---', '---', '--:', '--:', '--:', '---']);
  // The row that begins a round stands out.
  return report(run, head, (cells) =>
    line(cells[0] ? cells.map((cell) => cell && `**${cell}**`) : cells),
  );
}

/** The search uses a rounded √2, so only the first ten digits of a cost are right. */
function exact(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(10));
}

export function* csvTable(run: TracedSearch): Generator<string> {
  const { subject, search } = run;
  yield subject.rowFirst
    ? 'round,action,row,column,g,h,f,parent_row,parent_column\n'
    : 'round,action,x,y,g,h,f,parent_x,parent_y\n';
  yield* rowsOf(run, (action, { tile, g, h, f, parent }) => {
    const from = parent < 0 ? ',' : placeText(subject, parent);
    return `${search.round},${action},${placeText(subject, tile)},${exact(g)},${exact(h)},${exact(f)},${from}\n`;
  });
}

export function* jsonTable(run: TracedSearch): Generator<string> {
  const { subject, search } = run;
  const entry = ({ tile, g, h, f }: Reached): string => {
    const { x, y } = positionOf(subject.maze, tile);
    return `{"x":${x},"y":${y},"g":${exact(g)},"h":${exact(h)},"f":${exact(f)}}`;
  };
  yield '{"rounds":[';
  while (run.step()) {
    const { taken, added, improved } = run.round;
    const fields = `"taken":${entry(taken)},"added":[${added.map(entry)}],"improved":[${improved.map(entry)}]`;
    yield `${search.round > 1 ? ',' : ''}\n{${fields}}`;
  }
  // The solution is that of the whole search, even if the rounds stop early.
  search.listener = undefined;
  search.run(Infinity);
  yield `\n],${JSON.stringify(solutionOf(search)).slice(1)}\n`;
}
