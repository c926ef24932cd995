// What a game asks of the library, against an oracle that shares no code with it.
import fc from 'fast-check';
import {
  distances,
  FLOOR,
  formatMaze,
  fromGrid,
  MUD,
  parseMaze,
  prepare,
  reachable,
  ROUGH,
  search,
  setCost,
  solve,
  WALL,
  WATER,
  type Maze,
  type Position,
} from '../../src';
import { SOLVER_NAMES } from '../../src/solve/solvers';
import {
  ALL_KINDS,
  anyMaze,
  anyMovement,
  anyRules,
  floodCosts,
  stepCost,
  runs,
} from '../support/mazes';

const placesOf = ({ width, tiles }: Maze) =>
  Array.from(tiles, (_, tile) => ({ x: tile % width, y: Math.floor(tile / width) }));
const same = (a: Position, b: Position) => a.x === b.x && a.y === b.y;
const rounded = (cost: number | null) =>
  cost === null || cost === Infinity ? null : cost.toFixed(6);

/** The written rules, for a walker of any size. */
function oracleOf(maze: Maze, { size = 1, avoid = [], maxCost = Infinity, ...rules }) {
  const { width, height } = maze;
  const places = placesOf(maze);
  const index = ({ x, y }: Position) => y * width + x;
  const covers = (at: Position, { x, y }: Position) =>
    x >= at.x && y >= at.y && x < at.x + size && y < at.y + size;
  const ground = {
    ...maze,
    tiles: new Uint8Array(places.length),
    costs: new Uint8Array(places.length),
  };
  for (const at of places) {
    const under = places.filter((place) => covers(at, place)).map(index);
    const kinds = under.map((tile) => maze.tiles[tile]);
    const fits =
      at.x + size <= width && at.y + size <= height && !kinds.includes(1) && !kinds.includes(5);
    ground.tiles[index(at)] = !fits ? WALL : kinds.includes(WATER) ? WATER : ROUGH;
    ground.costs[index(at)] = Math.max(
      ...under.map((tile, i) =>
        kinds[i] === ROUGH ? maze.costs![tile] : kinds[i] === MUD ? 5 : 1,
      ),
    );
  }
  const step = (from: Position, to: Position) =>
    avoid.some((tile) => covers(to, tile) && !covers(from, tile))
      ? Infinity
      : stepCost(ground, from.x, from.y, to.x - from.x, to.y - from.y, rules);
  const edges = places.map((from) =>
    places
      .filter((to) => Math.abs(to.x - from.x) < 2 && Math.abs(to.y - from.y) < 2)
      .map((to) => [index(to), step(from, to)]),
  );
  return {
    index,
    isOpen: (at: Position) => ground.tiles[index(at)] !== WALL,
    costOf: (path: Position[]) => path.slice(1).reduce((sum, to, i) => sum + step(path[i], to), 0),
    costsFrom(start: Position) {
      const costs = places.map(() => Infinity);
      const queue = [index(start)];
      costs[queue[0]] = 0;
      for (const from of queue)
        for (const [to, cost] of edges[from])
          if (costs[from] + cost < costs[to] - 1e-9)
            costs[queue[queue.push(to) - 1]] = costs[from] + cost;
      return costs.map((cost) => (cost <= maxCost + 1e-9 ? cost : Infinity));
    },
  };
}

/** A maze, any start and goals in it, walls included, and the options of movement. */
const cases = fc
  .oneof(
    anyMaze(ALL_KINDS, 7),
    anyMaze([0, 0, 0, WALL], 9),
    anyMaze([0, 0, 0, 0, 0, 0, 0, 0, WALL, MUD, ROUGH], 8),
  )
  .chain((maze) => {
    const place = fc.constantFrom(...placesOf(maze));
    const limits = fc.record(
      {
        size: fc.constantFrom(1, 2, 2, 3),
        avoid: fc.array(place, { maxLength: 4 }),
        maxCost: fc.oneof(fc.nat(12), fc.nat(120), fc.constant(4.2)),
      },
      { requiredKeys: [] },
    );
    return fc.record({
      maze: fc.constant(maze),
      start: place,
      goals: fc.array(place, { maxLength: 3 }),
      movement: fc
        .tuple(fc.oneof(fc.constant({}), anyMovement), limits)
        .map(([a, b]) => ({ ...a, ...b })),
    });
  });

test('distances has the best cost, step and path from every tile', () => {
  fc.assert(
    fc.property(cases, ({ maze, goals, movement }) => {
      const oracle = oracleOf(maze, movement);
      const field = distances(maze, { goals, ...movement });
      const [ours, theirs] = [[], []];
      for (const place of placesOf(maze)) {
        const costs = oracle.costsFrom(place);
        const best = rounded(Math.min(...goals.map((goal) => costs[oracle.index(goal)])));
        const path = field.path(place);
        const arrives =
          path.length > 0 && same(path[0], place) && goals.some((goal) => same(goal, path.at(-1)!));
        ours.push([
          rounded(field.cost(place)),
          arrives ? rounded(oracle.costOf(path)) : path,
          field.next(place),
        ]);
        theirs.push([best, best ?? [], path[1] ?? null]);
      }
      expect(JSON.stringify(ours)).toBe(JSON.stringify(theirs));
    }),
    runs(60),
  );
});

test('distances agrees to the last digit with solve, on a map that takes many slices', () => {
  const noise = fc.sample(fc.nat(9), 997);
  const rows = Array.from({ length: 90 }, (_, y) =>
    Array.from({ length: 101 }, (_, x) => noise[(y * 101 + x) % 997]),
  );
  for (const costOf of [(n) => (n < 2 ? Infinity : 1), (n) => (n < 2 ? Infinity : n)]) {
    const maze = fromGrid(rows, costOf);
    const goals = [
      { x: 50, y: 40 },
      { x: 0, y: 89 },
    ];
    for (const goal of goals) setCost(maze, goal, 1);
    for (const diagonal of [false, true]) {
      const field = distances(maze, { goals, diagonal });
      for (const start of fc.sample(fc.constantFrom(...placesOf(maze)), 4)) {
        const { found, cost } = solve(maze, { start, goals, diagonal, nearest: true });
        expect(field.cost(start)).toBe(found ? cost : null);
      }
    }
  }
});

test('reachable has every tile within the cost, cheapest first', () => {
  fc.assert(
    fc.property(cases, ({ maze, start, movement }) => {
      const oracle = oracleOf(maze, movement);
      const tiles = reachable(maze, { start, ...movement });
      const costs = oracle.costsFrom(start);
      expect(tiles[0]).toEqual({ ...start, cost: 0 });
      expect(tiles.map((tile) => `${oracle.index(tile)} ${rounded(tile.cost)}`).sort()).toEqual(
        costs.flatMap((cost, tile) => (cost < Infinity ? `${tile} ${rounded(cost)}` : [])).sort(),
      );
      expect(tiles.every(({ cost }, i) => i === 0 || cost > tiles[i - 1].cost - 1e-9)).toBe(true);
    }),
    runs(60),
  );
});

test('solve and search reach the cheapest goal or, with nearest, the tile nearest to one', () => {
  const solvers = fc.constantFrom('astar', 'astar', 'dijkstra', 'bidirectional', 'jps');
  fc.assert(
    fc.property(cases, solvers, ({ maze, start, goals, movement }, solver) => {
      const options = { start, goals, solver, nearest: true, ...movement };
      const solution = unlessRefused(() => solve(maze, options));
      expect(search(maze, options).solution()).toEqual(solution);

      const oracle = oracleOf(maze, movement);
      const costs = oracle.costsFrom(start);
      const floor = { ...maze, tiles: new Uint8Array(costs.length) };
      const apart = goals.map((goal) => floodCosts({ ...floor, start: goal }, movement));
      const away = (tile: number) => Math.min(1e3, ...apart.map((from) => from[tile]));
      let ends = [...costs.keys()].filter((tile) => costs[tile] < Infinity);
      const stepsOut = !oracle.isOpen(start) && ends.length > 1 && away(oracle.index(start)) > 0;
      if (stepsOut && goals.length > 0) ends = ends.filter((tile) => costs[tile] > 0);
      const least = Math.min(...ends.map(away));
      const cost = Math.min(
        ...ends.filter((tile) => away(tile) < least + 1e-9).map((tile) => costs[tile]),
      );
      const { path } = solution;
      expect([
        solution.found,
        path[0],
        away(oracle.index(path.at(-1)!)),
        solution.cost,
        oracle.costOf(path),
      ]).toEqual([
        least === 0,
        start,
        ...[least, cost, cost].map((value) => expect.closeTo(value, 6)),
      ]);
    }),
    runs(200),
  );
});

function unlessRefused<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    fc.pre(!/Use the solver astar/.test(error.message));
    throw error;
  }
}

test('under any rules, every solver keeps to maxCost, avoid and size', () => {
  fc.assert(
    fc.property(
      cases,
      anyRules,
      fc.constantFrom(...SOLVER_NAMES),
      ({ maze, start, goals, movement }, rules, solver) => {
        const options = { ...movement, ...rules };
        const oracle = oracleOf(maze, options);
        const { found, path, cost } = unlessRefused(() =>
          solve(maze, { ...options, start, goals, solver, nearest: true }),
        );
        expect(oracle.costOf(path)).toBeCloseTo(cost!, 6);
        expect(cost).toBeLessThan((options.maxCost ?? Infinity) + 1e-9);
        const costs = oracle.costsFrom(start);
        expect(found).toBe(goals.some((goal) => costs[oracle.index(goal)] < Infinity));
      },
    ),
    runs(80),
  );
});

test('a path that costs exactly maxCost is found, and a hopeless search ends at once', () => {
  const maze = fromGrid(Array.from({ length: 60 }, () => new Array(70).fill(FLOOR)));
  for (const rules of [{}, { diagonal: true }, { stepCosts: [0.1, 0.14] }]) {
    const { cost } = solve(maze, rules);
    expect(solve(maze, { ...rules, maxCost: cost }).cost).toBe(cost);
    expect(distances(maze, { ...rules, maxCost: cost }).cost(maze.start)).toBe(cost);
    expect(solve(maze, { ...rules, maxCost: cost! - 0.001 })).toMatchObject({
      found: false,
      expanded: 1,
      path: [],
    });
  }
});

test('of hundreds of goals, the cheapest is reached', () => {
  const maze = fromGrid(Array.from({ length: 20 }, () => new Array(40).fill(FLOOR)));
  const goals = placesOf(maze).filter(({ x, y }) => x >= 30 || same({ x, y }, { x: 9, y: 19 }));
  expect(solve(maze, { goals })).toMatchObject({ found: true, cost: 28 });
});

test('a monster steps out of a door that shuts on it', () => {
  const maze = parseMaze('S...#G');
  const door = { x: 3, y: 0 };
  setCost(maze, door, Infinity);
  const out = [door, { x: 2, y: 0 }];
  expect(() => solve(maze, { start: door })).toThrow(/in a wall/);
  expect(solve(maze, { start: door, nearest: true }).path).toEqual(out);
  expect(prepare(maze).solve({ start: door, nearest: true }).path).toEqual(out);
  expect(distances(maze, { goals: [maze.start] }).next(door)).toEqual(out[1]);
  expect(formatMaze(maze, { path: out })).toBe('..GS#.\n');
});

test("a file's several goals are chosen among by the walker's own rules", () => {
  const maze = parseMaze('G.S...G');
  expect(solve(maze, { avoid: [{ x: 1, y: 0 }] }).cost).toBe(4);
  expect(distances(maze).next({ x: 4, y: 0 })).toEqual({ x: 5, y: 0 });
});
