// What can be asked about a search as it stands, and which answers are right.
import { finish } from '../../maze/work';
import { bestRoute, isCheaper } from '../../solve/outcome';
import type { Reached } from '../../solve/search';
import type { SolverName } from '../../solve/solvers';
import type { SearchTimeline } from './timeline';

/** In the order in which they are worked out. */
export const VALUES = ['g', 'h', 'f'] as const;
export type CostName = (typeof VALUES)[number];

/** The solvers that can be asked about, each with the values that it works out. */
export const QUIZ_VALUES: Partial<Record<SolverName, readonly CostName[]>> = {
  astar: VALUES,
  dijkstra: ['g'],
  greedy: ['g', 'h'],
};

/** Answered with a tile. */
export interface TileQuestion {
  /**
   * `next`: which is taken next. `parent`: which has just got a new parent. `culprit`: which was left
   * open though a better path runs through it. `step`: which comes after the start on the path.
   */
  kind: 'next' | 'parent' | 'culprit' | 'step';
}

/** Answered with a number. `rest` is the true cost from the tile to the goal. */
export interface NumberQuestion {
  kind: CostName | 'rest';
  tile: number;
}

export type Question = TileQuestion | NumberQuestion;

function costToGoal({ problem }: SearchTimeline, tile: number): number {
  return finish(bestRoute({ ...problem, start: tile })).cost;
}

/** What the best path through a tile costs. */
export function costThrough(timeline: SearchTimeline, tile: number): number {
  return finish(bestRoute({ ...timeline.problem, goal: tile })).cost + costToGoal(timeline, tile);
}

export function addedTiles({ offers }: SearchTimeline): number[] {
  return offers.filter(({ oldG }) => oldG === undefined).map(({ tile }) => tile);
}

function improvedTiles({ offers }: SearchTimeline): number[] {
  return offers.filter(({ oldG, taken }) => taken && oldG !== undefined).map(({ tile }) => tile);
}

/** The open tiles that would do, the search's own choice first. */
function rightTiles({ kind }: TileQuestion, timeline: SearchTimeline): number[] {
  const { search, result } = timeline;
  if (kind === 'parent') return improvedTiles(timeline);
  if (kind === 'step') return [...(result?.path.subarray(1, 2) ?? [])];
  const open = search.open(search.openCount);
  const isRight = ({ tile, f }: Reached): boolean =>
    kind === 'next' ? f === open[0].f : isCheaper(costThrough(timeline, tile), search.cost());
  return open.filter(isRight).map(({ tile }) => tile);
}

/** A tile or a number, as the question asks. */
export function answerTo(question: Question, timeline: SearchTimeline): number {
  if (!('tile' in question)) return rightTiles(question, timeline)[0];
  const { kind, tile } = question;
  return kind === 'rest'
    ? costToGoal(timeline, tile)
    : (timeline.search.inspect(tile)?.[kind] ?? 0);
}

export function isRight(question: Question, timeline: SearchTimeline, answer: number): boolean {
  if (!('tile' in question)) return rightTiles(question, timeline).includes(answer);
  const right = answerTo(question, timeline);
  if (Number(right.toFixed(3)) === right) return answer === right;
  // It has a root in it, and is worked out from numbers that the board shows rounded.
  const weight = question.kind === 'f' ? timeline.problem.weight : 1;
  return Math.abs(answer - right) <= 0.06 + 0.05 * Math.max(1, weight);
}

/** What is worth asking about the round that has just been run, and then about the next. */
export function questionsAfter(timeline: SearchTimeline): Question[] {
  const { search, solver, round } = timeline;
  if (search.done) return [];
  const values = QUIZ_VALUES[solver] ?? [];
  const added = addedTiles(timeline);
  const questions: Question[] = [];
  if (improvedTiles(timeline).length > 0) questions.push({ kind: 'parent' });
  else if (added.length > 0)
    questions.push({
      kind: values[(round - 1) % values.length],
      tile: added[round % added.length],
    });
  if (search.openCount > 1) questions.push({ kind: 'next' });
  return questions;
}
