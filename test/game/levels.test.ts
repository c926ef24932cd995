import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { generate, WALL } from '../../src';
import { playOn } from '../../src/game/chase/autopilot';
import { makeLevel, type Level } from '../../src/game/chase/level';
import { MOVES, play, startState } from '../../src/game/chase/rules';
import { finish } from '../../src/maze/work';
import { floodCosts, puzzleOf } from '../support/mazes';
import { chaseOn } from '../support/chase';

const levelOf = (seed: string, number: number, puzzle?) =>
  finish(makeLevel({ seed, number, puzzle }));

function expectWin(level: Level, state = startState(level), moves = level.solution) {
  const events = moves.map((move) => play(level, state, move).event);
  expect(events.filter((event) => ['caught', 'refused', 'won'].includes(event))).toEqual(['won']);
}

test('every level is won by its solution, and begins out of danger', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 30 }), (seed, number) => {
      const level = levelOf(seed, number);
      expectWin(level);
      const costs = floodCosts(level.maze);
      expect(Math.min(...level.posts.map(({ tile }) => costs[tile]))).toBeGreaterThanOrEqual(6);
      expect(level.pace).toBeLessThan(100);
    }),
    { numRuns: 30 },
  );
});

test('a level depends on its seed and number alone, in every release', () => {
  const hash = ({ maze, keys, posts, pace }: Level) =>
    createHash('sha256')
      .update(JSON.stringify([[...maze.tiles], keys, posts, pace]))
      .digest('hex')
      .slice(0, 12);
  expect([1, 2, 5, 12].map((number) => hash(levelOf('1', number)))).toMatchInlineSnapshot(`
   [
     "d776e797fdf4",
     "a28307620aa9",
     "a971a91c7f4f",
     "4fc88748bfa7",
   ]
  `);
});

test('levels begin with one hunter, fit 80×24 at first, and keep growing', () => {
  const levels = [1, 4, 6, 30, 300].map((number) => levelOf('grow', number));
  expect(levels[0].posts.map(({ kind }) => kind)).toEqual(['hunter']);
  expect(levels[1].posts.map(({ kind }) => kind)).toEqual(['hunter', 'ambusher', 'guard']);
  expect([levels[2].maze.width, levels[2].maze.height]).toEqual([39, 21]);
  expect(levels[4].maze.width).toBeGreaterThan(levels[3].maze.width);
  expectWin(levels[4]);
});

test('whatever the hero does, nobody stands in a wall and no two monsters share a tile', () => {
  const level = levelOf('crowd', 20);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...MOVES), { maxLength: 400, size: 'max' }), (moves) => {
      const state = startState(level);
      for (const move of moves) {
        const before = state.monsters.map(({ tile }) => tile);
        const { event } = play(level, state, move);
        const tiles = state.monsters.map(({ tile }) => tile);
        expect(new Set(tiles).size).toBe(tiles.length);
        expect([state.hero, ...tiles].map((tile) => level.maze.tiles[tile])).not.toContain(WALL);
        if (event !== 'caught')
          expect(
            tiles.filter(
              (tile, i) => ![0, 1, level.maze.width].includes(Math.abs(tile - before[i])),
            ),
          ).toEqual([]);
      }
    }),
    { numRuns: 25 },
  );
});

test('the autopilot plays on from the middle, and admits it when it sees no way', () => {
  const level = levelOf('middle', 4);
  const state = startState(level);
  for (const move of level.solution.slice(0, 20)) play(level, state, move);
  expectWin(level, state, finish(playOn(level, state))!);

  const cornered = chaseOn('@..M.G');
  cornered.state.recharge = 20;
  expect(finish(playOn(cornered.layout, cornered.state))).toBeUndefined();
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
