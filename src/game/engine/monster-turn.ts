// The monsters' half of a turn.
import { fixtureAt, updateWalls } from './fixtures';
import { NOWHERE } from './level';
import { MONSTERS, paceOf, routeOf, WAKE_RANGE } from './monsters';
import type { TurnInPlay } from './piece';
import { isAlive, monsterAt, newMonster, type Monster } from './state';

export function moveMonsters(turn: TurnInPlay): void {
  const { board, state, events } = turn;
  for (let index = 0; index < state.monsters.length; index++) {
    const monster = state.monsters[index];
    if (!isAlive(monster)) continue;
    if (monster.stunned > 0) {
      monster.stunned--;
    } else if (monster.asleep) {
      monster.asleep = !board.isWithin(monster.tile, state.hero, WAKE_RANGE, state);
      if (!monster.asleep) events.push({ type: 'woke', tile: monster.tile, monster: index });
    } else {
      const { energy } = monster;
      monster.energy += paceOf(board.level, monster.kind);
      while (monster.energy >= 100) {
        // A monster that has to wait saves nothing up.
        if (!advance(turn, index)) monster.energy = energy;
      }
    }
  }
}

/** The tile that a monster wants next. Once it has begun on a door, it keeps at it. */
function nextTile({ board, state }: TurnInPlay, monster: Monster): number {
  if (monster.door !== NOWHERE) return monster.door;
  const route = routeOf(board, state, monster);
  return route.length > 1 ? route[1] : monster.tile;
}

/** Takes a step or deals a blow. Returns false if the monster has to wait. */
function advance(turn: TurnInPlay, index: number): boolean {
  const { board, state, events } = turn;
  const monster = state.monsters[index];
  // Having caught the hero, it does not run on to a decoy.
  if (monster.tile === state.hero) return false;
  const tile = nextTile(turn, monster);
  if (tile === monster.tile) {
    if (MONSTERS[monster.kind].sleeps && tile === monster.post) monster.asleep = true;
    return false;
  }
  // A hound's trail may have been blocked since it was laid.
  if (state.walls.includes(tile)) return false;
  if (fixtureAt(board, state, tile)?.resists?.(turn, tile, index)) {
    monster.energy -= 100;
    return true;
  }
  const other = monsterAt(state, tile);
  if (other && MONSTERS[monster.kind].crushes) {
    events.push({ type: 'crushed', tile, monster: state.monsters.indexOf(other) });
    destroy(other);
  } else if (other) {
    // Monsters squeeze past a sleeper, or one coming the other way. Otherwise they queue.
    if (other.stunned > 0 || MONSTERS[other.kind].crushes || tile === state.hero) return false;
    if (!other.asleep && nextTile(turn, other) !== monster.tile) return false;
    // The other has had its step too, and must not gain one by it.
    if (!other.asleep) other.energy -= 100 * board.costOf(monster.tile);
    moveTo(turn, state.monsters.indexOf(other), monster.tile);
  }
  monster.energy -= 100 * board.costOf(tile);
  moveTo(turn, index, tile);
  updateWalls(board, state);
  return true;
}

function moveTo(turn: TurnInPlay, index: number, tile: number): void {
  const { board, state, events } = turn;
  const monster = state.monsters[index];
  const from = monster.tile;
  monster.tile = tile;
  if (monster.trail.length > 0) monster.trail = monster.trail.slice(1);
  events.push({ type: 'stepped', tile, monster: index });
  if (board.twinOf(from) === tile) events.push({ type: 'warped', tile, from, monster: index });
  if (fixtureAt(board, state, tile)?.onWeight?.(turn, tile, index)) destroy(monster);
}

function destroy(monster: Monster): void {
  Object.assign(monster, newMonster(monster.kind, NOWHERE));
}
