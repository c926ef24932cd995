// Searches the real game for moves that win without losing a life.
import type { Work } from '../../maze/work';
import { Heap } from '../../solve/heap';
import type { Board } from './board';
import { canStun, destination, isWon, playTurn } from './rules';
import { MOVES, NOWHERE, type ChaseState, type Move } from './state';
import { Estimate } from './tour';

const { imul } = Math;

/** Says whether a move onto a tile may be tried. */
export type Restriction = (state: ChaseState, move: Move, tile: number) => boolean;

export interface Effort {
  /** How many states it may play. It never counts time, so every machine gets the same answer. */
  states: number;
  /** How many states it may keep that differ only in where the monsters are. */
  alike: number;
  /** Above 1, it leans toward the exit: a win is longer, and far quicker to find. */
  greed?: number;
  /** The most turns that a win may take, counted from the level's start. */
  turns?: number;
  allows?: Restriction;
}

export interface Flight {
  /** Missing if no win was found. */
  moves?: Move[];
  /** The states that were played. */
  states: number;
}

/** A move that waits to be tried. */
interface Attempt {
  before: Attempt | undefined;
  state: ChaseState;
  move: Move;
  place: number;
}

/** A* over whole states of the game. It is exact but for `alike`, which keeps it small. */
export function* findWin(
  board: Board,
  estimate: Estimate,
  start: ChaseState,
  { states, alike, greed = 1, turns = Number.MAX_VALUE, allows }: Effort,
): Work<Flight> {
  const attempts: Attempt[] = [];
  const queue = new Heap(true);
  const seen = new Set<number>();
  const crowds = new Map<number, number>();

  // Moves are ranked before they are played, since most of them will never be needed.
  const offerMoves = (state: ChaseState, before?: Attempt): void => {
    for (const move of MOVES) {
      const step = destination(board, state, move);
      if (step === NOWHERE || !isWorthTrying(board, state, move)) continue;
      if (allows && !allows(state, move, step)) continue;
      const stays = step === state.hero;
      const tile = stays ? step : board.landing(step);
      const mired = stays ? Math.max(0, state.mired - 1) : board.costOf(tile) - 1;
      const left = estimate.at(state, tile) + mired;
      if (state.turn + 1 + left > turns) continue;
      // A greedy search would come back to a trap at every later turn, so it ignores the turn.
      const place = mix(placeOf(state, move, tile), greed > 1 ? mired : state.turn) >> 2;
      queue.push(attempts.push({ before, state, move, place }) - 1, state.turn + greed * left, 0);
    }
  };

  offerMoves(start);
  let played = 0;
  for (let taken = 0; taken < attempts.length && played < states; taken++) {
    const attempt = attempts[queue.pop()];
    const crowd = crowds.get(attempt.place) ?? 0;
    if (crowd === alike) continue;
    if (++played % 256 === 0) yield played / states;
    const state = playTurn(board, attempt.state, attempt.move)?.state;
    if (!state || state.catches > start.catches) continue;
    if (isWon(board, state)) return { moves: movesTo(attempt), states: played };
    if (seen.size === seen.add(hashOf(state)).size) continue;
    crowds.set(attempt.place, crowd + 1);
    offerMoves(state, attempt);
  }
  return { states: played };
}

/** Tries in several ways to win from the middle of a game. */
export function* playOn(board: Board, state: ChaseState): Work<Move[] | undefined> {
  const estimate = new Estimate(board);
  const efforts = [
    { states: 5000, alike: 3 },
    { states: 20_000, alike: 2, greed: 3 },
    { states: 100_000, alike: 30, greed: 2 },
  ];
  for (const effort of efforts) {
    const { moves } = yield* findWin(board, estimate, state, effort);
    if (moves) return moves;
  }
  return undefined;
}

function isWorthTrying(board: Board, state: ChaseState, move: Move): boolean {
  if (move === 'x') return state.monsters.some((monster) => canStun(board, state, monster));
  return state.mired === 0 || !'adws'.includes(move);
}

/** Adds a number to a hash. Two states that collide only lose the search one of them. */
function mix(hash: number, value: number): number {
  return (imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) + 1) | 0;
}

/** Stands for where the hero is after a move and what it has, whatever the monsters do. */
function placeOf(state: ChaseState, move: Move, tile: number): number {
  const tool = move === 'c' ? 2 : move === 'b' ? 4 : move === 'e' ? 6 : 0;
  const hash = mix(mix(mix(mix(mix(0, tile), state.lying), state.held), state.shut), state.hole);
  return mix(hash, tool + Number(move === 'x' || state.recharge > 0));
}

function hashOf(state: ChaseState): number {
  let hash = placeOf(state, state.swinging ? 'e' : '.', state.hero);
  hash = mix(mix(mix(hash, state.recharge), state.mired), state.broken);
  hash = mix(mix(hash, state.decoy), state.decoyTurns);
  for (const { kind, tile, energy, stunned, blows, asleep, trail } of state.monsters) {
    hash = mix(mix(mix(mix(hash, tile), energy), asleep ? -1 : stunned), blows);
    hash = mix(hash, kind === 'ambusher' ? state.facing : trail.length);
  }
  return hash >> 2;
}

function movesTo(last: Attempt): Move[] {
  const moves: Move[] = [];
  for (let attempt: Attempt | undefined = last; attempt; attempt = attempt.before)
    moves.push(attempt.move);
  return moves.reverse();
}
