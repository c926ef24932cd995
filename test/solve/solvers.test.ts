import fc from 'fast-check';
import { FLOOR, generate, MUD, solve, WALL, WATER, type Maze } from '../../src';
import { classicBoard } from '../../src/game/lab/boards';
import { problemFor, settingsFrom } from '../../src/solve/solve';
import { beginSearch, SOLVER_NAMES, SOLVERS, warningFor } from '../../src/solve/solvers';
import {
  ALL_KINDS,
  anyMaze,
  anyRules,
  bestCost,
  expectLegal,
  mazeOf,
  runs,
} from '../support/mazes';

const DRY = [FLOOR, FLOOR, FLOOR, WALL];
const generated = (mud: number) =>
  fc
    .record({ width: fc.integer({ min: 1, max: 12 }), seed: fc.string(), loops: fc.nat(100) })
    .map((options) => generate({ ...options, mud }));

describe.each(SOLVER_NAMES)('%s', (solver) => {
  const mazes = fc.oneof(
    anyMaze(),
    anyMaze(ALL_KINDS),
    anyMaze(DRY, 24),
    anyMaze([FLOOR, FLOOR, WALL, WATER]),
    generated(0),
    generated(20),
  );

  test('finds a legal path when there is one, and the best unless it warns', () => {
    fc.assert(
      fc.property(mazes, anyRules, (maze, options) => {
        const problem = problemFor(maze, settingsFrom(options));
        fc.pre(!SOLVERS[solver].refusal?.(problem));
        const solution = solve(maze, { ...options, solver });
        const best = bestCost(maze, options);
        if (best === Infinity)
          return expect(solution).toMatchObject({ found: false, cost: null, steps: 0, path: [] });
        expectLegal(maze, solution, options);
        expect(solution.path.at(-1)).toEqual(maze.goal);
        if (!warningFor(solver, problem)) expect(solution.cost).toBeCloseTo(best, 7);
      }),
      runs(60),
    );
  });

  test('steps to the same answer, always taking the head of its open list', () => {
    fc.assert(
      fc.property(anyMaze(solver === 'jps' ? DRY : undefined, 9), anyRules, (maze, options) => {
        const problem = problemFor(maze, settingsFrom(options));
        fc.pre(!SOLVERS[solver].refusal?.(problem));
        const search = beginSearch(solver, problem);
        while (!search.done) {
          const open = search.open(Infinity);
          expect(open).toHaveLength(search.openCount);
          search.run(1);
          expect(search.inspect(search.current)).toEqual({ ...open[0], closed: true });
        }
        const whole = solve(maze, { ...options, solver });
        expect([search.round, [...search.path()]]).toEqual([
          whole.expanded,
          whole.path.map(({ x, y }) => y * maze.width + x),
        ]);
      }),
      runs(12),
    );
  });
});

test.each(['astar', 'dijkstra', 'bidirectional', 'jps'] as const)(
  '%s promises the best path by default',
  (solver) => {
    for (const diagonal of [false, true])
      expect(
        warningFor(solver, problemFor(classicBoard().maze, settingsFrom({ diagonal }))),
      ).toBeUndefined();
  },
);

describe('the classic board', () => {
  const { maze } = classicBoard();

  test('takes 13 rounds with the oldest first', () => {
    expect(solve(maze, { ties: 'oldest' })).toMatchObject({ cost: 6, expanded: 13 });
    expect(solve(maze, { goal: { x: 5, y: 2 } }).cost).toBe(8);
  });

  test.each([
    ['oldest', ['2,2 4 1 3', '1,3 4 1 3', '0,2 6 1 5', '1,1 6 1 5']],
    ['newest', ['1,3 4 1 3', '2,2 4 1 3', '1,1 6 1 5', '0,2 6 1 5']],
  ] as const)('opens four tiles in its first round, %s first', (ties, expected) => {
    const search = beginSearch('astar', problemFor(maze, settingsFrom({ ties })));
    search.run(1);
    expect(
      search
        .open(9)
        .map(({ tile, f, g, h }) => `${tile % 7},${Math.floor(tile / 7)} ${f} ${g} ${h}`),
    ).toEqual(expected);
  });
});

test('each warning is earned: some maze makes that choice miss the best path', () => {
  // Made one at a time, since a few dozen are nearly always enough.
  const made: Maze[] = [];
  const mazeAt = (i: number) =>
    (made[i] ??= fc.sample(anyMaze(), { numRuns: 1, seed: i, unbiased: true })[0]);
  for (const options of [
    { diagonal: true, heuristic: 'manhattan' },
    { stepCosts: [1, 1.4], heuristic: 'manhattan' },
    { weight: 3 },
    { diagonal: true, solver: 'dijkstra', stop: 'added' },
    { solver: 'bidirectional', stop: 'added' },
    { solver: 'greedy' },
    { solver: 'dfs' },
    { solver: 'bfs' },
  ] as const) {
    const settings = settingsFrom(options);
    let tried = 0;
    const misses = (maze: Maze) => solve(maze, options).cost! > bestCost(maze, settings) + 1e-6;
    while (!misses(mazeAt(tried))) expect(++tried).toBeLessThan(5000);
    const missed = mazeAt(tried);
    expect(warningFor(settings.solver, problemFor(missed, settings))).toMatch(/not guaranteed/);
  }
});

test('the two sides of a bidirectional search never take the same tile', () => {
  const search = beginSearch(
    'bidirectional',
    problemFor(generate({ seed: 1, loops: 30 }), settingsFrom({})),
  );
  const taken = new Set();
  while (!search.done) {
    search.run(1);
    taken.add(search.current);
  }
  expect(taken.size).toBe(search.round);
});

test('a diagonal step never cuts a corner', () => {
  expect(solve(mazeOf('@#\n.G'), { diagonal: true }).cost).toBe(2);
  expect(solve(mazeOf('@#\n#G'), { diagonal: true }).found).toBe(false);
  expect(solve(mazeOf('.@\nG.'), { diagonal: true }).cost).toBe(Math.SQRT2);
});

test('jump point search refuses mud, and says why', () => {
  const maze = mazeOf('@~G');
  expect(maze.tiles[1]).toBe(MUD);
  expect(() => solve(maze, { solver: 'jps' })).toThrow(/mud.*cost the same/);
});

test('jump point search takes far fewer tiles in the open', () => {
  const maze = mazeOf(
    `@${'.'.repeat(20)}\n${`${'.'.repeat(10)}#${'.'.repeat(10)}\n`.repeat(15)}${'.'.repeat(10)}#${'.'.repeat(9)}G`,
  );
  expect(solve(maze, { solver: 'jps', diagonal: true }).expanded * 5).toBeLessThan(
    solve(maze, { diagonal: true }).expanded,
  );
});
