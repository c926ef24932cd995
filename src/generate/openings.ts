// Moves a maze's ends into gaps in its outer wall, as printed mazes have them.
import { contains, tileAt, type Maze, type Position } from '../maze/maze';
import { DOWN, DX, DY, LEFT, RIGHT, UP, type Direction } from '../maze/steps';
import { FLOOR, OUTSIDE, WALL } from '../maze/terrain';

/** An end that is not beside the outer wall stays where it is, as do the goals if there are several. */
export function withOpenings(maze: Maze): Maze {
  const opened = { ...maze, tiles: maze.tiles.slice() };
  const open = (end: Position): Position => {
    const direction = sidesOf(maze, end).find((side) => leadsOut(opened, end, side));
    if (direction === undefined) return end;
    const gap = { x: end.x + DX[direction], y: end.y + DY[direction] };
    opened.tiles[tileAt(maze, gap)] = FLOOR;
    return gap;
  };
  const start = open(maze.start);
  return { ...opened, start, goal: maze.goals ? maze.goal : open(maze.goal) };
}

/** The nearer of left and right first, but at a tip in the middle, the way that the tip points. */
function sidesOf({ width, height, tiles }: Maze, { x, y }: Position): Direction[] {
  const across = 2 * x > width ? [RIGHT, LEFT] : [LEFT, RIGHT];
  const down = 2 * y > height ? [DOWN, UP] : [UP, DOWN];
  const isTip = tiles.includes(OUTSIDE) && Math.abs(2 * x + 1 - width) <= 2;
  return isTip ? [...down, ...across] : [...across, ...down];
}

/** Whether one wall is all that lies between a tile and the edge of the page. */
function leadsOut(maze: Maze, from: Position, direction: Direction): boolean {
  for (let steps = 1; ; steps++) {
    const [x, y] = [from.x + steps * DX[direction], from.y + steps * DY[direction]];
    if (!contains(maze, x, y)) return steps > 1;
    if (maze.tiles[tileAt(maze, { x, y })] !== (steps === 1 ? WALL : OUTSIDE)) return false;
  }
}
