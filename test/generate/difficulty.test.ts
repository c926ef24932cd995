import fc from 'fast-check';
import { generate, MUD, solve } from '../../src';
import { build, recipeFrom } from '../../src/generate/generate';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { GRADE_NAMES } from '../../src/generate/grades';
import { deadEnds, expectCarvedAlike, expectSound } from './support';

const { WALKERS, stepsOf, deepForksOf } = require('../support/walkers');

test('each grade costs a walker more steps than the last', () => {
  const steps = GRADE_NAMES.slice(0, -1).map((difficulty) =>
    [1, 2, 3].reduce(
      (sum, seed) => sum + stepsOf(generate({ difficulty, seed }), WALKERS['straight-line']),
      0,
    ),
  );
  expect(steps).toEqual([...new Set(steps)].sort((a, b) => a - b));
});

test('a master maze has many deep forks, and misleads from either end', () =>
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const maze = generate({ difficulty: 'master', seed });
      expect(deepForksOf(maze, solve(maze).path)).toBeGreaterThanOrEqual(8);
      for (const backwards of [false, true])
        expect(stepsOf(maze, { ...WALKERS.plain, backwards })).toBeGreaterThanOrEqual(350);
    }),
    { numRuns: 1 },
  ));

test('a graded maze is perfect at any size, with its ends in the corners', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 6 }));
  const options = fc.record({
    width: side,
    height: side,
    seed: fc.string(),
    generator: fc.constantFrom(...GENERATOR_NAMES),
    difficulty: fc.constantFrom(...GRADE_NAMES),
  });
  const single = { width: 1, height: 1, seed: '', generator: 'prim', difficulty: 'hard' } as const;
  fc.assert(
    fc.property(options, (recipe) => {
      const maze = generate(recipe);
      expect(expectSound(maze)).toBe(0);
      expect(maze).toMatchObject({
        start: { x: 1, y: 1 },
        goal: { x: 2 * recipe.width - 1, y: 2 * recipe.height - 1 },
        grade: recipe.difficulty,
      });
    }),
    { numRuns: 25, examples: [[single]] },
  );
});

test('loops open their whole share, and mud changes nothing beneath it', () => {
  const options = { seed: 'a', difficulty: 'expert', loops: 100 } as const;
  const maze = generate(options);
  expect(deadEnds(maze)).toBe(0);
  expect(expectSound(maze)).toBeGreaterThan(10);
  expect(generate({ ...options, mud: 30 }).tiles.map((kind) => (kind === MUD ? 0 : kind))).toEqual(
    maze.tiles,
  );
});

test.each(GRADE_NAMES)('%s is carved alike a step at a time', (difficulty) => {
  expectCarvedAlike({ width: 6, height: 5, seed: 'steps', difficulty });
  expectCarvedAlike({
    shape: 'star',
    width: 9,
    height: 9,
    generator: 'division',
    seed: 'steps',
    difficulty,
  });
});

test('a large maze reports progress that only rises', () => {
  const recipe = recipeFrom({ width: 150, height: 150, difficulty: 'hard', shape: 'circle' });
  const shares = [...build(recipe)];
  expect(new Set(shares).size).toBeGreaterThan(10);
  expect(
    shares.filter((share, i) => !(share >= (shares[i - 1] ?? 0) - 1e-9 && share <= 1)),
  ).toEqual([]);
});

test('only a graded maze has a grade, and an unknown one is refused', () => {
  expect(generate({})).not.toHaveProperty('grade');
  expect(Object.keys(recipeFrom({ difficulty: undefined, shape: undefined }))).toHaveLength(6);
  expect(() => generate({ difficulty: 'evil' as never })).toThrow(/easy, medium, hard, expert/);
});
