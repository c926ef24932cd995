import fc from 'fast-check';
import { generate, MUD, solve, type GenerateOptions, type Maze } from '../../src';
import { build, recipeFrom } from '../../src/generate/generate';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { GRADE_NAMES } from '../../src/generate/grades';
import { deadEnds, expectCarvedAlike, expectSound, fingerprint, isOpen } from './support';

const { median } = require('../bench/measure');
const { WALKERS, stepsOf } = require('../support/walkers');

const mazesOf = (count: number, options: GenerateOptions) =>
  Array.from({ length: count }, (_, seed) => generate({ ...options, seed }));
const gradesOf = (count: number, options: GenerateOptions) =>
  GRADE_NAMES.map((difficulty) => mazesOf(count, { ...options, difficulty }));
const medianSteps = (mazes: Maze[], walker: string): number =>
  median(mazes.map((maze) => stepsOf(maze, WALKERS[walker])));

function expectRising(figures: number[], ratio: number) {
  for (let i = 1; i < figures.length; i++)
    expect(figures[i]).toBeGreaterThanOrEqual(ratio * figures[i - 1]);
}

describe('at the default size', () => {
  const ungraded = mazesOf(101, {});
  const grades = gradesOf(21, {});

  test.each(Object.keys(WALKERS).filter((name) => !WALKERS[name].backwards))(
    'each grade is a third above the last for the %s walker',
    (walker) =>
      expectRising(
        grades.map((mazes) => medianSteps(mazes, walker)),
        4 / 3,
      ),
  );

  test.each(['plain', 'coin-tossing', 'straight-line', 'far-sighted', 'looking ahead'])(
    'expert is three times an ungraded maze for the %s walker',
    (walker) => expectRising([medianSteps(ungraded, walker), medianSteps(grades[3], walker)], 3),
  );

  test('expert is not given away by tracing it from the goal', () =>
    expectRising(
      [ungraded, grades[3]].map((mazes) => medianSteps(mazes, 'from the goal')),
      2,
    ));

  test('a higher grade misleads more, and is not only longer', () => {
    const wasted = (maze: Maze) => stepsOf(maze, WALKERS.plain) / solve(maze).steps;
    expectRising(
      grades.map((mazes) => median(mazes.map(wasted))),
      1.1,
    );
  });
});

test.each<GenerateOptions>([
  ...GENERATOR_NAMES.slice(1).map((generator) => ({ generator })),
  { loops: 30, mud: 20 },
  { loops: 100 },
  { shape: 'heart' },
  { width: 60, height: 45 },
])('the grades keep their order with %j', (options) =>
  expectRising(
    gradesOf(3, options).map((mazes) => medianSteps(mazes, 'straight-line')),
    1.2,
  ),
);

test('a graded maze is perfect at any size, with its ends in the corners', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 16 }));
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
    { numRuns: 40, examples: [[single]] },
  );
});

test.each(GENERATOR_NAMES)('most passages of %s stay', (generator) => {
  const options = { width: 40, height: 30, generator, seed: 'stay' };
  const [{ tiles }, expert] = [generate(options), generate({ ...options, difficulty: 'expert' })];
  const closed = tiles.filter((kind, tile) => isOpen(kind) && !isOpen(expert.tiles[tile]));
  expect(closed.length).toBeLessThan(0.25 * 40 * 30);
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
  expectCarvedAlike({ width: 8, height: 6, seed: 'steps', difficulty });
  expectCarvedAlike({ shape: 'star', generator: 'division', seed: 'steps', difficulty });
});

test('a large maze reports progress that only rises', () => {
  const recipe = recipeFrom({ width: 200, height: 200, difficulty: 'hard', shape: 'circle' });
  const shares = [...build(recipe)];
  expect(new Set(shares).size).toBeGreaterThan(20);
  expect(
    shares.filter((share, i) => !(share >= (shares[i - 1] ?? 0) - 1e-9 && share <= 1)),
  ).toEqual([]);
});

test('only a graded maze has a grade, and an unknown one is refused', () => {
  expect(generate({})).not.toHaveProperty('grade');
  expect(Object.keys(recipeFrom({ difficulty: undefined, shape: undefined }))).toHaveLength(6);
  expect(() => generate({ difficulty: 'evil' as never })).toThrow(/easy, medium, hard, expert/);
});

test('a seed keeps its graded maze', () => {
  const prints = GRADE_NAMES.map((difficulty) => {
    const recipes: GenerateOptions[] = [
      {},
      { width: 40, height: 33, generator: 'wilson', loops: 30, mud: 10 },
      { shape: 'heart' },
    ];
    const mazes = recipes.map((options) => generate({ ...options, difficulty, seed: '1' }));
    return `${difficulty} ${mazes.map(fingerprint).join(' ')}`;
  });
  expect(prints).toMatchInlineSnapshot(`
   [
     "easy 587ec0cce6a1 58db536f27dd 03dd00f52148",
     "medium 9c31968ce3ba 3fe4a05e28b8 900544828f1e",
     "hard 7c3dc1803580 8934d58f6015 eb438012f583",
     "expert 2b2732ae2d22 c40f836fd6e2 4bde59f4507e",
   ]
  `);
});
