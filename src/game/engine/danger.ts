// What threatens the hero, found by playing the real rules one turn ahead.
import { onlyWayOn } from '../../maze/steps';
import { STEPS, type Action } from './actions';
import type { Board } from './board';
import type { TurnEvent } from './events';
import { doorToShut } from './fixtures';
import { canStun } from './items';
import { NOWHERE } from './level';
import { isActive, type GameState, type Monster } from './state';
import { destination, playTurn } from './turn';

/** A monster this many steps away, or nearer, is close. */
const CLOSE = 4;

/** The tiles beside the hero onto which a step ends in a catch. */
export function fatalSteps(board: Board, state: GameState): Set<number> {
  const tiles = STEPS.filter((step) => isFatal(board, state, step)).map((step) =>
    destination(board, state, step),
  );
  return new Set(tiles.filter((tile) => tile !== state.hero));
}

export function isFatal(board: Board, state: GameState, action: Action): boolean {
  return (playTurn(board, state, action)?.state.catches ?? 0) > state.catches;
}

/** Whether a monster is on its feet and has only a few steps to walk to the hero. */
export function isClose(
  board: Board,
  state: GameState,
  monster: Monster,
  steps: number = CLOSE,
): boolean {
  return isActive(monster) && board.isWithin(monster.tile, state.hero, steps, state);
}

/** Whether the stun is ready, and would hit a monster in sight that is close on foot. */
export function stunMatters(
  board: Board,
  state: GameState,
  sees: (tile: number) => boolean = () => true,
): boolean {
  return (
    destination(board, state, 'stun') !== NOWHERE &&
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
export function nextRunStep(
  board: Board,
  state: GameState,
  last: readonly TurnEvent[],
): Action | undefined {
  const direction = onlyWayOn(board.paths.gridOf(state), state.hero, state.facing);
  if (direction === undefined || state.mudTurns > 0) return undefined;
  const action = STEPS[direction];
  const next = board.step(state.hero, direction, state.hole);
  const isQuiet =
    last.every(({ type }) => type === 'stepped' || type === 'struck') &&
    board.twinOf(next) === NOWHERE &&
    board.costOf(next) === 1 &&
    (doorToShut(board, state) === NOWHERE || doorToShut(board, state) === next) &&
    !state.monsters.some((monster) => isClose(board, state, monster));
  return isQuiet && !isFatal(board, state, action) ? action : undefined;
}
