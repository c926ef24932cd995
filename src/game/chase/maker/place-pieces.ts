// Where the items, doors and portals of a level lie.
import { flood } from '../../../maze/flood';
import { tileAt, type Maze } from '../../../maze/maze';
import type { Random } from '../../../maze/random';
import { costAt, isSolid, WALL } from '../../../maze/terrain';
import { finish } from '../../../maze/work';
import { Board } from '../../engine/board';
import { NOWHERE, type ItemKind, type Level } from '../../engine/level';
import { strideOf } from './carve';
import { TilePicker } from './tile-picker';
import { Tour } from '../tour';
import type { LevelDesign } from '../worlds';

/** How many steps a gem lies from the tiles that the solution walks. */
const [NEAREST_GEM, FARTHEST_GEM] = [2, 6];

/** Puts all but the monsters and gems in a maze. Returns undefined if there is no room. */
export function placePieces(maze: Maze, design: LevelDesign, random: Random): Board | undefined {
  const { pace, recharge, islands } = design;
  const level: Level = {
    maze,
    items: [],
    monsterStarts: [],
    fixtures: [],
    portals: [],
    pace,
    recharge,
  };
  const picker = new TilePicker(level, random);
  const put = (kind: ItemKind, count: number, tiles: number[], tries: number): void => {
    for (let i = 0; i < count; i++) level.items.push({ kind, tile: picker.take(tiles, tries) });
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
    level.portals.push([picker.take(deadEndsOn(i), 4), picker.take(deadEndsOn(i + 1), 4)]);
  const hiddenKeys = Math.min(design.keysInDeadEnds, design.keys, deadEnds.length >> 1);
  put('key', hiddenKeys, deadEnds, 4);
  put('key', design.keys - hiddenKeys, floor, 12);
  if (picker.hasFailed) return undefined;

  const way = new Tour(new Board(level)).tiles(start);
  // The tools lie early on the shortest way, and three doors in four lie on it.
  put('decoy', design.decoys, way.slice(3, way.length / 3), 2);
  put('pick', design.picks, way.slice(3, 16), 2);
  const [onTheWay, anywhere] = [way, design.doors > 0 ? floor : []].map((tiles) =>
    tiles.filter((tile) => isDoorway(maze, tile)),
  );
  for (let i = 0; i < design.doors; i++)
    level.fixtures.push({ kind: 'door', tile: picker.take(i % 4 < 3 ? onTheWay : anywhere, 4) });
  return picker.hasFailed ? undefined : new Board(level);
}

/** Adds gems a few steps off the tiles that a win walks. They change nothing for the monsters. */
export function withGems(board: Board, walked: number[], count: number, random: Random): Level {
  const { level } = board;
  const depths = new Map(walked.map((tile) => [tile, 0]));
  for (const [tile, depth] of depths) {
    for (let direction = 0; direction < 4 && depth < FARTHEST_GEM; direction++) {
      const next = board.step(tile, direction, NOWHERE);
      if (next !== NOWHERE && !depths.has(next)) depths.set(next, depth + 1);
    }
  }
  const aside = [...depths].filter(([, depth]) => depth >= NEAREST_GEM).map(([tile]) => tile);
  const picker = new TilePicker(level, random);
  const tiles = Array.from({ length: count }, () => picker.take(aside, 6));
  const gems = tiles
    .filter((tile) => tile !== NOWHERE)
    .map((tile) => ({ kind: 'gem' as const, tile }));
  return { ...level, items: [...level.items, ...gems] };
}

function waysOut({ width, tiles }: Maze, tile: number): number {
  return [-1, 1, -width, width].filter((side) => tiles[tile + side] !== WALL).length;
}

/** A gap in a wall, between two cells. */
function isDoorway(maze: Maze, tile: number): boolean {
  const isBetweenCells = ((tile % maze.width) + Math.floor(tile / maze.width)) % 2 === 1;
  return isBetweenCells && waysOut(maze, tile) === 2 && costAt(maze, tile) === 1;
}
