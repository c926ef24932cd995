// Open boards, whose few walls leave much to be told from the marks and the trail.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseMaze, solve, WALL, type Position } from '../../src';
import { findLattices } from '../../src/formats/picture/grid/lattice';
import { pathInPixels } from '../../src/formats/picture/pixels/answer';
import { boxOf, maskWhere } from '../../src/formats/mask';
import { tileAt } from '../../src/maze/maze';
import { expectMaze, load } from '../support/pictures';
import { costOf, fill, picture, type Fills } from '../support/tiles';

const CELL = 20;
const boardOf = (rows: string[]) => {
  const maze = parseMaze(rows.join('\n'));
  const { path, cost } = solve(maze);
  const middle = ({ x, y }) => `${CELL * (x + 0.5)} ${CELL * (y + 0.5)}`;
  const pen = (places, colour: string, width: number) =>
    `<path d="M${places.map(middle).join('L')}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
  return {
    maze,
    path,
    cost,
    tiles: [...fill([maze.start], 'lime'), ...fill([maze.goal], 'red')],
    dots: pen([maze.start, maze.start], 'blue', 10) + pen([maze.goal, maze.goal], 'red', 10),
    dotted: path
      .slice(1, -1)
      .map((tile) => pen([tile, tile], 'orange', 8))
      .join(''),
    line: (colour: string, width: number) => pen(path, colour, width),
    frame: `<path d="M.5 .5H${CELL * maze.width - 0.5}V${CELL * maze.height - 0.5}H.5z" fill="none" stroke="#000"/>`,
  };
};

const BOARDS = {
  scattered: boardOf([
    '...#......#...',
    '..##....##....',
    '.........#.#..',
    '#....##.....G.',
    '....###.......',
    '##...#...#....',
    '.......#.#....',
    '......##.#...#',
    '#.##.....#..#.',
    '.#.#.......#..',
    '.#..##........',
    '.S#......#....',
    '.#..##.#..#...',
    '.........#....',
  ]),
  bars: boardOf([
    '................',
    '....#...........',
    '.S..#......#....',
    '....#......#....',
    '....#......#....',
    '....#......#....',
    '....#......#....',
    '....#......#..G.',
    '...........#....',
    '...........#....',
    '................',
  ]),
  bar: boardOf([
    '....................',
    '....................',
    '....................',
    '....................',
    '.........#..........',
    '......S..#..........',
    '.........#..........',
    '.........#..G.......',
    '.........#..........',
    '....................',
    '....................',
    '....................',
    '....................',
  ]),
};

type Name = keyof typeof BOARDS;
type Board = (typeof BOARDS)[Name];

const drawn = ({ maze }: Board, fills: Fills, style: object) =>
  picture(maze, fills, { cell: CELL, ...style });
const STYLES = {
  'a trail of tiles in a frame': (it: Board) =>
    drawn(it, [...fill(it.path, 'cyan'), ...it.tiles], { over: it.frame }),
  'a trail of tiles among grey walls': (it: Board) =>
    drawn(it, [...fill(it.path, 'blue'), ...it.tiles], { wall: '#999' }),
  'a line between dots': (it: Board) => drawn(it, [], { over: it.line('orange', 4) + it.dots }),
  'a line between dots in a frame': (it: Board) =>
    drawn(it, [], { over: it.line('orange', 4) + it.dots + it.frame }),
  'a line among grey walls': (it: Board) =>
    drawn(it, it.tiles, { wall: '#999', over: it.line('blue', 4) }),
  dots: (it: Board) => drawn(it, [], { over: it.dots }),
  'dark grey walls in a black frame': (it: Board) =>
    drawn(it, it.tiles, { wall: '#333', over: it.frame }),
};
type Style = keyof typeof STYLES;

const NO_MAZE = /no maze.*--pixels --start/;
const SAY_PAINT = /--floor paint or --wall paint/;

/** A way in pixels keeps clear of the walls, so it may be a little longer than one in tiles. */
async function expectWayInPixels(png: Buffer, { maze, cost }: Board, options = {}) {
  const read = await load(png, options);
  const tiles = Int32Array.from(solve(read.maze).path, (step) => tileAt(read.maze, step));
  const way = pathInPixels(read.pixels!, tiles, false);
  const places = way.map(({ x, y }) => ({ x: Math.floor(x / CELL), y: Math.floor(y / CELL) }));
  expect([places[0], places.at(-1)]).toEqual([maze.start, maze.goal]);
  expect(places.filter((place) => maze.tiles[tileAt(maze, place)] === WALL)).toEqual([]);
  expect(way.length).toBeLessThan(1.3 * CELL * cost);
}

test.each<[Name, Style]>([
  ['scattered', 'dark grey walls in a black frame'],
  ['bars', 'dark grey walls in a black frame'],
  ['bar', 'dark grey walls in a black frame'],
  ['bars', 'a trail of tiles in a frame'],
])('the board "%s" with %s is read', async (name, style) => {
  expect(await costOf(STYLES[style](BOARDS[name]))).toBe(BOARDS[name].cost);
});

test('scattered walls with a line between dots in a frame are read pixel by pixel', async () => {
  const png = await STYLES['a line between dots in a frame'](BOARDS.scattered);
  await expectWayInPixels(png, BOARDS.scattered);
});

test('scattered walls with a trail of tiles in a frame are read once they are called dark', async () => {
  const png = await STYLES['a trail of tiles in a frame'](BOARDS.scattered);
  await expect(load(png)).rejects.toThrow('--wall dark or --wall light');
  await expectMaze(png, BOARDS.scattered.maze, { wall: 'dark' });
});

test.each<[Name, Style]>([
  ['scattered', 'a line between dots'],
  ['scattered', 'dots'],
  ['bar', 'a trail of tiles in a frame'],
  ['bar', 'dots'],
])('the board "%s" with %s is read once its ends are given in pixels', async (name, style) => {
  const board = BOARDS[name];
  const png = await STYLES[style](board);
  await expect(load(png)).rejects.toThrow(NO_MAZE);
  const middleOf = ({ x, y }: Position) => ({ x: CELL * (x + 0.5), y: CELL * (y + 0.5) });
  const [start, goal] = [board.maze.start, board.maze.goal].map(middleOf);
  await expectWayInPixels(png, board, { pixels: true, start, goal });
});

test.each<[Name, Style, RegExp]>([
  ['scattered', 'a trail of tiles among grey walls', SAY_PAINT],
  ['scattered', 'a line among grey walls', SAY_PAINT],
  ['bars', 'a trail of tiles among grey walls', SAY_PAINT],
  ['bars', 'a line among grey walls', SAY_PAINT],
  ['bars', 'a line between dots', NO_MAZE],
  ['bars', 'a line between dots in a frame', NO_MAZE],
  ['bars', 'dots', NO_MAZE],
  ['bar', 'a trail of tiles among grey walls', SAY_PAINT],
  ['bar', 'a line among grey walls', /no start and goal.*--pixels --start/],
  ['bar', 'a line between dots', /no way through.*--pixels --start/],
  ['bar', 'a line between dots in a frame', NO_MAZE],
])('the board "%s" with %s is refused', async (name, style, advice) => {
  await expect(load(await STYLES[style](BOARDS[name]))).rejects.toThrow(advice);
});

test.each([BOARDS.scattered, BOARDS.bars])(
  'the dots of a trail are no obstacles',
  async (board) => {
    const { maze, tiles, dotted, cost } = board;
    expect(await costOf(picture(maze, tiles, { cell: CELL, over: dotted }))).toBe(cost);
  },
);

// Drawn with Pillow. The cost is from a breadth-first search of the array that was drawn.
const framed = (name: string) => readFile(join(__dirname, `../fixtures/framed-${name}.png`));

test('a thin frame does not hide how thick two bars are', async () => {
  const { maze } = await load(await framed('bars'));
  expect([maze.width, maze.height, solve(maze).cost]).toEqual([22, 22, 30]);
});

test('a field whose blocks touch its thin frame is refused', async () => {
  await expect(load(await framed('field'))).rejects.toThrow(SAY_PAINT);
});

test('stray edges between the rows do not halve their spacing', () => {
  const size = { width: 200, height: 240 };
  const walls = maskWhere(size, (at) => {
    const [x, y] = [at % size.width, Math.floor(at / size.width)];
    const isPanel = y >= 210 && y % 10 === 0;
    return y < 200 ? x % 20 === 0 || y % 20 === 0 : isPanel;
  });
  const [across, down] = findLattices(walls, boxOf(walls));
  expect([across[0].period, down[0].period].map(Math.round)).toEqual([20, 20]);
});
