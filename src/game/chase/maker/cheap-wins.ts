// The ways to win that a level should not allow.
import { tilesApart } from '../../../maze/maze';
import type { ActionFilter } from '../autopilot';
import { STEPS, type Action } from '../../engine/actions';
import type { Board } from '../../engine/board';
import { keysLeft } from '../../engine/items';
import { NOWHERE } from '../../engine/level';
import type { GameState } from '../../engine/state';
import { isWon, playTurn, startState } from '../../engine/turn';
import { bestStep, type Tour } from '../tour';
import type { Idea } from '../worlds';

/** Within this many tiles of a minotaur, a wait or a detour counts as luring it. */
const LURE_RANGE = 12;

/** Whether it wins to take the shortest way, and stun when about to be caught. */
export function winsByStunAlone(board: Board, tour: Tour): boolean {
  return (['from', 'nearest'] as const).some((measure) => {
    let state: GameState | undefined = startState(board);
    while (state?.catches === 0 && !isWon(board, state)) {
      const keys = keysLeft(board, state);
      const step: Action = STEPS[bestStep(board, state.hero, (tile) => tour[measure](tile, keys))];
      const next: GameState | undefined = playTurn(board, state, step)?.state;
      state = next?.catches === 0 ? next : playTurn(board, state, 'stun')?.state;
    }
    return state?.catches === 0;
  });
}

/** The moves that are left to a player who ignores a world's idea. */
export function ignoringIdea(idea: Idea, board: Board, tour: Tour): ActionFilter {
  const { maze } = board.level;
  return (state, action, tile) => {
    switch (idea) {
      case 'stun':
        return action !== 'stun';
      case 'doors':
        return action !== 'shut';
      case 'pick':
        return action !== 'dig';
      case 'portals':
        return action !== 'decoy' && (tile === state.hero || board.twinOf(tile) === NOWHERE);
      case 'lure': {
        const keys = keysLeft(board, state);
        const isInRange = state.monsters.some(
          (monster) =>
            monster.kind === 'minotaur' && tilesApart(maze, monster.tile, state.hero) <= LURE_RANGE,
        );
        const getsCloser = tour.from(board.landing(tile), keys) < tour.from(state.hero, keys);
        return !isInRange || getsCloser || action === 'stun' || state.mudTurns > 0;
      }
    }
  };
}
