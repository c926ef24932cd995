import fc from 'fast-check';
import type { Maze } from '../../src/maze/maze';
import { FLOOR, MUD, OUTSIDE, ROUGH, WALL, WATER } from '../../src/maze/terrain';
import type { Solution } from '../../src/solve/solution';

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

export const sourcedMazeOf = (map: string) => ({ maze: mazeOf(map), source: {} });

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
      const cost = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 255 }));
      const length = kinds.includes(ROUGH) ? width * height : 0;
      const costs = fc.array(cost, { minLength: length, maxLength: length });
      return fc.tuple(tiles, costs, end, end).map(([list, rough, start, goal]) => {
        const maze: Maze = {
          width,
          height,
          tiles: Uint8Array.from(list),
          start,
          goal,
          ...(length > 0 && { costs: Uint8Array.from(rough) }),
        };
        for (const { x, y } of [start, goal])
          if ([WALL, OUTSIDE].includes(maze.tiles[y * width + x]))
            maze.tiles[y * width + x] = FLOOR;
        return maze;
      });
    });
}

/** Every kind of tile. */
export const ALL_KINDS = [FLOOR, FLOOR, FLOOR, FLOOR, WALL, MUD, ROUGH, ROUGH, WATER, OUTSIDE];

/** Any of the rules that say which steps there are and what they cost. */
export const anyMovement = fc.record({
  diagonal: fc.boolean(),
  cutCorners: fc.boolean(),
  stepCosts: fc.constantFrom<[number, number?]>(
    [1],
    [1],
    [10],
    [10, 14],
    [1, 1.4],
    [1, 1],
    [0.1, 0.15],
    [1, 2],
    [2, 5],
    [1, Math.SQRT2],
  ),
});

const DIRECTIONS = 'left right up down up-left down-right up-right down-left'.split(' ');
const anyOrder = (count: number) =>
  fc.shuffledSubarray(DIRECTIONS.slice(0, count), { minLength: count });

/** Any rules of a search. */
export const anyRules = fc
  .tuple(
    anyMovement,
    fc.record({
      heuristic: fc.constantFrom(
        undefined,
        'manhattan',
        'octile',
        'euclidean',
        'chebyshev',
        'zero',
      ),
      weight: fc.constantFrom(1, 1, 1, 0, 0.7, 1.1, 1.5, 3),
      ties: fc.constantFrom('newest', 'oldest', 'lowest-h'),
      neighbours: fc.oneof(fc.constant(undefined), anyOrder(4), anyOrder(8)),
      stop: fc.constantFrom('taken', 'added'),
    }),
  )
  .map(([movement, rest]) => ({ ...movement, ...rest }));

/** The rules of movement, as the library's options give them. A boolean says just `diagonal`. */
type Rules =
  | boolean
  | { diagonal?: boolean; cutCorners?: boolean; stepCosts?: readonly (number | undefined)[] };

/** The cost of one step by the written rules, or Infinity. It shares no code with the product. */
export function stepCost(
  { width, height, tiles, costs }: Maze,
  x: number,
  y: number,
  dx: number,
  dy: number,
  rules: Rules = true,
) {
  const {
    diagonal,
    cutCorners,
    stepCosts = [1],
  } = typeof rules === 'object' ? rules : { diagonal: rules };
  const kind = (atX: number, atY: number) =>
    atX < 0 || atY < 0 || atX >= width || atY >= height ? 1 : tiles[atY * width + atX];
  const passed = [
    kind(x + dx, y + dy),
    ...(cutCorners || !(dx && dy) ? [] : [kind(x + dx, y), kind(x, y + dy)]),
  ];
  if (
    passed.includes(1) ||
    passed.includes(5) ||
    (passed.includes(4) && kind(x, y) !== 4) ||
    Math.max(Math.abs(dx), Math.abs(dy)) !== 1 ||
    (dx && dy && !diagonal)
  )
    return Infinity;
  const [straight = 1, slanted = straight * Math.SQRT2] = stepCosts;
  const terrain = passed[0] === 3 ? costs![(y + dy) * width + x + dx] : passed[0] === 2 ? 5 : 1;
  return terrain * (dx && dy ? slanted : straight);
}

/** The oracle: relaxes every step again and again until nothing improves. */
export function floodCosts(maze: Maze, rules: Rules = false) {
  const { width, start } = maze;
  const costs = new Array(maze.tiles.length).fill(Infinity);
  costs[start.y * width + start.x] = 0;
  const queue = [start];
  for (const { x, y } of queue) {
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        const cost = costs[y * width + x] + stepCost(maze, x, y, dx, dy, rules);
        if (!(cost < costs[(y + dy) * width + x + dx] - 1e-9)) continue;
        costs[(y + dy) * width + x + dx] = cost;
        queue.push({ x: x + dx, y: y + dy });
      }
    }
  }
  return costs;
}

export const bestCost = (maze: Maze, rules: Rules = false) =>
  floodCosts(maze, rules)[maze.goal.y * maze.width + maze.goal.x];

/** Expects a path of legal steps from the start, with the cost and length that it states. */
export function expectLegal(maze: Maze, { path, cost, steps }: Solution, rules: Rules) {
  expect([path[0], steps]).toEqual([maze.start, path.length - 1]);
  const costs = path
    .slice(1)
    .map(({ x, y }, i) =>
      stepCost(maze, path[i].x, path[i].y, x - path[i].x, y - path[i].y, rules),
    );
  expect(costs.reduce((sum, step) => sum + step, 0)).toBeCloseTo(cost!, 7);
}

export function keysAlong(path: { x: number; y: number }[]) {
  return path
    .slice(1)
    .map(({ x, y }, i) => (x > path[i].x ? 'd' : x < path[i].x ? 'a' : y > path[i].y ? 's' : 'w'))
    .join('');
}

/** True where test/solve/thorough.slow.test.ts runs a file's tests again. */
const isThorough = () => process.env.TEST_THOROUGH !== undefined;

/** How many cases a property gets: these in `npm test`, and ten times as many in the slow tests. */
export const runs = (count: number) => ({ numRuns: isThorough() ? 10 * count : count });

/** The first few of a table's cases in `npm test`, and all of them in the slow tests. */
export const some = <T>(count: number, cases: readonly T[]) =>
  isThorough() ? cases : cases.slice(0, count);
