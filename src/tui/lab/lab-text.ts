// The lab's lists and captions.
import type { Runner } from '../../game/lab/experiment';
import type { SearchReplay } from '../../game/lab/replay';
import { plural } from '../../maze/plural';
import { formatPosition, positionOf, type Grid } from '../../maze/maze';
import { costAt, TERRAIN } from '../../maze/terrain';
import { formatCost } from '../../maze/steps';
import type { Reached } from '../../solve/search';
import { SOLVERS } from '../../solve/solvers';
import type { Theme } from '../draw/theme';
import type { SearchView } from './lab-scene';

/** A width for the lists that holds any position and cost in this maze, so that it never jumps. */
export function listsWidth(grid: Grid, fractional: boolean): number {
  const position = `${grid.width - 1},${grid.height - 1}`.length;
  const cost = String(grid.tiles.length).length + (fractional ? 2 : 0);
  return Math.max(18, position + 3 * (cost + 1));
}

/** The open list in the order of taking, then the closed list from the newest. */
export function lists(
  replay: SearchReplay | undefined,
  theme: Theme,
  width: number,
  height: number,
): string[] {
  if (!replay) return [];
  const { search } = replay;
  const { grid } = search.problem;
  const nameWidth = `${grid.width - 1},${grid.height - 1}`.length;
  const column = Math.min(9, Math.floor((width - nameWidth) / 3));
  const name = (tile: number): string => formatPosition(positionOf(grid, tile)).padEnd(nameWidth);
  const columns = (values: string[]): string =>
    values.map((value) => value.padStart(column)).join('');
  const row = ({ tile, f, g, h }: Reached): string =>
    name(tile) + columns([f, g, h].map((value) => formatCost(value, 1)));
  const heading = (look: 'open' | 'closed', text: string, count: number): string =>
    `${theme.sample(look)} ${theme.strong('text', text)} ${count}`;
  const cut = (lines: string[], room: number, total: number, perLine: number): string[] =>
    total <= room * perLine
      ? lines
      : [...lines.slice(0, room - 1), theme.ink('dim', `… ${total - (room - 1) * perLine} more`)];

  const openRoom = Math.ceil((height - 3) * 0.66);
  const open = search
    .open(openRoom)
    .map((reached, i) =>
      i === 0 && !search.done ? theme.strong('accent', row(reached)) : row(reached),
    );
  const openLines = cut(open, openRoom, search.openCount, 1);

  const closedRoom = height - 3 - openRoom;
  const perLine = Math.floor((width + 1) / (nameWidth + 1));
  const closed = replay.closed(closedRoom * perLine).map(name);
  const closedLines = Array.from({ length: Math.ceil(closed.length / perLine) }, (_, i) =>
    closed.slice(i * perLine, (i + 1) * perLine).join(' '),
  );
  return [
    heading('open', 'Open', search.openCount),
    theme.ink('dim', 'x,y'.padEnd(nameWidth) + columns(['F', 'G', 'H'])),
    ...openLines,
    ...new Array(openRoom - openLines.length).fill(''),
    heading('closed', 'Closed', search.round),
    ...cut(closedLines, closedRoom, search.round, perLine),
  ];
}

/** All that is known of the tile under the cursor. */
export function inspection(view: SearchView, tile: number): string {
  const { maze } = view;
  const at = (index: number): string => formatPosition(positionOf(maze, index));
  const cost = costAt(maze, tile);
  const kind =
    TERRAIN[maze.tiles[tile]].name + (cost > 1 && cost < Infinity ? ` (cost ${cost})` : '');
  const reached = view.reached(tile);
  if (!reached) return `Cursor ${at(tile)}: ${kind}${cost === Infinity ? '' : ', not reached'}`;
  const [f, g, h] = [reached.f, reached.g, reached.h].map((value) => formatCost(value));
  const sum = view.replay?.solver === 'greedy' ? `F = H ${h}, G ${g}` : `F ${f} = G ${g} + H ${h}`;
  return `Cursor ${at(tile)}: ${kind}, ${reached.closed ? 'closed' : 'open'}, ${sum}${reached.parent < 0 ? '' : `, parent ${at(reached.parent)}`}`;
}

/** The lines under one side of a race. */
export function scoreboard({ solver, replay, warning }: Runner, theme: Theme): string[] {
  const title = theme.strong('accent', SOLVERS[solver].label);
  const note = theme.ink('warning', warning ?? '');
  if (!replay) return [title, note];
  const outcome = replay.result
    ? theme.strong('good', `cost ${formatCost(replay.result.cost)}`)
    : theme.ink('dim', replay.done ? 'no path' : 'searching');
  return [title, `${plural(replay.round, 'tile')} expanded, ${outcome}`, note];
}
