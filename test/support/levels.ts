// The checks that every made level must pass, for the quick tests and the slow ones.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { makeLevel, type ChaseLevel } from '../../src/game/chase/maker/make-level';
import { Steering } from '../../src/game/chase/steering';
import { designOf } from '../../src/game/chase/worlds';
import { Board } from '../../src/game/engine/board';
import { tilesOf } from '../../src/game/engine/level';
import { isWon, playTurn, startState } from '../../src/game/engine/turn';
import { finish } from '../../src/maze/work';

export const PINS_FILE = `${__dirname}/../fixtures/levels.txt`;
/** Each is a seed, a level's number, its par and a hash of its layout. */
export const PINS = readFileSync(PINS_FILE, 'utf8').trim().split(/\r?\n/);

export const levelOf = (seed: string, number: number, sourcedMaze?) =>
  finish(makeLevel({ seed, number, sourcedMaze }));

/** Returns the tiles that the moves walk. */
export function expectWin(
  level: ChaseLevel,
  state = startState(new Board(level)),
  moves = level.solution,
) {
  const board = new Board(level);
  const { catches } = state;
  const walked = moves.map(
    (move) => (state = isWon(board, state) ? state : playTurn(board, state, move)!.state).hero,
  );
  expect([isWon(board, state), state.catches]).toEqual([true, catches]);
  return walked;
}

/** The moves that real time makes of a player who presses each of the solution's keys on time. */
function steered(level: ChaseLevel) {
  const [board, steering] = [new Board(level), new Steering()];
  let state = startState(board);
  return level.solution.map((move, turn) => {
    // A tool is used from a standstill, and the pick with the step that it digs.
    if (move === 'shut' || move === 'dig') steering.press('wait');
    steering.press(move);
    if (move === 'dig') steering.press(level.solution[turn + 1]);
    const made = steering.next(board, state);
    state = playTurn(board, state, made)!.state;
    return made;
  });
}

/** Makes a pinned level, checks it, and returns its pin as it is now. */
export function checkPin(pin: string) {
  const [seed, number] = pin.split(' ');
  const level = levelOf(seed, Number(number));
  const { maze, items, monsterStarts, fixtures, portals, pace, recharge, solution } = level;
  expect(monsterStarts.map(({ kind }) => kind)).toEqual(designOf(level.number).monsters);
  const walked = expectWin(level);
  expectWin(level, undefined, steered(level));
  expect([maze.width <= 40, maze.height <= 19]).toEqual([true, true]);
  expect(items.filter(({ kind, tile }) => kind === 'gem' && walked.includes(tile))).toEqual([]);
  const board = new Board(level);
  const start = startState(board);
  expect(monsterStarts.filter(({ tile }) => board.isWithin(tile, start.hero, 5, start))).toEqual(
    [],
  );
  const layout = [
    [...maze.tiles],
    maze.start,
    maze.goal,
    items,
    monsterStarts,
    tilesOf(fixtures, 'door'),
    portals,
    pace,
    recharge,
  ];
  const hash = createHash('sha256').update(JSON.stringify(layout)).digest('hex');
  return `${seed} ${number} ${solution.length} ${hash.slice(0, 8)}`;
}
