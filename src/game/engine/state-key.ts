import { MONSTERS } from './monsters';
import type { GameState, Monster } from './state';

/** The fields that are marked true. Each must be marked, so the compiler reports one that is forgotten. */
function fieldsOf<T>(marks: Record<keyof T, boolean>): (keyof T)[] {
  return (Object.keys(marks) as (keyof T)[]).filter((field) => marks[field]);
}

const STATE_FIELDS = fieldsOf<GameState>({
  hero: true,
  mudTurns: true,
  recharge: true,
  itemsOnFloor: true,
  itemsHeld: true,
  shutDoors: true,
  brokenDoors: true,
  filledPits: true,
  crates: true,
  pickRaised: true,
  hole: true,
  decoy: true,
  decoyTurns: true,
  monsters: true,
  // Counted with each monster that it matters to.
  facing: false,
  // It follows from the others.
  walls: false,
  // These count the game, and change no move in it.
  lastKey: false,
  turn: false,
  catches: false,
  lives: false,
  score: false,
});

const MONSTER_FIELDS = fieldsOf<Monster>({
  tile: true,
  energy: true,
  stunned: true,
  asleep: true,
  door: true,
  blows: true,
  trail: true,
  // The level fixes these.
  kind: false,
  post: false,
});

/** Comes before the four bytes of a number that does not fit one. */
const WIDE = 255;
/** A call with far more would overflow the stack. */
const MAX_ARGUMENTS = 10_000;

/** Two states of a level have the same key only if the same actions win from both. It is no hash. */
export function keyOf(state: GameState): string {
  const bytes: number[] = [];
  const add = (value: GameState[keyof GameState] | Monster | Monster['kind']): void => {
    if (typeof value !== 'object') {
      // One more, so that NOWHERE fits a byte.
      const n = Number(value) + 1;
      if (n >= 0 && n < WIDE) bytes.push(n);
      else bytes.push(WIDE, n & 255, (n >> 8) & 255, (n >> 16) & 255, n >>> 24);
    } else if ('length' in value) {
      add(value.length);
      for (const item of value) add(item);
    } else {
      for (const field of MONSTER_FIELDS) add(value[field]);
      if (MONSTERS[value.kind].usesFacing) add(state.facing);
    }
  };
  for (const field of STATE_FIELDS) add(state[field]);
  return bytes.length > MAX_ARGUMENTS ? bytes.join() : String.fromCharCode(...bytes);
}
