import { tileAt, tilesApart } from '../../maze/maze';
import { costOf, MOVE_LETTERS, RIGHT, stepFrom } from '../../maze/steps';
import { moveMonster } from './monsters';
import type { ChaseState, Layout, Monster } from './state';

export const LIVES = 3;
/** The stun reaches this many tiles, through walls too. */
export const STUN_REACH = 3;
export const STUN_TURNS = 6;
export const RECHARGE_TURNS = 24;

/** A step, a wait or a stun: the letters of a solution. */
export type Move = 'a' | 'd' | 'w' | 's' | '.' | 'x';
export const MOVES: readonly Move[] = ['a', 'd', 'w', 's', '.', 'x'];

/** What a move came to. A refused move takes no turn. */
export type Outcome =
  | { event: 'refused' | 'moved' | 'key' | 'stun' | 'won' }
  | { event: 'caught'; by: Monster['kind']; at: number };

export function startState(layout: Layout): ChaseState {
  return {
    ...startingPlaces(layout),
    keysLeft: (1 << layout.keys.length) - 1,
    lives: LIVES,
    turn: 0,
  };
}

/** Every post is well away from the start, so this is safe after a lost life too. */
function startingPlaces({ maze, posts }: Layout): Omit<ChaseState, 'keysLeft' | 'lives' | 'turn'> {
  const monsters = posts.map(({ kind, tile }) => ({
    kind,
    tile,
    post: tile,
    energy: 0,
    stunned: 0,
    asleep: kind === 'guard',
  }));
  return { hero: tileAt(maze, maze.start), facing: RIGHT, mired: 0, recharge: 0, monsters };
}

export function isWon({ maze }: Layout, state: ChaseState): boolean {
  return state.keysLeft === 0 && state.hero === tileAt(maze, maze.goal);
}

export function isOver(layout: Layout, state: ChaseState): boolean {
  return state.lives === 0 || isWon(layout, state);
}

export function inStunReach({ maze }: Layout, state: ChaseState, monster: Monster): boolean {
  return tilesApart(maze, state.hero, monster.tile) <= STUN_REACH;
}

/** Where a move leaves the hero, or -1 if it is refused. In mud, a step only passes the turn. */
export function destination({ maze }: Layout, state: ChaseState, move: Move): number {
  if (move === 'x') return state.recharge === 0 ? state.hero : -1;
  if (move === '.' || state.mired > 0) return state.hero;
  return stepFrom(maze, state.hero, MOVE_LETTERS.indexOf(move));
}

/** Plays one turn: the hero's move, then the monsters'. */
export function play(layout: Layout, state: ChaseState, move: Move): Outcome {
  const next = destination(layout, state, move);
  if (next < 0 || isOver(layout, state)) return { event: 'refused' };
  const keysBefore = state.keysLeft;
  state.turn++;
  if (state.recharge > 0) state.recharge--;
  if (state.mired > 0) state.mired--;
  if (move === 'x') stun(layout, state);
  if (next !== state.hero) {
    state.hero = next;
    state.facing = MOVE_LETTERS.indexOf(move);
    state.mired = costOf(layout.maze.tiles[next]) - 1;
  }
  // Checked before the monsters move as well as after, so that nobody slips past by swapping.
  let catcher = catcherOf(state);
  if (!catcher) {
    const key = layout.keys.indexOf(next);
    if (key >= 0) state.keysLeft &= ~(1 << key);
    if (isWon(layout, state)) return { event: 'won' };
    for (const monster of state.monsters) moveMonster(layout, state, monster);
    catcher = catcherOf(state);
  }
  if (catcher) {
    if (--state.lives > 0) Object.assign(state, startingPlaces(layout));
    return { event: 'caught', by: catcher.kind, at: next };
  }
  return { event: move === 'x' ? 'stun' : state.keysLeft === keysBefore ? 'moved' : 'key' };
}

function stun(layout: Layout, state: ChaseState): void {
  state.recharge = RECHARGE_TURNS;
  for (const monster of state.monsters) {
    if (!inStunReach(layout, state, monster)) continue;
    // One more, because the monsters' half of this very turn counts it down.
    monster.stunned = STUN_TURNS + 1;
    monster.asleep = false;
  }
}

function catcherOf({ monsters, hero }: ChaseState): Monster | undefined {
  return monsters.find((monster) => monster.tile === hero && monster.stunned === 0);
}
