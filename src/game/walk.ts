import { goalTiles, tileAt } from '../maze/maze';
import { MUD } from '../maze/terrain';
import { exitsFrom, onlyWayOn, stepFrom, type Direction } from '../maze/steps';
import type { Puzzle } from './puzzle';
import { newSession, type Session } from './session';
import { remember } from './sight';

export interface Walk extends Session {
  kind: 'walk';
  puzzle: Puzzle;
  goals: Set<number>;
  /** Every tile stood on, in order. The hero is on the last. */
  trail: number[];
  /** The trail's length before each move, so that a run is undone as one. */
  moves: number[];
  /** How often each tile occurs in the trail. */
  visits: Uint16Array;
}

export function startWalk(puzzle: Puzzle, fog: boolean = false): Walk {
  const { maze } = puzzle;
  const start = tileAt(maze, maze.start);
  const visits = new Uint16Array(maze.tiles.length);
  visits[start] = 1;
  const goals = new Set(goalTiles(maze));
  return {
    kind: 'walk',
    ...newSession(maze, start, fog),
    puzzle,
    goals,
    trail: [start],
    moves: [],
    visits,
  };
}

export function heroOf(walk: Walk): number {
  return walk.trail[walk.trail.length - 1];
}

export function stepsOf(walk: Walk): number {
  return walk.trail.length - 1;
}

export function isSolved(walk: Walk): boolean {
  return walk.goals.has(heroOf(walk));
}

/** Adds a step to the trail, if it is legal, without looking around or beginning a move. */
export function extendTrail(walk: Walk, direction: Direction): boolean {
  const next = isSolved(walk) ? -1 : stepFrom(walk.puzzle.maze, heroOf(walk), direction);
  if (next < 0) return false;
  walk.trail.push(next);
  walk.visits[next]++;
  return true;
}

/** Takes one step. Tells whether the hero moved. */
export function step(walk: Walk, direction: Direction): boolean {
  if (!extendTrail(walk, direction)) return false;
  walk.moves.push(walk.trail.length - 1);
  remember(walk.seen, walk.puzzle.maze, heroOf(walk));
  return true;
}

/** Follows a corridor round its bends to a junction, a dead end, the goal or the edge of mud. */
export function run(walk: Walk, first: Direction): boolean {
  const { maze } = walk.puzzle;
  const origin = heroOf(walk);
  if (!step(walk, first)) return false;
  for (let direction = first; heroOf(walk) !== origin;) {
    const hero = heroOf(walk);
    const onward = onlyWayOn(maze, hero, direction);
    if (onward === undefined) break;
    direction = onward;
    const entersMud =
      maze.tiles[hero] !== MUD && maze.tiles[stepFrom(maze, hero, direction)] === MUD;
    if (entersMud || !extendTrail(walk, direction)) break;
    remember(walk.seen, maze, heroOf(walk));
  }
  return true;
}

/** Takes back the last step or run. A win stands. */
export function undo(walk: Walk): boolean {
  const length = isSolved(walk) ? undefined : walk.moves.pop();
  if (length === undefined) return false;
  for (const tile of walk.trail.splice(length)) walk.visits[tile]--;
  return true;
}

/** Walked twice, or the tip of a dead end, which is the same detour though walked once. */
export function isRetraced(walk: Walk, tile: number): boolean {
  const visits = walk.visits[tile];
  return visits > 1 || (visits === 1 && exitsFrom(walk.puzzle.maze, tile).length === 1);
}
