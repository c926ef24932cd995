// Everything that a turn can change.
import type { Direction } from '../../maze/steps';
import { NOWHERE, type MonsterKind } from './level';

export interface Monster {
  kind: MonsterKind;
  /** NOWHERE once it has fallen or been crushed. It stays in the list, so that indexes hold. */
  tile: number;
  /** Where it began. A guard goes back there. */
  post: number;
  /** Rises by its pace each turn. It steps at 100, and pays 100 times the step's cost. */
  energy: number;
  /** Turns left of a stun. */
  stunned: number;
  asleep: boolean;
  /** The door that it is breaking, and the blows that it has dealt. */
  door: number;
  blows: number;
  /** For a hound, the tiles from itself to the hero. */
  trail: readonly number[];
}

/** Sets of items and fixtures are bits. States share their read-only lists, so replace a list to change it. */
export interface GameState {
  hero: number;
  /** The direction of the hero's last step. */
  facing: Direction;
  /** Turns until the hero is out of the mud. */
  mudTurns: number;
  /** Turns until the hero's own stun is ready. */
  recharge: number;
  itemsOnFloor: number;
  /** The tools that the hero has taken and not used. */
  itemsHeld: number;
  /** The key that was taken last in this life, which a catch puts back. */
  lastKey: number;
  shutDoors: number;
  brokenDoors: number;
  filledPits: number;
  /** Their tiles, in rising order. */
  crates: readonly number[];
  /** The tiles that fixtures block just now. `updateWalls` derives it from the rest. */
  walls: readonly number[];
  /** The next step may go into a wall. */
  pickRaised: boolean;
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
export type LivesAndScore = Pick<GameState, 'lives' | 'score'>;

export function newMonster(kind: MonsterKind, tile: number): Monster {
  return {
    kind,
    tile,
    post: tile,
    energy: 0,
    stunned: 0,
    asleep: false,
    door: NOWHERE,
    blows: 0,
    trail: [],
  };
}

/** Searches copy states by the thousand, and a spread is several times slower. */
export function copyState(state: GameState): GameState {
  const monsters = state.monsters.slice();
  for (let i = 0; i < monsters.length; i++) monsters[i] = copyMonster(monsters[i]);
  return {
    hero: state.hero,
    facing: state.facing,
    mudTurns: state.mudTurns,
    recharge: state.recharge,
    itemsOnFloor: state.itemsOnFloor,
    itemsHeld: state.itemsHeld,
    lastKey: state.lastKey,
    shutDoors: state.shutDoors,
    brokenDoors: state.brokenDoors,
    filledPits: state.filledPits,
    crates: state.crates,
    walls: state.walls,
    pickRaised: state.pickRaised,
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

export function isAlive({ tile }: Monster): boolean {
  return tile !== NOWHERE;
}

export function isActive(monster: Monster): boolean {
  return isAlive(monster) && !monster.asleep && monster.stunned === 0;
}

export function monsterAt({ monsters }: GameState, tile: number): Monster | undefined {
  return monsters.find((monster) => monster.tile === tile);
}

/** The index of the monster that has caught the hero, or -1. */
export function catcherOf({ monsters, hero }: GameState): number {
  return monsters.findIndex((monster) => monster.tile === hero && monster.stunned === 0);
}
