// The ways to win that a level should not allow.
import { tilesApart } from '../../maze/maze';
import type { Restriction } from './autopilot';
import type { Board } from './board';
import { isWon, keysLeft, playTurn, startState } from './rules';
import { MOVES, NOWHERE, type ChaseState, type Move } from './state';
import { downhill, type Tour } from './tour';
import type { Idea } from './worlds';

/** Within this many tiles of a minotaur, a wait or a detour counts as luring it. */
const LURING = 12;

/** Whether it wins to take the shortest way, and stun when about to be caught. */
export function winsByTheTrick(board: Board, tour: Tour): boolean {
  return (['from', 'nearest'] as const).some((measure) => {
    let state: ChaseState | undefined = startState(board);
    while (state?.catches === 0 && !isWon(board, state)) {
      const keys = keysLeft(board, state);
      const step: Move = MOVES[downhill(board, state.hero, (tile) => tour[measure](tile, keys))];
      const next: ChaseState | undefined = playTurn(board, state, step)?.state;
      state = next?.catches === 0 ? next : playTurn(board, state, 'x')?.state;
    }
    return state?.catches === 0;
  });
}

/** The moves that are left to a player who ignores a world's idea. */
export function without(idea: Idea, board: Board, tour: Tour): Restriction {
  const { maze } = board.layout;
  return (state, move, tile) => {
    switch (idea) {
      case 'stun':
        return move !== 'x';
      case 'doors':
        return move !== 'c';
      case 'pick':
        return move !== 'e';
      case 'portals':
        return move !== 'b' && (tile === state.hero || board.twinOf(tile) === NOWHERE);
      case 'lure': {
        const keys = keysLeft(board, state);
        const isWatched = state.monsters.some(
          (monster) =>
            monster.kind === 'minotaur' && tilesApart(maze, monster.tile, state.hero) <= LURING,
        );
        const gains = tour.from(board.landing(tile), keys) < tour.from(state.hero, keys);
        return !isWatched || gains || move === 'x' || state.mired > 0;
      }
    }
  };
}
