// The kinds of monster, and where each means to go.
import { positionOf, tilesApart } from '../../maze/maze';
import { DOWN, LEFT, onlyWayOn, RIGHT, UP } from '../../maze/steps';
import type { Board } from './board';
import { NOWHERE, type ChaseState, type Monster, type MonsterKind } from './state';

/** How many steps ahead of the hero an ambusher aims. */
const LEAD = 8;
/** An ambusher this close stops scheming and strikes. */
const STRIKE = 2;
/** A guard wakes within this many steps of the hero. */
export const WAKE = 5;
/** A guard goes home when the hero is farther than this from its post. */
const LEASH = 10;

type Choice<T> = (board: Board, state: ChaseState, monster: Monster) => T;

interface Kind {
  /** The tiles that it means to walk, beginning with its own. */
  route: Choice<ArrayLike<number>>;
  /** Its own pace, in place of the level's. */
  pace?: number;
  /** It begins asleep, and sleeps again when it is back at its post. */
  sleeps?: boolean;
  /** It does not plan by A*, so it weighs no way against another. */
  isStubborn?: boolean;
  /** It keeps the hero's trail. */
  tracks?: boolean;
}

export const MONSTERS: Record<MonsterKind, Kind> = {
  hunter: { route: aStarTo((_, state) => state.hero) },
  ambusher: { route: aStarTo(ambush) },
  guard: { route: aStarTo(heroOrPost), sleeps: true },
  minotaur: {
    route: (board, { hero, decoy, hole }, { tile }) =>
      charge(board, tile, decoy === NOWHERE ? hero : decoy, hole),
    pace: 200,
    isStubborn: true,
  },
  hound: { route: (_, __, hound) => hound.trail, pace: 110, isStubborn: true, tracks: true },
};

/** The tiles that a monster means to walk, beginning with its own. */
export function routeOf(board: Board, state: ChaseState, monster: Monster): ArrayLike<number> {
  return MONSTERS[monster.kind].route(board, state, monster);
}

export function isActive({ asleep, stunned }: Monster): boolean {
  return !asleep && stunned === 0;
}

/** Plans by A*. A decoy takes the place of any target. */
function aStarTo(target: Choice<number>): Kind['route'] {
  return (board, state, monster) => {
    const goal = state.decoy === NOWHERE ? target(board, state, monster) : state.decoy;
    return board.wayBetween(monster.tile, goal, state).path;
  };
}

function heroOrPost({ layout }: Board, { hero }: ChaseState, { post }: Monster): number {
  return tilesApart(layout.maze, post, hero) > LEASH ? post : hero;
}

/** Where the hero will be if it keeps going, round bends and straight over junctions. */
function ambush(board: Board, state: ChaseState, ambusher: Monster): number {
  const { hero, hole } = state;
  if (board.isWithin(ambusher.tile, hero, STRIKE, state)) return hero;
  let tile = hero;
  for (let i = 0, direction = state.facing; i < LEAD; i++) {
    if (board.step(tile, direction, hole) === NOWHERE) {
      const bend = onlyWayOn(board.gridOf({ hole, shut: 0 }), tile, direction);
      if (bend === undefined) break;
      direction = bend;
    }
    tile = board.step(tile, direction, hole);
    // Once it stands in the hero's way, it closes in.
    if (tile === ambusher.tile) return hero;
    if (board.twinOf(tile) !== NOWHERE) return board.twinOf(tile);
  }
  return tile;
}

/** Greedy steps that each bring it nearer, across before up or down, until walls allow none. */
export function charge(board: Board, from: number, to: number, hole: number): number[] {
  const { maze } = board.layout;
  const goal = positionOf(maze, to);
  const route = [];
  for (let tile = from; tile !== NOWHERE;) {
    route.push(tile);
    const { x, y } = positionOf(maze, tile);
    const across = x === goal.x ? NOWHERE : board.step(tile, x < goal.x ? RIGHT : LEFT, hole);
    tile =
      across !== NOWHERE || y === goal.y ? across : board.step(tile, y < goal.y ? DOWN : UP, hole);
  }
  return route;
}
