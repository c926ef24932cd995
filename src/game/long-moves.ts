// The moves of a walk that are longer than a step: a run, and the way to a tile that was clicked.
import { positionOf, type Grid } from '../maze/maze';
import { directionBetween, MOVE_LETTERS, onlyWayOn, stepFrom, STRAIGHT } from '../maze/steps';
import type { Direction } from '../maze/steps';
import { costAt } from '../maze/terrain';
import { heroOf, CONTINUED, type Walk } from './walk';

/** A longer run comes in parts, so that the screen can redraw between them. */
const PART = 2000;

/** The move that walks from the first of some neighbouring tiles to the last. */
export function moveAlong(grid: Grid, tiles: readonly number[]): string {
  return tiles
    .slice(1)
    .map((tile, i) => MOVE_LETTERS[directionBetween(grid, tiles[i], tile)])
    .join('');
}

/** Follows a corridor round its bends to a junction, a dead end, the goal or costlier ground. */
export function* runFrom(walk: Walk, first: Direction): Generator<string> {
  const { maze } = walk.sourcedMaze;
  const origin = heroOf(walk);
  let move = '';
  let tile = origin;
  for (let direction: Direction | undefined = first; direction !== undefined;) {
    const next = stepFrom(maze, tile, direction);
    if (next < 0 || (move && costAt(maze, next) > costAt(maze, tile))) break;
    if (move.length >= PART) {
      yield move;
      move = CONTINUED;
    }
    move += MOVE_LETTERS[direction];
    tile = next;
    if (tile === origin || walk.goals.has(tile)) break;
    direction = onlyWayOn(maze, tile, direction);
  }
  yield move;
}

/** The move to a tile in a straight, open line from the hero or on the trail. Otherwise empty. */
export function moveTo(walk: Walk, target: number): string {
  const { maze } = walk.sourcedMaze;
  const [from, to] = [positionOf(maze, heroOf(walk)), positionOf(maze, target)];
  for (const direction of from.x === to.x || from.y === to.y ? STRAIGHT : []) {
    let steps = 0;
    let tile = heroOf(walk);
    for (; tile >= 0 && tile !== target; steps++) tile = stepFrom(maze, tile, direction);
    if (tile === target) return MOVE_LETTERS[direction].repeat(steps);
  }
  return walk.visits[target] > 0 ? alongTrail(walk, target) : '';
}

/** The fewest steps over tiles that the hero has stood on, so that a click gives nothing away. */
function alongTrail(walk: Walk, target: number): string {
  const { maze } = walk.sourcedMaze;
  const parents = new Map([[heroOf(walk), -1]]);
  for (const tile of parents.keys()) {
    if (tile === target) break;
    for (const direction of STRAIGHT) {
      const next = stepFrom(maze, tile, direction);
      if (walk.visits[next] > 0 && !parents.has(next)) parents.set(next, tile);
    }
  }
  const tiles: number[] = [];
  for (let tile = target; tile >= 0; tile = parents.get(tile) ?? -1) tiles.push(tile);
  return moveAlong(maze, tiles.reverse());
}
