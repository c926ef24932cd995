// The plain data of a chase: what a level fixes, and what a turn changes.
import type { Maze } from '../../maze/maze';
import type { Direction } from '../../maze/steps';

export const MONSTER_KINDS = ['hunter', 'ambusher', 'guard', 'minotaur', 'hound'] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

export const ITEM_KINDS = ['key', 'gem', 'decoy', 'pick'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** Four steps, then wait, stun, close a door, drop a decoy as bait, and raise the pick. */
export const MOVES = ['a', 'd', 'w', 's', '.', 'x', 'c', 'b', 'e'] as const;
export type Move = (typeof MOVES)[number];

/** In place of a tile, where there is none. */
export const NOWHERE = -1;

export interface Placed<Kind> {
  kind: Kind;
  tile: number;
}

/** The fixed part of a level. The maze's goal is the exit. */
export interface Layout {
  maze: Maze;
  /** The keys come first. */
  items: Placed<ItemKind>[];
  /** Where each monster begins. A guard returns to its post. */
  posts: Placed<MonsterKind>[];
  doors: number[];
  portals: [number, number][];
  /** The steps that a monster takes while the hero takes a hundred, unless its kind has its own. */
  pace: number;
  /** The turns that the stun needs to recharge. */
  recharge: number;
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
  /** The door that it is breaking, and the blows that it has dealt. */
  door: number;
  blows: number;
  /** For a hound, the tiles from itself to the hero. States share it, so it is never changed. */
  trail: readonly number[];
}

/** Everything that a move changes. Sets of items and doors have a bit for each, by its index. */
export interface ChaseState {
  hero: number;
  /** The direction of the hero's last step. */
  facing: Direction;
  /** Turns until the hero is out of the mud. */
  mired: number;
  /** Turns until the stun is ready. */
  recharge: number;
  /** The items that still lie in the level. */
  lying: number;
  /** The key that was taken last in this life, which a catch puts back. */
  lastKey: number;
  /** The tools that the hero has taken and not used. */
  held: number;
  shut: number;
  broken: number;
  /** The pick is raised: the next step may go into a wall. */
  swinging: boolean;
  /** The wall that was dug through. */
  hole: number;
  decoy: number;
  decoyTurns: number;
  monsters: Monster[];
  turn: number;
  /** The lives lost in this level. */
  catches: number;
  lives: number;
  score: number;
}

/** What a run carries from level to level. */
export type Stakes = Pick<ChaseState, 'lives' | 'score'>;

/** The autopilot copies thousands of states for a level, and a spread is several times slower. */
export function copyState(state: ChaseState): ChaseState {
  const monsters = state.monsters.slice();
  for (let i = 0; i < monsters.length; i++) monsters[i] = copyMonster(monsters[i]);
  return {
    hero: state.hero,
    facing: state.facing,
    mired: state.mired,
    recharge: state.recharge,
    lying: state.lying,
    lastKey: state.lastKey,
    held: state.held,
    shut: state.shut,
    broken: state.broken,
    swinging: state.swinging,
    hole: state.hole,
    decoy: state.decoy,
    decoyTurns: state.decoyTurns,
    monsters,
    turn: state.turn,
    catches: state.catches,
    lives: state.lives,
    score: state.score,
  };
}

function copyMonster({
  kind,
  tile,
  post,
  energy,
  stunned,
  asleep,
  door,
  blows,
  trail,
}: Monster): Monster {
  return { kind, tile, post, energy, stunned, asleep, door, blows, trail };
}

/** The members of a list whose bits are set. */
export function membersOf<T>(list: readonly T[], bits: number): T[] {
  return list.filter((_, index) => bits & (1 << index));
}

export function countOf(bits: number): number {
  return bits === 0 ? 0 : 1 + countOf(bits & (bits - 1));
}
