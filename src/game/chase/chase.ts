// A level being played, and the run that it is a part of.
import { randomSeed } from '../../maze/random';
import type { Daily } from '../daily';
import { newGame, type Game } from '../game';
import type { SourcedMaze } from '../sourced-maze';
import { markVisible } from '../sight';
import { actionOf, toLetters } from '../engine/actions';
import { countBits } from '../engine/bits';
import { Board } from '../engine/board';
import { findEvent, type TurnEvent } from '../engine/events';
import type { GameState, LivesAndScore } from '../engine/state';
import { afterCatch, isOver, NEW_RUN, playTurn, startState, type Turn } from '../engine/turn';
import type { ChaseLevel, LevelRequest } from './maker/make-level';
import { scored } from './score';
import { isRedo, pushSnapshot, redo, REDO, undo, UNDO, type UndoHistory } from './undo';

/** The move that gives up the lives left. It takes no turn. */
export const GIVE_UP = 'r';
/** The level of the daily chase, from Sunday to Saturday. All releases must agree on it. */
const DAILY_LEVELS = [18, 4, 6, 10, 14, 17, 11];

/** The totals of the levels before this one. The lives and the score are in the state. */
export interface Run {
  id: string;
  firstLevel: number;
  turns: number;
  gems: number;
  helped: boolean;
  usedUndo: boolean;
}

export interface Chase extends Game, UndoHistory {
  kind: 'chase';
  level: ChaseLevel;
  /** The whole maze that the player set the chase in, if any. The level may be a part of it. */
  sourcedMaze?: SourcedMaze;
  /** The date, for a daily chase. */
  daily?: string;
  run: Run;
  /** The state that the log begins from. */
  initialState: GameState;
}

export type ChaseOptions = Pick<Chase, 'fog' | 'realtime' | 'sourcedMaze' | 'daily'>;

export function startChase(
  level: ChaseLevel,
  { fog, realtime, sourcedMaze, daily }: ChaseOptions,
  livesAndScore: LivesAndScore = NEW_RUN,
  run: Run = {
    id: randomSeed() + randomSeed(),
    firstLevel: level.number,
    turns: 0,
    gems: 0,
    helped: false,
    usedUndo: false,
  },
): Chase {
  const board = new Board(level);
  const state = startState(board, livesAndScore);
  return {
    kind: 'chase',
    ...newGame(level.maze, state.hero, fog),
    level,
    board,
    sourcedMaze,
    daily,
    run,
    realtime,
    initialState: state,
    state,
    last: { state, events: [] },
    past: [],
    future: [],
    usedUndo: false,
  };
}

/** The run, with this level counted in. */
export function runSoFar({ run, board, state, helped, usedUndo }: Chase): Run {
  return {
    ...run,
    turns: run.turns + state.turn,
    gems: run.gems + countBits(board.itemBitsOf.gem & ~state.itemsOnFloor),
    helped: run.helped || helped,
    usedUndo: run.usedUndo || usedUndo,
  };
}

/** Goes on from a won level, with its lives and score. */
export function nextChase(won: Chase, level: ChaseLevel): Chase {
  return startChase(level, won, won.state, runSoFar(won));
}

/** Plays one move of the log, and lists what happened. A move that is refused lists nothing. */
export function takeTurn(chase: Chase, letter: string): TurnEvent[] {
  const { board, level, state: before } = chase;
  if (letter === UNDO) return undo(chase);
  if (isOver(board, before)) return [];
  if (letter === REDO) return redo(chase);
  if (letter === GIVE_UP) {
    chase.state = { ...before, lives: 0 };
    return [{ type: 'gaveUp', tile: before.hero }];
  }
  const action = actionOf(letter);
  const turn = action && playTurn(board, before, action);
  if (!turn) return [];
  const played = scored(turn, level.solution.length);
  if (isRedo(chase, played)) return redo(chase);
  pushSnapshot(chase);
  const { state, events } = (chase.last = played);
  chase.state = findEvent(events, 'caught') && state.lives > 0 ? afterCatch(board, state) : state;
  markVisible(chase.seen, board.paths.gridOf(state), state.hero);
  return [{ type: 'moved', tile: state.hero }, ...events];
}

/** The level's start, and then every turn that was not taken back. */
export function turnsPlayed({ past, last }: Chase): Turn[] {
  return [...past.map((snapshot) => snapshot.last), last];
}

/** The level's start, and then every turn of its solution. */
export function turnsOfSolution({ level }: Chase): Turn[] {
  const chase = startChase(level, { fog: false, realtime: false });
  for (const letter of toLetters(level.solution)) takeTurn(chase, letter);
  return turnsPlayed(chase);
}

/** A copy that can be played without changing the original. */
export function copyChase(chase: Chase): Chase {
  return { ...chase, log: [...chase.log], past: [...chase.past], future: [...chase.future] };
}

export function dailyRequest(date: string): LevelRequest {
  return { seed: `daily-${date}`, number: DAILY_LEVELS[new Date(date).getUTCDay()] };
}

/** The daily whose level this is, even if it was reached by its seed and number. */
export function dailyOfLevel({ seed, number, source }: ChaseLevel): Daily | undefined {
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  return date && !source && dailyRequest(date).number === number
    ? { kind: 'chase', date }
    : undefined;
}
