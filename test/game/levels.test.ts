import fc from 'fast-check';
import { generate } from '../../src';
import { findWin, findWinFrom } from '../../src/game/chase/autopilot';
import { TourHeuristic } from '../../src/game/chase/tour';
import { designOf, LAST_LEVEL } from '../../src/game/chase/worlds';
import { ACTIONS, fromLetters } from '../../src/game/engine/actions';
import { Board } from '../../src/game/engine/board';
import { solveLevel } from '../../src/game/engine/solver';
import { afterCatch, isWon, playTurn, playTurns, startState } from '../../src/game/engine/turn';
import { isSolid } from '../../src/maze/terrain';
import { finish } from '../../src/maze/work';
import { chaseOn } from '../support/chase';
import { checkPin, expectWin, levelOf, PINS } from '../support/levels';
import { sourcedMazeOf } from '../support/mazes';

// levels.slow.test.ts has the others.
test.each(PINS.filter((pin) => /^1 (3|5|9|13|17) /.test(pin)))('the level %s is as pinned', (pin) =>
  expect(checkPin(pin)).toBe(pin),
);

test('a level has all its monsters, even where the first searches win no layout', () => {
  // In level 20 of seed 88 they win none. The other seed changes with TEST_SEED.
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const level = levelOf(seed, LAST_LEVEL);
      expect(level.monsterStarts.map(({ kind }) => kind)).toEqual(designOf(LAST_LEVEL).monsters);
      expectWin(level);
    }),
    { examples: [['88']], numRuns: 2, endOnFailure: true },
  );
});

const EVERY_WORLD = [4, 5, 10, 14, 17];

test.each(EVERY_WORLD)(
  'whatever the hero does, the rules hold and the level can still be won (level %i)',
  (number) => {
    const level = levelOf('any', number);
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
    const estimate = new TourHeuristic(board);
    // With no lower bound, the exact solver is a breadth-first search.
    const { actions } = finish(solveLevel(board, state, { budget: 1e6 })) as { actions: string[] };
    const { moves } = finish(
      findWin(board, estimate, state, { states: 1e5, maxStatesPerPosition: Infinity }),
    );
    expect(moves).toHaveLength(actions.length);
  }
});

describe('the autopilot, from the middle of a game', () => {
  test('wins by the exact solver where its quick searches fail', () => {
    const level = levelOf('139', 13);
    const board = new Board(level);
    const { state } = playTurns(board, startState(board), fromLetters('ssss.dx.')).at(-1)!;
    const verdict = finish(findWinFrom(board, state));
    expect(verdict).toMatchObject({ outcome: 'won', actions: { length: 82 } });
    expectWin(level, state, verdict['actions']);
  });

  test('tells a game that is lost from one that it gave up on', () => {
    const { board, state } = chaseOn('@........M.G');
    const outcome = (recharge: number, budget?: number) =>
      finish(findWinFrom(board, { ...state, recharge }, budget)).outcome;
    expect([outcome(0), outcome(20), outcome(0, 5)]).toEqual(['won', 'lost', 'undecided']);
  });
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
  expect(() => levelOf('1', 1, sourcedMazeOf(map))).toThrow(/No fair level/);
});
