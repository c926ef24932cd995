import { PNG } from 'pngjs';
import { formatMaze, generate, solve, type Maze } from '../../src';
import { pngBytes } from '../../src/formats/write/png';
import { roughColour } from '../../src/formats/write/colours';
import { NO_PATH } from '../../src/formats/write/write';
import { OUTSIDE, ROUGH } from '../../src/maze/terrain';
import { mazeOf } from '../support/mazes';

test('a PNG shows walls, mud, the ends and the path where they are', () => {
  const maze = mazeOf('@..\n##.\nG~.\n...');
  const colourAt = (path: number[], x: number, y: number, offset = 48) => {
    const png = PNG.sync.read(pngBytes(maze, Int32Array.from(path)));
    expect([png.width, png.height]).toEqual([96 + 3 * 96, 96 + 4 * 96]);
    const at = 4 * ((48 + 96 * y + offset) * png.width + 48 + 96 * x + offset);
    return png.data.toString('hex', at, at + 3);
  };
  expect([colourAt([], 0, 1), colourAt([], 1, 2), colourAt([], 1, 0)]).toEqual([
    '2d1b4e',
    'e3cba5',
    'ffffff',
  ]);
  expect([colourAt([], 0, 0, 14), colourAt([], 0, 2, 14)]).toEqual(['178a45', 'c81e3a']);
  expect(colourAt([0, 1, 2, 5, 8, 7, 6], 1, 0)).toBe('e5384f');
});

test('an SVG has the path only when it is given one', () => {
  const maze = generate({ seed: 1 });
  expect(formatMaze(maze, { format: 'svg' })).not.toContain('class="path"');
  expect(formatMaze(maze, { format: 'svg', path: solve(maze).path })).toContain('class="path"');
});

test('a seed stays text in an SVG', () => {
  const svg = formatMaze(generate({ seed: '</title><script>"&\x01' }), { format: 'svg' });
  expect(svg).toContain('&#60;/title&#62;&#60;script&#62;&#34;&#38;\\u{1}');
  expect(svg).not.toContain('<script');
});

const pngOf = (maze: Maze) => PNG.sync.read(pngBytes(maze, NO_PATH));
const textsOf = (maze: Maze, name: string) =>
  [...formatMaze(maze, { format: 'svg' }).matchAll(/<text class="(.*?)".*>(.*)<\/text>/g)]
    .filter((match) => match[1] === name)
    .map((match) => match[2]);

test('without a recipe, a caption has the seed and the grade, and a seed in any script is hex', () => {
  const maze = generate({ seed: 'cafe', width: 4, height: 3 });
  expect(textsOf({ ...maze, grade: 'hard' }, 'caption')).toEqual(['Seed cafe · hard']);
  expect(textsOf({ ...maze, seed: '张三' }, 'caption')).toEqual(['--seed-hex=e5bca0e4b889']);
  expect(textsOf({ ...maze, seed: undefined }, 'caption')).toEqual([]);
});

test('a caption is painted in the margin alone', () => {
  const maze = generate({ width: 4, height: 3 });
  const sheets = [undefined, 'cafe', '迷', '路'].map((seed) => pngOf({ ...maze, seed }));
  const margin = -4 * 42 * sheets[0].width;
  const parts = (from: number, to?: number) =>
    new Set(sheets.map(({ data }) => data.subarray(from, to).toString('latin1')));
  expect([parts(0, margin).size, parts(margin).size]).toEqual([1, sheets.length]);
});

test('a long seed is wrapped, not cut, and the picture grows to hold it', () => {
  const [short, long] = [1, 200].map((length) =>
    generate({ seed: 'w'.repeat(length), width: 2, height: 2 }),
  );
  expect(textsOf(long, 'caption').join('')).toBe(`Seed ${long.seed}`);
  expect(pngOf(long).height).toBeGreaterThan(pngOf(short).height);
});

test('an end in a gap has an arrow that points the way, and no badge', () => {
  const svg = formatMaze(mazeOf('#####\n@...G\n#####'), { format: 'svg' });
  for (const name of ['start', 'goal']) {
    const [, tail, tip] = new RegExp(`"${name}-arrow".* d="M(\\S+) \\S+ (\\S+)`).exec(svg)!;
    expect(Number(tip)).toBeGreaterThan(Number(tail));
    expect(svg).not.toContain(`class="${name}"`);
  }
});

test('a large SVG has no attribute too long for an XML parser', () => {
  const lines = formatMaze(generate({ width: 150, height: 150 }), { format: 'svg' }).split('\n');
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(31_000);
});

test('the outside is blank, and a shaped maze keeps its thin walls', () => {
  const maze = mazeOf('#####\n#@.G#\n#####\n#####\n#####');
  const png = pngOf({ ...maze, tiles: maze.tiles.slice().fill(OUTSIDE, 15) });
  const bottomOfWall = 48 + 12 + 84 + 12;
  const rowAt = (y: number) => png.data.subarray(4 * y * png.width);
  expect(rowAt(bottomOfWall - 1).every((value) => value === 0xff)).toBe(false);
  expect(rowAt(bottomOfWall).every((value) => value === 0xff)).toBe(true);
});

test('rough ground shows its cost, and then so does mud', () => {
  const maze = mazeOf('@.~.G');
  expect(textsOf(maze, 'costs')).toEqual([]);
  const tiles = maze.tiles.with(1, ROUGH).with(3, ROUGH);
  const costs = Uint8Array.of(0, 2, 0, 255, 0);
  expect(textsOf({ ...maze, tiles, costs }, 'costs')).toEqual(['2', '5', '255']);
});

test('every cost has a colour of its own', () => {
  const colours = Array.from({ length: 254 }, (_, i) => roughColour(i + 2));
  expect(new Set(colours.filter((colour) => /^#[\da-f]{6}$/.test(colour))).size).toBe(254);
});
