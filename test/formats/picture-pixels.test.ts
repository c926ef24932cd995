// Mazes without a square grid. librsvg draws them, so they owe nothing to our own painter.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { solve, type Position } from '../../src';
import { pathInPixels, preview } from '../../src/formats/picture/pixels/answer';
import { decodePicture } from '../../src/formats/picture/image/decode';
import { tileAt } from '../../src/maze/maze';
import { cli, fileWith, fixture, newFolder } from '../support/files';
import { load } from '../support/pictures';
import { drawn, hexagons, rings, type Figure } from '../support/figures';

const SEED = process.env.TEST_SEED ?? '1';
const distance = (a: Position, b: Position) => Math.hypot(a.x - b.x, a.y - b.y);

async function pathIn(picture: Uint8Array, options = {}) {
  const { maze, pixels } = await load(picture, options);
  const tiles = Int32Array.from(solve(maze, { diagonal: true }).path, (step) => tileAt(maze, step));
  return { path: pathInPixels(pixels!, tiles, false), pixels: pixels!, tiles };
}

/** The path is unbroken, keeps off the ink, and passes every door of the true route. */
async function expectSolved(figure: Figure, picture?: Uint8Array, options = {}) {
  const { path } = await pathIn(picture ?? (await drawn(figure)), options);
  const { data, width } = await decodePicture(await drawn({ ...figure, extra: '' }));
  const isClear = ({ x, y }: Position) =>
    [0, 1, -1, width, -width].every((step) => data[4 * (y * width + x + step)] > 128);
  expect(
    path.filter((pixel, i) => !isClear(pixel) || distance(pixel, path[Math.max(0, i - 1)]) > 1),
  ).toEqual([]);
  const missed = figure.route.filter((door) =>
    path.every((pixel) => distance(pixel, door) > figure.passage * 0.8),
  );
  expect(missed).toEqual([]);
  return path;
}

test('a round maze runs from its gap to the room at its centre', () => expectSolved(rings(SEED)));

test('a maze of hexagons runs between its gaps, and not round the outside', () =>
  expectSolved(hexagons(SEED)));

test('marks of any colours are the ends, on light or on dark', async () => {
  const figure = hexagons(SEED, false);
  const [start, goal] = [figure.route[0], figure.route.at(-1)!];
  const extra = `<circle cx="${start.x}" cy="${start.y}" r="6" fill="#80f"/><circle cx="${goal.x}" cy="${goal.y}" r="6" fill="#fa0"/>`;
  const picture = await drawn({ ...figure, extra });
  await expectSolved(figure, picture);
  await expectSolved(figure, await sharp(picture).negate({ alpha: false }).toBuffer());
});

test('an arrow before a gap does not make two of it', () => {
  const figure = hexagons(SEED);
  const { x, y } = figure.route.at(-1)!;
  const extra = `<path d="M${x + 19} ${y}h14m-5 -4l5 4l-5 4" fill="none" stroke="#000" stroke-width="2"/>`;
  return drawn({ ...figure, extra }).then((picture) => expectSolved(figure, picture));
});

test('a large drawing is read scaled down, and answered in its own pixels', async () => {
  const figure = rings(SEED);
  const large = await sharp(await drawn(figure))
    .resize(2100)
    .toBuffer();
  const { width } = await decodePicture(await drawn(figure));
  const { path, pixels } = await pathIn(large);
  expect(pixels.scale).toBe(2);
  const small = path.map(({ x, y }) => ({ x: (x * width) / 2100, y: (y * width) / 2100 }));
  for (const door of figure.route)
    expect(small.some((pixel) => distance(pixel, door) < figure.passage * 0.8)).toBe(true);
});

test('a photo in uneven light is solved', async () => {
  const figure = rings(SEED);
  const extra = `<linearGradient id="g" x2="1" y2="1"><stop stop-color="#320" stop-opacity=".1"/><stop offset="1" stop-color="#210" stop-opacity=".6"/></linearGradient><rect width="100%" height="100%" fill="url(#g)"/>`;
  await expectSolved(
    figure,
    await sharp(await drawn({ ...figure, extra }))
      .blur(0.8)
      .jpeg({ quality: 70 })
      .toBuffer(),
  );
});

test('the table round a photographed sheet is no part of the maze', async () => {
  const figure = rings(SEED);
  const corners = [
    '0,0 22,0 0,16',
    '100,0 100,22 84,0',
    '100,100 78,100 100,84',
    '0,100 0,78 16,100',
  ];
  const table = corners.map((points) => `<polygon points="${points}" fill="#4a3420"/>`).join('');
  const shade = `<linearGradient id="g" x2="1"><stop stop-opacity=".05"/><stop offset="1" stop-opacity=".4"/></linearGradient><rect width="100" height="100" fill="url(#g)"/>`;
  const extra = `<svg viewBox="0 0 100 100" preserveAspectRatio="none">${table}${shade}</svg>`;
  await expectSolved(figure, await drawn({ ...figure, extra }));
});

function inShadow(figure: Figure, depth: number, blur: number, ink: string) {
  const walls = `<path d="${figure.walls.join('')}" fill="none" stroke="${ink}" stroke-width="3.5"/>`;
  const lamp = `<linearGradient id="g"><stop stop-opacity=".1"/><stop offset="1" stop-opacity=".3"/></linearGradient><rect width="100%" height="100%" fill="url(#g)"/>`;
  const shadow = `<filter id="f"><feGaussianBlur stdDeviation="${blur}"/></filter><path d="M260 -200H600V600H100z" opacity="${depth}" filter="url(#f)"/>`;
  return drawn({ ...figure, extra: walls + lamp + shadow });
}

test('a photo with faint ink in deep shade is solved', async () => {
  const figure = rings(SEED);
  await expectSolved(figure, await inShadow(figure, 0.75, 30, '#666'));
});

test('a shadow with a sharp edge is asked about, and solved with --floor paint', async () => {
  const figure = rings(SEED);
  const photo = await inShadow(figure, 0.4, 1, '#000');
  await expect(load(photo)).rejects.toThrow('--floor paint or --wall paint');
  await expectSolved(figure, photo, { floor: 'paint' });
});

test('a maze under a shadow as dark as a table is refused, with its ends given or not', async () => {
  const figure = rings(SEED);
  const lamp = `<linearGradient id="g" x2=".2" y2="1"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".3"/></linearGradient><rect width="100%" height="100%" fill="url(#g)"/>`;
  const shadow = `<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><path d="M260 -200H600V600H100z" opacity=".55" filter="url(#f)"/>`;
  const photo = await drawn({ ...figure, extra: lamp + shadow });
  await expect(load(photo)).rejects.toThrow(/no start and goal.*--pixels --start/);
  const ends = { pixels: true, start: figure.route[0], goal: figure.route.at(-1) };
  await expect(load(photo, ends)).rejects.toThrow('no way through');
});

test('the bold edge of a sheet is no part of the maze, though it is broken', async () => {
  const figure = hexagons(SEED);
  const extra = `<path d="M120 12H8V240H262V12H150" fill="none" stroke="#000" stroke-width="8"/>`;
  await expectSolved(figure, await drawn({ ...figure, extra }));
});

test('the margin is no passage, though the frame of the page is broken', async () => {
  const figure = { ...hexagons(SEED), size: 460 };
  const extra = `<path d="M30 6H6V445H445V6H40" fill="none" stroke="#000" stroke-width="2"/>`;
  const { pixels } = await pathIn(await drawn({ ...figure, extra }));
  expect(pixels.columns.at(-1)!.to).toBeLessThan(270);
});

test('the side of a shaped maze that bulges out is not cut off', async () => {
  const { maze } = await load(readFileSync(fixture('bay.png')));
  expect([maze.width, maze.height, maze.start]).toEqual([15, 23, { x: 13, y: 6 }]);
});

test('a drawing in the room at the centre does not hide the room', async () => {
  const figure = rings(SEED);
  const extra = `<path d="M132 150l18 -18l18 18l-18 18zM132 150h36" fill="none" stroke="#000" stroke-width="2"/>`;
  const route = figure.route.slice(0, -1);
  const path = await expectSolved({ ...figure, route }, await drawn({ ...figure, extra }));
  expect(distance(path.at(-1)!, figure.route.at(-1)!)).toBeLessThan(30);
});

test('drawings in outline are the ends, but stray bits of wall are not', async () => {
  const figure = hexagons(SEED, false);
  const withShape = (shape: string) => {
    const d = [figure.route[0], figure.route.at(-1)!].map(({ x, y }) => `M${x} ${y}${shape}`);
    const extra = `<path d="${d.join('')}" fill="none" stroke="#000" stroke-width="2"/>`;
    return drawn({ ...figure, extra });
  };
  await expectSolved(figure, await withShape('m0 -7l7 7l-7 7l-7 -7z'));
  await expect(load(await withShape('m-5 -5l10 10'))).rejects.toThrow('no start and goal');
});

test('two dots in the ink of the walls are the ends, but three are not', async () => {
  const figure = hexagons(SEED, false);
  const { route } = figure;
  const dots = (places: Position[]) =>
    drawn({
      ...figure,
      extra: places.map(({ x, y }) => `<circle cx="${x}" cy="${y}" r="5"/>`).join(''),
    });
  await expectSolved(figure, await dots([route[0], route.at(-1)!]));
  const three = await dots([route[0], route[route.length >> 1], route.at(-1)!]);
  await expect(load(three)).rejects.toThrow('no start and goal');
});

test('ends that cannot be told get no answer until they are given, in pixels', async () => {
  const figure = hexagons(SEED, false);
  const picture = await drawn(figure);
  await expect(load(picture)).rejects.toThrow(/in pixels with --pixels --start/);
  const [start, goal] = [figure.route[0], figure.route.at(-1)!];
  const path = await expectSolved(figure, picture, { start, goal });
  expect([path[0], path.at(-1)]).toEqual([start, goal]);
  await expect(load(picture, { start, goal: { x: 9000, y: 0 } })).rejects.toThrow(
    /outside the picture/,
  );
});

test('it can be walked in coarse tiles, by the same way', async () => {
  const figure = rings(SEED);
  const picture = await drawn(figure);
  const { maze } = await load(picture, { keepsPixels: false });
  const { path, pixels } = await pathIn(picture);
  const side = (pixels.columns.at(-1)!.to - pixels.columns[0].from) / maze.width;
  expect(side).toBeGreaterThan(figure.passage / 6);
  expect(Math.abs(Math.log((solve(maze).cost! * side) / path.length))).toBeLessThan(0.3);
});

test('the preview fits its terminal, and shows both ends', async () => {
  const { pixels, tiles } = await pathIn(await drawn(rings(SEED)));
  const lines = preview(pixels, tiles, { columns: 80, rows: 19 });
  expect(lines.length).toBeLessThanOrEqual(19);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  for (const symbol of 'SG*') expect(lines.join('')).toContain(symbol);
});

test.each(
  readFileSync(fixture('found-pixels.tsv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t')),
)('%s joins %s and %s', async (name, ...[start, goal, length]) => {
  const { path } = await pathIn(readFileSync(fixture(`found/${name}`)));
  [start, goal].forEach((end, i) => {
    const [x, y] = end.split(',').map(Number);
    expect(distance({ x, y }, path.at(-i)!)).toBeLessThan(10);
  });
  // The length given is of the shortest way, which hugs the walls.
  expect(path.length / Number(length)).toBeGreaterThan(0.95);
  expect(path.length / Number(length)).toBeLessThan(1.12);
});

test('the command answers in pixels, and draws on the picture itself', async () => {
  const file = fileWith(readFileSync(fixture('forms/picture-thin.png')), 'maze.png');
  const run = cli(['solve', file, '--pixels', '--format', 'json']);
  const { unit, cost, path } = JSON.parse(run.out);
  expect([unit, cost, run.err]).toEqual([
    'pixel',
    path.length - 1,
    expect.stringContaining('pixel'),
  ]);
  const output = join(newFolder(), 'answer.png');
  expect(cli(['solve', file, '--pixels', '-o', output]).status).toBe(0);
  const [before, after] = await Promise.all(
    [file, output].map((name) => decodePicture(readFileSync(name))),
  );
  const { x, y } = path[path.length >> 1];
  expect([after.width, after.height]).toEqual([before.width, before.height]);
  expect([before, after].map(({ data }) => data[4 * (y * before.width + x) + 1])).toEqual([
    255, 0x38,
  ]);
});

test('a straight lane along the side of a maze is taken for the edge of its page', async () => {
  const bars = [0, 1, 2, 3, 4, 5, 6].map(
    (i) => `M${70 + 47 * i + (i % 3) * 6} ${i % 2 ? 70 : 120}v${i % 2 ? 280 : 290}`,
  );
  const walls = `M20 20H420M20 70H200m45 0H420V410H20V70${bars.join('')}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="460" height="460"><rect width="460" height="460" fill="#fff"/><path d="${walls}" fill="none" stroke="#000" stroke-width="5" transform="rotate(1.5 220 220)"/></svg>`;
  await expect(load(await sharp(Buffer.from(svg)).png().toBuffer())).rejects.toThrow(/--start/);
});

test('with no way between given ends, the advice to name the wall is given only once', async () => {
  const figure = hexagons(SEED, false);
  const png = await drawn({
    ...figure,
    extra: '<path d="M15 120H255" stroke="#000" stroke-width="4"/>',
  });
  const ends = { pixels: true, start: figure.route[0], goal: figure.route.at(-1) };
  await expect(load(png, ends)).rejects.toThrow(/no way through.*--wall light/);
  await expect(load(png, { ...ends, wall: 'dark' })).rejects.toThrow(/no way through[^-]*$/);
});
