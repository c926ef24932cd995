// The search, round by round, against one written as a textbook would have it.
import fc from 'fast-check';
import type { Maze } from '../../src';
import { classicBoard } from '../../src/game/lab/boards';
import { problemFor, settingsFrom, type SearchSettings } from '../../src/solve/solve';
import { beginSearch } from '../../src/solve/solvers';
import { ALL_KINDS, anyMaze, anyRules, mazeOf, stepCost, runs } from '../support/mazes';

const stepsOf = ({ neighbours }: SearchSettings) =>
  [...new Set([...neighbours, 'up-left', 'down-right', 'up-right', 'down-left'])].map((name) => [
    Number(name.includes('right')) - Number(name.includes('left')),
    Number(name.includes('down')) - Number(name.includes('up')),
  ]);

/** Floating point comes this near to what is equal on paper, and no nearer to what is not. */
const differs = (a: number, b: number) => (Math.abs(a - b) < 1e-9 ? 0 : a - b);

function* referenceRounds(maze: Maze, rules: SearchSettings) {
  const { width, goal } = maze;
  const [straight, slanted = straight * Math.SQRT2] = rules.stepCosts;
  const nodeAt = (x: number, y: number, g: number, parent: number) => {
    const [near, far] = [Math.abs(x - goal.x), Math.abs(y - goal.y)].sort((a, b) => a - b);
    const h = {
      manhattan: straight * (near + far),
      octile: straight * (far - near) + Math.min(slanted, 2 * straight) * near,
      euclidean: straight * Math.hypot(near, far),
      chebyshev: straight * far,
      zero: 0,
    }[rules.solver === 'dijkstra' ? 'zero' : rules.heuristic];
    return { tile: y * width + x, x, y, g, h, f: g + rules.weight * h, parent };
  };
  /** Oldest first. */
  let open = [nodeAt(maze.start.x, maze.start.y, 0, -1)];
  const closed = new Set<number>();
  while (open.length > 0) {
    const [taken] = (rules.ties === 'oldest' ? open : open.toReversed()).toSorted(
      (a, b) => differs(a.f, b.f) || (rules.ties === 'lowest-h' ? differs(a.h, b.h) : 0),
    );
    open = open.filter((node) => node !== taken);
    closed.add(taken.tile);
    if (taken.x === goal.x && taken.y === goal.y) return yield { taken, changed: [], end: taken };
    const changed = [];
    for (const [dx, dy] of stepsOf(rules)) {
      const g = taken.g + stepCost(maze, taken.x, taken.y, dx, dy, rules);
      const node = nodeAt(taken.x + dx, taken.y + dy, g, taken.tile);
      const old = open.find(({ tile }) => tile === node.tile);
      if (g === Infinity || closed.has(node.tile) || (old && differs(g, old.g) >= 0)) continue;
      open = [...open.filter((other) => other !== old), node];
      changed.push({ ...node, improved: old !== undefined });
    }
    const end = changed.find(({ x, y }) => rules.stop === 'added' && x === goal.x && y === goal.y);
    yield { taken, changed, end };
    if (end) return;
  }
}

function begin(maze: Maze, options: Partial<SearchSettings>) {
  const settings = settingsFrom(options);
  return beginSearch(settings.solver, problemFor(maze, settings));
}

test('every combination of rules follows the reference round by round', () => {
  const mazes = fc.oneof(
    anyMaze(undefined, 9),
    anyMaze(ALL_KINDS, 9),
    anyMaze([0, 0, 0, 0, 1], 12),
  );
  const solvers = fc.constantFrom('astar', 'astar', 'astar', 'dijkstra');
  fc.assert(
    fc.property(mazes, anyRules, solvers, (maze, rules, solver) => {
      const search = begin(maze, { ...rules, solver });
      const [ours, theirs]: unknown[][] = [[], []];
      const values: [number, number][] = [];
      let cost = Infinity;
      for (const { taken, changed, end } of referenceRounds(
        maze,
        settingsFrom({ ...rules, solver }),
      )) {
        const heard: [number, boolean][] = [];
        search.listener = (tile, g, oldG, kept) => {
          if (kept) heard.push([tile, oldG !== undefined]);
        };
        search.run(1);
        ours.push([search.current, heard, search.found]);
        theirs.push([taken.tile, changed.map(({ tile, improved }) => [tile, improved]), !!end]);
        for (const { tile, parent, g, h, f } of [taken, ...changed]) {
          const reached = search.inspect(tile);
          ours.push(reached?.parent);
          theirs.push(parent);
          if (reached) values.push([g, reached.g], [h, reached.h], [f, reached.f]);
        }
        cost = end?.g ?? cost;
      }
      expect([ours, search.done]).toEqual([theirs, true]);
      expect(search.cost()).toBeCloseTo(cost, 8);
      expect(values.filter(([paper, value]) => Math.abs(paper - value) > 1e-5)).toEqual([]);
      values.sort((a, b) => a[0] - b[0]);
      const split = values
        .slice(1)
        .filter(([paper, value], i) => !differs(paper, values[i][0]) && value !== values[i][1]);
      expect(split).toEqual([]);
    }),
    runs(250),
  );
});

test('the classic lesson ends in round 12, which adds the goal', () => {
  const { maze } = classicBoard();
  const search = begin(maze, { ties: 'oldest', stop: 'added' });
  search.run(Infinity);
  expect([maze.start, maze.goal]).toEqual([
    { x: 1, y: 2 },
    { x: 4, y: 3 },
  ]);
  expect([search.round, search.cost(), search.inspect(3 * 7 + 4)?.closed]).toEqual([12, 6, false]);
});

test('four diagonal steps of 1.4 have G 5.6', () => {
  const search = begin(mazeOf('@....\n.....\n.....\n.....\n....G'), {
    stepCosts: [1, 1.4],
    heuristic: 'manhattan',
  });
  search.run(Infinity);
  expect([...search.path()].map((tile) => search.inspect(tile)?.g)).toEqual([
    0, 1.4, 2.8, 4.2, 5.6,
  ]);
  expect(search.cost()).toBe(5.6);
});

test('a Euclidean H ties with diagonal steps', () => {
  const search = begin(mazeOf('..G\n@..'), { diagonal: true, heuristic: 'euclidean' });
  search.run(2);
  expect(search.current).toBe(1);
});
