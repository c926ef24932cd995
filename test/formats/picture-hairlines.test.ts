// Walls of a pixel or less, which are easily lost. A path must never cross one.
import sharp, { type Sharp } from 'sharp';
import { generate, solve, type Position } from '../../src';
import { pathInPixels } from '../../src/formats/picture/pixels/answer';
import { tileAt } from '../../src/maze/maze';
import { FLOOR } from '../../src/maze/terrain';
import { drawn, hexagons, type Figure } from '../support/figures';
import { load } from '../support/pictures';
import { picture } from '../support/tiles';

const SEEDS = [...'abcdef'];

/** `under` is more SVG, which the walls are drawn over. */
const inPen = (figure: Figure, pen: number, under = '') =>
  drawn({
    ...figure,
    walls: [],
    extra: `${under}<path d="${figure.walls.join('')}" fill="none" stroke="#000" stroke-width="${pen}"/>`,
  });

/** Whether the path passes every cell of the true route. */
async function verdictOn(figure: Figure, image: Sharp) {
  const read = await load(await image.toBuffer()).catch((error) =>
    expect(error.name).toBe('MazeError'),
  );
  if (!read) return 'refused';
  const { maze, pixels } = read;
  const tiles = Int32Array.from(solve(maze).path, (step) => tileAt(maze, step));
  const path = pathInPixels(pixels!, tiles, false);
  const isPassed = (cell: Position) =>
    path.some(({ x, y }) => Math.hypot(x - cell.x, y - cell.y) < 0.8 * figure.passage);
  return figure.route.every(isPassed) ? 'right' : 'wrong';
}

const verdictsOn = (verdictOf: (seed: string) => Promise<string>) =>
  Promise.all(SEEDS.map(verdictOf)).then((all) => [...new Set(all)]);

/** The ends are cells in the midst of the maze, filled to their walls. */
function withFilledEnds(seed: string) {
  const whole = hexagons(seed, false);
  const figure = { ...whole, route: whole.route.slice(2, -2) };
  const cells = [figure.route[0], figure.route.at(-1)!].map(
    ({ x, y }, i) =>
      `<path d="M${x} ${y - 15}l13 7.5v15l-13 7.5l-13 -7.5v-15z" fill="${['#0c0', '#e00'][i]}"/>`,
  );
  return { figure, cells: cells.join('') };
}

test.each(SEEDS)(
  'the walls round a filled cell are not rubbed out as its outline, seed %s',
  async (seed) => {
    const { figure, cells } = withFilledEnds(seed);
    const verdict = await verdictOn(figure, sharp(await inPen(figure, 0.6, cells)));
    expect(seed === 'b' ? ['right', 'refused'] : ['right']).toContain(verdict);
  },
);

test('where blur has hidden them, the picture is refused', async () => {
  const { figure, cells } = withFilledEnds('d');
  const png = await sharp(await inPen(figure, 1, cells))
    .blur(1)
    .toBuffer();
  await expect(load(png)).rejects.toThrow(/no way through.*rub out/);
});

test('slanting hairlines do not fall into pieces', async () => {
  const verdicts = await verdictsOn(async (seed) =>
    verdictOn(hexagons(seed), sharp(await inPen(hexagons(seed), 0.3))),
  );
  expect(verdicts).toEqual(['right']);
});

test('a wall that has spread to a broad grey line is still one', async () => {
  const verdicts = await verdictsOn(async (seed) => {
    const figure = hexagons(seed);
    const pale = figure.walls.filter((_, i) => i % 9 === 0 && i < 90);
    const walls = figure.walls.filter((wall) => !pale.includes(wall));
    const under = `<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>
      <path d="${pale.join('')}" stroke="#999" stroke-width="8" stroke-linecap="round" filter="url(#f)"/>`;
    return verdictOn(figure, sharp(await inPen({ ...figure, walls }, 4, under)));
  });
  expect(verdicts).toEqual(['right']);
});

test('a trail that has run into the walls of narrow passages opens no short cut', async () => {
  const maze = generate({ width: 30, height: 30, seed: 'f', generator: 'backtracker' });
  const ends = { start: { x: 1, y: 0 }, goal: { x: 59, y: 60 } };
  for (const end of Object.values(ends)) maze.tiles[tileAt(maze, end)] = FLOOR;
  const stops = solve({ ...maze, ...ends }).path.map(({ x, y }) => `${5 * x + 0.5} ${5 * y + 0.5}`);
  const over = `<path d="M${stops.join('L')}" fill="none" stroke="#d22" stroke-width="1.5"/>`;
  const png = await picture(maze, [], { cell: 9, pen: 1, over });
  const jpeg = await sharp(png).resize(190).jpeg({ quality: 70 }).toBuffer();
  await expect(load(jpeg)).rejects.toThrow('no maze that we can make out');
});

test('a white fringe that is partly clear does not put black walls on black', async () => {
  const figure = hexagons('a');
  const ink = await sharp(await inPen(figure, 5)).blur(1).greyscale().raw().toBuffer(); // prettier-ignore
  const data = Buffer.from([...ink].flatMap((it) => [it, Math.min(255, 62 + 4 * (255 - it))]));
  const raw = { width: figure.size, height: figure.size, channels: 2 as const };
  expect(await verdictOn(figure, sharp(data, { raw }).png())).toBe('right');
});
