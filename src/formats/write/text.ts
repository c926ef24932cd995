// The formats with one row of the maze to a line.
import { positionOf, tileAt, type Grid, type Maze } from '../../maze/maze';
import { FLOOR, MUD, WALL, WATER } from '../../maze/terrain';
import { JSON_FORMAT, JSON_VERSION, SYMBOLS } from '../symbols';

// Marks that are laid over a copy of the tiles.
const STAR = 8;
const START = 9;
const GOAL = 10;

/** Yields each row as a string, given a character for each value. */
function* rowsOf(
  { width, height, tiles }: Grid,
  symbols: Record<number, string>,
): Generator<string> {
  const codes = new Uint16Array(GOAL + 1).map((_, value) => symbols[value]?.charCodeAt(0) ?? 0);
  const row = new Uint16Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) row[x] = codes[tiles[y * width + x]];
    yield Reflect.apply(String.fromCharCode, undefined, row);
  }
}

function withStars(grid: Grid, path: Int32Array): Grid {
  const tiles = grid.tiles.slice();
  for (const tile of path) tiles[tile] = STAR;
  return { width: grid.width, height: grid.height, tiles };
}

function hasClosedBorder({ width, height, tiles }: Grid): boolean {
  for (let x = 0; x < width; x++) {
    if (tiles[x] !== WALL || tiles[(height - 1) * width + x] !== WALL) return false;
  }
  for (let y = 0; y < height; y++) {
    if (tiles[y * width] !== WALL || tiles[y * width + width - 1] !== WALL) return false;
  }
  return true;
}

export function* textLines(maze: Maze, path: Int32Array): Generator<string> {
  const marked = withStars(maze, path);
  for (const goal of maze.goals ?? [maze.goal]) marked.tiles[tileAt(maze, goal)] = GOAL;
  marked.tiles[tileAt(maze, maze.start)] = START;
  // Spaces at the edge of a maze would be taken for an indent, or trimmed by an editor.
  const floor = hasClosedBorder(maze) ? ' ' : '.';
  const symbols = { ...SYMBOLS, [FLOOR]: floor, [STAR]: '*', [START]: 'S', [GOAL]: 'G' };
  for (const row of rowsOf(marked, symbols)) yield `${row}\n`;
}

export function* matrixLines(maze: Maze, path: Int32Array): Generator<string> {
  const symbols = { [FLOOR]: '0', [MUD]: '0', [WALL]: '1', [WATER]: '1', [STAR]: '*' };
  for (const row of rowsOf(withStars(maze, path), symbols)) yield `${row.split('').join(', ')}, \n`;
}

export function* jsonLines(maze: Maze, path: Int32Array): Generator<string> {
  const { width, height, seed, start, goal, goals } = maze;
  const steps = path.length > 0 ? Array.from(path, (tile) => positionOf(maze, tile)) : undefined;
  const fields = {
    format: JSON_FORMAT,
    version: JSON_VERSION,
    width,
    height,
    seed,
    start,
    goal,
    goals,
    path: steps,
  };
  yield '{\n';
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) yield `  "${name}": ${JSON.stringify(value)},\n`;
  }
  yield '  "rows": [\n';
  let left = height;
  for (const row of rowsOf(maze, SYMBOLS)) yield `    "${row}"${--left > 0 ? ',' : ''}\n`;
  yield '  ]\n}\n';
}
