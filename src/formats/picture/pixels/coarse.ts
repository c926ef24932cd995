// Turns a maze that was read from its pixels into tiles that can be walked or written as text.
import { positionOf, tileAt, type Maze, type Position } from '../../../maze/maze';
import { FLOOR, isSolid, OUTSIDE, WALL } from '../../../maze/terrain';
import {
  boxOf,
  extentOf,
  findRegions,
  flood,
  maskWhere,
  regionsWhere,
  shrink,
  type Mask,
} from '../../mask';
import type { PixelReading } from './pixel-maze';

/** The coarsest tiles that leave every passage open. A tile that any wall touches is a wall. */
export function coarseMaze({ maze, drawnWalls, passage }: PixelReading): Maze {
  const shut = maskWhere(maze, (tile) => isSolid(maze.tiles[tile]));
  const blocked = maskWhere(
    maze,
    (tile) => drawnWalls.data[tile] === 1 || maze.tiles[tile] === OUTSIDE,
  );
  const { labels } = regionsWhere(maze, (tile) => !shut.data[tile]);
  const reachable = maskWhere(maze, (tile) => labels[tile] === labels[tileAt(maze, maze.start)]);
  const inside = maskWhere(maze, (tile) => maze.tiles[tile] !== OUTSIDE);
  // Where a passage closes, the walls on its two sides become one.
  const islands = (mask: Mask, least: number): number =>
    findRegions(mask, true).regions.filter((region) => extentOf(region) >= least).length;
  const islandCount = islands(shut, 2 * passage);

  for (let side = Math.floor(passage); ; side = Math.max(1, side - 1)) {
    const solid = side <= 1 ? shut : shrink(blocked, boxOf(maze), side);
    const wanted = shrink(reachable, boxOf(maze), side);
    const coarseTile = (tile: number): number =>
      Math.floor(tile / maze.width / side) * solid.width + Math.floor((tile % maze.width) / side);
    const open = regionsWhere(solid, (tile) => !solid.data[tile] && wanted.data[tile]);
    const [start, goal] = [maze.start, maze.goal].map((end) => {
      const way = flood(
        maze,
        tileAt(maze, end),
        (tile) => !shut.data[tile],
        (tile) => open.labels[coarseTile(tile)] > 0,
      );
      return way.length > 2 * passage ? -1 : coarseTile(way[way.length - 1]);
    });
    const own = open.regions[open.labels[start] - 1];
    const cutOff = open.regions.filter((region) => region !== own && region.size > 1);
    const isWhole = own && open.labels[goal] === own.label && cutOff.length === 0;
    if (side > 1 && !(isWhole && islands(solid, 1) >= islandCount)) continue;
    const { data: isInside } = shrink(inside, boxOf(maze), side);
    const isFloor = (tile: number): boolean => open.labels[tile] === own.label;
    const touchesFloor = (tile: number): boolean =>
      [1, -1, solid.width, -solid.width].some((step) => isFloor(tile + step));
    const tiles = solid.data.map((_, tile) =>
      isFloor(tile) ? FLOOR : isInside[tile] || touchesFloor(tile) ? WALL : OUTSIDE,
    );
    const grid = { width: solid.width, height: solid.height, tiles };
    const at = (tile: number): Position => positionOf(grid, tile);
    return { ...grid, start: at(start), goal: at(goal) };
  }
}
