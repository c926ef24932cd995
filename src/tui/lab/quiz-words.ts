// Puts the quiz's questions, and explains answers from the search's own numbers.
import {
  answerTo,
  costThrough,
  type NumberQuestion,
  type Question,
  type TileQuestion,
} from '../../game/lab/quiz';
import type { SearchTimeline } from '../../game/lab/timeline';
import { positionOf, type Position } from '../../maze/maze';
import { plural } from '../../maze/wording';
import { stepTotals } from '../../maze/steps';
import { costAt, isSolid, TERRAIN } from '../../maze/terrain';
import { finish } from '../../maze/work';
import { bestRoute } from '../../solve/outcome';
import type { Reached } from '../../solve/search';
import { SOLVERS } from '../../solve/solvers';
import { bothCosts } from '../../solve/units';
import { markedCost, TIE_WINNERS } from '../../trace/words';
import type { TileNamer } from './narrate';

/** The search that is asked about. */
export interface QuizContext {
  timeline: SearchTimeline;
  name: TileNamer;
}

interface TileWords {
  ask(context: QuizContext): string;
  /** Why an open tile is the answer, or is not. */
  why(context: QuizContext, picked: Reached, isRight: boolean): string;
}

interface NumberWords {
  ask(place: string, away: Position): string;
  /** How to work it out, with every number but the answer. */
  working(context: QuizContext, asked: Reached): string;
}

/** Twelve digits drop the error of a subtraction, so that 2.8 − 1.4 is not taken for rounded. */
const shown = (cost: number): string => markedCost(Number(cost.toPrecision(12)));

function orderOf({ solver }: SearchTimeline): 'f' | 'g' | 'h' {
  const { order } = SOLVERS[solver];
  return order === 'g' || order === 'h' ? order : 'f';
}

const TILE_WORDS: Record<TileQuestion['kind'], TileWords> = {
  next: {
    ask: () => 'Which tile is taken next?',
    why({ timeline, name }, picked, isRight): string {
      const order = orderOf(timeline);
      const [first, second] = timeline.search.open(2);
      const [letter, value] = [order.toUpperCase(), shown(picked[order])];
      if (!isRight)
        return `${name(picked.tile)} has ${letter} ${value}, but another open tile has ${letter} ${shown(first[order])}. The lowest ${letter} goes first.`;
      const lowest = `${name(picked.tile)} has the lowest ${letter} (${value}).`;
      if (first.tile !== picked.tile)
        return `${lowest} It ties with another, and either would do. This search takes ${name(first.tile)}, as its ties go to ${TIE_WINNERS[timeline.problem.ties]}.`;
      return second?.f === first.f
        ? `${lowest} ${name(second.tile)} ties, and would do too.`
        : lowest;
    },
  },
  parent: {
    ask: ({ timeline, name }) =>
      `${name(timeline.search.current)} was just taken. Which open tile gets it as its new parent?`,
    why({ timeline, name }, { tile }, isRight): string {
      const { offers, search } = timeline;
      const [from, to] = [name(search.current), name(tile)];
      const offer = offers.find((any) => any.tile === tile);
      if (!offer) return `There is no step from ${from} to ${to}, so nothing changes there.`;
      if (offer.oldG === undefined)
        return `${to} is new in this round, so ${from} is its first parent. Look for a tile that had another.`;
      const base = search.inspect(search.current)?.g ?? 0;
      const way = `Through ${from} the way to ${to} costs ${shown(base)} + ${shown(offer.g - base)} = ${shown(offer.g)}`;
      return isRight
        ? `${way}, which beats its G of ${shown(offer.oldG)}. So its G falls, and its arrow turns.`
        : `${way}, no less than its G of ${shown(offer.oldG)}. So it keeps its parent.`;
    },
  },
  culprit: {
    ask: () => 'Which open tile lies on a cheaper path?',
    why({ timeline, name }, { tile, f }, isRight): string {
      const found = shown(timeline.search.cost());
      const through = `The best path through ${name(tile)} costs ${shown(costThrough(timeline, tile))}`;
      return isRight
        ? `${through}. But its F is ${shown(f)}, so the goal, with an F of ${found}, was taken first.`
        : `${through}, which is no less than the ${found} of the path that was found.`;
    },
  },
  step: {
    ask: () => 'Which tile is the first step of the path?',
    why: ({ name }, { tile }, isRight) =>
      isRight
        ? `The arrows lead back from the goal to the start, and ${name(tile)} is the last tile before it.`
        : `${name(tile)} is not it. Begin at the goal and follow the arrows back: the last tile before the start is the first step.`,
  },
};

/** The columns and the rows between a tile and the goal. */
function awayFromGoal({ problem: { grid, goal } }: SearchTimeline, tile: number): Position {
  const [from, to] = [positionOf(grid, tile), positionOf(grid, goal)];
  return { x: Math.abs(from.x - to.x), y: Math.abs(from.y - to.y) };
}

function heuristicWorking({ timeline }: QuizContext, { tile }: Reached): string {
  const { heuristic, stepCosts } = timeline.problem;
  const { x: dx, y: dy } = awayFromGoal(timeline, tile);
  const [straight, diagonalCost] = bothCosts(stepCosts);
  const each = straight === 1 ? '' : `, times ${straight}`;
  const rules = {
    manhattan: `H is the two added up${each}`,
    chebyshev: `H is the larger of the two${each}`,
    euclidean: `H is the straight line, √(${dx * dx} + ${dy * dy})${each}`,
    octile: `H is ${plural(Math.min(dx, dy), 'diagonal step')} at ${shown(Math.min(diagonalCost, 2 * straight))} and ${Math.abs(dx - dy)} straight at ${straight}`,
    zero: 'this search makes no guess, so H is nothing',
  };
  return `The goal is ${plural(dx, 'column')} and ${plural(dy, 'row')} away, walls or no walls, and ${rules[heuristic]}.`;
}

const NUMBER_WORDS: Record<NumberQuestion['kind'], NumberWords> = {
  g: {
    ask: (place) => `What is the G of ${place}?`,
    working({ timeline: { search, problem }, name }, { tile, parent, g }): string {
      const { grid } = problem;
      const base = search.inspect(parent)?.g ?? 0;
      const [from, to] = [positionOf(grid, parent), positionOf(grid, tile)];
      const step = from.x !== to.x && from.y !== to.y ? 'diagonal step' : 'step';
      const ground = costAt(grid, tile) > 1 ? ` onto ${TERRAIN[grid.tiles[tile]].name}` : '';
      return `G is the parent's G plus the cost of the step. The parent, ${name(parent)}, has G ${shown(base)}, and the ${step}${ground} costs ${shown(g - base)}.`;
    },
  },
  h: {
    // A far goal is off the screen.
    ask: (place, { x, y }) =>
      `What is the H of ${place}${x > 6 || y > 4 ? `, with the goal ${plural(x, 'column')} and ${plural(y, 'row')} away` : ''}?`,
    working: heuristicWorking,
  },
  f: {
    ask: (place) => `What is the F of ${place}?`,
    working: ({ timeline: { problem } }, { g, h }) =>
      `F is G + ${problem.weight === 1 ? '' : `${problem.weight} × `}H, and here G is ${shown(g)} and H is ${shown(h)}.`,
  },
  rest: {
    ask: (place) => `What does the best way from ${place} to the goal truly cost?`,
    working({ timeline, name }, { tile, h }): string {
      const { problem } = timeline;
      const { path } = finish(bestRoute({ ...problem, start: tile }));
      const [straight, diagonal] = stepTotals(problem.grid, path);
      const [one, diagonalCost] = bothCosts(problem.stepCosts);
      return `H guesses ${shown(h)}, but the way from ${name(tile)} is ${plural(diagonal, 'diagonal step')} at ${shown(diagonalCost)} and ${straight} straight at ${one}.`;
    },
  },
};

export function questionText(question: Question, context: QuizContext): string {
  return 'tile' in question
    ? NUMBER_WORDS[question.kind].ask(
        context.name(question.tile),
        awayFromGoal(context.timeline, question.tile),
      )
    : TILE_WORDS[question.kind].ask(context);
}

/** Why an answer is right or wrong. For a wrong one, it stops short of the right one. */
export function explanation(
  question: Question,
  context: QuizContext,
  answer: number,
  isRight: boolean,
): string {
  const { timeline, name } = context;
  const reached = timeline.search.inspect('tile' in question ? question.tile : answer);
  if ('tile' in question) {
    const working = reached ? NUMBER_WORDS[question.kind].working(context, reached) : '';
    return isRight
      ? `${working} That makes ${shown(answerTo(question, timeline))}.`
      : `Not ${answer}. ${working}`;
  }
  const wanted = question.kind === 'step' ? 'one with an arrow' : 'an open tile (○)';
  if (isSolid(timeline.problem.grid.tiles[answer]))
    return `${name(answer)} is a wall. Pick ${wanted}.`;
  if (!reached) return `The search has not reached ${name(answer)}. Pick ${wanted}.`;
  if (reached.closed && question.kind !== 'step')
    return `${name(answer)} is closed: it has had its turn. Pick ${wanted}.`;
  return TILE_WORDS[question.kind].why(context, reached, isRight);
}
