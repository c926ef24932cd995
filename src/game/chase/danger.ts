// What threatens the hero, found by playing the real rules one turn ahead.
import { MOVE_LETTERS, onlyWayOn } from '../../maze/steps';
import type { Board } from './board';
import type { ChaseEvent } from './events';
import { isActive } from './monsters';
import { canStun, destination, doorToShut, playTurn } from './rules';
import { MOVES, NOWHERE, type ChaseState, type Monster, type Move } from './state';

/** A monster this many steps away, or nearer, is close. */
const CLOSE = 4;

/** The tiles that monsters can take next turn, whatever the hero does, and any other fatal step. */
export function threatsIn(board: Board, state: ChaseState): Set<number> {
  const threats = new Set<number>();
  for (const move of MOVES) {
    for (const { type, tile } of playTurn(board, state, move)?.events ?? []) {
      if (type === 'stepped' || type === 'caught') threats.add(tile);
      // A portal is as deadly as its far end.
      if (type === 'caught') threats.add(destination(board, state, move));
    }
  }
  return threats;
}

export function isFatal(board: Board, state: ChaseState, move: Move): boolean {
  return (playTurn(board, state, move)?.state.catches ?? 0) > state.catches;
}

/** Whether a monster is on its feet and has only a few steps to walk to the hero. */
export function isClose(
  board: Board,
  state: ChaseState,
  monster: Monster,
  steps: number = CLOSE,
): boolean {
  return isActive(monster) && board.isWithin(monster.tile, state.hero, steps, state);
}

/** Whether the stun is ready, and would hit a monster in sight that is close on foot. */
export function stunMatters(
  board: Board,
  state: ChaseState,
  sees: (tile: number) => boolean = () => true,
): boolean {
  return (
    state.recharge === 0 &&
    state.monsters.some(
      (monster) =>
        sees(monster.tile) && canStun(board, state, monster) && isClose(board, state, monster),
    )
  );
}

/**
 * The next step of a run. It stops at a junction, at anything that happened to the hero, beside a
 * door or a portal, and where a monster is close or would catch the hero.
 */
export function runOn(
  board: Board,
  state: ChaseState,
  last: readonly ChaseEvent[],
): Move | undefined {
  const direction = onlyWayOn(board.gridOf(state), state.hero, state.facing);
  if (direction === undefined || state.mired > 0) return undefined;
  const move = MOVE_LETTERS[direction] as Move;
  const next = board.step(state.hero, direction, state.hole);
  const isQuiet =
    last.every(({ type }) => type === 'stepped' || type === 'struck') &&
    board.twinOf(next) === NOWHERE &&
    board.costOf(next) === 1 &&
    (doorToShut(board, state) === NOWHERE || doorToShut(board, state) === next) &&
    !state.monsters.some((monster) => isClose(board, state, monster));
  return isQuiet && !isFatal(board, state, move) ? move : undefined;
}
