// How hard a room is to win with no idea, measured on the graph of all its states.
import type { Work } from '../../maze/work';
import { Tour } from '../chase/tour';
import type { Board } from '../engine/board';
import { keysLeft } from '../engine/items';
import { safeTurns } from '../engine/solver';
import type { GameState } from '../engine/state';
import { keyOf } from '../engine/state-key';
import { isWon, startState, type Turn } from '../engine/turn';

/** The model player sees a catch coming this many turns ahead. */
const FORESIGHT = 3;
/** It is this many times as likely to step toward the key or the exit as to do anything else. */
const GREED = 4;
/** It gives up after this many turns. */
const PATIENCE = 60;

export interface Rating {
  /** A shortest win, the same as the solver's. */
  turns: Turn[];
  /** The states that can be reached. A hint searches no more than these. */
  states: number;
  /** The model player wins one game in 2 to this power. */
  bits: number;
  /** The steps that the win would take if nothing but walls were in the way. */
  walk: number;
  /** The turns at the end of the win that are only a straight walk. */
  tail: number;
  /** How often the win turns away from its target. */
  detours: number;
}

interface Node {
  turn: Turn;
  parent: number;
  /** The nodes that a turn with no catch leads to. */
  next: number[];
}

/** Returns undefined if the room cannot be won, or has more states than the budget. It adds them to `spent`. */
export function* rate(
  board: Board,
  budget: number,
  spent = { states: 0 },
): Work<Rating | undefined> {
  const nodes = yield* explore(board, budget);
  spent.states += nodes.length || budget;
  const won = nodes.map(({ turn }) => isWon(board, turn.state));
  if (!won.includes(true)) return undefined;
  const tour = new Tour(board);
  const stepsLeft = (state: GameState): number => tour.from(state.hero, keysLeft(board, state));
  const left = nodes.map(({ turn }) => stepsLeft(turn.state));

  // A state is easy if a straight walk wins from it.
  const isEasy = [...won];
  for (const index of [...nodes.keys()].sort((a, b) => left[a] - left[b] || 0)) {
    isEasy[index] ||= nodes[index].next.some((to) => isEasy[to] && left[to] < left[index]);
  }

  const line: number[] = [];
  for (let index = won.indexOf(true); index > 0; index = nodes[index].parent) line.unshift(index);
  const gains = line.map((index) => left[nodes[index].parent] - left[index]).filter(Boolean);
  return {
    turns: line.map((index) => nodes[index].turn),
    states: nodes.length,
    bits: -Math.log2(chanceToWin(nodes, isEasy, left)),
    walk: left[0],
    tail: line.filter((index) => isEasy[index]).length,
    detours: gains.filter((gain, i) => gain < 0 && !(gains[i - 1] < 0)).length,
  };
}

/** Every state in breadth-first order, or none if there are too many. */
function* explore(board: Board, budget: number): Work<Node[]> {
  const start = startState(board);
  const nodes: Node[] = [{ turn: { state: start, events: [] }, parent: -1, next: [] }];
  const indexes = new Map([[keyOf(start), 0]]);
  for (let parent = 0; parent < nodes.length; parent++) {
    if (nodes.length > budget) return [];
    if (parent % 64 === 63) yield nodes.length / budget;
    const node = nodes[parent];
    if (isWon(board, node.turn.state)) continue;
    for (const [, turn] of safeTurns(board, node.turn.state)) {
      const key = keyOf(turn.state);
      let index = indexes.get(key);
      if (index === undefined)
        indexes.set(key, (index = nodes.push({ turn, parent, next: [] }) - 1));
      node.next.push(index);
    }
  }
  return nodes;
}

/** For a player who shuns a catch that it can see coming, leans toward its target, and is otherwise random. */
function chanceToWin(nodes: Node[], won: boolean[], stepsLeft: number[]): number {
  let survives = nodes.map(() => true);
  for (let turn = 0; turn < FORESIGHT; turn++) {
    const before = survives;
    survives = nodes.map(({ next }, index) => won[index] || next.some((to) => before[to]));
  }
  const moves: { from: number; to: number; chance: number }[] = [];
  nodes.forEach(({ next }, from) => {
    const options = next.filter((to) => survives[to] && to !== from);
    const weightOf = (to: number): number => (stepsLeft[to] < stepsLeft[from] ? GREED : 1);
    const total = options.reduce((sum, to) => sum + weightOf(to), 0);
    for (const to of options) moves.push({ from, to, chance: weightOf(to) / total });
  });
  const wins = Float64Array.from(won, Number);
  let [chances, before] = [wins.slice(), wins.slice()];
  for (let turn = 0; turn < PATIENCE; turn++) {
    [chances, before] = [before, chances];
    chances.set(wins);
    for (const { from, to, chance } of moves) chances[from] += chance * before[to];
  }
  return chances[0];
}
