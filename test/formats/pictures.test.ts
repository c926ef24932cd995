import { PNG } from 'pngjs';
import { formatMaze, generate, solve } from '../../src';
import { pngBytes } from '../../src/formats/write/png';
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
