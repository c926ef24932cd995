// The fast loops, round for round against the textbook search.
import fc from 'fast-check';
import { FLOOR, generate, MUD, WALL, type Maze } from '../../src';
import { positionOf } from '../../src/maze/maze';
import { problemOf } from '../../src/solve/api/options';
import { BucketSearch } from '../../src/solve/fast/bucket-search';
import { FastSearch } from '../../src/solve/fast/fast-search';
import { HeapSearch } from '../../src/solve/fast/heap-search';
import { linkedSearch } from '../../src/solve/fast/links';
import { problemFor, settingsFrom } from '../../src/solve/solve';
import { beginSearch, fastestSearch } from '../../src/solve/solvers';
import { Workspace } from '../../src/solve/workspace';
import { ALL_KINDS, anyMaze, anyRules, runs } from '../support/mazes';

// One for all, so that whatever a search leaves behind in it would show.
const workspace = new Workspace();

/** Each round's tile and open count, then what is known of some tiles, and the answer. */
function story(search, stride = 1) {
  const rounds = [];
  while (!search.done) {
    search.run(1);
    rounds.push(search.current, search.openCount);
  }
  const tiles = [];
  for (let tile = 0; tile < search.problem.grid.tiles.length; tile += stride) {
    const reached = search.inspect(tile);
    if (reached) tiles.push(tile, reached.closed, reached.g, reached.f, reached.parent);
  }
  return [rounds.join(), tiles.join(), search.path().join(), search.cost(), search.found];
}

/** Returns the class of the loop that `solve` would use, if any. */
function expectSame(maze: Maze, options, stride?: number) {
  const settings = settingsFrom(options);
  const { start, goal } = problemFor(maze, settings);
  const problem = problemOf(maze, start, [goal], settings, options);
  const textbook = beginSearch(settings.solver, problem);
  const fast = fastestSearch(settings.solver, problem, workspace);
  if (!(fast instanceof FastSearch)) return undefined;
  expect(story(fast, stride)).toEqual(story(textbook, stride));
  const atOnce = fastestSearch(settings.solver, problem, workspace);
  atOnce.run(Infinity);
  expect([atOnce.round, atOnce.path().join()]).toEqual([textbook.round, textbook.path().join()]);
  return fast.constructor;
}

const solvers = fc.constantFrom('astar', 'astar', 'dijkstra');
const avoiding = (maze: Maze, picks: number[]) =>
  picks.map((pick) => positionOf(maze, pick % maze.tiles.length));

test('the buckets', () => {
  const mazes = fc.oneof(anyMaze(), anyMaze([FLOOR, FLOOR, FLOOR, MUD, WALL, 4, 5], 20));
  fc.assert(
    fc.property(mazes, solvers, fc.array(fc.nat(), { maxLength: 3 }), (maze, solver, picks) => {
      expect(expectSame(maze, { solver, avoid: avoiding(maze, picks) })).toBe(BucketSearch);
    }),
    runs(60),
  );
});

test('the heap, and any rules', () => {
  const limits = fc.record(
    { maxCost: fc.nat(40), size: fc.constantFrom(1, 1, 2) },
    { requiredKeys: [] },
  );
  const usual = anyRules.map((rules) => ({
    ...rules,
    ties: rules.ties === 'oldest' ? 'oldest' : 'newest',
    stop: 'taken',
    neighbours: undefined,
  }));
  const used = new Set();
  fc.assert(
    fc.property(
      fc.oneof(anyMaze(), anyMaze(ALL_KINDS)),
      fc.oneof(anyRules, { arbitrary: usual, weight: 3 }),
      solvers,
      limits,
      fc.array(fc.nat(), { maxLength: 3 }),
      (maze, rules, solver, limit, picks) => {
        used.add(expectSame(maze, { ...rules, ...limit, solver, avoid: avoiding(maze, picks) }));
      },
    ),
    runs(150),
  );
  expect(used).toContain(HeapSearch);
});

test('the loop for portals, where there are none', () => {
  fc.assert(
    fc.property(anyMaze(ALL_KINDS), (maze) => {
      const problem = problemFor(maze, settingsFrom({}));
      expect(story(linkedSearch(problem, workspace, []))).toEqual(
        story(beginSearch('astar', problem)),
      );
    }),
  );
});

test('on a grid so large that the loops copy only a window of it', () => {
  const field = generate({ width: 110, height: 90, seed: 3, loops: 60, mud: 10 });
  const noise = fc.sample(fc.nat(9), 997);
  field.tiles.forEach((_, tile) => noise[tile % 997] < 4 && (field.tiles[tile] = FLOOR));
  const open = [...field.tiles.keys()].filter((tile) => field.tiles[tile] !== WALL);
  const end = fc.nat(open.length - 1).map((i) => positionOf(field, open[i]));
  fc.assert(
    fc.property(
      end,
      end,
      fc.boolean(),
      fc.array(end, { maxLength: 2 }),
      (start, goal, diagonal, avoid) => {
        expectSame({ ...field, start, goal }, { diagonal, avoid }, 17);
      },
    ),
    runs(2),
  );
});
