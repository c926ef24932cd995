// How hard each grade is, for walkers that had no part in making the mazes.
const { generate, solve } = require('../../dist');
const { GENERATOR_NAMES } = require('../../dist/generate/generators');
const { GRADE_NAMES } = require('../../dist/generate/grades');
const { SHAPE_NAMES } = require('../../dist/generate/shapes');
const { WALKERS, stepsOf, deepForksOf } = require('../support/walkers');
const { median, printTable } = require('./measure');

const GRADES = [undefined, ...GRADE_NAMES];
const HEADS = ['ungraded', ...GRADE_NAMES];

/** The mazes of the seeds from 0, for each grade. */
function mazesOf(seeds, options) {
  return GRADES.map((difficulty) =>
    Array.from({ length: seeds }, (_, seed) => generate({ ...options, difficulty, seed })),
  );
}

const medians = (grades, measure) => grades.map((mazes) => median(mazes.map(measure)));
const size = (width, height) => ({ width, height });

const usual = mazesOf(101, {});
printTable(
  ['walker', ...HEADS],
  [
    ...Object.entries(WALKERS).map(([name, walker]) => [
      name,
      ...medians(usual, (maze) => stepsOf(maze, walker)),
    ]),
    [
      'plain, from the goal',
      ...medians(usual, (maze) => stepsOf(maze, { ...WALKERS.plain, backwards: true })),
    ],
    ['the best path', ...medians(usual, (maze) => solve(maze).steps)],
    [
      'forks with a deep wrong turn',
      ...medians(usual, (maze) => deepForksOf(maze, solve(maze).path)),
    ],
  ],
);

console.log();
printTable(
  ['maze', ...HEADS],
  [
    ...[size(5, 5), size(30, 40), size(100, 100)].map((cells) => [
      `${cells.width}×${cells.height}`,
      cells,
    ]),
    ...GENERATOR_NAMES.slice(1).map((generator) => [generator, { generator }]),
    ...[30, 100].map((loops) => [`loops ${loops}`, { loops }]),
    ...SHAPE_NAMES.map((shape) => [shape, { shape }]),
  ].map(([name, options]) => [
    name,
    ...medians(mazesOf(11, options), (maze) => stepsOf(maze, WALKERS['coin-tossing'])),
  ]),
);

console.log();
function millisecondsFor(options) {
  const times = [0, 1, 2].map((seed) => {
    const before = process.cpuUsage();
    generate({ ...options, seed });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return `${Math.round(median(times))} ms`;
}

printTable(
  ['cells', 'expert', 'master'],
  [size(19, 10), size(100, 100), size(500, 500), size(1000, 1000), size(2000, 2000)].map(
    (cells) => [
      `${cells.width}×${cells.height}`,
      ...['expert', 'master'].map((difficulty) => millisecondsFor({ ...cells, difficulty })),
    ],
  ),
);
