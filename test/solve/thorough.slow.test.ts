// The tests of the search and the lab again, with many more cases.
process.env.TEST_THOROUGH = '1';

const files = [
  'crowd',
  'fast',
  'planner',
  'reference',
  'smooth',
  'solvers',
  '../game/quiz',
  '../tui/lab',
];
describe.each(files)('%s', (file) => {
  require(`./${file}.test`);
});
