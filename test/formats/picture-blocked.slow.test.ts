// The walls of a maze with no way through hang together, so there is a way along them.
import sharp from 'sharp';
import { generate, solve, WALL, type Maze, type Position } from '../../src';
import { load } from '../support/pictures';

const COLOURS: Record<string, number[]> = {
  '#': [0, 0, 0],
  '.': [255, 255, 255],
  S: [0, 255, 0],
  G: [255, 0, 0],
  '*': [140, 70, 200],
};

function picture(rows: string[][], side: number, colours = COLOURS) {
  const [width, height] = [rows[0].length, rows.length];
  const data = Buffer.from(rows.flat().flatMap((symbol) => colours[symbol]));
  return sharp(data, { raw: { width, height, channels: 3 } })
    .resize(width * side, height * side, { kernel: 'nearest' })
    .png()
    .toBuffer();
}

type Draw = (put: (place: Position, symbol: string) => void, path: Position[]) => void;
const above = ({ x, y }: Position) => ({ x, y: y - 1 });
const below = ({ x, y }: Position) => ({ x, y: y + 1 });
const marks: Draw = (put, path) => [put(path[0], 'S'), put(path.at(-1)!, 'G')];
const ENDS: Record<string, Draw> = {
  'two gaps': (put, path) => [put(above(path[0]), '.'), put(below(path.at(-1)!), '.')],
  'marks in its gaps': (put, path) => [put(above(path[0]), 'S'), put(below(path.at(-1)!), 'G')],
  'two marks': marks,
  'two marks and a trail': (put, path) => [path.map((step) => put(step, '*')), marks(put, path)],
};

/** Whether a path is found. A refusal finds none. */
const hasPath = (png: Buffer) =>
  load(png).then(
    ({ maze }) => solve(maze).found,
    (error) => (expect(error.name).toBe('MazeError'), false),
  );

const rowsOf = ({ width, height, tiles }: Maze) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): string => (tiles[y * width + x] === WALL ? '#' : '.')),
  );

function mazeWith(ends: Draw, seed: number) {
  const size = { width: 6 + (seed % 9), height: 6 + (seed % 7) };
  const maze = generate({ ...size, seed: `${seed}`, generator: 'backtracker' });
  const { width, height } = maze;
  const { path } = solve({ ...maze, start: { x: 1, y: 1 }, goal: { x: width - 2, y: height - 2 } });
  const rows = rowsOf(maze);
  ends(({ x, y }, symbol) => (rows[y][x] = symbol), path);
  return { rows, path };
}

function withMargin(rows: string[][], margin: number, symbol = '.') {
  const blank = (length: number) => Array<string>(length).fill(symbol);
  const edge = Array.from({ length: margin }, () => blank(rows[0].length + 2 * margin));
  return [...edge, ...rows.map((row) => [...blank(margin), ...row, ...blank(margin)]), ...edge];
}

test.each(Object.keys(ENDS))('a blocked maze with %s gets no path', async (name) => {
  const solved = [];
  for (let seed = 0; seed < 30; seed++) {
    const { rows, path } = mazeWith(ENDS[name], seed);
    const drawn = () =>
      picture(withMargin(rows, seed < 20 ? 0 : 1 + (seed % 2)), [1, 5, 12][seed % 3]);
    expect(await hasPath(await drawn())).toBe(true);
    const { x, y } = path[(path.length >> 1) | 1];
    rows[y][x] = '#';
    if (await hasPath(await drawn())) solved.push(seed);
  }
  expect(solved).toEqual([]);
});

test.each([1, 4, 6])(
  'a blocked maze in a thin white margin is read, and has no path, seed %i',
  async (seed) => {
    const { rows, path } = mazeWith(ENDS['two gaps'], seed);
    const { x, y } = path[(path.length >> 2) | 1];
    rows[y][x] = '#';
    const { maze } = await load(await picture(withMargin(rows, 1), 5));
    expect([maze.width, solve(maze).found]).toEqual([rows[0].length, false]);
  },
);

test('a blocked maze of blue on black gets no path along its outer wall', async () => {
  const colours = { ...COLOURS, '#': [0, 0, 255], '.': [0, 0, 0], _: [255, 255, 255] };
  for (let seed = 0; seed < 8; seed++) {
    const { rows, path } = mazeWith(ENDS['marks in its gaps'], seed);
    const { x, y } = path[(path.length >> 1) | 1];
    rows[y][x] = '#';
    expect(await hasPath(await picture(withMargin(rows, 3, '_'), 10, colours))).toBe(false);
  }
});

test('a light outer wall is no margin round a dark maze', async () => {
  const colours = { ...COLOURS, '#': [0, 0, 255], '.': [0, 0, 0] };
  for (let seed = 0; seed < 60; seed++) {
    const inner: Draw = (put, path) => marks(put, path.slice(8, -8));
    const { rows, path } = mazeWith(inner, seed);
    const { maze } = await load(await picture(rows, 4, colours));
    expect([seed, solve(maze).cost]).toEqual([seed, path.length - 17]);
  }
});

test('a dark room with light partitions is read as a light passage, unless the user says otherwise', async () => {
  const rows = [
    '.............',
    '.#####..####.',
    '.######.####.',
    '.######.####.',
    '.######..###.',
    '.######..###.',
    '.#####G..###.',
    '.######..###.',
    '.######..###.',
    '.######..###.',
    '.#######.###.',
    '.######S.###.',
    '.#######.###.',
    '.###########.',
    '.............',
  ];
  const png = await picture(
    rows.map((row) => [...row]),
    1,
  );
  expect((await load(png)).notes[0]).toContain('dark is wall');
  expect(solve((await load(png, { wall: 'light' })).maze).cost).toBe(6);
});

test('a block that sticks out of the outer wall is a door, and that wall a passage', async () => {
  const rows = [
    '...........',
    '.#######S#.',
    '.#.#.....#.',
    '.#.#.###.#.',
    '.#...#...#.',
    '.#.###.#.#.',
    '.#.#...#.#.',
    '.###.###.#.',
    '.#.....#.#.',
    '.#####.#.#.',
    '...#.#.#...',
    '.###.###.#.',
    '.#.......#.',
    '.#.#######.',
    '.#.......#.',
    '.#########.',
    '..#........',
  ].map((row) => [...row]);
  const colours = { ...COLOURS, '.': [204, 204, 204], _: [255, 255, 255] };
  const { maze } = await load(await picture(withMargin(rows, 1, '_'), 5, colours));
  expect(solve(maze).cost).toBe(27);
});

const NEGATIVE = { ...COLOURS, '#': [255, 255, 255], '.': [0, 0, 0] };

test('a dense maze is asked about, however wide the free border round it', async () => {
  const rows = [
    '####.##.#.##.#',
    '...#.#..#..###',
    '#.##.#.#S#.#.#',
    '###..###.#...#',
    '.#...#.#...###',
    '####.#...###.#',
    '...#.##.##.#.#',
    '####..#.#....#',
    '#.......#.#.##',
    '#..##..##.###.',
    '##..#.##..#...',
    '.###G##..#####',
  ].map((row) => [...row]);
  await expect(load(await picture(withMargin(rows, 5), 8))).rejects.toThrow('--wall light');
});

test('a drawn solution is not taken for the wall because the two tones are in doubt', async () => {
  const rows = [
    '#######################',
    '##..........#...#.#.#.#',
    '##...#...........##...#',
    '#...##.....S..#......##',
    '#..#..#....*.#......#.#',
    '##..#...#.#*...##.....#',
    '#....#.....*.#.#..#..##',
    '##...#.##.**.....#....#',
    '##..##*****#....#.#...#',
    '##..##*#..............#',
    '#....G*.#....#.....#..#',
    '##......#....#.......##',
    '#######################',
  ].map((row) => [...row]);
  const png = await picture(rows, 8, { ...COLOURS, '*': [80, 140, 255] });
  const cost = await load(png).then(
    ({ maze }) => solve(maze).cost,
    (error) => error.name,
  );
  expect([13, 'MazeError']).toContain(cost);
});

test('white walls with loops and two bare gaps are read if they fill the picture', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const { rows } = mazeWith(ENDS['two gaps'], seed);
    // With a post gone, it is neither perfect nor regular.
    rows[4].fill('.', 3, 6);
    const [dark, light] = [await picture(rows, 4), await picture(rows, 4, NEGATIVE)];
    expect((await load(light)).maze.tiles).toEqual((await load(dark)).maze.tiles);
  }
});

test('white passages with marks at their tips are asked about, if one touches the page', async () => {
  const rows = [
    '########S###########',
    '########.###########',
    '###......#####.#####',
    '###.####.#####.#####',
    '###.####.......#####',
    '###.##########.#####',
    '###.##########....##',
    '###.....######.#####',
    '#######.######.#####',
    '#######.######.#####',
    '#######.######.....#',
    '####....##########.#',
    '##################.#',
    '##################.#',
    '##########G........#',
  ].map((row) => [...row]);
  const png = await picture(withMargin(rows, 3), 10);
  await expect(load(png)).rejects.toThrow('--wall dark or --wall light');
  const { maze } = await load(png, { wall: 'dark' });
  expect(solve(maze).cost).toBe(32);
});
