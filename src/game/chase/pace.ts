// When a monster's speed makes it fall out of step with the hero.
import type { Level } from '../engine/level';
import { paceOf } from '../engine/monsters';
import type { Monster } from '../engine/state';

export interface UnevenTurn {
  /** 1 is the next turn. */
  turnsAway: number;
  /** An extra step, or else a turn with no step. */
  isExtraStep: boolean;
}

/** For a monster that walks on over plain floor. Undefined if it takes the same steps every turn. */
export function nextUnevenTurn(level: Level, { kind, energy }: Monster): UnevenTurn | undefined {
  const gain = paceOf(level, kind) - 100;
  if (gain % 100 === 0) return undefined;
  // Its spare energy changes by `gain` a turn, until it reaches 100 or falls below 0.
  if (energy + gain < 0) return { turnsAway: 1, isExtraStep: false };
  return gain > 0
    ? { turnsAway: Math.ceil((100 - energy) / gain), isExtraStep: true }
    : { turnsAway: Math.floor(energy / -gain) + 1, isExtraStep: false };
}
