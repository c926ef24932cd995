import fc from 'fast-check';
import { WALL } from '../../src';
import { positionOf, tileAt } from '../../src/maze/maze';
import { walkingSearch } from '../../src/solve/solve';
import { anyMaze, floodCosts, mazeOf } from '../support/mazes';

test('a link is one step, even where it leads away from the goal', () => {
  const search = walkingSearch(mazeOf('.@......G.'), 1, 8, undefined, [[9, 0]]);
  search.run(Infinity);
  expect([[...search.path()], search.cost()]).toEqual([[1, 0, 9, 8], 3]);
});

test('paths through links are the best', () => {
  fc.assert(
    fc.property(anyMaze(), fc.array(fc.nat(), { maxLength: 8 }), (maze, picks) => {
      const ends = [...new Set(picks.map((pick) => pick % maze.tiles.length))].filter(
        (tile) => maze.tiles[tile] !== WALL,
      );
      const links = ends.flatMap((end, i) => (i % 2 ? [[ends[i - 1], end] as const] : []));
      const best = floodCosts(maze);
      const jumps = [...links, ...links.map(([a, b]) => [b, a])].map(([from, to]) => ({
        from,
        onward: floodCosts({ ...maze, start: positionOf(maze, to) }).map(
          (cost) => cost + (maze.tiles[to] ? 5 : 1),
        ),
      }));
      for (const { from, onward } of links.flatMap(() => jumps))
        onward.forEach((cost, tile) => (best[tile] = Math.min(best[tile], best[from] + cost)));

      const [start, goal] = [tileAt(maze, maze.start), tileAt(maze, maze.goal)];
      const search = walkingSearch(maze, start, goal, undefined, links);
      search.run(Infinity);
      expect(search.cost()).toBe(best[goal]);
    }),
  );
});
