// The monsters' half of a turn. It changes the state that it is given.
import { DOOR_BLOWS, type Board } from './board';
import type { ChaseEvent } from './events';
import { MONSTERS, routeOf, WAKE } from './monsters';
import { NOWHERE, type ChaseState, type Monster } from './state';

export function moveMonsters(board: Board, state: ChaseState, events: ChaseEvent[]): void {
  for (let index = 0; index < state.monsters.length; index++) {
    const monster = state.monsters[index];
    if (monster.stunned > 0) {
      monster.stunned--;
    } else if (monster.asleep) {
      monster.asleep = !board.isWithin(monster.tile, state.hero, WAKE, state);
      if (!monster.asleep) events.push({ type: 'woke', tile: monster.tile, monster: index });
    } else {
      const { energy } = monster;
      monster.energy += MONSTERS[monster.kind].pace ?? board.layout.pace;
      while (monster.energy >= 100) {
        // A monster that has to wait saves nothing up.
        if (!advance(board, state, index, events)) monster.energy = energy;
      }
    }
  }
}

/** The tile that a monster wants next. Once it has begun on a door, it keeps at it. */
function nextTile(board: Board, state: ChaseState, monster: Monster): number {
  if (monster.door !== NOWHERE) return monster.door;
  const route = routeOf(board, state, monster);
  return route.length > 1 ? route[1] : monster.tile;
}

/** Takes a step or deals a blow, and says whether it could. */
function advance(board: Board, state: ChaseState, index: number, events: ChaseEvent[]): boolean {
  const monster = state.monsters[index];
  // Having caught the hero, it does not run on to a decoy.
  if (monster.tile === state.hero) return false;
  const tile = nextTile(board, state, monster);
  if (tile === monster.tile) {
    if (MONSTERS[monster.kind].sleeps && tile === monster.post) monster.asleep = true;
    return false;
  }
  if (state.shut & board.doorAt(tile)) {
    monster.energy -= 100;
    monster.door = tile;
    const breaks = ++monster.blows === DOOR_BLOWS;
    events.push({ type: breaks ? 'broke' : 'struck', tile, monster: index });
    if (breaks) {
      state.broken |= board.doorAt(tile);
      openDoor(board, state, tile);
    }
    return true;
  }
  const other = state.monsters.find((any) => any.tile === tile);
  if (other) {
    // Monsters squeeze past a sleeper, or one coming the other way. Otherwise they queue.
    if (other.stunned > 0 || tile === state.hero) return false;
    if (!other.asleep && nextTile(board, state, other) !== monster.tile) return false;
    // The other has had its step too, and must not gain one by it.
    if (!other.asleep) other.energy -= 100 * board.costOf(monster.tile);
    moveTo(board, other, state.monsters.indexOf(other), monster.tile, events);
  }
  monster.energy -= 100 * board.costOf(tile);
  moveTo(board, monster, index, tile, events);
  return true;
}

function moveTo(
  board: Board,
  monster: Monster,
  index: number,
  tile: number,
  events: ChaseEvent[],
): void {
  const from = monster.tile;
  monster.tile = tile;
  if (monster.trail.length > 0) monster.trail = monster.trail.slice(1);
  events.push({ type: 'stepped', tile, monster: index });
  if (board.twinOf(from) === tile) events.push({ type: 'warped', tile, from, monster: index });
}

export function openDoor(board: Board, state: ChaseState, tile: number): void {
  state.shut &= ~board.doorAt(tile);
  for (const monster of state.monsters) {
    if (monster.door === tile) [monster.door, monster.blows] = [NOWHERE, 0];
  }
}
