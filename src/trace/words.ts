// What a trace, and the command that solves, say about a search.
import { formatPosition, positionOf, tileAt } from '../maze/maze';
import { capitalised, plural } from '../maze/wording';
import { formatCost } from '../maze/steps';
import { DIRECTION_NAMES, directionsOf } from '../solve/neighbours';
import { SOLVERS } from '../solve/solvers';
import { bothCosts } from '../solve/units';
import type { Outcome } from '../solve/outcome';
import type { TracedSearch, SearchTask } from './traced-search';

export const TIE_WINNERS = {
  newest: 'the newest',
  oldest: 'the oldest',
  'lowest-h': 'the lowest H',
};

/** A cost, with ≈ before it if it is rounded: rounded parts need not add up to their rounded sum. */
export function markedCost(cost: number, places: number = 2): string {
  const text = formatCost(cost, places);
  return Number(text) === cost ? text : `≈${text}`;
}

export function placeText({ maze, rowFirst }: SearchTask, tile: number): string {
  return formatPosition(positionOf(maze, tile), rowFirst);
}

function endsText(subject: SearchTask): string {
  const { maze } = subject;
  const [start, goal] = [maze.start, maze.goal].map((end) => placeText(subject, tileAt(maze, end)));
  return `from ${start} to ${goal}`;
}

export function taskText(subject: SearchTask): string {
  const { label } = SOLVERS[subject.settings.solver];
  return `${label} ${endsText(subject)}, as ${subject.rowFirst ? 'row,column' : 'x,y'}.`;
}

export function formulaText({ settings: { solver, weight } }: SearchTask): string {
  const { order } = SOLVERS[solver];
  const h = weight === 1 ? 'H' : `${weight} × H`;
  return `F = ${order === 'f' ? `G + ${h}` : order === 'h' ? h : 'G'}`;
}

export function stepsText({ settings: { diagonal, cutCorners, stepCosts } }: SearchTask): string {
  const [straight, slanted = straight === 1 ? '√2' : `${straight} × √2`] = stepCosts;
  return diagonal
    ? `A step costs ${straight}, or ${slanted} diagonally, and may ${cutCorners ? '' : 'not '}cut a corner.`
    : `A step costs ${straight}, in four directions.`;
}

/** All that a student needs to get the same rounds, a sentence or two to a line. */
export function rulesText(subject: SearchTask): string[] {
  const { solver, heuristic, ties, stop } = subject.settings;
  const { order } = SOLVERS[solver];
  const name = /^(manhattan|euclidean|chebyshev)$/.test(heuristic)
    ? capitalised(heuristic)
    : heuristic;
  const guess = order === 'f' || order === 'h' ? `H is ${name}, and ` : '';
  const next =
    order === 'oldest' || order === 'newest'
      ? `The ${order} tile is next.`
      : `Ties go to ${TIE_WINNERS[ties]}.`;
  return [
    stepsText(subject),
    `${guess}${formulaText(subject)}. ${next} It ends when the goal is ${stop}.`,
  ];
}

/** The small print of the rules. */
export function detailText(subject: SearchTask): string {
  const guess = heuristicText(subject);
  return `${guess ? `${guess}. ` : ''}${neighboursText(subject)}`;
}

/** This order decides which of two tiles is the newer. */
export function neighboursText({ settings }: SearchTask): string {
  const order = directionsOf(settings).map((way) => DIRECTION_NAMES[way]);
  return `Neighbours are met in the order ${order.join(', ')}.`;
}

/** How H is worked out, for a solver that has one. */
export function heuristicText({ settings }: SearchTask): string | undefined {
  const { solver, heuristic, stepCosts } = settings;
  const [straight, slanted] = bothCosts(stepCosts);
  const times = straight === 1 ? '' : `${straight} × `;
  const saved = formatCost(Number(Math.max(0, 2 * straight - slanted).toPrecision(12)), 3);
  const formula = {
    manhattan: `${times}(dx + dy)`,
    octile: `${times}(dx + dy) - ${saved} × min(dx, dy)`,
    euclidean: `${times}√(dx × dx + dy × dy)`,
    chebyshev: `${times}max(dx, dy)`,
    zero: '0',
  }[heuristic];
  return /^[fh]$/.test(SOLVERS[solver].order) ? `H = ${formula}` : undefined;
}

function routeText({ cost, path }: Outcome): string {
  return `costs ${formatCost(cost)} in ${plural(path.length - 1, 'step')}`;
}

export function outcomeText(subject: SearchTask, outcome: Outcome): string {
  const { found, path } = outcome;
  if (found) return `The path ${routeText(outcome)}.`;
  const failure = `There is no path ${endsText(subject)}.`;
  if (path.length === 0) return failure;
  return `${failure} The way to the nearest tile, ${placeText(subject, path[path.length - 1])}, ${routeText(outcome)}.`;
}

/** Where the rules lose the guarantee of a best path: why, and what the best would have been. */
export function guaranteeText({ warning, better, cost }: Outcome): string | undefined {
  if (!warning) return undefined;
  if (!better) return `${warning} Here it is found all the same.`;
  // Two costs that differ must not be rounded to the same number.
  const places = better.cost.toFixed(2) === cost.toFixed(2) ? 6 : 2;
  return `${warning} This one costs ${formatCost(cost, places)}, and the best ${formatCost(better.cost, places)}.`;
}

/** What the last round did, in one line. */
export function roundText(run: TracedSearch): string {
  const { subject, search, outcome } = run;
  if (outcome) return outcomeText(subject, outcome);
  if (search.round === 0) return `Find a path ${endsText(subject)}.`;
  const { taken, added, improved } = run;
  const list = (verb: string, tiles: number[]): string => {
    if (tiles.length === 0) return '';
    if (tiles.length > 4) return ` ${verb} ${tiles.length} tiles.`;
    const places = tiles.map((tile) => `(${placeText(subject, tile)})`);
    return ` ${verb} ${places.join(', ').replace(/, (?!.*, )/, ' and ')}.`;
  };
  const changes = list('Adds', added) + list('Improves', improved);
  return `Takes (${placeText(subject, taken.tile)}), with F ${markedCost(taken.f, 1)}.${changes || ' Adds nothing.'}`;
}
