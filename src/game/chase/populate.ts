// Where things are put in a level's maze.
import { flood } from '../../maze/flood';
import { tileAt, tilesApart, type Maze } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { costAt, isSolid, WALL } from '../../maze/terrain';
import { finish } from '../../maze/work';
import { Board } from './board';
import { WAKE } from './monsters';
import { strideOf } from './carve';
import { membersOf, NOWHERE, type ItemKind, type Layout, type MonsterKind } from './state';
import { downhill, Tour, turnsTo } from './tour';
import type { Design } from './worlds';

/** No monster begins closer to the start than this many steps. */
export const SAFE_STEPS = WAKE + 1;

/** Hands out the free tiles of a maze. */
class Places {
  /** Some request could not be met. */
  isFull = false;

  private readonly maze: Maze;
  private readonly taken: number[];

  constructor(
    { maze, items, posts, doors, portals }: Layout,
    private readonly random: Random,
  ) {
    this.maze = maze;
    this.taken = [
      ...[maze.start, maze.goal].map((end) => tileAt(maze, end)),
      ...[...items, ...posts].map(({ tile }) => tile),
      ...doors,
      ...portals.flat(),
    ];
  }

  /** The loneliest of a few random free tiles, so that things spread out but levels differ. */
  take(tiles: number[], tries: number): number {
    const { maze, taken } = this;
    const free = tiles.filter((tile) => !taken.includes(tile));
    let [best, most] = [NOWHERE, 0];
    for (let i = 0; i < tries && free.length > 0; i++) {
      const tile = this.random.pick(free);
      const gaps = taken.map((other) => tilesApart(maze, tile, other));
      const room = Math.min(...gaps) / costAt(maze, tile);
      if (room > most) [best, most] = [tile, room];
    }
    if (best === NOWHERE) this.isFull = true;
    else taken.push(best);
    return best;
  }
}

/** Puts all but the monsters and gems in a maze. Returns undefined if there is no room. */
export function furnish(maze: Maze, design: Design, random: Random): Board | undefined {
  const { pace, recharge, islands } = design;
  const layout: Layout = { maze, items: [], posts: [], doors: [], portals: [], pace, recharge };
  const places = new Places(layout, random);
  const put = (kind: ItemKind, count: number, tiles: number[], tries: number): void => {
    for (let i = 0; i < count; i++) layout.items.push({ kind, tile: places.take(tiles, tries) });
  };

  const start = tileAt(maze, maze.start);
  const floor =
    islands > 1
      ? [...maze.tiles.keys()].filter((tile) => !isSolid(maze.tiles[tile]))
      : [...finish(flood(maze, start)).order];
  const deadEnds = floor.filter((tile) => waysOut(maze, tile) === 1);
  // A portal in a corridor would cut it in two. Each pair joins an island to the next.
  const deadEndsOn = (island: number): number[] =>
    deadEnds.filter(
      (tile) => Math.floor((tile % maze.width) / strideOf(design)) === island % islands,
    );
  for (let i = 0; i < design.portals; i++)
    layout.portals.push([places.take(deadEndsOn(i), 4), places.take(deadEndsOn(i + 1), 4)]);
  const nooks = Math.min(design.nooks, design.keys, deadEnds.length >> 1);
  put('key', nooks, deadEnds, 4);
  put('key', design.keys - nooks, floor, 12);
  if (places.isFull) return undefined;

  const way = design.decoys + design.picks + design.doors > 0 ? shortestWay(new Board(layout)) : [];
  put('decoy', design.decoys, way.slice(3, way.length / 3), 2);
  put('pick', design.picks, way.slice(3, 16), 2);
  const [onTheWay, anywhere] = [way, design.doors > 0 ? floor : []].map((tiles) =>
    tiles.filter((tile) => isDoorway(maze, tile)),
  );
  for (let i = 0; i < design.doors; i++)
    layout.doors.push(places.take(i % 4 < 3 ? onTheWay : anywhere, 4));
  return places.isFull ? undefined : new Board(layout);
}

/** Chooses where the monsters begin. Returns undefined if there is no room for them. */
export function postsFor(
  board: Board,
  kinds: MonsterKind[],
  random: Random,
): Layout['posts'] | undefined {
  const { maze, items } = board.layout;
  const places = new Places({ ...board.layout, posts: [] }, random);
  const steps = turnsTo(board, tileAt(maze, maze.start));
  const safe = [...steps.keys()].filter(
    (tile) => steps[tile] >= SAFE_STEPS && steps[tile] < Infinity && !isNearStart(tile),
  );
  function isNearStart(tile: number): boolean {
    return (
      tilesApart(maze, tile, tileAt(maze, maze.start)) < SAFE_STEPS &&
      board.isWithin(tile, tileAt(maze, maze.start), SAFE_STEPS - 1, { hole: NOWHERE, shut: 0 })
    );
  }
  const farthest = safe.reduce((most, tile) => Math.max(most, steps[tile]), 0);
  const unguarded = membersOf(items, board.kinds.key).map(({ tile }) => tile);
  const postFor = (kind: MonsterKind): number => {
    if (kind === 'hound') {
      const way = shortestWay(board);
      return places.take(
        safe.filter((tile) => steps[tile] >= 14 && steps[tile] <= 22 && !way.includes(tile)),
        2,
      );
    }
    if (kind !== 'guard')
      return places.take(
        safe.filter((tile) => steps[tile] >= Math.min(24, farthest / 2)),
        4,
      );
    const key = unguarded.pop() ?? board.exit;
    return places.take(
      safe.filter((tile) => board.offsets.some((_, way) => board.step(key, way, NOWHERE) === tile)),
      1,
    );
  };
  const posts = kinds.map((kind) => ({ kind, tile: postFor(kind) }));
  return places.isFull ? undefined : posts;
}

/** Adds gems a few steps off the tiles that a win walks. They change nothing for the monsters. */
export function withGems(board: Board, walked: number[], count: number, random: Random): Layout {
  const { layout } = board;
  const depths = new Map(walked.map((tile) => [tile, 0]));
  for (const [tile, depth] of depths) {
    for (let direction = 0; direction < 4 && depth < 6; direction++) {
      const next = board.step(tile, direction, NOWHERE);
      if (next !== NOWHERE && !depths.has(next)) depths.set(next, depth + 1);
    }
  }
  const aside = [...depths].filter(([, depth]) => depth >= 2).map(([tile]) => tile);
  const places = new Places(layout, random);
  const tiles = Array.from({ length: count }, () => places.take(aside, 6));
  const gems = tiles
    .filter((tile) => tile !== NOWHERE)
    .map((tile) => ({ kind: 'gem' as const, tile }));
  return { ...layout, items: [...layout.items, ...gems] };
}

function waysOut({ width, tiles }: Maze, tile: number): number {
  return [-1, 1, -width, width].filter((side) => tiles[tile + side] !== WALL).length;
}

/** A gap in a wall, between two cells. */
function isDoorway(maze: Maze, tile: number): boolean {
  const isBetweenCells = ((tile % maze.width) + Math.floor(tile / maze.width)) % 2 === 1;
  return isBetweenCells && waysOut(maze, tile) === 2 && costAt(maze, tile) === 1;
}

/** The tiles of the best tour of the keys and the exit. */
function shortestWay(board: Board): number[] {
  const tour = new Tour(board);
  const { maze } = board.layout;
  const way = [tileAt(maze, maze.start)];
  for (
    let tile = way[0], keys = board.kinds.key;
    tour.from(tile, keys) < Infinity;
    way.push(tile)
  ) {
    if (tile === board.exit && keys === 0) break;
    tile = board.landing(
      board.step(
        tile,
        downhill(board, tile, (next) => tour.from(next, keys)),
        NOWHERE,
      ),
    );
    keys &= ~board.itemAt(tile);
  }
  return way;
}
