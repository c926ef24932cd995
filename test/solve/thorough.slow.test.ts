// The tests of the search, the library and the lab again, with many more cases.
process.env.TEST_THOROUGH = '1';

const files = [
  'crowd',
  'fast',
  'planner',
  'reference',
  'smooth',
  'solvers',
  '../library',
  '../game/quiz',
  '../tui/lab',
];
describe.each(files)('%s', (file) => {
  require(`./${file}.test`);
});
