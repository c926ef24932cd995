import type { Work } from '../../maze/work';
import { Heap } from '../../solve/heap';
import { Errands } from './errands';
import { destination, inStunReach, MOVES, play, startState, type Move } from './rules';
import { copyState, type ChaseState, type Layout } from './state';

/** Above 1, the search leans toward the exit: a little longer in turns, far quicker to find. */
const GREED = 3;
/** The stun is worth keeping: spending it counts as this many turns. */
const STUN_PRICE = 12;

/** A move that has not been tried yet. */
interface Attempt {
  from: Attempt | undefined;
  state: ChaseState;
  move: Move;
}

/**
 * Searches the real game for moves that win without losing a life. It gives up after a count of
 * turns, never after a time, so the answer is the same on every machine. `patience` is how often
 * it may come back to a place.
 */
export function* findWin(
  layout: Layout,
  start: ChaseState,
  errands: Errands,
  patience: number,
): Work<Move[] | undefined> {
  const shortest = errands.left(start.hero, start.keysLeft);
  if (shortest === Infinity) return undefined;
  const budget = patience * (500 + 8 * shortest);
  const attempts: Attempt[] = [];
  const queue = new Heap(true);
  // Monsters make every state new, so a place is just the hero's tile, keys and stun.
  const visits = new Uint8Array(2 * (layout.maze.tiles.length << layout.keys.length));
  let waiting = 0;

  const offerMoves = (state: ChaseState, from: Attempt | undefined): void => {
    for (const move of MOVES) {
      const tile = destination(layout, state, move);
      if (tile < 0 || !isWorthTrying(layout, state, move)) continue;
      const spent = move === 'x' || state.recharge > 0 ? STUN_PRICE : 0;
      queue.push(
        attempts.push({ from, state, move }) - 1,
        state.turn + spent + GREED * errands.left(tile, state.keysLeft),
      );
      waiting++;
    }
  };

  offerMoves(start, undefined);
  for (let played = 1; waiting-- > 0 && played <= budget; played++) {
    const attempt = attempts[queue.pop()];
    const state = copyState(attempt.state);
    const { event } = play(layout, state, attempt.move);
    if (event === 'won') return movesTo(attempt);
    const place =
      2 * ((state.hero << layout.keys.length) | state.keysLeft) + Number(state.recharge > 0);
    if (event !== 'caught' && (state.mired > 0 || visits[place] < patience)) {
      if (state.mired === 0) visits[place]++;
      offerMoves(state, attempt);
    }
    if (played % 64 === 0) yield played / budget;
  }
  return undefined;
}

/** Tries ever harder to win from the middle of a game. */
export function* playOn(layout: Layout, state: ChaseState): Work<Move[] | undefined> {
  const errands = new Errands(layout);
  for (const patience of [1, 4, 16]) {
    const moves = yield* findWin(layout, state, errands, patience);
    if (moves) return moves;
  }
  return undefined;
}

function isWorthTrying(layout: Layout, state: ChaseState, move: Move): boolean {
  if (move === 'x') return state.monsters.some((monster) => inStunReach(layout, state, monster));
  return move === '.' || state.mired === 0;
}

function movesTo(last: Attempt): Move[] {
  const moves: Move[] = [];
  for (let attempt: Attempt | undefined = last; attempt; attempt = attempt.from)
    moves.push(attempt.move);
  return moves.reverse();
}

/** Whether the shortest route wins though it takes no notice of the monsters. */
export function winsHeadlong(layout: Layout, errands: Errands): boolean {
  const state = startState(layout);
  const left = (move: Move): number =>
    errands.left(destination(layout, state, move), state.keysLeft);
  for (let turn = 0; turn < 5 * layout.maze.tiles.length; turn++) {
    const steps = MOVES.slice(0, 4).filter((move) => destination(layout, state, move) >= 0);
    const { event } = play(layout, state, steps.sort((a, b) => left(a) - left(b))[0] ?? '.');
    if (event === 'won' || event === 'caught') return event === 'won';
  }
  return false;
}
