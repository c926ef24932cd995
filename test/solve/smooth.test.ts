import fc from 'fast-check';
import { fromGrid, MUD, ROUGH, smooth, solve, WALL, type Maze, type Position } from '../../src';
import { ALL_KINDS, anyMaze, anyMovement, mazeOf, runs } from '../support/mazes';

const text = (path: Position[]) => path.map(({ x, y }) => `${x},${y}`).join(' ');
const smoothed = (map: string, options = {}) =>
  text(smooth(mazeOf(map), solve(mazeOf(map), options).path, options));

/** The tiles whose squares a line between two centres touches, by geometry. */
function touched({ width, tiles }: Maze, a: Position, b: Position) {
  return [...tiles.keys()].filter((tile) => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const inBox = (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0;
    return inBox && 2 * Math.abs((x - a.x) * dy - (y - a.y) * dx) <= Math.abs(dx) + Math.abs(dy);
  });
}

test('no line passes a wall or costlier ground, and no corner can be dropped', () => {
  const mazes = fc.oneof(
    anyMaze(),
    anyMaze(ALL_KINDS),
    anyMaze([0, 0, 0, 0, 0, 0, WALL], 20),
    anyMaze([MUD, MUD, MUD, 0, WALL]),
  );
  fc.assert(
    fc.property(mazes, anyMovement, (maze, movement) => {
      const { path } = solve(maze, movement);
      const tiles = path.map(({ x, y }) => y * maze.width + x);
      const kindOf = (tile: number) => maze.tiles[tile];
      const costOf = (tile: number) =>
        kindOf(tile) === ROUGH ? maze.costs![tile] : [1, Infinity, 5, 0, 1, Infinity][kindOf(tile)];
      const isAllowed = (from: number, to: number) =>
        touched(maze, path[from], path[to]).every(
          (tile) =>
            tiles.slice(from, to + 1).includes(tile) ||
            (costOf(tile) <= Math.min(...tiles.slice(from + 1, to + 1).map(costOf)) &&
              [from, to].every((end) => (kindOf(tiles[end]) === 4) === (kindOf(tile) === 4))),
        );
      const corners = smooth(maze, path).map(({ x, y }) => tiles.indexOf(y * maze.width + x));
      expect([corners[0] ?? 0, corners.at(-1) ?? -1]).toEqual([0, path.length - 1]);
      corners.slice(1).forEach((to, i) => {
        expect(to === corners[i] + 1 || (to > corners[i] && isAllowed(corners[i], to))).toBe(true);
        if (i > 0) expect(isAllowed(corners[i - 1], to)).toBe(false);
      });
    }),
    runs(80),
  );
});

test.each([
  ['an open room', '@....\n.....\n....G', {}, '0,0 4,2'],
  ['a corridor through mud', '@.~~.G', {}, '0,0 5,0'],
  ['a corner that it may not graze', '@#\n.G', {}, '0,0 0,1 1,1'],
  ['mud beside the path', '@~~\n.~~\n..G', {}, '0,0 0,2 2,2'],
  ['a tile to avoid', '@##\n..#\n..G', { avoid: [{ x: 1, y: 1 }] }, '0,0 0,2 2,2'],
  ['a large walker', '@.##\n..##\n..G.\n....', { size: 2 }, '0,0 0,2 2,2'],
])('%s', (_, map, options, corners) => {
  expect(smoothed(map, options)).toBe(corners);
});

test('a long zigzag becomes one line', () => {
  const maze = fromGrid(Array.from({ length: 200 }, () => new Uint8Array(300)));
  expect(text(smooth(maze, solve(maze, { diagonal: true }).path))).toBe('0,0 299,199');
});
