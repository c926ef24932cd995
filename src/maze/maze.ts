import type { Ground } from './terrain';

/** The longest side, in tiles, of a maze that is read or drawn. */
export const MAX_SIDE = 4096;

export interface Size {
  width: number;
  height: number;
}

/** A place in tiles, from 0,0 at the top left; x is the column. */
export interface Position {
  x: number;
  y: number;
}

/** Tiles row by row. A tile's index is `y * width + x`. */
export interface Grid extends Ground {
  readonly width: number;
  readonly height: number;
}

export interface Maze extends Grid {
  readonly start: Position;
  readonly goal: Position;
  /** Every marked goal, where a file has several. `goal` is the nearest of them. */
  readonly goals?: readonly Position[];
  /** The seed that a generated maze came from. */
  readonly seed?: string;
  /** The difficulty that a generated maze was made to. */
  readonly grade?: string;
}

/** A grid as a file gave it: the ends may be missing, and there may be several goals. */
export interface MarkedGrid extends Grid {
  readonly start?: Position;
  readonly goals: readonly Position[];
  readonly seed?: string;
  readonly grade?: string;
}

export function tileAt(grid: Size, { x, y }: Position): number {
  return y * grid.width + x;
}

export function positionOf(grid: Size, tile: number): Position {
  const y = (tile / grid.width) | 0;
  return { x: (tile - y * grid.width) | 0, y };
}

export function positionsOf(grid: Grid, tiles: Int32Array): Position[] {
  // Quicker than Array.from, and a long path spends more time here than in its search.
  const positions = new Array<Position>(tiles.length);
  for (let i = 0; i < tiles.length; i++) positions[i] = positionOf(grid, tiles[i]);
  return positions;
}

export function contains(grid: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

export function formatPosition({ x, y }: Position, rowFirst: boolean = false): string {
  return rowFirst ? `${y},${x}` : `${x},${y}`;
}

/** The distance in straight steps, walls ignored. */
export function manhattan(a: Position, b: Position): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function tilesApart(grid: Grid, a: number, b: number): number {
  return manhattan(positionOf(grid, a), positionOf(grid, b));
}

export function goalTiles(maze: Maze): number[] {
  return (maze.goals ?? [maze.goal]).map((goal) => tileAt(maze, goal));
}

/** A maze that later changes to this one do not reach. */
export function copyOf(maze: Maze): Maze {
  const { width, height, tiles, costs, start, goal, goals } = maze;
  return {
    width,
    height,
    tiles: new Uint8Array(tiles),
    start: start && { ...start },
    goal: goal && { ...goal },
    ...(costs && { costs: new Uint8Array(costs) }),
    ...(goals && { goals: goals.map((other) => ({ ...other })) }),
  };
}

/** The same tiles with other ends. Further marked goals no longer apply, nor a grade if they moved. */
export function withEnds(grid: Grid & Partial<Maze>, start: Position, goal: Position): Maze {
  const { width, height, tiles, costs, seed, grade } = grid;
  const maze: { -readonly [Key in keyof Maze]: Maze[Key] } = { width, height, tiles, start, goal };
  const stays = (end: Position, old: Position = end): boolean => end.x === old.x && end.y === old.y;
  if (costs) maze.costs = costs;
  if (seed !== undefined) maze.seed = seed;
  if (grade && stays(start, grid.start) && stays(goal, grid.goal ?? grid.goals?.[0]))
    maze.grade = grade;
  return maze;
}

/** Whether a tile is off the grid's outermost rows and columns. */
export function isInnerTile({ width, height }: Size, tile: number): boolean {
  return tile > width && tile < width * (height - 1) && (tile + 1) % width > 1;
}
