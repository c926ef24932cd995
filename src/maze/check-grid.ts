// A program can build a maze by hand, or change one.
import { MazeError } from './errors';
import { quoted } from './escape';
import { contains, formatPosition, positionOf, type Grid, type Maze, type Position } from './maze';
import { MAX_COST, ROUGH, TERRAIN } from './terrain';

/** Every field of a maze but its ends, without a pass over the tiles. */
export function checkGrid(maze: Maze): void {
  if (maze?.tiles === undefined)
    throw new MazeError('That is not a maze. Make one with fromGrid(), generate() or parseMaze().');
  checkSide('width', maze.width);
  checkSide('height', maze.height);
  checkLayer('tiles', maze.tiles, maze);
  if (maze.costs !== undefined) checkLayer('costs', maze.costs, maze);
  if (maze.goals !== undefined) checkGoals(maze);
  checkText('seed', maze.seed);
  checkText('grade', maze.grade);
}

function checkGoals(maze: Maze): void {
  const isInside = (goal: Position): boolean =>
    Number.isInteger(goal?.x) && Number.isInteger(goal.y) && contains(maze, goal.x, goal.y);
  // Spreading turns a hole in the list into undefined, which `every` would skip.
  if (Array.isArray(maze.goals) && [...maze.goals].every(isInside)) return;
  throw new MazeError("The maze's goals must be a list of { x, y } inside the maze.");
}

function checkText(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'string') refuse(name, value, 'text');
}

function checkSide(name: string, side: number): void {
  if (!Number.isInteger(side) || side < 1) refuse(name, side, 'a whole number of tiles');
}

function refuse(name: string, value: unknown, wanted: string): never {
  throw new MazeError(
    `The maze's ${name} cannot be the ${typeof value} ${quoted(value)}. It must be ${wanted}.`,
  );
}

function checkLayer(name: string, layer: Uint8Array, { width, height }: Grid): void {
  // Not `instanceof`, which fails for an array from another frame or context.
  if (layer?.[Symbol.toStringTag] === 'Uint8Array' && layer.length === width * height) return;
  throw new MazeError(
    `The maze's ${name} must be a Uint8Array of width × height values, here ${width * height}. Use fromGrid() for rows of your own.`,
  );
}

/** Every tile, or those from row `top` to row `bottom`. */
export function checkTiles(grid: Grid, top: number = 0, bottom: number = grid.height - 1): void {
  const { tiles, width } = grid;
  const end = (bottom + 1) * width;
  for (let tile = top * width; tile < end; tile++) if (tiles[tile] >= ROUGH) checkTile(grid, tile);
}

export function checkPath(grid: Grid, path: Int32Array): void {
  const { tiles } = grid;
  for (let i = 0; i < path.length; i++) if (tiles[path[i]] >= ROUGH) checkTile(grid, path[i]);
}

export function checkTile(grid: Grid, tile: number): void {
  const kind = grid.tiles[tile];
  if (kind === ROUGH ? grid.costs?.[tile] : kind < TERRAIN.length) return;
  const subject = `The tile at ${formatPosition(positionOf(grid, tile))} is`;
  throw new MazeError(
    kind === ROUGH
      ? `${subject} ROUGH, so the maze's costs must give it a cost from 1 to ${MAX_COST}.`
      : `${subject} ${kind}, which is no kind of tile. Use fromGrid() for values of your own.`,
  );
}
