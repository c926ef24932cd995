import { MONSTERS } from './monsters';
import type { GameState, Monster } from './state';

/** Every field must be listed, so the compiler reports one that is added and forgotten. */
type KeyParts<T> = Record<keyof T, number | string>;

/** Stands for a field that cannot change how the level goes on. */
const IGNORED = '';

/** Two states of a level have the same key only if the same actions win from both. */
export function keyOf(state: GameState): string {
  const isFacingUsed = state.monsters.some(({ kind }) => MONSTERS[kind].usesFacing);
  const parts: KeyParts<GameState> = {
    hero: state.hero,
    facing: isFacingUsed ? state.facing : IGNORED,
    mudTurns: state.mudTurns,
    recharge: state.recharge,
    itemsOnFloor: state.itemsOnFloor,
    itemsHeld: state.itemsHeld,
    shutDoors: state.shutDoors,
    brokenDoors: state.brokenDoors,
    filledPits: state.filledPits,
    crates: state.crates.join(' '),
    pickRaised: Number(state.pickRaised),
    hole: state.hole,
    decoy: state.decoy,
    decoyTurns: state.decoyTurns,
    monsters: state.monsters.map(monsterKey).join(';'),
    walls: IGNORED,
    lastKey: IGNORED,
    turn: IGNORED,
    catches: IGNORED,
    lives: IGNORED,
    score: IGNORED,
  };
  return Object.values(parts).join();
}

function monsterKey(monster: Monster): string {
  const parts: KeyParts<Monster> = {
    tile: monster.tile,
    energy: monster.energy,
    stunned: monster.stunned,
    asleep: Number(monster.asleep),
    door: monster.door,
    blows: monster.blows,
    trail: monster.trail.join(' '),
    kind: IGNORED,
    post: IGNORED,
  };
  return Object.values(parts).join();
}
