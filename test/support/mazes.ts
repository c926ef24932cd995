import fc from 'fast-check';
import { FLOOR, MUD, WALL, type Maze } from '../../src';

/** A little map. `@` is the start and `G` the goal. */
export function mazeOf(map: string): Maze {
  const rows = map
    .trim()
    .split('\n')
    .map((row) => row.trim());
  const width = rows[0].length;
  const marks = [...rows.join('')];
  const at = (mark: string) => ({
    x: marks.indexOf(mark) % width,
    y: Math.floor(marks.indexOf(mark) / width),
  });
  const tiles = Uint8Array.from(marks, (mark) => ({ '#': WALL, '~': MUD, W: 4 })[mark] ?? FLOOR);
  return { width, height: rows.length, tiles, start: at('@'), goal: at('G') };
}

export const puzzleOf = (map: string) => ({ maze: mazeOf(map), source: {} });

/** Random fields of any shape, with no border. Many have no path. */
export function anyMaze(
  kinds = [FLOOR, FLOOR, FLOOR, FLOOR, WALL, WALL, MUD],
  side = 14,
): fc.Arbitrary<Maze> {
  return fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }))
    .chain(([width, height]) => {
      const end = fc.record(
        { x: fc.nat(width - 1), y: fc.nat(height - 1) },
        { noNullPrototype: true },
      );
      const tiles = fc.array(fc.constantFrom(...kinds), {
        minLength: width * height,
        maxLength: width * height,
      });
      return fc.tuple(tiles, end, end).map(([list, start, goal]) => {
        const maze = { width, height, tiles: Uint8Array.from(list), start, goal };
        for (const { x, y } of [start, goal])
          if (maze.tiles[y * width + x] === WALL) maze.tiles[y * width + x] = FLOOR;
        return maze;
      });
    });
}

/** The cost of one step by the written rules, or Infinity. It shares no code with the product. */
export function stepCost(
  { width, height, tiles }: Maze,
  x: number,
  y: number,
  dx: number,
  dy: number,
) {
  const kind = (atX: number, atY: number) =>
    atX < 0 || atY < 0 || atX >= width || atY >= height ? 1 : tiles[atY * width + atX];
  const passed = [kind(x + dx, y + dy), kind(x + dx, y), kind(x, y + dy)];
  if (
    passed.includes(1) ||
    (passed.includes(4) && kind(x, y) !== 4) ||
    Math.abs(dx) > 1 ||
    Math.abs(dy) > 1
  )
    return Infinity;
  return (passed[0] === 2 ? 5 : 1) * Math.hypot(dx, dy);
}

/** The oracle: relaxes every step again and again until nothing improves. */
export function floodCosts(maze: Maze, diagonal = false) {
  const { width, start } = maze;
  const costs = new Array(maze.tiles.length).fill(Infinity);
  costs[start.y * width + start.x] = 0;
  const queue = [start];
  for (const { x, y } of queue) {
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        const cost =
          costs[y * width + x] + (dx && dy && !diagonal ? Infinity : stepCost(maze, x, y, dx, dy));
        if (!(cost < costs[(y + dy) * width + x + dx] - 1e-9)) continue;
        costs[(y + dy) * width + x + dx] = cost;
        queue.push({ x: x + dx, y: y + dy });
      }
    }
  }
  return costs;
}

export const bestCost = (maze: Maze, diagonal = false) =>
  floodCosts(maze, diagonal)[maze.goal.y * maze.width + maze.goal.x];

export function keysAlong(path: { x: number; y: number }[]) {
  return path
    .slice(1)
    .map(({ x, y }, i) => (x > path[i].x ? 'd' : x < path[i].x ? 'a' : y > path[i].y ? 's' : 'w'))
    .join('');
}
