import fc from 'fast-check';
import { formatMaze, generate, solve } from '../../src';
import { makeMove } from '../../src/game/game';
import { ghostAt, ghostOf, timeOf } from '../../src/game/ghost';
import { packRun, unpackRun } from '../../src/game/ghost-run';
import { generateSourcedMaze, type SourcedMaze } from '../../src/game/sourced-maze';
import { heroOf, isSolved, startWalk, walkMove } from '../../src/game/walk';
import { recipeFrom } from '../../src/generate/generate';
import { GENERATORS } from '../../src/generate/generators';
import { MazeError } from '../../src/maze/errors';
import { positionOf } from '../../src/maze/maze';
import { Random } from '../../src/maze/random';
import { finish } from '../../src/maze/work';
import { readGhostCode, writeGhostCode } from '../../src/storage/ghost-code';
import { cli } from '../support/files';
import { keysAlong, sourcedMazeOf } from '../support/mazes';

const generated = (options, ends = {}) =>
  finish(generateSourcedMaze({ recipe: recipeFrom(options), ...ends }));

/** Some stray moves, and then the best way to the goal. */
function run(sourcedMaze: SourcedMaze, strays: string[] = []) {
  const walk = startWalk(sourcedMaze);
  const play = (move: string) =>
    makeMove(walkMove, Object.assign(walk, { elapsed: walk.elapsed + 170 }), move);
  strays.forEach(play);
  [
    ...keysAlong(
      solve(sourcedMaze.maze, { start: positionOf(sourcedMaze.maze, heroOf(walk)) }).path,
    ),
  ].forEach(play);
  expect(isSolved(walk)).toBe(true);
  return ghostOf(walk);
}

const codeOf = (sourcedMaze: SourcedMaze, ghost = run(sourcedMaze), fog = false) =>
  writeGhostCode(sourcedMaze, fog, packRun(sourcedMaze.maze, ghost)!)!;

test('a ghost goes where the hero went, when the hero went there', () => {
  const ghost = run(sourcedMazeOf('@..G'), ['d', 'u']);
  expect(ghost.tiles).toEqual([0, 1, 0, 1, 2, 3]);
  expect([0, 171, 341, 9999].map((ms) => ghostAt(ghost, ms))).toEqual([0, 1, 0, 3]);
});

test('a code gives back the maze, every step, and the time to a tenth', () =>
  fc.assert(
    fc.property(
      fc.record({
        seed: fc.string({ unit: 'grapheme', maxLength: 6 }),
        loops: fc.constantFrom(0, 40, 100),
        mud: fc.constantFrom(0, 12.5),
        width: fc.integer({ min: 2, max: 9 }),
      }),
      fc.array(fc.constantFrom(...'wasdu'), { maxLength: 150, size: 'max' }),
      fc.boolean(),
      (options, strays, fog) => {
        const sourcedMaze = generated(options);
        const ghost = run(sourcedMaze, strays);
        const race = finish(readGhostCode(codeOf(sourcedMaze, ghost, fog)));
        expect([race.sourcedMaze.maze, race.ghost.tiles, race.fog]).toEqual([
          sourcedMaze.maze,
          ghost.tiles,
          fog,
        ]);
        expect(timeOf(ghost) - timeOf(race.ghost)).toBe(timeOf(ghost) % 100);
        expect(race.ghost.times).toEqual(race.ghost.times.toSorted((a, b) => a - b));
      },
    ),
    { numRuns: 40 },
  ));

test.each([
  ['moved ends', generated({ seed: 1 }, { start: { x: 5, y: 5 }, goal: { x: 1, y: 9 } })],
  ['a shape and a grade', generated({ seed: 1, shape: 'heart', difficulty: 'hard' })],
  ['a path as short as can be', generated({ seed: 1, generator: 'binary-tree', loops: 100 })],
  ['a small star', generated({ seed: 1, shape: 'star', width: 7, height: 7 })],
  ['no recipe', { maze: generate({ seed: 1, mud: 9 }), source: { file: 'mine.txt' } }],
  ['open ground', sourcedMazeOf('@...\n.~..\n...G')],
])('a code holds a maze with %s', (_, sourcedMaze) => {
  const { maze } = finish(readGhostCode(codeOf(sourcedMaze))).sourcedMaze;
  expect(formatMaze(maze)).toBe(formatMaze(sourcedMaze.maze));
});

test.each([{}, { difficulty: 'expert' }, { width: 49, height: 23 }])(
  'an ordinary walk in %j, mistakes and all, has a code under 200 characters',
  (options) => {
    const random = new Random('strays');
    const sourcedMaze = generated({ seed: 'k3x9b', ...options });
    const strays = Array.from({ length: 20 }, () => new Array(8).fill(random.pick('wasd'))).flat();
    expect(codeOf(sourcedMaze, run(sourcedMaze, strays)).length).toBeLessThan(200);
  },
);

describe('a bad code', () => {
  const sourcedMaze = generated({ seed: 'bad' });
  const code = codeOf(sourcedMaze);

  test('is refused with any one character changed, dropped or cut off', () => {
    for (let i = 0; i < code.length; i++) {
      const [before, after] = [code.slice(0, i), code.slice(i + 1)];
      for (const bad of [before, before + after, before + (code[i] === 'A' ? 'B' : 'A') + after])
        expect(() => finish(readGhostCode(bad))).toThrow('mistyped or cut short');
    }
  });

  test('is refused if its run does not reach the goal, or it is too large', () => {
    const other = generated({ seed: 'other' });
    const forged = writeGhostCode(sourcedMaze, false, packRun(other.maze, run(other))!)!;
    expect(() => finish(readGhostCode(forged))).toThrow('no run that reaches the goal');
    expect(() => finish(readGhostCode('g'.repeat(9000)))).toThrow('too large');
    const huge = {
      ...sourcedMaze,
      source: { recipe: { ...sourcedMaze.source.recipe!, width: 9999 } },
    };
    expect(() => finish(readGhostCode(codeOf(huge)))).toThrow('1 to 2000');
  });

  test.each([
    [{ difficulty: 'expert' }, 'no run that reaches the goal'],
    [{ difficulty: 'expert', shape: 'heart', width: 400, height: 400 }, 'no run that reaches'],
  ])('that names a huge maze (%j) is refused before that is built', (options, message) => {
    const recipe = recipeFrom({ seed: 1, width: 2000, height: 2000, ...options });
    const carve = jest.spyOn(GENERATORS.prim, 'carve');
    const forged = codeOf({ ...sourcedMaze, source: { recipe } });
    expect(() => finish(readGhostCode(forged))).toThrow(message);
    expect(carve).not.toHaveBeenCalled();
    carve.mockRestore();
  });

  test('is never made for a master maze past the limit', () => {
    const recipe = recipeFrom({ width: 101, height: 100, difficulty: 'master' });
    expect(codeOf({ ...sourcedMaze, source: { recipe } })).toBeUndefined();
  });

  test('never does more than throw a MazeError, whatever its run holds', () =>
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
        expect(() => unpackRun(sourcedMaze.maze, bytes)).toThrow(MazeError);
      }),
    ));

  test('is told of by the command, with status 2', () => {
    expect(cli(['--ghost', code.slice(0, -3)])).toMatchObject({
      status: 2,
      err: expect.stringContaining('cut short'),
    });
    expect(cli(['--ghost', code, '--seed', '1']).err).toContain('Leave out --seed');
  });

  test('is not one that was broken over lines, or pasted with its command', () => {
    const pasted = `maze-tui --ghost ${code.slice(0, 20)}\\\n${code.slice(20)} `;
    expect(finish(readGhostCode(pasted)).sourcedMaze.maze).toEqual(sourcedMaze.maze);
  });
});
