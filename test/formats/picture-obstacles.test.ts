// Maps whose obstacles are of several colours, such as rocks and lakes.
import sharp from 'sharp';
import { generate, solve, type Position } from '../../src';
import { middleOf } from '../../src/formats/picture/layout';
import { load } from '../support/pictures';
import { fill, picture } from '../support/tiles';

const [WIDTH, HEIGHT] = [480, 320];
const [start, goal] = [30, 450].map((x) => ({ x, y: 160 }));
const GIVEN = { pixels: true, start, goal };

const disc = (x: number, y: number, r: number, fill: string) => ({ x, y, r, fill });
type Disc = ReturnType<typeof disc>;
const rock = (x: number, y: number, r: number) => disc(x, y, r, '#333');
const lake = (x: number, y: number, r: number) => disc(x, y, r, '#3a7bd5');
const DOTS = [disc(start.x, start.y, 6, '#0c0'), disc(goal.x, goal.y, 6, 'red')];
const FRAME = `<rect width="${WIDTH}" height="${HEIGHT}" fill="none" stroke="#333" stroke-width="8"/>`;

function draw(discs: Disc[], over = '') {
  const size = `width="${WIDTH}" height="${HEIGHT}"`;
  const circles = discs.map(
    ({ x, y, r, fill }) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#e8dcb0"/>${circles.join('')}${over}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

async function pathIn(png: Promise<Buffer>, options = {}) {
  const { maze, pixels } = await load(await png, options);
  return solve(maze).path.map((tile) => middleOf(pixels!, tile));
}

const distance = (a: Position, b: Position) => Math.hypot(a.x - b.x, a.y - b.y);

function expectWayRound(path: Position[], obstacles: Disc[]) {
  expect(distance(path[0], start)).toBeLessThan(25);
  expect(distance(path[path.length - 1], goal)).toBeLessThan(25);
  expect(obstacles.filter((it) => path.some((pixel) => distance(pixel, it) < it.r))).toEqual([]);
}

const ROCKS = [rock(130, 50, 36), rock(250, 270, 40), rock(370, 60, 34), rock(110, 260, 30)];
const THREE_LAKES = [lake(150, 160, 28), lake(250, 150, 30), lake(350, 170, 26)];

test.each([
  ['three lakes', THREE_LAKES],
  ['two lakes', [lake(170, 160, 28), lake(320, 165, 30)]],
])('%s are asked about, and the way goes round them with --wall paint', async (_, lakes) => {
  const obstacles = [...ROCKS, ...lakes];
  const png = draw(obstacles, '');
  await expect(pathIn(png, GIVEN)).rejects.toThrow('--floor paint or --wall paint');
  expectWayRound(await pathIn(png, { ...GIVEN, wall: 'paint' }), obstacles);
});

test('the way goes round three lakes in a frame', async () => {
  const obstacles = [...ROCKS, ...THREE_LAKES];
  expectWayRound(await pathIn(draw(obstacles, FRAME), GIVEN), obstacles);
});

test('green and red dots beside two far larger lakes are refused', async () => {
  const obstacles = [...ROCKS, lake(170, 160, 36), lake(320, 165, 40)];
  const png = draw([...obstacles, ...DOTS], FRAME);
  await expect(pathIn(png)).rejects.toThrow(/no maze.*--pixels --start/);
});

test('rocks that stand close together, far from the given ends, are refused', async () => {
  const rocks = [rock(200, 120, 45), rock(285, 115, 36), rock(205, 205, 36), rock(288, 200, 45)];
  await expect(pathIn(draw(rocks), { ...GIVEN, wall: 'dark' })).rejects.toThrow(
    /no way through.*crop/,
  );
});

test('the dots of a trail through a maze are no obstacles', async () => {
  const maze = generate({ width: 21, height: 21, seed: 'dots' });
  const middle = (tile: number) => (tile >> 1) * 26 + 14;
  const dots = solve(maze)
    .path.slice(2, -2)
    .filter(({ x, y }) => x % 2 && y % 2)
    .map(({ x, y }) => `<circle cx="${middle(x)}" cy="${middle(y)}" r="5" fill="#e80"/>`);
  const ends = [...fill([maze.start], 'lime'), ...fill([maze.goal], 'red')];
  const [dotted, plain] = await Promise.all(
    [dots.join(''), ''].map((over) =>
      pathIn(picture(maze, ends, { cell: 24, pen: 2, over }), { pixels: true }),
    ),
  );
  expect(dotted).toEqual(plain);
});

test('the ground of a map is not taken for paint, nor its obstacles for floor', async () => {
  const block = (x, y, width, height, colour) =>
    `<rect x="${20 * x}" y="${20 * y}" width="${20 * width}" height="${20 * height}" fill="${colour}"/>`;
  const map = [
    block(1, 14, 1, 1, '#0c0'),
    block(18, 1, 1, 1, 'red'),
    block(3, 1, 4, 5, '#444'),
    block(11, 0, 2, 4, '#444'),
    block(13, 8, 2, 3, '#444'),
    block(4, 14, 1, 2, '#444'),
    block(7, 2, 4, 6, '#3a7bd5'),
    block(13, 4, 4, 4, '#3a7bd5'),
    block(14, 11, 1, 4, '#3a7bd5'),
  ];
  await expect(load(await draw([], map.join('')))).rejects.toThrow(/Say which|--pixels/);
});
