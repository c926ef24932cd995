import { flood } from '../../maze/flood';
import { tileAt, tilesApart, type Maze } from '../../maze/maze';
import { MUD } from '../../maze/terrain';
import type { Random } from '../../maze/random';
import { exitsFrom, stepFrom } from '../../maze/steps';
import { finish } from '../../maze/work';
import type { Difficulty } from './difficulty';
import { WAKE } from './monsters';
import type { Layout } from './state';

/** No monster begins closer to the start than this many steps. */
export const SAFE_STEPS = WAKE + 1;

/** Spreads keys and monsters over a maze. Returns undefined if there is no room for them. */
export function populate(
  maze: Maze,
  { keys: keyCount, monsters, pace }: Difficulty,
  random: Random,
): Layout | undefined {
  const start = tileAt(maze, maze.start);
  const exit = tileAt(maze, maze.goal);
  const { order, steps } = finish(flood(maze, start));
  const taken = [start, exit];
  const isFree = (tile: number): boolean => !taken.includes(tile);

  /** The loneliest of a few random free tiles, so that things spread out but levels differ. */
  const take = (tiles: ArrayLike<number>, tries: number): number | undefined => {
    const room = (tile: number): number =>
      Math.min(...taken.map((other) => tilesApart(maze, tile, other))) /
      (maze.tiles[tile] === MUD ? 4 : 1);
    const picks = Array.from({ length: tiles.length > 0 ? tries : 0 }, () => random.pick(tiles));
    const [best] = picks.filter(isFree).sort((a, b) => room(b) - room(a));
    if (best !== undefined) taken.push(best);
    return best;
  };

  const keys = Array.from({ length: keyCount }, () => take(order, 12)).filter(
    (key) => key !== undefined,
  );
  const distance = Math.max(SAFE_STEPS, Math.min(24, steps[order[order.length - 1]] / 2));
  const far = order.filter((tile) => steps[tile] >= distance);
  const unguarded = [...keys];
  const posts = monsters.map((kind) => {
    if (kind !== 'guard') return { kind, tile: take(far, 4) };
    const key = unguarded.pop() ?? exit;
    const beside = exitsFrom(maze, key).map((direction) => stepFrom(maze, key, direction));
    return {
      kind,
      tile: take(
        beside.filter((tile) => steps[tile] >= SAFE_STEPS && isFree(tile)),
        1,
      ),
    };
  });
  const placed = posts.filter((post): post is Layout['posts'][number] => post.tile !== undefined);
  return keys.length === keyCount && placed.length === posts.length
    ? { maze, keys, posts: placed, pace }
    : undefined;
}
