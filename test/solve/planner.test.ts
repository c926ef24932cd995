import fc from 'fast-check';
import {
  FLOOR,
  fromGrid,
  generate,
  prepare,
  solve,
  WALL,
  WATER,
  type Maze,
  type Solution,
} from '../../src';
import { positionOf } from '../../src/maze/maze';
import { SOLVER_NAMES, SOLVERS } from '../../src/solve/solvers';
import { problemFor, settingsFrom } from '../../src/solve/solve';
import {
  ALL_KINDS,
  anyMaze,
  anyMovement,
  anyRules,
  expectLegal,
  floodCosts,
  mazeOf,
  runs,
} from '../support/mazes';

const mazes = fc.oneof(
  anyMaze(undefined, 18),
  anyMaze(ALL_KINDS, 18),
  anyMaze([FLOOR, FLOOR, WALL], 24),
  anyMaze([FLOOR, WALL, WATER, WATER]),
  fc
    .record({
      width: fc.integer({ min: 1, max: 16 }),
      seed: fc.nat(),
      loops: fc.nat(100),
      mud: fc.constantFrom(0, 30),
      generator: fc.constantFrom('prim', 'backtracker'),
    })
    .map((options) => generate(options)),
);

/** A maze whose goal may be anywhere, walls included. */
const moved = (maze: Maze, pick: number) => ({
  ...maze,
  goal: positionOf(maze, pick % maze.tiles.length),
});

/** Holds an answer with `nearest` against the oracle's cost to every tile. */
function expectNearest(maze: Maze, rules: Parameters<typeof settingsFrom>[0], solution: Solution) {
  const costs = floodCosts(maze, rules);
  const open = { ...maze, tiles: new Uint8Array(maze.tiles.length), start: maze.goal };
  const distances = floodCosts(open, rules).map((distance, tile) =>
    costs[tile] < Infinity ? distance : Infinity,
  );
  const least = Math.min(...distances);
  const end = solution.path.at(-1)!;
  expectLegal(maze, solution, rules);
  expect(solution.found).toBe(least === 0);
  expect(distances[end.y * maze.width + end.x]).toBeCloseTo(least, 7);
  expect(solution.cost).toBeCloseTo(
    Math.min(...costs.filter((_, tile) => distances[tile] < least + 1e-9)),
    7,
  );
}

test('a prepared maze gives the cost that solve gives, query after query', () => {
  fc.assert(
    fc.property(
      mazes,
      anyMovement,
      fc.array(fc.tuple(fc.nat(), fc.nat())),
      (maze, rules, picks) => {
        const prepared = prepare(maze, rules);
        const open = [...maze.tiles.keys()].filter((tile) => ![1, 5].includes(maze.tiles[tile]));
        for (const pair of picks) {
          const [start, goal] = pair.map((pick) => positionOf(maze, open[pick % open.length]));
          const solution = prepared.solve({ start, goal });
          expect(solution.cost).toBe(solve(maze, { ...rules, start, goal }).cost);
          if (!solution.found) expect(solution).toMatchObject({ expanded: 0, path: [] });
          else {
            expectLegal({ ...maze, start }, solution, rules);
            expect(solution.path.at(-1)).toEqual(goal);
          }
        }
      },
    ),
    runs(70),
  );
});

test('a prepared maze gives the best path to the goal or to the tile nearest it', () => {
  fc.assert(
    fc.property(mazes, anyMovement, fc.nat(), (board, rules, pick) => {
      const maze = moved(board, pick);
      expectNearest(maze, rules, prepare(maze, rules).solve({ nearest: true }));
    }),
    runs(60),
  );
});

test('every solver that misses the goal gives the best path to the tile nearest it', () => {
  fc.assert(
    fc.property(
      mazes,
      anyRules,
      fc.constantFrom(...SOLVER_NAMES),
      fc.nat(),
      (board, rules, solver, pick) => {
        const maze = moved(board, pick);
        fc.pre(!SOLVERS[solver].refusal?.(problemFor(maze, settingsFrom(rules))));
        const solution = solve(maze, { ...rules, solver, nearest: true });
        if (solution.found) expectLegal(maze, solution, rules);
        else expectNearest(maze, rules, solution);
      },
    ),
    runs(70),
  );
});

test('on open ground, hundreds of queries on one prepared maze stay right', () => {
  const noise = fc.sample(fc.nat(9), 40 * 30);
  const maze = fromGrid(
    Array.from({ length: 30 }, (_, y) => noise.slice(40 * y, 40 * y + 40)),
    (n, x) => (n < 2 || x === 25 ? Infinity : 1),
  );
  const open = [...maze.tiles.keys()].filter((tile) => maze.tiles[tile] === FLOOR);
  const end = fc.constantFrom(...open).map((tile) => positionOf(maze, tile));
  const queries = fc.sample(fc.record({ start: end, goal: end }), 400);
  const prepared = prepare(maze);
  expect(queries.map((query) => prepared.solve(query).cost)).toEqual(
    queries.map((query) => solve(maze, query).cost),
  );
});

test('a ring with no junction is gone round the short way', () => {
  expect(prepare(mazeOf('.....\n.###@\n..G..')).solve()).toMatchObject({ cost: 3 });
});

test('a perfect maze needs no search, and one with loops little', () => {
  const size = { width: 40, height: 40, seed: 1 };
  expect(prepare(generate(size)).solve()).toMatchObject({ found: true, expanded: 0 });
  const maze = generate({ ...size, generator: 'backtracker', loops: 50 });
  expect(20 * prepare(maze).solve().expanded).toBeLessThan(solve(maze).expanded);
});
