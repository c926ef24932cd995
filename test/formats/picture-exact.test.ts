// Boards that are nothing but flat squares, with a mark of one tile at each end.
import seedrandom from 'seedrandom';
import sharp from 'sharp';
import { generate, parseMaze, solve, WALL } from '../../src';
import { pathInPixels } from '../../src/formats/picture/pixels/answer';
import { expectMaze, load } from '../support/pictures';

const [BLACK, WHITE] = [0, 255].map((level) => [level, level, level]);

function picture(rows: string[], side: number, colours: Record<string, number[]> = {}) {
  const all = { '#': BLACK, '.': WHITE, S: [0, 0, 255], G: [255, 0, 0], ...colours };
  const [width, height] = [rows[0].length, rows.length];
  const data = Buffer.from([...rows.join('')].flatMap((symbol) => all[symbol as 'S']));
  return sharp(data, { raw: { width, height, channels: 3 } })
    .resize(width * side, height * side, { kernel: 'nearest' })
    .png()
    .toBuffer();
}
const mazeOf = (rows: string[]) => parseMaze(rows.join('\n'));

/** A few straight walls, and ends that touch none of them. */
function field(seed: string) {
  const random = seedrandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const [width, height] = [20 + below(30), 15 + below(20)];
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (let walls = 1 + below(5); walls > 0; walls--) {
    const [x, y, down] = [4 + below(width - 16), below(height - 8), below(2)];
    for (let i = 4 + below(4); i >= 0; i--) rows[y + i * down][x + i * (1 - down)] = '#';
  }
  rows[below(height)][1] = 'S';
  rows[below(height)][width - 2] = 'G';
  return rows.map((row) => row.join(''));
}

test.each([...'abcdefghijkl'])('the field of seed %s is read tile for tile', async (seed) => {
  const rows = field(seed);
  for (const side of [1, 8]) await expectMaze(await picture(rows, side), mazeOf(rows));
});

test.each([...'abcdefgh'])('so is a JPEG of the field of seed %s', async (seed) => {
  const rows = field(seed);
  const jpeg = await sharp(await picture(rows, 12))
    .jpeg({ quality: 75 })
    .toBuffer();
  await expectMaze(jpeg, mazeOf(rows));
});

test('a maze of thin walls keeps its cells, though each mark is one pixel in a corner of one', async () => {
  const maze = generate({ width: 8, height: 6, seed: 'thin' });
  const tileAt = (pixel: number) => 2 * Math.floor(pixel / 5) + Math.sign(pixel % 5);
  const rows = Array.from({ length: 31 }, (_, y) =>
    Array.from({ length: 41 }, (_, x) => {
      if (x === 1 && y === 1) return 'S';
      if (x === 39 && y === 29) return 'G';
      return maze.tiles[tileAt(y) * maze.width + tileAt(x)] === WALL ? '#' : '.';
    }).join(''),
  );
  const ends = { start: { x: 1, y: 1 }, goal: { x: 15, y: 11 }, goals: undefined };
  await expectMaze(await picture(rows, 1), { ...maze, ...ends });
});

test('a way round a small round maze is refused, and one between given ends keeps inside it', async () => {
  const rows = Array.from({ length: 121 }, (_, y) =>
    Array.from({ length: 121 }, (_, x) => {
      const [dx, dy] = [x - 60, y - 60];
      const radius = Math.round(Math.hypot(dx, dy));
      if (dx === 0 && Math.abs(dy) === 55) return dy < 0 ? 'S' : 'G';
      // The outer ring is cut in two, and the way from one half to the other is through the middle.
      const isRing = [20, 32, 44, 56].includes(radius);
      const isDoor =
        radius === 56
          ? Math.abs(dx) < 6
          : radius === 32
            ? Math.abs(dx) < 6
            : Math.abs(Math.abs(dy) - 10) < 6 && dx > 0;
      const isBar = dy === 0 && radius >= 20 && radius <= 56;
      return (isRing && !isDoor) || isBar ? '#' : '.';
    }).join(''),
  );
  const png = await picture(rows, 1);
  await expect(load(png)).rejects.toThrow(/round the outside.*--pixels --start/);
  const { start, goal } = mazeOf(rows);
  const { maze, pixels } = await load(png, { pixels: true, start, goal });
  const tiles = Int32Array.from(solve(maze).path, (step) => step.y * maze.width + step.x);
  const way = pathInPixels(pixels!, tiles, false);
  expect(way.filter(({ x, y }) => rows[y][x] === '#' || Math.hypot(x - 60, y - 60) > 56)).toEqual(
    [],
  );
  expect(way.length).toBeGreaterThan(1.3 * solve(mazeOf(rows)).path.length);
});

test("an end that is given in a field is a tile, as the marks' own are", async () => {
  const rows = field('a');
  const goal = { x: 3, y: 3 };
  await expectMaze(await picture(rows, 8), { ...mazeOf(rows), goal, goals: undefined }, { goal });
});

test('an end that is walled in stays so, though a coarser grid fits nearly all the walls', async () => {
  const row = (inner: string) => `#${inner.padEnd(19, '.')}#`;
  const rows = [
    '#'.repeat(21),
    ...Array.from({ length: 36 }, (_, i) => {
      const y = i + 1;
      if (y === 3) return row('......G#');
      if (y === 6) return row('########');
      return row(y <= 22 ? '.......#' : y === 30 ? '.........S' : '');
    }),
    '#'.repeat(21),
  ];
  await expectMaze(await picture(rows, 1), mazeOf(rows));
});

test('a lone wall that both ends touch is not taken for a passage', async () => {
  const rows = Array.from({ length: 30 }, (_, y) =>
    (y === 2 ? '....#G' : y === 9 ? '...S#' : y < 12 ? '....#' : '').padEnd(40, '.'),
  );
  const png = await picture(rows, 8);
  await expect(load(png)).rejects.toThrow('--wall dark or --wall light');
  await expectMaze(png, mazeOf(rows), { wall: 'dark' });
});

test('a blocked maze is read without its margin, as a solvable one is', async () => {
  const maze = [
    '#S#########',
    '#.#...#...#',
    '#.#.#.#.#.#',
    '#...#.#.#.#',
    '#####.#.#.#',
    '#.....#.#.#',
    '#########G#',
  ];
  const rows = ['', '', ...maze, '', ''].map((row) => `..${row}`.padEnd(15, '.'));
  await expectMaze(await picture(rows, 10), mazeOf(maze), { wall: 'dark' });
});

test('a wall that the way must go round is no outer wall of a negative', async () => {
  const rows = ['..........', '.#######..', ...Array(3).fill('.......#..'), 'S......#.G'];
  rows.push('.......#..', '.......#..', '.#######..', '..........');
  await expectMaze(await picture(rows, 1), mazeOf(rows));
});

test.each([250, 253, 256, 259])(
  'two greys are the ends, though scaled softly to %i pixels',
  async (side) => {
    const rows = ['#######', '#...#.#', '#.#.#.#', '#S#...#', '###.#.#', '#...#.#', '#####G#'];
    const png = await picture(rows, 100, { S: [64, 64, 64], G: [128, 128, 128] });
    const { maze } = await load(
      await sharp(png).resize(side, side, { kernel: 'linear' }).toBuffer(),
    );
    expect(solve(maze).cost).toBe(solve(mazeOf(rows)).cost);
  },
);

describe('thin strokes', () => {
  const PATHS = [
    '#######S#############',
    '#######.#############',
    '#######.#############',
    '##..............#####',
    '##.############.#####',
    '##.############.#####',
    '##.############.#####',
    '##.############.#####',
    '##.####.............#',
    '##.#########.########',
    '##.#########.########',
    '##.#########.########',
    '##.#########.########',
    '##......####.########',
    '############.########',
    '############G########',
  ];

  test.each([
    ['light', {}],
    ['dark', { '#': WHITE, '.': BLACK }],
  ])('are %s paths if the marks lie at their tips', async (_, colours) => {
    for (const side of [1, 8]) {
      const { maze } = await load(await picture(PATHS, side, colours));
      expect(solve(maze).cost).toBe(solve(mazeOf(PATHS)).cost);
    }
  });

  test('are walls if they are dark and a break parts the marks, unless the user says otherwise', async () => {
    const broken = PATHS.map((row, y) => (y === 6 ? '##.'.padEnd(21, '#') : row));
    const png = await picture(broken, 1, { '#': WHITE, '.': BLACK });
    expect((await load(png)).notes[0]).toContain('dark is wall');
    await expect(load(png, { wall: 'light' }).then(({ maze }) => solve(maze).found)).resolves.toBe(
      false,
    );
  });

  test('are walls if they are scattered, though each mark touches the tip of one', async () => {
    const rows = [
      '..........',
      '#S..#.....',
      '....#...##',
      '#....#.#..',
      '...#......',
      '..#.......',
      '........G.',
      '.#......#.',
    ];
    await expectMaze(await picture(rows, 10), mazeOf(rows));
  });

  test('are walls if the marks lie at their tips, in the gaps of a maze', async () => {
    const rows = [
      '#S....##########',
      ...Array(4).fill('#..............#'),
      '###########....#',
      ...Array(4).fill('#..............#'),
      '#....###########',
      ...Array(4).fill('#..............#'),
      '#G...###########',
    ];
    const { maze, notes } = await load(await picture(rows, 1));
    expect(notes.join()).toContain('dark is wall');
    expect(solve(maze).cost).toBeGreaterThan(12);
  });
});

test('a mark two tiles from a gap does not take it from the mark that is in it', async () => {
  const rows = ['###a###', '###b###', '#..cGd#', '#####e#', '#####S#'];
  const trail = { a: [110, 64, 170], b: [180, 60, 180], c: [238, 67, 149], d: [255, 140, 56] };
  const png = await picture(rows, 20, { ...trail, e: [217, 194, 49], S: [175, 240, 91] });
  expect(solve((await load(png)).maze).cost).toBe(6);
});
