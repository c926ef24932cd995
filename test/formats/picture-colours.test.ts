// Walls and floors that are not of one opaque colour, and mazes that mark no ends.
import sharp from 'sharp';
import { generate, parseMaze, solve, WALL, type Maze } from '../../src';
import { boxOf, ringOf } from '../../src/formats/mask';
import { resized } from '../../src/formats/picture/image/decode';
import { positionOf } from '../../src/maze/maze';
import { expectMaze, load } from '../support/pictures';
import { fill, floorOf, picture, type Fills } from '../support/tiles';

const marksOf = ({ start, goal }: Maze) => [...fill([start], '#0f0'), ...fill([goal], '#f00')];

async function opaque(width: number, height: number, shapes: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  const data = await sharp(Buffer.from(svg)).raw().toBuffer();
  return resized({ width, height, data }, { width, height });
}

describe.each(['a', 'b', 'c'])('in the maze with loops of seed %s', (seed) => {
  const maze = generate({ width: 13, height: 13, seed, loops: 30 });
  const walls = [...maze.tiles].flatMap((kind, at) => (kind === WALL ? positionOf(maze, at) : []));
  const marks = marksOf(maze);
  const rainbow = (places: typeof walls, lightness: number): Fills =>
    places.map((it) => [it, `hsl(${150 + 4 * (it.x + it.y)},70%,${lightness}%)`]);
  const walkedTiles = async (png: Promise<Buffer>) =>
    (await load(await png, { needsEnds: false })).maze.tiles;

  const ends = { start: maze.start, goal: maze.goal };

  test.each([12, 3])('walls of %i pixels that fade from hue to hue are refused', async (pen) => {
    const png = await picture(maze, [...rainbow(walls, 35), ...marks], { pen });
    await expect(load(png)).rejects.toThrow(/cannot be told.*--start/);
    await expect(load(png, ends)).rejects.toThrow('--floor paint or --wall paint');
  });

  test('a floor that fades is read once the ends are given', async () => {
    const png = await picture(maze, [...rainbow(floorOf(maze), 80), ...marks]);
    await expect(load(png)).rejects.toThrow(/cannot be told.*--start/);
    await expectMaze(png, maze, ends);
  });

  test.each([12, 2])(
    'with no ends, walls of %i pixels and two colours are all wall',
    async (pen) => {
      const others = walls.filter(({ x, y }) => x > 12 && x < 26 && y % 26 > 0);
      expect(await walkedTiles(picture(maze, fill(others, '#c22'), { pen }))).toEqual(maze.tiles);
    },
  );

  test('with no ends, the cells that a search has filled are still floor', async () => {
    const explored = fill(
      floorOf(maze).filter(({ y }) => y > 8 && y < 18),
      '#fb0',
    );
    expect(await walkedTiles(picture(maze, explored))).toEqual(maze.tiles);
  });

  test('and so are cells between thin walls, though the rest is in one piece', async () => {
    const explored = fill(floorOf(maze).filter(({ x, y }) => x + y < 12), '#fb0'); // prettier-ignore
    expect(await walkedTiles(picture(maze, explored, { cell: 20, pen: 2 }))).toEqual(maze.tiles);
  });

  test('white walls on a transparent ground are seen, though the marks are dark', async () =>
    expectMaze(
      await picture(maze, marks, { wall: '#fff', floor: 'none', cell: 20, pen: 2 }),
      maze,
    ));
});

test('pale rules on a transparent ground do not hide a small black obstacle', async () => {
  const rules = Array.from({ length: 10 }, (_, i) => `M${30 * i} 0v150`);
  const shapes = `<path d="${rules.join('')}" stroke="#ccc" stroke-width="2"/><path d="M125 60h20v30h-20z"/>`;
  expect((await opaque(270, 150, shapes)).colours[15]).toBe(0xffffff);
});

test('ends on a trail get no short cut across the dark between light tunnels', async () => {
  // Lines at uneven distances, as in a map of tunnels.
  const rows = Array.from({ length: 36 }, () => [...'#'.repeat(36)]);
  const dig = (left: number, top: number, right: number, bottom: number) =>
    rows.slice(top, bottom + 1).forEach((row) => row.fill('.', left, right + 1));
  dig(14, 1, 14, 33);
  for (const y of [2, 9, 15, 23, 32]) dig(y % 2 && y !== 15 ? 3 : 14, y, 22 + (y % 11), y);
  for (const [x, y] of [[21, 2], [28, 9], [20, 23], [26, 15]]) dig(x, y, x, y + 3); // prettier-ignore
  [rows[9][3], rows[23][3]] = 'SG';
  const maze = parseMaze(rows.map((row) => row.join('')).join('\n'));
  const { path, cost } = solve(maze);
  const png = await picture(maze, fill(path, '#f80'), { cell: 4 });
  const ends = { start: maze.start, goal: maze.goal };
  await expectMaze(png, maze, ends);
  expect(solve((await load(png, { ...ends, wall: 'dark' })).maze).cost).toBe(cost);
});

test('ends on the bare floor of a dark maze raise no doubt of its light walls', async () => {
  const maze = parseMaze(
    [
      '###########',
      '#S..#.....#',
      '##.##.##.##',
      '#..#..#...#',
      '#.##.##.#.#',
      '#....#..#.#',
      '##.#.#.##.#',
      '#..#...#.G#',
      '###########',
    ].join('\n'),
  );
  const png = await picture(maze, [], { wall: '#fff', floor: '#000' });
  await expectMaze(png, maze, { start: maze.start, goal: maze.goal });
});

test('marks at the tips of two long obstacles do not make roads of them', async () => {
  const rows = Array.from({ length: 40 }, () => [...'.'.repeat(40)]);
  const build = (left: number, top: number, right: number, bottom: number) =>
    rows.slice(top, bottom + 1).forEach((row) => row.fill('#', left, right + 1));
  build(6, 5, 6, 30);
  build(31, 9, 31, 34);
  for (const [x, y] of [[11, 3], [13, 14], [18, 23], [10, 35]]) build(x, y, x + 9, y); // prettier-ignore
  [rows[4][6], rows[35][31]] = 'SG';
  const maze = parseMaze(rows.map((row) => row.join('')).join('\n'));
  const marks = marksOf(maze);
  await expectMaze(await picture(maze, marks, { cell: 6 }), maze);
});

test('dark grey walls beside black ones are no paint', async () => {
  const maze = generate({ width: 9, height: 9, seed: 'greys', loops: 30 });
  const greys = [...maze.tiles].flatMap((kind, at) =>
    kind === WALL && at % 19 > 15 ? positionOf(maze, at) : [],
  );
  const png = await picture(maze, fill(greys, '#333'));
  await expectMaze(png, maze, { start: maze.start, goal: maze.goal, floor: 'paint' });
});

test('a drawn solution is not cut short along a light outer wall', async () => {
  const maze = parseMaze(
    [
      '#######################',
      '#S.....#.#....#.##.#..#',
      '#.#..#.....##...#...#.#',
      '#.##.#.########...##..#',
      '###..#.....#..#.#####.#',
      '#...##.###...#.....##.#',
      '#.#..#..#..#.####.##..#',
      '#.#.#####......##....##',
      '#.#..#.#.###.###..#####',
      '#.#.##.........##.....#',
      '#.#####.##.##.##..#.###',
      '#.##..#..#..#..#.##..##',
      '#..#.###.#####....##..#',
      '##...#.........#...#.G#',
      '#######################',
    ].join('\n'),
  );
  const { path, cost } = solve(maze);
  const style = { wall: '#ccc', floor: '#222' };
  const png = await picture(maze, [...fill(path, '#f80'), ...marksOf(maze)], style);
  await expectMaze(png, maze);
  expect(solve((await load(png, { wall: 'light' })).maze).cost).toBe(cost);
});

test('a frame of another colour is the outer wall, also in a margin', async () => {
  const maze = parseMaze(
    [
      '###########################',
      '#S.....#........##.......##',
      '#.##.#.###.#.#.##..#.###..#',
      '#.####...##..#.....#..###.#',
      '#...####..#######.###.#...#',
      '###....##...#...#..##.#.###',
      '#...###.#.#.#.#.####..#..##',
      '###.##....#.#.#..##..###..#',
      '#.#..###.##...#.##...#.##.#',
      '#...###...##.##..#.##...#.#',
      '#.#.#.###.....#.##.#..#.###',
      '#......#..#.#.#......##..G#',
      '###########################',
    ].join('\n'),
  );
  const frame = ringOf(boxOf(maze), maze.width).map((at) => positionOf(maze, at));
  const png = await picture(maze, [...fill(frame, '#842'), ...marksOf(maze)], { wall: '#282' });
  const margin = { top: 24, left: 24, right: 24, bottom: 24, background: '#fff' };
  await expectMaze(await sharp(png).extend(margin).toBuffer(), maze);
});
