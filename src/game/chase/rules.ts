// A turn: the hero's move, then the monsters'.
import { tileAt, tilesApart } from '../../maze/maze';
import { MOVE_LETTERS, RIGHT } from '../../maze/steps';
import { costAt } from '../../maze/terrain';
import type { Board } from './board';
import type { ChaseEvent } from './events';
import { ITEMS } from './items';
import { moveMonsters, openDoor } from './monster-turn';
import { isActive, MONSTERS, routeOf } from './monsters';
import { copyState, NOWHERE, type ChaseState, type Monster, type Move, type Stakes } from './state';

export const NEW_RUN: Stakes = { lives: 3, score: 0 };
/** The stun reaches this many tiles, through walls too. */
export const STUN_REACH = 3;
export const STUN_TURNS = 6;
export const DECOY_TURNS = 16;

export interface Turn {
  state: ChaseState;
  events: ChaseEvent[];
}

export function startState(board: Board, { lives, score }: Stakes = NEW_RUN): ChaseState {
  const { maze, posts, items } = board.layout;
  const hero = tileAt(maze, maze.start) | 0;
  const untouched = { shut: 0, hole: NOWHERE };
  const monsters = posts.map(({ kind, tile }) => ({
    kind,
    tile,
    post: tile,
    energy: 0,
    stunned: 0,
    asleep: MONSTERS[kind].sleeps ?? false,
    door: NOWHERE,
    blows: 0,
    trail: MONSTERS[kind].tracks ? Array.from(board.wayBetween(tile, hero, untouched).path) : [],
  }));
  return {
    hero,
    facing: RIGHT,
    mired: 0,
    recharge: 0,
    lying: (1 << items.length) - 1,
    lastKey: 0,
    held: 0,
    shut: 0,
    broken: 0,
    swinging: false,
    hole: NOWHERE,
    decoy: NOWHERE,
    decoyTurns: 0,
    monsters,
    turn: 0,
    catches: 0,
    lives,
    score,
  };
}

/**
 * The state to go on from after a catch. All is as it began, so the level's solution still wins,
 * but the hero keeps its gems, and its keys except for the last.
 */
export function afterCatch(board: Board, caught: ChaseState): ChaseState {
  const state = startState(board, caught);
  board.layout.items.forEach(({ kind }, index) => {
    if (!ITEMS[kind].move) state.lying &= caught.lying | caught.lastKey | ~(1 << index);
  });
  return { ...state, turn: caught.turn, catches: caught.catches };
}

export function keysLeft(board: Board, state: ChaseState): number {
  return state.lying & board.kinds.key;
}

export function isWon(board: Board, state: ChaseState): boolean {
  return state.hero === board.exit && keysLeft(board, state) === 0 && catcherOf(state) < 0;
}

export function isOver(board: Board, state: ChaseState): boolean {
  return state.lives === 0 || isWon(board, state);
}

/** The index of the monster that has the hero, or -1. */
export function catcherOf({ monsters, hero }: ChaseState): number {
  return monsters.findIndex((monster) => monster.tile === hero && monster.stunned === 0);
}

export function canStun({ layout }: Board, state: ChaseState, monster: Monster): boolean {
  return tilesApart(layout.maze, state.hero, monster.tile) <= STUN_REACH;
}

/** An open door beside the hero that is whole and has nobody in it. */
export function doorToShut(board: Board, state: ChaseState): number {
  for (let direction = 0; direction < 4; direction++) {
    const tile = board.step(state.hero, direction, state.hole);
    const isOpen = tile !== NOWHERE && board.doorAt(tile) & ~(state.shut | state.broken);
    if (isOpen && !state.monsters.some((monster) => monster.tile === tile)) return tile;
  }
  return NOWHERE;
}

/** The tile that a move takes the hero onto, unless it is refused. In mud, a step only waits. */
export function destination(board: Board, state: ChaseState, move: Move): number {
  const { hero, held } = state;
  switch (move) {
    case '.':
      return hero;
    case 'x':
      return state.recharge === 0 ? hero : NOWHERE;
    case 'c':
      return doorToShut(board, state) === NOWHERE ? NOWHERE : hero;
    case 'b':
      return held & board.kinds.decoy ? hero : NOWHERE;
    case 'e':
      return held & board.kinds.pick && !state.swinging ? hero : NOWHERE;
  }
  if (state.mired > 0) return hero;
  const direction = MOVE_LETTERS.indexOf(move);
  const beside = hero + board.offsets[direction];
  return state.swinging && board.isDiggable(beside)
    ? beside
    : board.step(hero, direction, state.hole);
}

/**
 * Plays one turn, and leaves the given state as it was. A refused move takes no turn. After a
 * catch, the state shows that moment: `afterCatch` gives the one to go on from.
 */
export function playTurn(board: Board, before: ChaseState, move: Move): Turn | undefined {
  const next = destination(board, before, move);
  if (next === NOWHERE) return undefined;
  const state = copyState(before);
  const events: ChaseEvent[] = [];
  state.turn++;
  state.swinging = move === 'e';
  if (state.recharge > 0) state.recharge--;
  if (state.mired > 0) state.mired--;
  if (state.decoy !== NOWHERE && --state.decoyTurns === 0) {
    events.push({ type: 'faded', tile: state.decoy });
    state.decoy = NOWHERE;
  }
  if (move === 'x') stun(board, state, events);
  else if (move === 'c') shutDoor(board, state, events);
  else if (move === 'b') dropDecoy(board, state, events);
  else if (next !== state.hero) walk(board, state, next, MOVE_LETTERS.indexOf(move), events);

  // Checked before the monsters move as well as after, so that nobody slips past by swapping.
  if (catcherOf(state) < 0) {
    takeItem(board, state, events);
    if (isWon(board, state)) events.push({ type: 'won', tile: state.hero });
    else moveMonsters(board, state, events);
  }
  const monster = catcherOf(state);
  if (monster >= 0) {
    state.lives--;
    state.catches++;
    events.push({ type: 'caught', tile: state.hero, monster });
  }
  return { state, events };
}

function walk(
  board: Board,
  state: ChaseState,
  tile: number,
  direction: number,
  events: ChaseEvent[],
): void {
  const digs = board.step(state.hero, direction, state.hole) === NOWHERE;
  state.facing = direction;
  if (digs) {
    state.held &= ~board.kinds.pick;
    events.push({ type: 'dug', tile });
    // Before the hero steps in: no plan of before leads into a wall.
    changePlans(board, state, events, { hole: tile });
  }
  arrive(state, tile);
  if (state.shut & board.doorAt(tile)) {
    events.push({ type: 'opened', tile });
    openDoor(board, state, tile);
  } else if (board.twinOf(tile) !== NOWHERE && catcherOf(state) < 0) {
    events.push({ type: 'warped', tile: board.twinOf(tile), from: tile });
    arrive(state, board.twinOf(tile));
  }
  state.mired = board.costOf(state.hero) - 1;
}

/** Where the hero crosses its own trail, a hound takes the fresher scent and skips the loop. */
function arrive(state: ChaseState, tile: number): void {
  state.hero = tile;
  for (const monster of state.monsters) {
    if (monster.trail.length === 0) continue;
    const crossing = monster.trail.indexOf(tile);
    monster.trail = crossing < 0 ? [...monster.trail, tile] : monster.trail.slice(0, crossing + 1);
  }
}

function takeItem(board: Board, state: ChaseState, events: ChaseEvent[]): void {
  const bit = state.lying & board.itemAt(state.hero);
  if (bit === 0) return;
  const { kind, tile } = board.layout.items[31 - Math.clz32(bit)];
  state.lying &= ~bit;
  if (kind === 'key') state.lastKey = bit;
  if (ITEMS[kind].move) state.held |= bit;
  events.push({ type: 'took', tile, item: kind });
}

function stun(board: Board, state: ChaseState, events: ChaseEvent[]): void {
  state.recharge = board.layout.recharge;
  const monsters: number[] = [];
  state.monsters.forEach((monster, index) => {
    if (!canStun(board, state, monster)) return;
    // One more, because the monsters' half of this very turn counts it down.
    monster.stunned = STUN_TURNS + 1;
    monster.asleep = false;
    monsters.push(index);
  });
  events.push({ type: 'stunned', tile: state.hero, monsters });
}

function shutDoor(board: Board, state: ChaseState, events: ChaseEvent[]): void {
  const tile = doorToShut(board, state);
  events.push({ type: 'shut', tile });
  changePlans(board, state, events, { shut: state.shut | board.doorAt(tile) });
}

function dropDecoy(board: Board, state: ChaseState, events: ChaseEvent[]): void {
  const decoys = state.held & board.kinds.decoy;
  // The lowest bit of them.
  state.held ^= decoys & -decoys;
  events.push({ type: 'dropped', tile: state.hero });
  changePlans(board, state, events, { decoy: state.hero, decoyTurns: DECOY_TURNS });
}

/** Makes a change, and reports each monster whose plan now costs something else. */
function changePlans(
  board: Board,
  state: ChaseState,
  events: ChaseEvent[],
  change: Partial<ChaseState>,
): void {
  const costs = state.monsters.map((monster) => planCost(board, state, monster));
  Object.assign(state, change);
  state.monsters.forEach((monster, index) => {
    const [before, after] = [costs[index], planCost(board, state, monster)];
    if (after === before) return;
    const route = Array.from(routeOf(board, state, monster));
    const breaksDoor = route.some((tile) => state.shut & board.doorAt(tile));
    events.push({
      type: 'replanned',
      tile: monster.tile,
      monster: index,
      before,
      after,
      breaksDoor,
    });
  });
}

function planCost(board: Board, state: ChaseState, monster: Monster): number {
  if (!isActive(monster)) return 0;
  const route = routeOf(board, state, monster);
  const grid = board.gridOf(state);
  let cost = 0;
  for (let i = 1; i < route.length; i++) cost += costAt(grid, route[i]);
  return cost;
}
