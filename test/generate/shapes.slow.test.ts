import { generate } from '../../src';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { Carving, recipeFrom } from '../../src/generate/generate';
import { writeOutline } from '../../src/generate/outline';
import { cli, fixture } from '../support/files';
import { cellRows, deadEnds, expectSound } from './support';

test('wilson gives up a walk that a long, narrow shape makes endless', () => {
  const dots = new Uint8Array(128 * 128).map((_, dot) => {
    const [x, y] = [dot % 128, dot >> 7];
    return Number(y % 2 === 0 || x === (y % 4 === 1 ? 127 : 0));
  });
  const outline = writeOutline({ width: 128, height: 128, dots });
  const carving = new Carving(
    recipeFrom({ outline, width: 128, height: 128, generator: 'wilson', seed: 1 }),
  );
  while (!carving.done) carving.run(1e6);
  expect(carving.round).toBeLessThan(25e6);
  const { width, height, tiles } = carving.builder;
  const corner = { x: 1, y: 1 };
  expect(expectSound({ width, height, tiles, start: corner, goal: corner })).toBe(0);
});

test.each(GENERATOR_NAMES)('%s keeps its share of dead ends in a shape', (generator) => {
  const [square, heart] = [undefined, 'heart'].map((shape) => {
    const maze = generate({ width: 60, height: 60, shape, generator, seed: 1 });
    return deadEnds(maze) / cellRows(maze).join('').replaceAll('.', '').length;
  });
  expect(Math.abs(heart - square)).toBeLessThan(0.03);
});

test.each([
  [['--shape', 'hart'], /no shape or file "hart".*heart, circle/],
  [['--shape', 'gone.png'], /gone.png: no such file/],
  [['--shape', fixture('classic.txt')], /classic.txt: this is not a/],
  [['--shape', 'Heart', '--start', '1,1'], /start 1,1 is outside/],
  [[fixture('classic.txt'), '--shape', 'heart'], /--shape is for a generated maze/],
  [[fixture('classic.txt'), '--difficulty', 'hard'], /--difficulty is for a generated maze/],
])('the command refuses %j', (args, message) =>
  expect(cli(['solve', ...args])).toMatchObject({
    status: 2,
    err: expect.stringMatching(message),
  }),
);
