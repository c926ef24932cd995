import { Board } from '../../src/game/engine/board';
import { parseLevel } from '../../src/game/engine/level-text';
import { startState } from '../../src/game/engine/turn';

/** A level from its text, which may be indented. */
export function levelIn(map: string) {
  return parseLevel(map.trim().split(/\n\s*/));
}

/** The same level under the chase's rules. */
export function layoutOf(map: string, pace = 100) {
  return { ...levelIn(map), pace, recharge: 24 };
}

export function chaseOn(map: string, pace?: number) {
  const board = new Board(layoutOf(map, pace));
  return { board, state: startState(board) };
}

export function puzzleOn(map: string) {
  const board = new Board(levelIn(map));
  return { board, state: startState(board) };
}
