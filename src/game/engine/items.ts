// The kinds of item, and what each tool does.
import { tilesApart } from '../../maze/maze';
import { lowestBit } from './bits';
import type { Board } from './board';
import type { ItemKind } from './level';
import type { TurnInPlay, PieceAction } from './piece';
import { changeAndReplan } from './replan';
import { isAlive, type GameState, type Monster } from './state';

/** The stun reaches this many tiles, through walls too. */
export const STUN_REACH = 3;
export const STUN_TURNS = 6;
export const DECOY_TURNS = 16;

interface ItemRule {
  /** Its character in a level's text. */
  symbol: string;
  points: number;
  /** The most that a level may have. */
  limit?: number;
  /** Makes it a tool, which the hero holds until it is used, and which a catch puts back. */
  use?: PieceAction;
}

export const ITEMS: Record<ItemKind, ItemRule> = {
  key: { symbol: 'k', points: 0 },
  gem: { symbol: '$', points: 200 },
  decoy: {
    symbol: 'b',
    points: 0,
    use: {
      action: 'decoy',
      isPossible: (board, state) => holds(board, state, 'decoy'),
      apply(turn): void {
        const tile = turn.state.hero;
        spend(turn, 'decoy');
        turn.events.push({ type: 'dropped', tile });
        changeAndReplan(turn, { decoy: tile, decoyTurns: DECOY_TURNS });
      },
    },
  },
  pick: {
    symbol: 'T',
    points: 0,
    // A state records only one hole.
    limit: 1,
    use: {
      action: 'dig',
      isPossible: (board, state) => holds(board, state, 'pick') && !state.pickRaised,
      // The step after it digs.
      apply: ({ state }) => void (state.pickRaised = true),
    },
  },
  stun: {
    symbol: 'x',
    points: 0,
    use: {
      action: 'stun',
      isPossible: (board, state) =>
        holds(board, state, 'stun') || (board.level.recharge !== undefined && state.recharge === 0),
      apply: stun,
    },
  },
};

function holds(board: Board, state: GameState, kind: ItemKind): boolean {
  return (state.itemsHeld & board.itemBitsOf[kind]) !== 0;
}

export function spend({ board, state }: TurnInPlay, kind: ItemKind): void {
  state.itemsHeld ^= lowestBit(state.itemsHeld & board.itemBitsOf[kind]);
}

export function keysLeft(board: Board, state: GameState): number {
  return state.itemsOnFloor & board.itemBitsOf.key;
}

export function canStun({ level }: Board, state: GameState, monster: Monster): boolean {
  return isAlive(monster) && tilesApart(level.maze, state.hero, monster.tile) <= STUN_REACH;
}

function stun(turn: TurnInPlay): void {
  const { board, state, events } = turn;
  spend(turn, 'stun');
  state.recharge = board.level.recharge ?? 0;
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
