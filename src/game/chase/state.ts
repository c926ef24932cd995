import type { Maze } from '../../maze/maze';
import type { Direction } from '../../maze/steps';

export const MONSTER_KINDS = ['hunter', 'ambusher', 'guard'] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

/** The fixed part of a level. The maze's goal is the exit. */
export interface Layout {
  maze: Maze;
  keys: number[];
  /** Where each monster begins. A guard returns to its post. */
  posts: { kind: MonsterKind; tile: number }[];
  /** The steps a monster takes while the hero takes a hundred. */
  pace: number;
}

export interface Monster {
  kind: MonsterKind;
  tile: number;
  post: number;
  /** Rises by the pace each turn. A monster steps at 100, and pays 100 times the step's cost. */
  energy: number;
  /** Turns left of a stun. */
  stunned: number;
  asleep: boolean;
}

/** Everything that a move changes. */
export interface ChaseState {
  hero: number;
  /** The direction of the hero's last step. */
  facing: Direction;
  /** Turns until the hero is out of the mud. */
  mired: number;
  /** Turns until the stun is ready. */
  recharge: number;
  /** One bit for each key not yet taken. */
  keysLeft: number;
  lives: number;
  turn: number;
  monsters: Monster[];
}

export function copyState(state: ChaseState): ChaseState {
  return { ...state, monsters: state.monsters.map((monster) => ({ ...monster })) };
}

/** The tiles of the keys not yet taken. */
export function keysIn({ keys }: Layout, { keysLeft }: ChaseState): number[] {
  return keys.filter((_, index) => keysLeft & (1 << index));
}
