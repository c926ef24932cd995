// Searches the real game for moves that win without losing a life.
import type { Work } from '../../maze/work';
import { Heap } from '../../solve/heap';
import { ACTIONS, isStep, type Action } from '../engine/actions';
import type { Board } from '../engine/board';
import { canStun } from '../engine/items';
import { solveLevel, type Verdict } from '../engine/solver';
import { NOWHERE } from '../engine/level';
import type { GameState } from '../engine/state';
import { destination, isWon, playTurn, startState } from '../engine/turn';
import { TourHeuristic } from './tour';

const { imul } = Math;

/** Says whether a move onto a tile may be tried. */
export type ActionFilter = (state: GameState, action: Action, tile: number) => boolean;

export interface SearchLimits {
  /** How many states it may play. It never counts time, so every machine gets the same answer. */
  states: number;
  /** How many states it may keep that differ only in where the monsters are. */
  maxStatesPerPosition: number;
  /** Above 1, it leans toward the exit: a win is longer, and far quicker to find. */
  greed?: number;
  /** The most turns that a win may take, counted from the level's start. */
  turns?: number;
  allows?: ActionFilter;
}

export interface SearchResult {
  /** Missing if no win was found. */
  moves?: Action[];
  /** The states that were played. */
  states: number;
}

/** A move that waits to be tried. */
interface Node {
  parent: Node | undefined;
  /** The state before the move. */
  state: GameState;
  action: Action;
  /** A hash of the hero's position after it. */
  position: number;
}

/** A* over whole states of the game. It drops states to stay quick, so finding no win proves nothing. */
export function* findWin(
  board: Board,
  estimate: TourHeuristic,
  start: GameState,
  { states, maxStatesPerPosition, greed = 1, turns = Number.MAX_VALUE, allows }: SearchLimits,
): Work<SearchResult> {
  const nodes: Node[] = [];
  const queue = new Heap(true);
  const seen = new Set<number>();
  const statesPerPosition = new Map<number, number>();

  // Moves are ranked before they are played, since most of them will never be needed.
  const enqueueMoves = (state: GameState, parent?: Node): void => {
    for (const action of ACTIONS) {
      const step = destination(board, state, action);
      if (step === NOWHERE || !isWorthTrying(board, state, action)) continue;
      if (allows && !allows(state, action, step)) continue;
      const stays = step === state.hero;
      const tile = stays ? step : board.landing(step);
      const mudTurns = stays ? Math.max(0, state.mudTurns - 1) : board.costOf(tile) - 1;
      const left = estimate.at(state, tile) + mudTurns;
      if (state.turn + 1 + left > turns) continue;
      // A greedy search would come back to a trap at every later turn, so it ignores the turn.
      const position =
        mix(positionHash(state, action, tile), greed > 1 ? mudTurns : state.turn) >> 2;
      queue.push(nodes.push({ parent, state, action, position }) - 1, state.turn + greed * left, 0);
    }
  };

  enqueueMoves(start);
  let played = 0;
  for (let taken = 0; taken < nodes.length && played < states; taken++) {
    const node = nodes[queue.pop()];
    const statesHere = statesPerPosition.get(node.position) ?? 0;
    if (statesHere === maxStatesPerPosition) continue;
    if (++played % 256 === 0) yield played / states;
    const state = playTurn(board, node.state, node.action)?.state;
    if (!state || state.catches > start.catches) continue;
    if (isWon(board, state)) return { moves: movesTo(node), states: played };
    if (seen.size === seen.add(hashOf(state)).size) continue;
    statesPerPosition.set(node.position, statesHere + 1);
    enqueueMoves(state, node);
  }
  return { states: played };
}

/** Returns a win from the level's start that is shorter than the given one, or else that one. */
export function* shortenWin(
  board: Board,
  estimate: TourHeuristic,
  win: Action[],
  limits: SearchLimits,
): Work<Action[]> {
  const turns = win.length - 1;
  return (yield* findWin(board, estimate, startState(board), { ...limits, turns })).moves ?? win;
}

/** The quick searches, in the order in which they are tried. */
const QUICK_SEARCHES: SearchLimits[] = [
  { states: 5000, maxStatesPerPosition: 3 },
  { states: 20_000, maxStatesPerPosition: 2, greed: 3 },
  { states: 100_000, maxStatesPerPosition: 30, greed: 2 },
];
/** The most states that the exact solver may keep for the autopilot. */
const EXACT_BUDGET = 200_000;
/** With more monsters than this, a state takes so much memory that the budget shrinks to match. */
const USUAL_MONSTERS = 4;

/**
 * Finds a win from the middle of a game, or proves that there is none, or gives up. The quick
 * searches come first, so the win may not be the shortest. No search goes past `budget` states.
 */
export function* findWinFrom(
  board: Board,
  state: GameState,
  budget: number = EXACT_BUDGET,
  estimate: TourHeuristic = new TourHeuristic(board),
): Work<Verdict> {
  for (const limits of QUICK_SEARCHES.filter(({ states }) => states <= budget)) {
    const { moves, states } = yield* findWin(board, estimate, state, limits);
    if (moves) return { outcome: 'won', actions: moves, states };
  }
  return yield* solveLevel(board, state, {
    budget: budget * Math.min(1, USUAL_MONSTERS / state.monsters.length),
    lowerBound: (from) => estimate.at(from),
  });
}

function isWorthTrying(board: Board, state: GameState, action: Action): boolean {
  if (action === 'stun') return state.monsters.some((monster) => canStun(board, state, monster));
  return state.mudTurns === 0 || !isStep(action);
}

/** Adds a number to a hash. Two states that collide only lose the search one of them. */
function mix(hash: number, value: number): number {
  return (imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) + 1) | 0;
}

/** A hash of where the hero is after a move, and what it holds. It ignores the monsters. */
function positionHash(state: GameState, action: Action, tile: number): number {
  const tool = action === 'shut' ? 2 : action === 'decoy' ? 4 : action === 'dig' ? 6 : 0;
  const hash = mix(
    mix(mix(mix(mix(0, tile), state.itemsOnFloor), state.itemsHeld), state.shutDoors),
    state.hole,
  );
  return mix(hash, tool + Number(action === 'stun' || state.recharge > 0));
}

function hashOf(state: GameState): number {
  let hash = positionHash(state, state.pickRaised ? 'dig' : 'wait', state.hero);
  hash = mix(mix(mix(hash, state.recharge), state.mudTurns), state.brokenDoors);
  hash = mix(mix(hash, state.decoy), state.decoyTurns);
  for (const { kind, tile, energy, stunned, blows, asleep, trail } of state.monsters) {
    hash = mix(mix(mix(mix(hash, tile), energy), asleep ? -1 : stunned), blows);
    hash = mix(hash, kind === 'ambusher' ? state.facing : trail.length);
  }
  return hash >> 2;
}

function movesTo(last: Node): Action[] {
  const moves: Action[] = [];
  for (let node: Node | undefined = last; node; node = node.parent) moves.push(node.action);
  return moves.reverse();
}
