// How each kind of monster chooses where to go, and how they all move.
import { tilesApart, type Grid } from '../../maze/maze';
import { costOf, onlyWayOn, stepFrom } from '../../maze/steps';
import { walkingSearch } from '../../solve/solve';
import { sharedWorkspace } from '../../solve/workspace';
import type { ChaseState, Layout, Monster } from './state';

/** How many steps ahead of the hero an ambusher aims. */
const LEAD = 8;
/** An ambusher this close stops scheming and strikes. */
const STRIKE = 2;
/** A guard wakes within this many steps of the hero. */
export const WAKE = 5;
/** A guard goes home when the hero is farther than this from its post. */
const LEASH = 10;

const MAX_REMEMBERED = 200_000;
const remembered = new WeakMap<Grid, Map<number, { next: number; steps: number }>>();

function pathBetween(grid: Grid, from: number, to: number): Int32Array {
  const search = walkingSearch(grid, from, to, sharedWorkspace(grid));
  search.run(grid.tiles.length);
  return search.path();
}

/** The start and length of A*'s path. The autopilot asks for the same ones again and again. */
function wayBetween(grid: Grid, from: number, to: number): { next: number; steps: number } {
  let ways = remembered.get(grid);
  if (!ways || ways.size > MAX_REMEMBERED) remembered.set(grid, (ways = new Map()));
  const key = from * grid.tiles.length + to;
  let way = ways.get(key);
  if (!way) {
    const path = pathBetween(grid, from, to);
    ways.set(
      key,
      (way = { next: path[1] ?? from, steps: path.length > 0 ? path.length - 1 : Infinity }),
    );
  }
  return way;
}

export function isWithin(grid: Grid, from: number, to: number, steps: number): boolean {
  return tilesApart(grid, from, to) <= steps && wayBetween(grid, from, to).steps <= steps;
}

function targetOf(grid: Grid, state: ChaseState, monster: Monster): number {
  if (monster.kind === 'ambusher') return ambushOf(grid, state, monster);
  const givesUp = monster.kind === 'guard' && tilesApart(grid, monster.post, state.hero) > LEASH;
  return givesUp ? monster.post : state.hero;
}

/** Where the hero will be if it keeps going, round bends and straight over junctions. */
function ambushOf(grid: Grid, { hero, facing }: ChaseState, ambusher: Monster): number {
  if (isWithin(grid, ambusher.tile, hero, STRIKE)) return hero;
  let tile = hero;
  for (let i = 0, direction = facing; i < LEAD; i++) {
    if (stepFrom(grid, tile, direction) < 0) {
      const bend = onlyWayOn(grid, tile, direction);
      if (bend === undefined) break;
      direction = bend;
    }
    tile = stepFrom(grid, tile, direction);
    // Once it stands in the hero's way, it closes in.
    if (tile === ambusher.tile) return hero;
  }
  return tile;
}

/** The tiles that a monster means to walk. Empty while it sleeps or is stunned. */
export function planOf({ maze }: Layout, state: ChaseState, monster: Monster): Int32Array {
  if (monster.asleep || monster.stunned > 0) return new Int32Array(0);
  return pathBetween(maze, monster.tile, targetOf(maze, state, monster)).subarray(1);
}

export function moveMonster({ maze, pace }: Layout, state: ChaseState, monster: Monster): void {
  if (monster.stunned > 0) {
    monster.stunned--;
    return;
  }
  if (monster.asleep) {
    monster.asleep = !isWithin(maze, monster.tile, state.hero, WAKE);
    return;
  }
  monster.energy += pace;
  if (monster.energy < 100) return;
  const nextFor = (mover: Monster): number =>
    wayBetween(maze, mover.tile, targetOf(maze, state, mover)).next;
  const next = nextFor(monster);
  const other = state.monsters.find((any) => any.tile === next);
  // Monsters squeeze past a sleeper, or one coming the other way. Otherwise they queue.
  const passes =
    other &&
    other !== monster &&
    other.stunned === 0 &&
    next !== state.hero &&
    (other.asleep || nextFor(other) === monster.tile);
  if (other && !passes) {
    monster.energy -= pace;
    if (monster.kind === 'guard' && next === monster.post && other === monster)
      monster.asleep = true;
    return;
  }
  if (other) {
    other.tile = monster.tile;
    // The other has had its step too, and must not gain one by it.
    if (!other.asleep) other.energy -= 100 * costOf(maze.tiles[other.tile]);
  }
  monster.tile = next;
  monster.energy -= 100 * costOf(maze.tiles[next]);
}
