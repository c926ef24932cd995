import { generate, solve, type GenerateOptions, type Maze } from '../../src';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { GRADE_NAMES } from '../../src/generate/grades';
import { isOpen } from './support';

const { median } = require('../bench/measure');
const { WALKERS, stepsOf, deepForksOf } = require('../support/walkers');

const mazesOf = (count: number, options: GenerateOptions) =>
  Array.from({ length: count }, (_, seed) => generate({ ...options, seed }));
/** Master aims at forks, not at a number of steps, so it is tested apart. */
const gradesOf = (count: number, options: GenerateOptions) =>
  GRADE_NAMES.slice(0, -1).map((difficulty) => mazesOf(count, { ...options, difficulty }));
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

test.each<GenerateOptions>([
  {},
  { loops: 30 },
  { shape: 'heart', width: 27, height: 20 },
  { width: 100, height: 100 },
])('master has more deep forks than expert, and is harder from the goal, with %j', (options) => {
  const grades = (['expert', 'master'] as const).map((difficulty) =>
    mazesOf(9, { ...options, difficulty }),
  );
  expectRising(
    grades.map((mazes) => median(mazes.map((maze) => deepForksOf(maze, solve(maze).path)))),
    1.5,
  );
  expectRising(
    grades.map((mazes) => medianSteps(mazes, 'from the goal')),
    1.1,
  );
});

test.each(GENERATOR_NAMES)('most passages of %s stay', (generator) => {
  const options = { width: 40, height: 30, generator, seed: 'stay' };
  const [{ tiles }, expert] = [generate(options), generate({ ...options, difficulty: 'expert' })];
  const closed = tiles.filter((kind, tile) => isOpen(kind) && !isOpen(expert.tiles[tile]));
  expect(closed.length).toBeLessThan(0.25 * 40 * 30);
});
