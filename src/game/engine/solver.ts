// The exact solver: a search over whole states of the game, which drops none.
import type { Work } from '../../maze/work';
import { ACTIONS, isStep, type Action } from './actions';
import type { Board } from './board';
import { keyOf } from './state-key';
import type { GameState } from './state';
import { isCaught, isWon, playTurn, type Turn } from './turn';

/** A shortest win with no catch, proof that there is none, or neither within the budget. */
export type Verdict = { states: number } & (
  { outcome: 'won'; actions: Action[] } | { outcome: 'lost' } | { outcome: 'undecided' }
);

export interface SolverOptions {
  /** The most states that it may keep. It never counts time, so every machine gets the same answer. */
  budget: number;
  /** The turns still needed from a state, never too many. Without it, the search is breadth-first. */
  lowerBound?(state: GameState): number;
  /** Return false to forbid a turn. */
  allows?(turn: Turn): boolean;
}

interface Node {
  state: GameState;
  key: string;
  parent?: Node;
  action?: Action;
}

/** Every turn that can be played from a state without a catch. */
export function safeTurns(board: Board, state: GameState): [Action, Turn][] {
  const turns: [Action, Turn][] = [];
  for (const action of ACTIONS) {
    // In mud, a step does the same as a wait.
    if (state.mudTurns > 0 && isStep(action)) continue;
    const turn = playTurn(board, state, action);
    if (turn && !isCaught(turn.state)) turns.push([action, turn]);
  }
  return turns;
}

/** A turn takes longer on a larger board, so a search pauses there after fewer states. */
export function statesPerPause({ level }: Board): number {
  return Math.ceil(4096 / level.maze.tiles.length);
}

export function* solveLevel(
  board: Board,
  start: GameState,
  { budget, lowerBound, allows }: SolverOptions,
): Work<Verdict> {
  if (isCaught(start)) return { outcome: 'lost', states: 0 };
  /** For each state, the earliest turn in which it was reached. */
  const earliest = new Map<string, number>();
  /** The open list: for each number of turns, the nodes from which a win may take that many. */
  const open: Node[][] = [];
  let least = 0;
  let expanded = 0;

  const reach = (state: GameState, parent?: Node, action?: Action): void => {
    const key = keyOf(state);
    if ((earliest.get(key) ?? Infinity) <= state.turn) return;
    earliest.set(key, state.turn);
    const total = state.turn - start.turn + (lowerBound?.(state) ?? 0);
    if (total < Infinity)
      (open[Math.max(least, total)] ??= []).push({ state, key, parent, action });
  };

  for (reach(start); least < open.length; least++) {
    for (const node of open[least] ?? []) {
      const states = earliest.size;
      if (earliest.get(node.key) !== node.state.turn) continue;
      if (isWon(board, node.state)) return { outcome: 'won', actions: actionsTo(node), states };
      if (states > budget) return { outcome: 'undecided', states };
      if (++expanded % statesPerPause(board) === 0) yield states / budget;
      for (const [action, turn] of safeTurns(board, node.state)) {
        if (allows?.(turn) ?? true) reach(turn.state, node, action);
      }
    }
    open[least] = [];
  }
  return { outcome: 'lost', states: earliest.size };
}

function actionsTo(last: Node): Action[] {
  const actions: Action[] = [];
  for (let node: Node | undefined = last; node?.action; node = node.parent)
    actions.push(node.action);
  return actions.reverse();
}

/**
 * Of the states of one line of play, the index of the last from which a win is known, or -1. A win
 * from one state is a win from all before it, so a binary search finds it.
 */
export function* lastWinnable(
  states: readonly GameState[],
  canWin: (state: GameState) => Work<boolean>,
): Work<number> {
  let [low, high] = [-1, states.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (yield* canWin(states[middle])) low = middle;
    else high = middle;
  }
  return low;
}
