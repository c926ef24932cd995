// The lab's boards, and the edits that make new ones. An edit never changes the maze it is given.
import { checkWhole } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { goalTiles, MAX_SIDE, positionOf, tileAt } from '../../maze/maze';
import { FLOOR, isSolid, WALL } from '../../maze/terrain';
import { moveEnds } from '../../solve/ends';
import { withNewEnds, withNewStart, type Puzzle } from '../puzzle';

export function blankBoard(width: number, height: number): Puzzle {
  const y = height >> 1;
  const inset = width > 4 ? 1 : 0;
  const ends =
    width > 1
      ? { start: { x: inset, y }, goal: { x: width - 1 - inset, y } }
      : { start: { x: 0, y: 0 }, goal: { x: 0, y: height - 1 } };
  return { maze: { width, height, tiles: new Uint8Array(width * height), ...ends }, source: {} };
}

/** Takes a size in tiles as people type it: `12x8`, `12 8` or `12,8`. */
export function blankBoardOf(size: string): Puzzle {
  const sides = size.trim().split(/\s*[x×,* ]\s*/i);
  if (sides.length !== 2) throw new MazeError('Give a width and a height in tiles, such as 12x8.');
  return blankBoard(
    checkWhole('width', sides[0], MAX_SIDE),
    checkWhole('height', sides[1], MAX_SIDE),
  );
}

/** The 7×5 board that A* is often first taught on. */
export function classicBoard(): Puzzle {
  const { maze } = blankBoard(7, 5);
  for (const y of [1, 2, 3]) maze.tiles[tileAt(maze, { x: 3, y })] = WALL;
  return { maze: { ...maze, start: { x: 1, y: 2 }, goal: { x: 4, y: 3 } }, source: {} };
}

/** Sets tiles to a kind, but never walls in an end. Returns the same puzzle if nothing changes. */
export function painted(puzzle: Puzzle, tiles: readonly number[], kind: number): Puzzle {
  const { maze } = puzzle;
  const ends = kind === WALL ? [tileAt(maze, maze.start), ...goalTiles(maze)] : [];
  const changed = tiles.filter((tile) => maze.tiles[tile] !== kind && !ends.includes(tile));
  if (changed.length === 0) return puzzle;
  const edited = { ...maze, tiles: maze.tiles.slice(), seed: undefined };
  for (const tile of changed) edited.tiles[tile] = kind;
  return { maze: moveEnds(edited, {}), source: {} };
}

/** The kind that a brush gives a tile: its own, or floor where the tile has it already. */
export function toggled({ maze }: Puzzle, tile: number, brush: number): number {
  return maze.tiles[tile] === brush ? FLOOR : brush;
}

/** Moves an end to an open tile that is not an end. Otherwise returns the same puzzle. */
export function withEndAt(puzzle: Puzzle, end: 'start' | 'goal', tile: number): Puzzle {
  const { maze } = puzzle;
  const ends = [tileAt(maze, maze.start), ...goalTiles(maze)];
  if (isSolid(maze.tiles[tile]) || ends.includes(tile)) return puzzle;
  const place = positionOf(maze, tile);
  return end === 'start' ? withNewStart(puzzle, place) : withNewEnds(puzzle, maze.start, place);
}
