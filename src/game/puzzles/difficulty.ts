// How hard a room is to win by chance, measured on the graph of all its states.
import type { Work } from '../../maze/work';
import { MAX_KEYS, Tour, turnsTo } from '../chase/tour';
import { countBits } from '../engine/bits';
import type { Board } from '../engine/board';
import { keysLeft } from '../engine/items';
import { safeTurns, statesPerPause } from '../engine/solver';
import type { GameState } from '../engine/state';
import { keyOf } from '../engine/state-key';
import { isWon, startState, type Turn } from '../engine/turn';

/** The model player sees a catch coming this many turns ahead. */
const FORESIGHT = 3;
/** It gives up after this many walks. */
const MAX_WALKS = 12;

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

export interface RatingLimits {
  /** The most states that the room may have. */
  budget: number;
  /** Stops early at a shorter win. Most changes to a room make it trivial, so this saves much time. */
  minPar?: number;
  /** A counter, which goes up by one for each state that is searched. */
  spent?: { states: number };
}

/** Returns undefined if the room cannot be won, or is outside the limits. */
export function* rate(board: Board, limits: RatingLimits): Work<Rating | undefined> {
  if (countBits(board.itemBitsOf.key) > MAX_KEYS) return undefined;
  const tour = new Tour(board);
  const stepsLeft = (state: GameState): number => tour.from(state.hero, keysLeft(board, state));
  if (stepsLeft(startState(board)) === Infinity && !board.itemBitsOf.pick) return undefined;
  const nodes = yield* explore(board, limits);
  const won = nodes.map(({ turn }) => isWon(board, turn.state));
  if (!won.includes(true)) return undefined;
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
    bits: -Math.log2(chanceToWin(board, nodes, won, isEasy)),
    walk: left[0],
    tail: line.filter((index) => isEasy[index]).length,
    detours: gains.filter((gain, i) => gain < 0 && !(gains[i - 1] < 0)).length,
  };
}

/** Every state in breadth-first order, or none if the room is outside the limits. */
function* explore(board: Board, { budget, minPar = 0, spent }: RatingLimits): Work<Node[]> {
  const start = startState(board);
  const nodes: Node[] = [{ turn: { state: start, events: [] }, parent: -1, next: [] }];
  const indexes = new Map([[keyOf(start), 0]]);
  for (let parent = 0; parent < nodes.length; parent++) {
    if (nodes.length > budget) return [];
    if ((parent + 1) % statesPerPause(board) === 0) yield nodes.length / budget;
    const node = nodes[parent];
    if (spent) spent.states++;
    if (isWon(board, node.turn.state)) {
      if (node.turn.state.turn < minPar) return [];
      continue;
    }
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

/**
 * For a player with no idea, who picks a place at random, walks straight there, and picks again.
 * So a long way round costs no more than a short one, and a feint or an exact wait costs much.
 */
function chanceToWin(board: Board, nodes: Node[], won: boolean[], isEasy: boolean[]): number {
  let survives = nodes.map(() => true);
  for (let turn = 0; turn < FORESIGHT; turn++) {
    const before = survives;
    survives = nodes.map(({ next }, index) => won[index] || next.some((to) => before[to]));
  }
  const fields: Float32Array[] = [];
  const stateOf = (index: number): GameState => nodes[index].turn.state;

  /** The states that it can reach by staying where it is, or by walking ever farther from there. */
  const optionsFrom = (start: number): number[] => {
    const origin = stateOf(start).hero;
    const distance = (tile: number): number => (fields[tile] ??= turnsTo(board, tile))[origin];
    const reached = new Set([start]);
    for (const from of reached) {
      const { hero, mudTurns } = stateOf(from);
      for (const to of nodes[from].next) {
        const tile = stateOf(to).hero;
        const goesOn =
          tile === hero
            ? hero === origin || mudTurns > 0
            : hero !== origin && distance(tile) > distance(hero);
        if (survives[to] && (from === start || goesOn)) reached.add(to);
      }
    }
    return [...reached].slice(1);
  };

  const options = nodes.map((_, index) =>
    survives[index] && !isEasy[index] ? optionsFrom(index) : [],
  );
  let chances = isEasy.map(Number);
  for (let walk = 0; walk < MAX_WALKS; walk++) {
    const before = chances;
    chances = options.map((ends, index) =>
      ends.reduce((sum, end) => sum + before[end] / ends.length, Number(isEasy[index])),
    );
  }
  return chances[0];
}
