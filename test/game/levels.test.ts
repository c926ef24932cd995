import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { generate } from '../../src';
import { findWin, findWinFrom } from '../../src/game/chase/autopilot';
import { ACTIONS } from '../../src/game/engine/actions';
import { Board } from '../../src/game/engine/board';
import { tilesOf } from '../../src/game/engine/level';
import { afterCatch, isWon, playTurn, startState } from '../../src/game/engine/turn';
import { makeLevel, type ChaseLevel } from '../../src/game/chase/maker/make-level';
import { Steering } from '../../src/game/chase/steering';
import { Estimate } from '../../src/game/chase/tour';
import { LAST_LEVEL } from '../../src/game/chase/worlds';
import { isSolid } from '../../src/maze/terrain';
import { finish } from '../../src/maze/work';
import { chaseOn } from '../support/chase';
import { puzzleOf } from '../support/mazes';

const PINS = `${__dirname}/../fixtures/levels.txt`;

const levelOf = (seed: string, number: number, puzzle?) =>
  finish(makeLevel({ seed, number, puzzle }));

/** Returns the tiles that the moves walk. */
function expectWin(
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

// PIN_LEVELS=1 writes the file anew. That changes what seeds give, so the changelog must say so.
test('pinned levels keep their layout and par, fit 80×24, and are won by their solutions, in real time too', () => {
  const pins = readFileSync(PINS, 'utf8').trim().split('\n');
  const lines = pins.map((pin) => {
    const [seed, number] = pin.split(' ');
    const level = levelOf(seed, Number(number));
    const { maze, items, monsterStarts, fixtures, portals, pace, recharge, solution } = level;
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
  });
  if (process.env.PIN_LEVELS) writeFileSync(PINS, `${lines.join('\n')}\n`);
  else expect(lines).toEqual(pins);
}, 120_000);

test('the last level seldom lacks a monster, and never its minotaur', () => {
  const casts = [...'12345678'].map((seed) => levelOf(seed, LAST_LEVEL).monsterStarts);
  expect(casts.filter((posts) => posts.length === 4).length).toBeGreaterThanOrEqual(6);
  expect(casts.filter((posts) => !posts.some(({ kind }) => kind === 'minotaur'))).toEqual([]);
});

const EVERY_WORLD = [4, 8, 12, 16, LAST_LEVEL, 22].map((number) => () => levelOf('any', number));

test.each(EVERY_WORLD)(
  'whatever the hero does, the rules hold and the level can still be won (%#)',
  (make) => {
    const level = make();
    const board = new Board(level);
    const slips = fc.array(fc.constantFrom(...ACTIONS), { maxLength: 150, size: 'max' });
    fc.assert(
      fc.property(fc.nat(level.solution.length - 1), slips, (sound, moves) => {
        let state = startState(board);
        for (const move of [...level.solution.slice(0, sound), ...moves]) {
          const turn = playTurn(board, state, move);
          if (!turn || isWon(board, turn.state)) continue;
          // What a board remembers must never change a result.
          if (state.turn % 16 === 0) expect(playTurn(new Board(level), state, move)).toEqual(turn);
          const tiles = turn.state.monsters.map(({ tile }) => tile);
          const ground = board.paths.gridOf(turn.state).tiles;
          const isSound =
            new Set(tiles).size === tiles.length &&
            ![turn.state.hero, ...tiles].some((tile) => isSolid(ground[tile]));
          expect(isSound).toBe(true);
          if (turn.state.catches > 0) return void expectWin(level, afterCatch(board, turn.state));
          state = turn.state;
        }
      }),
      { numRuns: 10 },
    );
  },
);

test('the autopilot finds as short a win as a search of every line of play', () => {
  const maps = [
    '#######\n#@..+.k\n#.##.##\n#G...M#',
    '#########\n#@T#.k#G#\n#..#.##.#\n#......H#\n#########',
    '1.@b..#1.\n.##.#.#.k\n....M.#.G',
    '@....#k\n.#.#.#.\n.#.#...\nG..#Y#.',
  ];
  for (const map of maps) {
    const { board, state } = chaseOn(map, 60);
    const estimate = new Estimate(board);
    let states = [state];
    while (!states.some((any) => isWon(board, any))) {
      const next = states.flatMap((any) =>
        ACTIONS.flatMap((move) => playTurn(board, any, move)?.state ?? []),
      );
      states = [
        ...new Map(
          next.filter(({ catches }) => !catches).map((any) => [JSON.stringify(any), any]),
        ).values(),
      ];
      expect(states).not.toHaveLength(0);
    }
    const { moves } = finish(
      findWin(board, estimate, state, { states: 1e5, maxStatesPerPosition: Infinity }),
    );
    expect(moves).toHaveLength(states[0].turn);
  }
});

test('the autopilot plays on from the middle, and admits it when it sees no way', () => {
  const level = levelOf('middle', 7);
  const board = new Board(level);
  let state = startState(board);
  for (const move of level.solution.slice(0, 20)) state = playTurn(board, state, move)!.state;
  expectWin(level, state, finish(findWinFrom(board, state))!);

  const cornered = chaseOn('@..M.G');
  expect(finish(findWinFrom(cornered.board, { ...cornered.state, recharge: 20 }))).toBeUndefined();
});

test('a level in a shaped maze, or one with costs, keeps to its ground', () => {
  const shaped = generate({ seed: 'mine', shape: 'heart', loops: 50, mud: 5 });
  const rough = generate({ seed: 'mine', loops: 50, mud: 10 });
  const costly = {
    ...rough,
    tiles: rough.tiles.map((kind) => (kind === 2 ? 3 : kind)),
    costs: rough.tiles.map(() => 3),
  };
  for (const maze of [shaped, costly]) {
    const level = levelOf('1', 6, { maze, source: {} });
    expect(
      [...level.items, ...level.monsterStarts].filter(({ tile }) => isSolid(maze.tiles[tile])),
    ).toEqual([]);
    expectWin(level);
  }
});

test('a level in a given maze leaves that maze as it is', () => {
  const maze = generate({ seed: 'mine' });
  const level = levelOf('1', 3, { maze, source: {} });
  expect(level.maze).toEqual(maze);
  expectWin(level);
});

test('in a very large maze, the level is set round the start', () => {
  const level = levelOf('1', 1, {
    maze: generate({ width: 300, height: 200, seed: 'big', loops: 50 }),
    source: {},
  });
  expect([level.maze.width, level.maze.height]).toEqual([129, 129]);
  expectWin(level);
});

test.each(['@.G', '@.........#G'])('it says so where no fair level fits: %s', (map) => {
  expect(() => levelOf('1', 1, puzzleOf(map))).toThrow(/No fair level/);
});
