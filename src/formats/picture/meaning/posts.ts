// In most mazes on a grid, every other tile of every other row is a post, and the tiles at their corners are cells.
import type { Position } from '../../../maze/maze';
import { WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import type { Found } from '../attempt';
import { isGrid, isTree } from '../board';
import { isThin } from '../layout';

/** The share of wall among the tiles of a box that are an even number of rows and columns from a place. */
function wallShareAt({ x, y }: Position, { width, data }: Mask, box: Box): number {
  let [walls, all] = [0, 0];
  for (let row = box.top + ((y - box.top) & 1); row < box.bottom; row += 2)
    for (let column = box.left + ((x - box.left) & 1); column < box.right; column += 2, all++)
      walls += Number(data[row * width + column] === WALL);
  return walls / all;
}

/** Whether a solved maze has all its posts and cells, plenty of walls between them, and no more than two doors. */
export function isRegular({ board, path }: Found): boolean {
  const { tiles } = board;
  const box = mask.boxOf(tiles);
  const inner = mask.grow(box, -1);
  if (!path || !isGrid(board) || (tiles.width * tiles.height) % 2 === 0) return false;
  return (
    mask.ringOf(box, tiles.width).filter((tile) => tiles.data[tile] !== WALL).length <= 2 &&
    wallShareAt({ x: 0, y: 0 }, tiles, box) === 1 &&
    wallShareAt({ x: 1, y: 1 }, tiles, box) === 0 &&
    wallShareAt({ x: 1, y: 0 }, tiles, inner) + wallShareAt({ x: 0, y: 1 }, tiles, inner) > 0.5
  );
}

/** Whether there is just one way between any two places. One more wall would cut the maze in two, and one fewer would make a loop. */
export function isPerfect({ board, floors, start, path = [] }: Found): boolean {
  const isBlocked = !!start && path.length === 0;
  // What was taken for a letter in a gap may be a wall under a watermark.
  const hasLetter = board.marks.some(({ name }) => name === 'drawn');
  if (!isGrid(board) || isBlocked || hasLetter) return false;
  // A drawn solution has no branches.
  return isTree(floors) && floors[0].size > 1.3 * path.length;
}

/** Two marks that stand where posts should be show that those are the cells. */
export function standOnPosts({ board, floors, start, goals: [goal], path }: Found): boolean {
  const { tiles } = board;
  if (!isGrid(board) || isThin(board) || !start?.mark || !goal?.mark) return false;
  // A door may be cut through a post.
  if (path && start.gap && goal.gap) return false;
  if ((start.x - goal.x) % 2 !== 0 || (start.y - goal.y) % 2 !== 0) return false;
  const box = floors.reduce<Box>(mask.union, floors[0] ?? mask.boxOf(tiles));
  const posts = wallShareAt(start, tiles, box);
  const cells = wallShareAt({ x: start.x + 1, y: start.y + 1 }, tiles, box);
  // A trail or a search may have painted many of the posts.
  return posts * mask.areaOf(box) >= 40 && posts > 0.25 && cells < 0.1 * posts;
}
