import { newSession, type Session } from '../session';
import { remember } from '../sight';
import type { Level } from './level';
import { play, startState, type Move, type Outcome } from './rules';
import type { ChaseState } from './state';

/** A level being played. */
export interface Chase extends Session {
  kind: 'chase';
  level: Level;
  state: ChaseState;
  realtime: boolean;
}

export function startChase(
  level: Level,
  { fog, realtime }: Pick<Chase, 'fog' | 'realtime'>,
): Chase {
  const state = startState(level);
  return { kind: 'chase', ...newSession(level.maze, state.hero, fog), level, state, realtime };
}

export function takeTurn(chase: Chase, move: Move): Outcome {
  const outcome = play(chase.level, chase.state, move);
  remember(chase.seen, chase.level.maze, chase.state.hero);
  return outcome;
}
