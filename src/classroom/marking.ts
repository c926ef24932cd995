// Marks an answer: finds its first mistake, and explains it from the board's own numbers.
import { contains, formatPosition, tileAt, type Position } from '../maze/maze';
import { plural } from '../maze/wording';
import { formatCost } from '../maze/steps';
import { isSolid } from '../maze/terrain';
import { finish } from '../maze/work';
import { bestRoute } from '../solve/outcome';
import { problemFor } from '../solve/solve';
import { SOLVERS, warningFor } from '../solve/solvers';
import type { SearchTask } from '../trace/traced-search';
import { placeText } from '../trace/words';
import { Random } from '../maze/random';
import type { Answer } from './answer';
import { isLess, Replay, stepsFrom, type Costs } from './replay';

export interface Mistake {
  /** From 1. In a path, the place of the tile in the list. */
  round: number;
  reason: string;
}

type Check = (subject: SearchTask, tiles: Position[]) => Mistake | undefined;

/** Common slips that affect a whole answer: what to say of each, and the answer with it corrected. */
function commonSlips(
  { maze }: SearchTask,
  tiles: Position[],
): [hint: string, mended: Position[]][] {
  return [
    ['With rows and columns swapped', tiles.map(({ x, y }) => ({ x: y, y: x }))],
    ['Counted from 0 and not from 1', tiles.map(({ x, y }) => ({ x: x - 1, y: y - 1 }))],
    ['In the reverse order', tiles.toReversed()],
    ['With the start put first', [maze.start, ...tiles]],
  ];
}

/** Tries of tie orders, in all, when finding what a search that may miss the best path can give. */
const TIE_BUDGET = { tiles: 500_000, tries: 300 };

/** Undefined for a right answer. */
export function firstMistake(
  subject: SearchTask,
  { tiles, unreadable }: Answer,
  isPath: boolean,
): Mistake | undefined {
  const check: Check = isPath ? checkPath : checkOrder;
  const mistake = check(subject, tiles);
  if (unreadable && (!mistake || mistake.round > tiles.length))
    return { round: tiles.length + 1, reason: unreadable };
  if (!mistake) return undefined;
  if (tiles.length === 0)
    return { round: 1, reason: 'There are no tiles in it. Write one on each line, such as 3,4.' };
  const slip = commonSlips(subject, tiles).find(([, mended]) => !check(subject, mended));
  return slip
    ? { ...mistake, reason: `${mistake.reason} ${slip[0]}, it would be right.` }
    : mistake;
}

/** Any order is right in which each round takes an open tile that ties for the lowest priority. */
function checkOrder(subject: SearchTask, tiles: Position[]): Mistake | undefined {
  const { maze, settings } = subject;
  const replay = new Replay(maze, settings);
  for (const [i, position] of tiles.entries()) {
    const reason = replay.isDone
      ? whyEnded(subject, replay, position)
      : (whyInvalid(subject, position, i) ?? whyNotNext(subject, replay, tileAt(maze, position)));
    if (reason) return { round: i + 1, reason };
    replay.take(tileAt(maze, position));
  }
  if (replay.isDone) return undefined;
  const [next] = replay.best();
  const goal = placeText(subject, tileAt(maze, maze.goal));
  return {
    round: tiles.length + 1,
    reason: `It stops early: the goal, ${goal}, has not been ${settings.stop}, and ${placeText(subject, next)} is still open, with ${explainPriority(subject, replay, next)}.`,
  };
}

function whyEnded(
  { maze, settings, rowFirst }: SearchTask,
  replay: Replay,
  position: Position,
): string {
  const cause =
    replay.cost === undefined
      ? 'no tile was left open'
      : `the goal, ${formatPosition(maze.goal, rowFirst)}, was ${settings.stop}`;
  return `It goes on to ${formatPosition(position, rowFirst)}, but the search ended in round ${replay.closed.size}, when ${cause}.`;
}

/** What is wrong with the tile at some place in any list, if anything. */
function whyInvalid(
  { maze, rowFirst }: SearchTask,
  position: Position,
  index: number,
): string | undefined {
  const name = (place: Position): string => formatPosition(place, rowFirst);
  if (index === 0 && name(position) !== name(maze.start))
    return `It begins with ${name(position)}, but the start is ${name(maze.start)}.`;
  if (!contains(maze, position.x, position.y))
    return `${name(position)} is off the board, which ends at ${name({ x: maze.width - 1, y: maze.height - 1 })}.`;
  return isSolid(maze.tiles[tileAt(maze, position)]) ? `${name(position)} is a wall.` : undefined;
}

function whyNotNext(subject: SearchTask, replay: Replay, tile: number): string | undefined {
  const name = placeText(subject, tile);
  const round = replay.closed.get(tile);
  if (round) return `${name} is closed: it was taken in round ${round}.`;
  const costs = replay.open.get(tile);
  if (!costs) return `${name} is not open: no tile taken so far has a step to it.`;
  const [best] = replay.best();
  const lowest = (replay.open.get(best) as Costs).priority;
  if (!isLess(lowest, costs.priority)) return undefined;
  // Two numbers that differ must not be rounded to the same one.
  const places = lowest.toFixed(2) === costs.priority.toFixed(2) ? 6 : 2;
  const [own, other] = [tile, best].map((each) => explainPriority(subject, replay, each, places));
  return `${name} has ${own}, but ${placeText(subject, best)} is open with ${other}. The lowest ${own[0]} goes first.`;
}

/** Such as "F 6 (G 2 + H 4)". */
function explainPriority(
  { settings }: SearchTask,
  replay: Replay,
  tile: number,
  places: number = 2,
): string {
  const { g, h, priority } = replay.open.get(tile) as Costs;
  const { order } = SOLVERS[settings.solver];
  const value = `${order.toUpperCase()} ${costText(priority, places, '≈')}`;
  const weight = settings.weight === 1 ? '' : `${settings.weight} × `;
  return order === 'f'
    ? `${value} (G ${costText(g, places)} + ${weight}H ${costText(h, places)})`
    : value;
}

/** `mark` goes before a number that is rounded. */
function costText(cost: number, places: number = 2, mark: string = ''): string {
  const tidy = Number(cost.toPrecision(9));
  const text = formatCost(tidy, places);
  return Number(text) === tidy ? text : mark + text;
}

/** Any legal path is right that costs no more than the search's own may. */
function checkPath(subject: SearchTask, tiles: Position[]): Mistake | undefined {
  const { maze, settings, rowFirst } = subject;
  const name = (place: Position): string => formatPosition(place, rowFirst);
  const costOfBest = (start: number): number =>
    finish(bestRoute({ ...problemFor(maze, settings), start })).cost;
  const best = costOfBest(tileAt(maze, maze.start));
  if (tiles.length === 0) return best === Infinity ? undefined : { round: 1, reason: '' };
  /** The cost of the answer up to each of its tiles. */
  const costs: number[] = [];
  for (const [i, position] of tiles.entries()) {
    const reason = whyInvalid(subject, position, i);
    if (reason) return { round: i + 1, reason };
    const step =
      i === 0
        ? 0
        : stepsFrom(maze, tileAt(maze, tiles[i - 1]), settings).get(tileAt(maze, position));
    if (step === undefined)
      return {
        round: i + 1,
        reason: `There is no step from ${name(tiles[i - 1])} to ${name(position)}: ${whyNoStep(subject, tiles[i - 1], position)}.`,
      };
    costs.push((costs.at(-1) ?? 0) + step);
  }
  const [last, cost] = [tiles[tiles.length - 1], costs[costs.length - 1]];
  if (name(last) !== name(maze.goal))
    return {
      round: tiles.length + 1,
      reason: `It ends at ${name(last)}, but the goal is ${name(maze.goal)}.`,
    };
  if (!isLess(best, cost) || canCost(subject, tiles, cost)) return undefined;

  // Once a path has left every best one it stays too costly, so a binary search finds the place.
  let [sound, astray] = [0, tiles.length - 1];
  while (astray - sound > 1) {
    const middle = (sound + astray) >> 1;
    if (isLess(best, costs[middle] + costOfBest(tileAt(maze, tiles[middle])))) astray = middle;
    else sound = middle;
  }
  return {
    round: astray + 1,
    reason: `It costs ${costText(cost)} in ${plural(tiles.length - 1, 'step')}, and the best path ${costText(best)}. It goes astray from ${name(tiles[sound])} to ${name(tiles[astray])}.`,
  };
}

function whyNoStep({ settings }: SearchTask, from: Position, to: Position): string {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (Math.max(dx, dy) !== 1) return 'they are not neighbours';
  if (dx + dy === 1) return 'water cannot be entered from land';
  return settings.diagonal ? 'it would cut a corner' : 'diagonal steps are not allowed';
}

/**
 * Whether rules that do not guarantee the best path can give one of this cost. There are too many
 * tie orders to try all, so ties go first to the answer's own tiles, and then by chance.
 */
function canCost({ maze, settings }: SearchTask, tiles: Position[], cost: number): boolean {
  if (!warningFor(settings.solver, problemFor(maze, settings))) return false;
  const onPath = new Set(tiles.map((tile) => tileAt(maze, tile)));
  const random = new Random('ties');
  for (let tries = 0, taken = 0; tries < TIE_BUDGET.tries && taken < TIE_BUDGET.tiles; tries++) {
    const replay = new Replay(maze, settings);
    for (; !replay.isDone; taken++) {
      const tied = [...replay.best()];
      const own = tries % 2 === 0 ? tied.filter((tile) => onPath.has(tile)) : [];
      replay.take(random.pick(own.length > 0 ? own : tied));
    }
    if (!isLess(replay.cost ?? 0, cost)) return true;
  }
  return false;
}
