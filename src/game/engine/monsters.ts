// The kinds of monster, and where each means to go.
import { positionOf, tilesApart } from '../../maze/maze';
import { DOWN, LEFT, onlyWayOn, RIGHT, UP } from '../../maze/steps';
import type { Board } from './board';
import { NOWHERE, type Level, type MonsterKind } from './level';
import type { GameState, Monster } from './state';

/** How many steps ahead of the hero an ambusher aims. */
const AMBUSH_LEAD = 8;
/** An ambusher this close heads for the hero itself. */
const STRIKE_RANGE = 2;
/** A guard wakes within this many steps of the hero. */
export const WAKE_RANGE = 5;
/** A guard goes home when the hero is farther than this from its post. */
const GUARD_RANGE = 10;

type PerMonster<T> = (board: Board, state: GameState, monster: Monster) => T;

interface MonsterRule {
  /** Its letter in a level's text. */
  symbol: string;
  /** The tiles that it means to walk, beginning with its own. */
  route: PerMonster<ArrayLike<number>>;
  /** Its steps a turn in a puzzle, if not one. */
  steps?: number;
  /** Its own pace in the chase, in place of the level's. */
  pace?: number;
  /** It begins asleep, and sleeps again when it is back at its post. */
  sleeps?: boolean;
  /** It follows a fixed rule, and never looks for a way round. */
  ignoresAStar?: boolean;
  /** It keeps the hero's trail. */
  tracks?: boolean;
  /** Its route depends on which way the hero last stepped. */
  usesFacing?: boolean;
  /** It destroys a monster that is in its way. */
  crushes?: boolean;
}

const CHARGES = { route: chargeAtTarget, steps: 2, pace: 200, ignoresAStar: true };

export const MONSTERS: Record<MonsterKind, MonsterRule> = {
  hunter: { symbol: 'M', route: aStarTo((_, state) => state.hero) },
  ambusher: { symbol: 'A', route: aStarTo(aheadOfHero), usesFacing: true },
  guard: { symbol: 'Z', route: aStarTo(heroOrPost), sleeps: true },
  minotaur: { symbol: 'Y', ...CHARGES },
  hound: {
    symbol: 'H',
    route: (_, __, { trail }) => trail,
    pace: 110,
    ignoresAStar: true,
    tracks: true,
  },
  crusher: { symbol: 'C', ...CHARGES, crushes: true },
};

/** The steps that a monster takes while the hero takes a hundred. */
export function paceOf(level: Level, kind: MonsterKind): number {
  const { steps = 1, pace } = MONSTERS[kind];
  return level.pace === undefined ? 100 * steps : (pace ?? level.pace);
}

/** The tiles that a living monster means to walk, beginning with its own. Empty if it has no path. */
export function routeOf(board: Board, state: GameState, monster: Monster): ArrayLike<number> {
  return MONSTERS[monster.kind].route(board, state, monster);
}

/** Plans by A*. A decoy takes the place of any target. */
function aStarTo(target: PerMonster<number>): MonsterRule['route'] {
  return (board, state, monster) => {
    const goal = state.decoy === NOWHERE ? target(board, state, monster) : state.decoy;
    return board.paths.between(monster.tile, goal, state).tiles;
  };
}

function heroOrPost({ level }: Board, { hero }: GameState, { post }: Monster): number {
  return tilesApart(level.maze, post, hero) > GUARD_RANGE ? post : hero;
}

/** Where the hero will be if it keeps going, round bends and straight over junctions. */
function aheadOfHero(board: Board, state: GameState, ambusher: Monster): number {
  const { hero, hole, walls } = state;
  if (board.isWithin(ambusher.tile, hero, STRIKE_RANGE, state)) return hero;
  let tile = hero;
  for (let i = 0, direction = state.facing; i < AMBUSH_LEAD; i++) {
    if (board.freeStep(tile, direction, state) === NOWHERE) {
      const bend = onlyWayOn(board.paths.gridOf({ hole, walls, shutDoors: 0 }), tile, direction);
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

function chargeAtTarget(board: Board, state: GameState, { tile }: Monster): number[] {
  return charge(board, state, tile, state.decoy === NOWHERE ? state.hero : state.decoy);
}

/** Greedy steps that each bring it nearer, across before up or down, until walls allow none. */
export function charge(board: Board, state: GameState, from: number, to: number): number[] {
  const { maze } = board.level;
  const goal = positionOf(maze, to);
  const route = [];
  for (let tile = from; tile !== NOWHERE;) {
    route.push(tile);
    const { x, y } = positionOf(maze, tile);
    const across = x === goal.x ? NOWHERE : board.freeStep(tile, x < goal.x ? RIGHT : LEFT, state);
    tile =
      across !== NOWHERE || y === goal.y
        ? across
        : board.freeStep(tile, y < goal.y ? DOWN : UP, state);
  }
  return route;
}
