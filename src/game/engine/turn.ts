// A turn: the hero's action, then the monsters' steps.
import { tileAt } from '../../maze/maze';
import { RIGHT, type Direction } from '../../maze/steps';
import { directionOfStep, type Action } from './actions';
import { indexOfBit } from './bits';
import type { Board } from './board';
import type { TurnEvent } from './events';
import { fixtureAt, FIXTURES, updateWalls } from './fixtures';
import { ITEMS, keysLeft, spend } from './items';
import { NOWHERE } from './level';
import { moveMonsters } from './monster-turn';
import { MONSTERS } from './monsters';
import type { TurnInPlay } from './piece';
import { changeAndReplan } from './replan';
import { catcherOf, copyState, newMonster, type GameState, type LivesAndScore } from './state';

export const NEW_RUN: LivesAndScore = { lives: 3, score: 0 };

/** The actions that pieces give. The others are the steps and the wait. */
const USES = new Map(
  [...Object.values(ITEMS), ...Object.values(FIXTURES)].flatMap(({ use }) =>
    use ? [[use.action, use] as const] : [],
  ),
);

export interface Turn {
  state: GameState;
  events: TurnEvent[];
}

export function startState(board: Board, { lives, score }: LivesAndScore = NEW_RUN): GameState {
  const { maze, monsterStarts, items } = board.level;
  const state: GameState = {
    hero: tileAt(maze, maze.start) | 0,
    facing: RIGHT,
    mudTurns: 0,
    recharge: 0,
    itemsOnFloor: (1 << items.length) - 1,
    itemsHeld: 0,
    lastKey: 0,
    shutDoors: 0,
    brokenDoors: 0,
    filledPits: 0,
    crates: board.fixtureTiles.crate.toSorted((a, b) => a - b),
    walls: [],
    pickRaised: false,
    hole: NOWHERE,
    decoy: NOWHERE,
    decoyTurns: 0,
    monsters: monsterStarts.map(({ kind, tile }) => newMonster(kind, tile)),
    turn: 0,
    catches: 0,
    lives,
    score,
  };
  updateWalls(board, state);
  for (const monster of state.monsters) {
    const { sleeps = false, tracks } = MONSTERS[monster.kind];
    monster.asleep = sleeps;
    if (tracks)
      monster.trail = Array.from(board.paths.between(monster.tile, state.hero, state).tiles);
  }
  return state;
}

/**
 * The state that a chase goes on from after a catch. All is as it began, so the level's solution
 * still wins, but the hero keeps its gems, and its keys except for the last.
 */
export function afterCatch(board: Board, caught: GameState): GameState {
  const state = startState(board, caught);
  board.level.items.forEach(({ kind }, index) => {
    if (!ITEMS[kind].use)
      state.itemsOnFloor &= caught.itemsOnFloor | caught.lastKey | ~(1 << index);
  });
  return { ...state, turn: caught.turn, catches: caught.catches };
}

export function isCaught(state: GameState): boolean {
  return catcherOf(state) >= 0;
}

export function isWon(board: Board, state: GameState): boolean {
  return state.hero === board.exit && keysLeft(board, state) === 0 && !isCaught(state);
}

export function isOver(board: Board, state: GameState): boolean {
  return state.lives === 0 || isWon(board, state);
}

/** The tile that an action takes the hero onto, or NOWHERE if it is refused. In mud, a step only waits. */
export function destination(board: Board, state: GameState, action: Action): number {
  const { hero } = state;
  const direction = directionOfStep(action);
  if (direction < 0) return (USES.get(action)?.isPossible(board, state) ?? true) ? hero : NOWHERE;
  if (state.mudTurns > 0) return hero;
  const beside = hero + board.offsets[direction];
  const tile = board.step(hero, direction, state.hole);
  if (tile === NOWHERE) return state.pickRaised && board.isDiggable(beside) ? beside : NOWHERE;
  const isAdmitted =
    fixtureAt(board, state, tile)?.admitsHero?.(board, state, tile, direction) ??
    !state.walls.includes(tile);
  return isAdmitted ? tile : NOWHERE;
}

/**
 * Plays one turn, and leaves the given state as it was. A refused action takes no turn, and returns
 * undefined. After a catch, the state shows that moment.
 */
export function playTurn(board: Board, before: GameState, action: Action): Turn | undefined {
  const next = destination(board, before, action);
  if (next === NOWHERE) return undefined;
  const turn: TurnInPlay = { board, state: copyState(before), events: [] };
  const { state, events } = turn;
  tickTimers(turn);
  if (next === state.hero) USES.get(action)?.apply(turn);
  else walk(turn, next, directionOfStep(action));
  updateWalls(board, state);

  // Checked before the monsters move as well as after, so that nobody slips past by swapping.
  if (!isCaught(state)) {
    takeItem(turn);
    if (isWon(board, state)) events.push({ type: 'won', tile: state.hero });
    else moveMonsters(turn);
  }
  const monster = catcherOf(state);
  if (monster >= 0) {
    state.lives--;
    state.catches++;
    events.push({ type: 'caught', tile: state.hero, monster });
  }
  return { state, events };
}

/** The turns that some actions play, one after the other. It throws at one that is refused. */
export function playTurns(board: Board, from: GameState, actions: readonly Action[]): Turn[] {
  let state = from;
  return actions.map((action) => {
    const turn = playTurn(board, state, action);
    if (!turn) throw new Error(`The action ${action} is refused in turn ${state.turn + 1}`);
    state = turn.state;
    return turn;
  });
}

function tickTimers({ state, events }: TurnInPlay): void {
  state.turn++;
  state.pickRaised = false;
  if (state.recharge > 0) state.recharge--;
  if (state.mudTurns > 0) state.mudTurns--;
  if (state.decoy !== NOWHERE && --state.decoyTurns === 0) {
    events.push({ type: 'faded', tile: state.decoy });
    state.decoy = NOWHERE;
  }
}

function walk(turn: TurnInPlay, tile: number, direction: Direction): void {
  const { board, state, events } = turn;
  state.facing = direction;
  if (board.step(state.hero, direction, state.hole) === NOWHERE) {
    spend(turn, 'pick');
    events.push({ type: 'dug', tile });
    // Before the hero steps in, so that the old plans do not lead into a wall.
    changeAndReplan(turn, { hole: tile });
  }
  moveHero(state, tile);
  fixtureAt(board, state, tile)?.onHeroEnter?.(turn, tile);
  if (board.twinOf(tile) !== NOWHERE && !isCaught(state)) {
    events.push({ type: 'warped', tile: board.twinOf(tile), from: tile });
    moveHero(state, board.twinOf(tile));
  }
  state.mudTurns = board.costOf(state.hero) - 1;
}

/** Where the hero crosses its own trail, a hound takes the fresher scent and skips the loop. */
function moveHero(state: GameState, tile: number): void {
  state.hero = tile;
  for (const monster of state.monsters) {
    if (monster.trail.length === 0) continue;
    const crossing = monster.trail.indexOf(tile);
    monster.trail = crossing < 0 ? [...monster.trail, tile] : monster.trail.slice(0, crossing + 1);
  }
}

function takeItem({ board, state, events }: TurnInPlay): void {
  const bit = state.itemsOnFloor & board.itemBit(state.hero);
  if (bit === 0) return;
  const { kind, tile } = board.level.items[indexOfBit(bit)];
  state.itemsOnFloor &= ~bit;
  if (kind === 'key') state.lastKey = bit;
  if (ITEMS[kind].use) state.itemsHeld |= bit;
  events.push({ type: 'took', tile, item: kind });
}
