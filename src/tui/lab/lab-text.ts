// The lab's lists and captions.
import type { Runner } from '../../game/lab/experiment';
import type { Grid } from '../../maze/maze';
import { plural } from '../../maze/wording';
import { formatCost } from '../../maze/steps';
import { costAt, TERRAIN } from '../../maze/terrain';
import type { Reached, SearchRules } from '../../solve/search';
import { SOLVERS } from '../../solve/solvers';
import { bothCosts } from '../../solve/units';
import type { Theme } from '../draw/theme';
import type { SearchView } from './search-view';

const COLUMNS = ['f', 'g', 'h'] as const;

export function nameWidthOf({ width, height }: Grid): number {
  return `${width - 1},${height - 1}`.length;
}

/** A width for the lists that holds the positions and costs of this search, so that it never jumps. */
export function listsWidth(grid: Grid, rules: SearchRules): number {
  const { diagonal, heuristic, stepCosts, weight } = rules;
  const [straight, diagonalCost] = bothCosts(stepCosts);
  const showsDiagonalCost = diagonal || heuristic === 'octile';
  const parts = [
    straight,
    showsDiagonalCost ? diagonalCost : 1,
    heuristic === 'euclidean' ? Math.SQRT2 : 1,
  ];
  const decimals = parts
    .flatMap((part) => [part, Number((part * weight).toPrecision(12))])
    .map((part) => formatCost(part, 1).replace(/^\d+/, '').length);
  const whole = String(Math.ceil(grid.tiles.length * straight * Math.max(1, weight))).length;
  return Math.max(18, nameWidthOf(grid) + 3 * (whole + Math.max(...decimals) + 1));
}

function heading(theme: Theme, look: 'open' | 'closed', text: string, count: number): string {
  return `${theme.sample(look)} ${theme.strong('text', text)} ${count}`;
}

function more(theme: Theme, count: number): string[] {
  return count > 0 ? [theme.ink('dim', `… ${count} more`)] : [];
}

/** The tiles that an open list of so many lines has room for. */
export function visibleOpenTiles(view: SearchView, height: number): Reached[] {
  const room = height - 2;
  return view.open((view.timeline?.search.openCount ?? 0) > room ? room - 1 : room);
}

/** In the order of taking, with the next tile lit, unless that is being asked. */
export function openList(
  view: SearchView,
  theme: Theme,
  width: number,
  height: number,
  cursor: number,
): string[] {
  if (!view.timeline) return [];
  const { search } = view.timeline;
  const nameWidth = nameWidthOf(view.maze);
  const values = COLUMNS.filter((value) => view.values.includes(value));
  const column = Math.min(9, Math.floor((width - nameWidth) / 3));
  const row = (name: string, cells: string[]): string =>
    name.padEnd(nameWidth) + cells.map((cell) => cell.padStart(column)).join('');
  const open = visibleOpenTiles(view, height);
  const lit = view.display.question ? cursor : search.done ? -1 : open[0]?.tile;
  const names = values.map(
    (value) =>
      (open.some((reached) => view.isRounded(reached, value)) ? '≈' : '') + value.toUpperCase(),
  );
  return [
    heading(theme, 'open', 'Open', search.openCount),
    theme.ink('dim', row(view.display.rowFirst ? 'r,c' : 'x,y', names)),
    ...open.map((reached) => {
      const cells = values.map((value) => view.text(reached, value));
      const line = row(view.name(reached.tile), cells);
      return reached.tile === lit ? theme.strong('accent', line) : line;
    }),
    ...more(theme, search.openCount - open.length),
  ];
}

/** From the newest. */
export function closedList(
  view: SearchView,
  theme: Theme,
  width: number,
  height: number,
): string[] {
  if (!view.timeline) return [];
  const { round } = view.timeline;
  const nameWidth = nameWidthOf(view.maze);
  const perLine = Math.floor((width + 1) / (nameWidth + 1));
  const rows = round > (height - 1) * perLine ? height - 2 : height - 1;
  const names = view.timeline
    .closed(rows * perLine)
    .map((tile) => view.name(tile).padEnd(nameWidth));
  return [
    heading(theme, 'closed', 'Closed', round),
    ...Array.from({ length: Math.ceil(names.length / perLine) }, (_, i) =>
      names.slice(i * perLine, (i + 1) * perLine).join(' '),
    ),
    ...more(theme, round - names.length),
  ];
}

export function groundText(grid: Grid, tile: number): string {
  const cost = costAt(grid, tile);
  return TERRAIN[grid.tiles[tile]].name + (cost > 1 && cost < Infinity ? ` (cost ×${cost})` : '');
}

/** All that is shown of the tile under the cursor. */
export function inspection(view: SearchView, tile: number): string {
  const { maze, timeline, name } = view;
  const cost = costAt(maze, tile);
  const kind = groundText(maze, tile);
  const reached = view.reached(tile);
  if (!reached || !timeline)
    return `Cursor ${name(tile)}: ${kind}${cost === Infinity ? '' : ', not reached'}`;
  const [f, g, h] = COLUMNS.map(
    (value) => (view.isRounded(reached, value) ? '≈' : '') + view.text(reached, value, 2),
  );
  const { weight } = timeline.problem;
  const times = weight === 1 || reached.h === 0 ? '' : `${weight} × `;
  const sum =
    timeline.solver === 'greedy'
      ? `F = ${times}H ${h}, G ${g}`
      : `F ${f} = G ${g} + ${times}H ${h}`;
  const numbers = f && g && h ? [sum] : [g && `G ${g}`, h && `H ${h}`];
  const parent = reached.parent < 0 ? '' : `parent ${name(reached.parent)}`;
  const facts = [kind, reached.closed ? 'closed' : 'open', ...numbers, parent];
  return `Cursor ${name(tile)}: ${facts.filter(Boolean).join(', ')}`;
}

/** The lines under one side of a race. */
export function scoreboard({ solver, timeline, warning }: Runner, theme: Theme): string[] {
  const { result } = timeline ?? {};
  const best = result?.better && `  the best costs ${formatCost(result.better.cost)}`;
  const title = theme.strong('accent', SOLVERS[solver].label) + theme.ink('warning', best ?? '');
  const note = theme.ink('warning', warning ?? '');
  if (!timeline) return [title, note];
  const outcome = result
    ? theme.strong('good', `cost ${formatCost(result.cost)}`)
    : theme.ink('dim', timeline.done ? 'no path' : 'searching');
  return [title, `${plural(timeline.round, 'tile')} searched, ${outcome}`, note];
}
