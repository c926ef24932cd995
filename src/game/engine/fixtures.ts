// The kinds of fixture, and what each does to whoever enters its tile.
import type { Direction } from '../../maze/steps';
import { indexOfBit } from './bits';
import type { Board } from './board';
import { NOWHERE, type FixtureKind } from './level';
import { DOOR_BLOWS } from './pathfinder';
import type { TurnInPlay, PieceAction } from './piece';
import { changeAndReplan } from './replan';
import { monsterAt, type GameState } from './state';

interface FixtureRule {
  /** Its character in a level's text. */
  symbol: string;
  use?: PieceAction;
  /** The tiles that it blocks just now, for monsters and their A* too. It is asked after every step. */
  walls?(board: Board, state: GameState): readonly number[];
  /** Whether the hero may step onto it. Without this, it may unless the tile is blocked. */
  admitsHero?(board: Board, state: GameState, tile: number, direction: Direction): boolean;
  onHeroEnter?(turn: TurnInPlay, tile: number): void;
  /** A monster is about to enter. Return true to keep it out, at the cost of its step. */
  resists?(turn: TurnInPlay, tile: number, monster: number): boolean;
  /** A monster, or else a crate, has entered. Return true to destroy it. */
  onWeight?(turn: TurnInPlay, tile: number, monster?: number): boolean;
}

export const FIXTURES: Record<FixtureKind, FixtureRule> = {
  door: {
    symbol: '+',
    use: {
      action: 'shut',
      isPossible: (board, state) => doorToShut(board, state) !== NOWHERE,
      apply(turn): void {
        const { board, state, events } = turn;
        const tile = doorToShut(board, state);
        events.push({ type: 'shut', tile });
        changeAndReplan(turn, { shutDoors: state.shutDoors | board.fixtureBit(tile) });
      },
    },
    onHeroEnter(turn, tile): void {
      if (!isShutDoor(turn.board, turn.state, tile)) return;
      turn.events.push({ type: 'opened', tile });
      openDoor(turn, tile);
    },
    resists(turn, tile, monster): boolean {
      const { board, state, events } = turn;
      if (!isShutDoor(board, state, tile)) return false;
      state.monsters[monster].door = tile;
      const breaks = ++state.monsters[monster].blows === DOOR_BLOWS;
      events.push({ type: breaks ? 'broke' : 'struck', tile, monster });
      if (breaks) {
        state.brokenDoors |= board.fixtureBit(tile);
        openDoor(turn, tile);
      }
      return true;
    },
  },

  // A* takes it for floor, which is the trap.
  pit: {
    symbol: 'O',
    admitsHero: isFilledPit,
    onWeight({ board, state, events }, tile, monster): boolean {
      if (isFilledPit(board, state, tile)) return false;
      state.filledPits |= board.fixtureBit(tile);
      events.push({ type: 'fell', tile, monster });
      return true;
    },
  },

  crate: {
    symbol: 'B',
    walls: (_, { crates }) => crates,
    admitsHero: (board, state, tile, direction) =>
      hasRoomForCrate(board, state, board.freeStep(tile, direction, state)),
    onHeroEnter(turn, from): void {
      const { board, state, events } = turn;
      const tile = from + board.offsets[state.facing];
      events.push({ type: 'pushed', tile, from });
      const isLost = fixtureAt(board, state, tile)?.onWeight?.(turn, tile);
      const others = state.crates.filter((crate) => crate !== from);
      state.crates = isLost ? others : [...others, tile].sort((a, b) => a - b);
    },
  },

  // The hero is too light for it.
  plate: {
    symbol: '_',
    onWeight({ events }, tile, monster): boolean {
      events.push({ type: 'pressed', tile, monster });
      return false;
    },
  },

  // Open while every plate is pressed. It never shuts on anything.
  gate: {
    symbol: '=',
    walls: (board, state) =>
      board.fixtureTiles.plate.every((plate) => hasWeight(state, plate))
        ? []
        : board.fixtureTiles.gate.filter((gate) => gate !== state.hero && !hasWeight(state, gate)),
  },
};

/** The rule for entering a tile: a crate's, or else that of the fixture that is built there. */
export function fixtureAt(board: Board, state: GameState, tile: number): FixtureRule | undefined {
  if (state.crates.includes(tile)) return FIXTURES.crate;
  const bit = board.fixtureBit(tile);
  const kind = bit && board.level.fixtures[indexOfBit(bit)].kind;
  return kind && kind !== 'crate' ? FIXTURES[kind] : undefined;
}

/** Call it after anything has moved. */
export function updateWalls(board: Board, state: GameState): void {
  let walls: readonly number[] | undefined;
  for (const kind of board.fixtureKinds) {
    const more = FIXTURES[kind].walls?.(board, state);
    if (more) walls = walls?.concat(more) ?? more;
  }
  if (walls) state.walls = walls;
}

export function isShutDoor(board: Board, state: GameState, tile: number): boolean {
  return (state.shutDoors & board.fixtureBit(tile)) !== 0;
}

export function isFilledPit(board: Board, state: GameState, tile: number): boolean {
  return (state.filledPits & board.fixtureBit(tile)) !== 0;
}

/** Whether a monster or a crate is on a tile. */
export function hasWeight(state: GameState, tile: number): boolean {
  return state.crates.includes(tile) || monsterAt(state, tile) !== undefined;
}

/** An open door beside the hero that is whole and has nothing in it, or NOWHERE. */
export function doorToShut(board: Board, state: GameState): number {
  for (let direction = 0; direction < 4; direction++) {
    const tile = board.step(state.hero, direction, state.hole);
    const isOpen =
      tile !== NOWHERE && board.fixtureBit(tile) & ~(state.shutDoors | state.brokenDoors);
    if (isOpen && fixtureAt(board, state, tile) === FIXTURES.door && !monsterAt(state, tile))
      return tile;
  }
  return NOWHERE;
}

function openDoor({ board, state }: TurnInPlay, tile: number): void {
  state.shutDoors &= ~board.fixtureBit(tile);
  for (const monster of state.monsters) {
    if (monster.door === tile) [monster.door, monster.blows] = [NOWHERE, 0];
  }
}

/** A crate never covers anything that the player has to see or reach. */
function hasRoomForCrate(board: Board, state: GameState, tile: number): boolean {
  return (
    tile !== NOWHERE &&
    tile !== board.exit &&
    tile !== state.decoy &&
    board.twinOf(tile) === NOWHERE &&
    (state.itemsOnFloor & board.itemBit(tile)) === 0 &&
    !isShutDoor(board, state, tile) &&
    !monsterAt(state, tile)
  );
}
