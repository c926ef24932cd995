import { checkGrid } from '../../maze/check-grid';
import { checkOptions } from '../../maze/checks';
import { positionOf, type Maze, type Position } from '../../maze/maze';
import { cornersOf } from '../smooth';
import { gridForSize } from '../walker';
import { barredBy, sizeOf, tilesOf, type WalkerOptions } from './options';
import { workspaceFor } from './workspaces';

/**
 * The fewest corners of a path that it can find, both ends included. The straight lines between
 * them never pass through a wall, or leave the path for costlier ground.
 */
export function smooth(
  maze: Maze,
  path: readonly Position[],
  options: WalkerOptions = {},
): Position[] {
  checkGrid(maze);
  checkOptions('smooth', options, ['avoid', 'size']);
  const size = sizeOf(options);
  // For its check of the tiles.
  workspaceFor(maze, size > 1);
  const tiles = tilesOf('path', 'path tile', path, maze);
  const barred = barredBy(maze, options);
  const corners = cornersOf(gridForSize(maze, size), tiles, (tile) => barred?.has(tile) ?? false);
  return corners.map((tile) => positionOf(maze, tile));
}
