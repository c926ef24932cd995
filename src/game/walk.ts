import { goalTiles, tileAt } from '../maze/maze';
import { exitsFrom, MOVE_LETTERS, stepFrom } from '../maze/steps';
import { newGame, type Game } from './game';
import type { SourcedMaze } from './sourced-maze';
import { markVisible } from './sight';

/** The move that takes back the one before. Any other is a letter of `wasd` for each step. */
export const UNDO = 'u';
/** Marks a move that continues the one before it. A long run is logged in such parts. */
export const CONTINUED = '+';

export interface Walk extends Game {
  kind: 'walk';
  sourcedMaze: SourcedMaze;
  goals: Set<number>;
  /** Every tile stood on, in order. The hero is on the last. */
  trail: number[];
  /** The trail's length before each move, so that a run is undone as one. */
  undoPoints: number[];
  /** How often each tile occurs in the trail. */
  visits: Uint16Array;
  takenBack: number;
  /** The code of a friend's run, if this walk is a race against it. */
  rival?: string;
}

/** `tiles` are those that the hero has come to, in order. */
export type WalkEvent = { type: 'stepped' | 'tookBack'; tiles: number[] } | { type: 'solved' };

export function startWalk(sourcedMaze: SourcedMaze, fog: boolean = false): Walk {
  const { maze } = sourcedMaze;
  const start = tileAt(maze, maze.start);
  const visits = new Uint16Array(maze.tiles.length);
  visits[start] = 1;
  return {
    kind: 'walk',
    ...newGame(maze, start, fog),
    sourcedMaze,
    goals: new Set(goalTiles(maze)),
    trail: [start],
    undoPoints: [],
    visits,
    takenBack: 0,
  };
}

export function heroOf(walk: Walk): number {
  return walk.trail[walk.trail.length - 1];
}

export function stepsOf(walk: Walk): number {
  return walk.trail.length - 1;
}

/** The steps that count toward a record: those that were taken back count too. */
export function allStepsOf(walk: Walk): number {
  return stepsOf(walk) + walk.takenBack;
}

export function isSolved(walk: Walk): boolean {
  return walk.goals.has(heroOf(walk));
}

/** The rule of the walk. */
export function walkMove(walk: Walk, move: string): WalkEvent[] {
  const events = moveWithoutSight(walk, move);
  for (const tile of events[0]?.type === 'stepped' ? events[0].tiles : [])
    markVisible(walk.seen, walk.sourcedMaze.maze, tile);
  return events;
}

/** Makes a move without updating `seen`, for replays. No move is allowed after a win. */
export function moveWithoutSight(walk: Walk, move: string): WalkEvent[] {
  if (isSolved(walk)) return [];
  if (move === UNDO) return takeBack(walk);
  const { trail } = walk;
  const before = trail.length;
  const goesOn = move.startsWith(CONTINUED);
  for (let i = Number(goesOn); i < move.length && !isSolved(walk); i++) {
    const direction = MOVE_LETTERS.indexOf(move[i]);
    const next = direction < 0 ? -1 : stepFrom(walk.sourcedMaze.maze, heroOf(walk), direction);
    if (next < 0) break;
    trail.push(next);
    walk.visits[next]++;
  }
  if (trail.length === before) return [];
  if (!goesOn) walk.undoPoints.push(before);
  const stepped: WalkEvent = { type: 'stepped', tiles: trail.slice(before) };
  return isSolved(walk) ? [stepped, { type: 'solved' }] : [stepped];
}

function takeBack(walk: Walk): WalkEvent[] {
  const length = walk.undoPoints.pop();
  if (length === undefined) return [];
  const tiles = walk.trail.slice(length - 1, -1).reverse();
  for (const tile of walk.trail.splice(length)) walk.visits[tile]--;
  walk.takenBack += tiles.length;
  return [{ type: 'tookBack', tiles }];
}

/**
 * The move that was last taken back, in its parts, unless another has been made since. It is found
 * from the log, where a redo is a move like any other, so it outlives a save.
 */
export function moveToRedo({ log }: Walk): string[] {
  const made: string[][] = [];
  let undone: string[][] = [];
  for (const { move } of log) {
    if (move === UNDO) undone.push(made.pop() ?? []);
    else if (move.startsWith(CONTINUED)) made.at(-1)?.push(move);
    else {
      if (undone.pop()?.[0] !== move) undone = [];
      made.push([move]);
    }
  }
  return undone.at(-1) ?? [];
}

/** Walked twice, or the tip of a dead end, which is the same detour though walked once. */
export function isRetraced(walk: Walk, tile: number): boolean {
  const visits = walk.visits[tile];
  return visits > 1 || (visits === 1 && exitsFrom(walk.sourcedMaze.maze, tile).length === 1);
}

/** The trail from the start to the hero, with its detours and loops left out. */
export function routeOf({ trail, visits }: Walk): number[] {
  const lastVisit = new Map<number, number>();
  trail.forEach((tile, i) => visits[tile] > 1 && lastVisit.set(tile, i));
  const route: number[] = [];
  for (let i = 0; i < trail.length; i = (lastVisit.get(trail[i]) ?? i) + 1) route.push(trail[i]);
  return route;
}
