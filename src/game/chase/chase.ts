import { newGame, type Game } from '../game';
import type { Puzzle } from '../puzzle';
import { remember } from '../sight';
import type { Level } from './level';
import { MOVES, play, startState, type Outcome } from './rules';
import type { ChaseState } from './state';

/** A level being played. */
export interface Chase extends Game {
  kind: 'chase';
  level: Level;
  /** The whole maze that the player set the chase in, if any. The level may be a part of it. */
  puzzle?: Puzzle;
  /** The state that the log begins from. */
  opening: ChaseState;
  state: ChaseState;
  realtime: boolean;
}

export function startChase(
  level: Level,
  { fog, realtime }: Pick<Chase, 'fog' | 'realtime'>,
  puzzle?: Puzzle,
): Chase {
  const [opening, state] = [startState(level), startState(level)];
  return {
    kind: 'chase',
    ...newGame(level.maze, state.hero, fog),
    level,
    puzzle,
    opening,
    state,
    realtime,
  };
}

/** The rule of the chase. */
export function takeTurn(chase: Chase, letter: string): Outcome[] {
  const move = MOVES.find((known) => known === letter);
  const outcome = move && play(chase.level, chase.state, move);
  if (!outcome || outcome.event === 'refused') return [];
  remember(chase.seen, chase.level.maze, chase.state.hero);
  return [outcome];
}
