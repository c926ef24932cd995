import { cli } from '../support/files';
import { expectFairClass, type Options } from './support';

test.each<Options>([
  {},
  { ties: 'oldest' },
  { ties: 'lowest-h', stop: 'added' },
  { heuristic: 'euclidean' },
  { diagonal: true },
  { cutCorners: true, stepCosts: [1, 1], heuristic: 'chebyshev' },
])('under %j, a class of 60 is fair', (options) => expectFairClass(60, options));

test('rules under which no parent changes still give exercises, and say so', () =>
  expect(cli('exercise --seed 1 --solver dijkstra')).toMatchObject({
    status: 0,
    out: expect.stringContaining('S'),
    err: expect.stringContaining('new parent'),
  }));
