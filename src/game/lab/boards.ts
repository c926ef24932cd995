// The lab's boards, and the edits that make new ones. An edit never changes the maze it is given.
import { checkSize } from '../../maze/checks';
import { goalTiles, MAX_SIDE, positionOf, tileAt, type Maze } from '../../maze/maze';
import { costAt, isSolid, kindForCost, MUD_COST, ROUGH, WALL } from '../../maze/terrain';
import { moveEnds } from '../../solve/ends';
import { withNewEnds, withNewStart, type SourcedMaze } from '../sourced-maze';

function blankBoard(width: number, height: number): SourcedMaze {
  const y = height >> 1;
  const inset = width > 4 ? 1 : 0;
  const ends =
    width > 1
      ? { start: { x: inset, y }, goal: { x: width - 1 - inset, y } }
      : { start: { x: 0, y: 0 }, goal: { x: 0, y: height - 1 } };
  return { maze: { width, height, tiles: new Uint8Array(width * height), ...ends }, source: {} };
}

export function blankBoardOf(size: string): SourcedMaze {
  const { width, height } = checkSize(size, MAX_SIDE, 'in tiles, such as 12x8');
  return blankBoard(width, height);
}

/** The 7×5 board that A* is often first taught on. */
export function classicBoard(): SourcedMaze {
  const { maze } = blankBoard(7, 5);
  for (const y of [1, 2, 3]) maze.tiles[tileAt(maze, { x: 3, y })] = WALL;
  return { maze: { ...maze, start: { x: 1, y: 2 }, goal: { x: 4, y: 3 } }, source: {} };
}

/** What a tile is painted with. */
export interface TerrainBrush {
  kind: number;
  cost: number;
}

export function brushForCost(cost: number): TerrainBrush {
  return { kind: kindForCost(cost), cost };
}

export const WALL_BRUSH = brushForCost(Infinity);
export const MUD_BRUSH = brushForCost(MUD_COST);
const FLOOR_BRUSH = brushForCost(1);

export function brushAt(maze: Maze, tile: number): TerrainBrush {
  return { kind: maze.tiles[tile], cost: costAt(maze, tile) };
}

function isPainted(maze: Maze, tile: number, { kind, cost }: TerrainBrush): boolean {
  return maze.tiles[tile] === kind && costAt(maze, tile) === cost;
}

export function endTiles(maze: Maze): number[] {
  return [tileAt(maze, maze.start), ...goalTiles(maze)];
}

/** Paints tiles, but never walls in an end. Returns the same maze if nothing changes. */
export function painted(
  sourcedMaze: SourcedMaze,
  tiles: readonly number[],
  brush: TerrainBrush,
): SourcedMaze {
  const { maze } = sourcedMaze;
  const ends = isSolid(brush.kind) ? endTiles(maze) : [];
  const changed = tiles.filter((tile) => !isPainted(maze, tile, brush) && !ends.includes(tile));
  if (changed.length === 0) return sourcedMaze;
  const edited = { ...maze, tiles: maze.tiles.slice(), seed: undefined, grade: undefined };
  for (const tile of changed) edited.tiles[tile] = brush.kind;
  if (brush.kind === ROUGH) {
    edited.costs = maze.costs?.slice() ?? new Uint8Array(maze.tiles.length);
    for (const tile of changed) edited.costs.set([brush.cost], tile);
  }
  return { maze: moveEnds(edited, {}), source: {} };
}

/** The brush itself, or floor where the tile has been painted with it already. */
export function toggled({ maze }: SourcedMaze, tile: number, brush: TerrainBrush): TerrainBrush {
  return isPainted(maze, tile, brush) ? FLOOR_BRUSH : brush;
}

/** Moves the end that is on one tile to an open tile with no end. Otherwise returns the same maze. */
export function withEndMoved(sourcedMaze: SourcedMaze, from: number, to: number): SourcedMaze {
  const { maze } = sourcedMaze;
  if (isSolid(maze.tiles[to]) || endTiles(maze).includes(to)) return sourcedMaze;
  const place = positionOf(maze, to);
  if (from === tileAt(maze, maze.start)) return withNewStart(sourcedMaze, place);
  if (!maze.goals) return withNewEnds(sourcedMaze, maze.start, place);
  const goals = maze.goals.map((goal) => (tileAt(maze, goal) === from ? place : goal));
  return { maze: moveEnds({ ...maze, goals }, {}), source: {} };
}
