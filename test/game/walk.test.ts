import fc from 'fast-check';
import { generate } from '../../src';
import { bestPossible } from '../../src/game/best';
import { dailyRecipe, streakOn, utcDate } from '../../src/game/daily';
import { withRandomEnds } from '../../src/game/sourced-maze';
import { chaseCommand } from '../../src/words/commands';
import { findRoute } from '../../src/game/route';
import { moveTo, runFrom } from '../../src/game/long-moves';
import { makeMove } from '../../src/game/game';
import { visibleFrom } from '../../src/game/sight';
import {
  heroOf,
  isRetraced,
  isSolved,
  startWalk,
  stepsOf,
  walkMove,
  allStepsOf,
  routeOf,
  type Walk,
} from '../../src/game/walk';
import { recipeFrom } from '../../src/generate/generate';
import { Random } from '../../src/maze/random';
import { finish } from '../../src/maze/work';
import { bestCost, floodCosts, mazeOf, sourcedMazeOf } from '../support/mazes';

/** A capital letter runs. */
function go(walk: Walk, keys: string) {
  for (const key of keys) {
    for (const move of key < 'a' ? runFrom(walk, 'ADWS'.indexOf(key)) : [key]) walkMove(walk, move);
  }
  const { width } = walk.sourcedMaze.maze;
  return `${heroOf(walk) % width},${Math.floor(heroOf(walk) / width)}`;
}

const undo = (walk: Walk) => walkMove(walk, 'u').length > 0;

const FORK = `
  #######
  #@..#G#
  ###.#.#
  #.....#
  #######`;

test('a wall or the edge stops the hero, and costs no step', () => {
  const walk = startWalk(sourcedMazeOf('@#\n.G'));
  expect([go(walk, 'wad'), stepsOf(walk)]).toEqual(['0,0', 0]);
});

test('a run follows bends to a junction, a dead end or the goal', () => {
  const walk = startWalk(sourcedMazeOf(FORK));
  expect([go(walk, 'D'), go(walk, 'A'), go(walk, 'DD')]).toEqual(['3,3', '1,3', '5,1']);
  expect(isSolved(walk)).toBe(true);
});

test('a run stops short of mud, and after one lap of a ring', () => {
  expect(go(startWalk(sourcedMazeOf('@..~~.G')), 'D')).toBe('2,0');
  const ring = startWalk(sourcedMazeOf('@..#G\n.#.##\n...##'));
  expect([go(ring, 'D'), stepsOf(ring)]).toEqual(['0,0', 8]);
});

test('a dead end reads as walked twice, to its tip', () => {
  const walk = startWalk(sourcedMazeOf(FORK));
  go(walk, 'DAD');
  expect([22, 23, 17].map((tile) => isRetraced(walk, tile))).toEqual([true, true, false]);
});

test('undo takes back a run as one move, but never a win', () => {
  const walk = startWalk(sourcedMazeOf(FORK));
  go(walk, 'dD');
  expect([undo(walk), go(walk, ''), walk.visits[17], undo(walk), undo(walk)]).toEqual([
    true,
    '2,1',
    0,
    true,
    false,
  ]);
  go(walk, 'DD');
  expect([undo(walk), go(walk, 's')]).toEqual([false, '5,1']);
});

test('a move lists what happened, and is logged with its time unless it is refused', () => {
  const walk = startWalk(sourcedMazeOf('@..G'));
  const events = ['a', 'dd', 'u', 'ddd', 'a'].map((move) => {
    walk.elapsed += 10;
    return makeMove(walkMove, walk, move);
  });
  expect(events).toEqual([
    [],
    [{ type: 'stepped', tiles: [1, 2] }],
    [{ type: 'tookBack', tiles: [1, 0] }],
    [{ type: 'stepped', tiles: [1, 2, 3] }, { type: 'solved' }],
    [],
  ]);
  expect(walk.log.map(({ move, at }) => `${move}@${at}`)).toEqual(['dd@20', 'u@30', 'ddd@40']);
  expect([stepsOf(walk), allStepsOf(walk)]).toEqual([3, 5]);
});

test('a very long run comes in parts, reads each tile a bounded number of times, and is one move', () => {
  const readsFor = (length: number) => {
    const sourcedMaze = sourcedMazeOf(`@${'.'.repeat(length)}#G`);
    let reads = 0;
    const tiles = new Proxy(sourcedMaze.maze.tiles, { get: (all, key) => (reads++, all[key]) });
    const walk = startWalk({ ...sourcedMaze, maze: { ...sourcedMaze.maze, tiles } });
    expect([go(walk, 'D'), undo(walk), stepsOf(walk)]).toEqual([`${length},0`, true, 0]);
    return reads / length;
  };
  expect(readsFor(4090)).toBeLessThan(1.1 * readsFor(500));
  expect([...runFrom(startWalk(sourcedMazeOf(`@${'.'.repeat(4090)}G`)), 1)]).toHaveLength(3);
});

test('a click leads along a straight line or the trail, and nowhere else', () => {
  const walk = startWalk(sourcedMazeOf(FORK));
  expect([10, 12, 24].map((tile) => moveTo(walk, tile))).toEqual(['dd', '', '']);
  go(walk, 'ddssaadddd');
  expect([8, 22, 12].map((tile) => moveTo(walk, tile))).toEqual(['aawwaa', 'aaaa', 'ww']);
  expect(routeOf(walk)).toEqual([8, 9, 10, 17, 24, 25, 26]);
});

test('a route follows the hero, and stays a true way to the goal', () => {
  const maze = generate({ width: 5, height: 5, seed: 'route', loops: 60, mud: 30 });
  fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 60, size: 'max' }), (directions) => {
      const walk = startWalk({ maze, source: {} });
      const route = finish(findRoute(maze, heroOf(walk)))!;
      for (const direction of directions)
        if (walkMove(walk, 'adws'[direction]).length) route.follow(heroOf(walk));
      const best = finish(findRoute(maze, heroOf(walk)))!;
      expect(route.tiles.at(-1)).toBe(heroOf(walk));
      expect(route.cost).toBe(
        route.tiles.slice(0, -1).reduce((sum, tile) => sum + (maze.tiles[tile] ? 5 : 1), 0),
      );
      expect(route.isBest ? route.cost === best.cost : route.cost >= best.cost).toBe(true);
    }),
  );
});

test('with mud, the fewest steps and the lowest cost are told apart', () => {
  expect(finish(bestPossible(mazeOf('@~G\n...')))).toEqual({ steps: 2, cost: 4 });
});

test('random ends are joined and well apart', () => {
  const maze = generate({ seed: 'ends' });
  const starts = new Set();
  for (let i = 0; i < 20; i++) {
    const moved = finish(withRandomEnds({ maze, source: {} }, new Random(String(i)))).maze;
    expect(bestCost(moved)).toBeGreaterThanOrEqual(
      0.75 * Math.max(...floodCosts(moved).filter(Number.isFinite)),
    );
    starts.add(JSON.stringify(moved.start));
  }
  expect(starts.size).toBeGreaterThan(15);
});

test('sight runs down a corridor and shows its walls, but not what is behind them', () => {
  const maze = mazeOf(FORK);
  const visible = visibleFrom(maze, 8);
  const picture = [...maze.tiles]
    .map((kind, tile) => (visible.has(tile) ? '.#'[kind] : '?'))
    .join('');
  expect(picture.match(/.{7}/g)).toEqual(['#####??', '#...#??', '###?#??', '???????', '???????']);
});

test("a chase's command says that it was set in a maze, even where every flag has its default", () => {
  const level = { seed: '7', number: 2, source: { recipe: recipeFrom({ seed: 7 }) } };
  expect(chaseCommand(level)!.join(' ')).toBe('maze-tui chase --seed 7 --generator prim --level 2');
});

describe('the daily maze', () => {
  test('goes by the UTC date, with a recipe that never changes', () => {
    expect(utcDate(Date.parse('2027-01-01T01:00:00+09:00'))).toBe('2026-12-31');
    expect(dailyRecipe('2026-12-31')).toEqual({
      width: 19,
      height: 10,
      seed: 'daily-2026-12-31',
      generator: 'backtracker',
      loops: 30,
      mud: 0,
    });
  });

  test('has a streak that lasts through the next day', () => {
    const days = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];
    expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((date) => streakOn(date, days))).toEqual([
      3, 3, 0,
    ]);
  });
});
