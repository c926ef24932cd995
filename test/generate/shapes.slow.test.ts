import { Carving, recipeFrom } from '../../src/generate/generate';
import { writeOutline } from '../../src/generate/outline';
import { expectSound } from './support';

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
  const { width, height, tiles } = carving.site;
  const corner = { x: 1, y: 1 };
  expect(expectSound({ width, height, tiles, start: corner, goal: corner })).toBe(0);
});
