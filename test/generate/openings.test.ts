import { formatMaze, generate, parseMaze, solve } from '../../src';
import { withOpenings } from '../../src/generate/openings';
import { SHAPE_NAMES } from '../../src/generate/shapes';
import { mazeOf } from '../support/mazes';

const opened = (rows: string) => formatMaze(withOpenings(mazeOf(rows))).trim();

test('the ends move into the nearer side walls, and nothing else changes', () =>
  expect(opened('#####\n#@..#\n###.#\n#..G#\n#####')).toBe('#####\nS...#\n###.#\n#...G\n#####'));

test('an end with no side wall takes the top or the bottom, and one in the middle stays', () =>
  expect(opened('#####\n#.@.#\n#.G.#\n#...#\n#####')).toBe('##S##\n#...#\n#.G.#\n#...#\n#####'));

test('a maze of one cell gets two gaps', () =>
  expect(formatMaze(withOpenings(generate({ width: 1, height: 1 })))).toBe('###\nS.G\n###\n'));

test.each(SHAPE_NAMES)('a %s gets both gaps at any size, and reads back', (shape) => {
  for (let side = 7; side <= 20; side++) {
    const maze = generate({ shape, width: side, height: side, seed: side });
    const open = withOpenings(maze);
    expect(solve(open).steps).toBe(solve(maze).steps + 2);
    expect(parseMaze(formatMaze(open))).toMatchObject({
      tiles: open.tiles,
      start: open.start,
      goal: open.goal,
    });
  }
});
