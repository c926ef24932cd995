// Searches the real game for moves that win without losing a life.
import type { Work } from '../../maze/work';
import { Heap } from '../../solve/heap';
import { ACTIONS, isStep, type Action } from '../engine/actions';
import type { Board } from '../engine/board';
import { canStun } from '../engine/items';
import { NOWHERE } from '../engine/level';
import type { GameState } from '../engine/state';
import { destination, isWon, playTurn } from '../engine/turn';
import { Estimate } from './tour';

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
  before: Node | undefined;
  state: GameState;
  action: Action;
  place: number;
}

/** A* over whole states of the game. It is exact but for `maxStatesPerPosition`, which keeps it small. */
export function* findWin(
  board: Board,
  estimate: Estimate,
  start: GameState,
  { states, maxStatesPerPosition, greed = 1, turns = Number.MAX_VALUE, allows }: SearchLimits,
): Work<SearchResult> {
  const attempts: Node[] = [];
  const queue = new Heap(true);
  const seen = new Set<number>();
  const statesPerPosition = new Map<number, number>();

  // Moves are ranked before they are played, since most of them will never be needed.
  const offerMoves = (state: GameState, before?: Node): void => {
    for (const action of ACTIONS) {
      const step = destination(board, state, action);
      if (step === NOWHERE || !isWorthTrying(board, state, action)) continue;
      if (allows && !allows(state, action, step)) continue;
      const stays = step === state.hero;
      const tile = stays ? step : board.landing(step);
      const mired = stays ? Math.max(0, state.mudTurns - 1) : board.costOf(tile) - 1;
      const left = estimate.at(state, tile) + mired;
      if (state.turn + 1 + left > turns) continue;
      // A greedy search would come back to a trap at every later turn, so it ignores the turn.
      const place = mix(positionHash(state, action, tile), greed > 1 ? mired : state.turn) >> 2;
      queue.push(attempts.push({ before, state, action, place }) - 1, state.turn + greed * left, 0);
    }
  };

  offerMoves(start);
  let played = 0;
  for (let taken = 0; taken < attempts.length && played < states; taken++) {
    const attempt = attempts[queue.pop()];
    const statesHere = statesPerPosition.get(attempt.place) ?? 0;
    if (statesHere === maxStatesPerPosition) continue;
    if (++played % 256 === 0) yield played / states;
    const state = playTurn(board, attempt.state, attempt.action)?.state;
    if (!state || state.catches > start.catches) continue;
    if (isWon(board, state)) return { moves: movesTo(attempt), states: played };
    if (seen.size === seen.add(hashOf(state)).size) continue;
    statesPerPosition.set(attempt.place, statesHere + 1);
    offerMoves(state, attempt);
  }
  return { states: played };
}

/** Tries in several ways to win from the middle of a game. */
export function* findWinFrom(board: Board, state: GameState): Work<Action[] | undefined> {
  const estimate = new Estimate(board);
  const attempts = [
    { states: 5000, maxStatesPerPosition: 3 },
    { states: 20_000, maxStatesPerPosition: 2, greed: 3 },
    { states: 100_000, maxStatesPerPosition: 30, greed: 2 },
  ];
  for (const limits of attempts) {
    const { moves } = yield* findWin(board, estimate, state, limits);
    if (moves) return moves;
  }
  return undefined;
}

function isWorthTrying(board: Board, state: GameState, action: Action): boolean {
  if (action === 'stun') return state.monsters.some((monster) => canStun(board, state, monster));
  return state.mudTurns === 0 || !isStep(action);
}

/** Adds a number to a hash. Two states that collide only lose the search one of them. */
function mix(hash: number, value: number): number {
  return (imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) + 1) | 0;
}

/** Stands for where the hero is after a move and what it has, whatever the monsters do. */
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
  for (let attempt: Node | undefined = last; attempt; attempt = attempt.before)
    moves.push(attempt.action);
  return moves.reverse();
}
