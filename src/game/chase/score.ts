// Points, extra lives and stars.
import type { TurnEvent } from '../engine/events';
import { ITEMS } from '../engine/items';
import type { GameState } from '../engine/state';
import type { Turn } from '../engine/turn';
import type { ChaseLevel } from './maker/make-level';

export const WIN_POINTS = 300;
/** For a win on par. It grows with each turn under par, and shrinks with each turn over. */
const PAR_POINTS = 400;
const TURN_POINTS = 10;
/** A life is earned each time the score passes a multiple of this. */
export const LIFE_POINTS = 2000;
export const MAX_LIVES = 9;
export const MAX_STARS = 3;

/** What a win's speed is worth. A catch sends the hero home, so after one it is worth nothing. */
export function speedPoints({ turn, catches }: GameState, par: number): number {
  return catches > 0 ? 0 : Math.max(0, PAR_POINTS + TURN_POINTS * (par - turn));
}

/** For a won level: one star, two with no life lost and no undo, and three if it also met par. */
export function starsOf({
  state,
  level,
  usedUndo,
}: {
  state: GameState;
  level: ChaseLevel;
  usedUndo: boolean;
}): number {
  if (state.catches > 0 || usedUndo) return 1;
  return state.turn > level.solution.length ? 2 : MAX_STARS;
}

/** The same turn, with its points and any life that they earn. */
export function scored({ state, events }: Turn, par: number): Turn {
  const pointsFor = (event: TurnEvent): number => {
    if (event.type === 'took') return ITEMS[event.item].points;
    return event.type === 'won' ? WIN_POINTS + speedPoints(state, par) : 0;
  };
  const points = events.reduce((sum, event) => sum + pointsFor(event), 0);
  if (points === 0) return { state, events };
  const { hero: tile } = state;
  const score = state.score + points;
  const earned = Math.floor(score / LIFE_POINTS) - Math.floor(state.score / LIFE_POINTS);
  const lives = Math.min(MAX_LIVES, state.lives + earned);
  const life: TurnEvent[] = lives > state.lives ? [{ type: 'earnedLife', tile }] : [];
  return {
    state: { ...state, score, lives },
    events: [...events, { type: 'scored', tile, points }, ...life],
  };
}
