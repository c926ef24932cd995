// The formats with one row of the maze to a line.
import {
  formatPosition,
  goalTiles,
  positionOf,
  tileAt,
  type Grid,
  type Maze,
} from '../../maze/maze';
import {
  costAt,
  FLOOR,
  isSolid,
  MUD,
  MUD_COST,
  OUTSIDE,
  ROUGH,
  TERRAIN,
  WALL,
  WATER,
} from '../../maze/terrain';
import { JSON_FORMAT, JSON_VERSION, showsOutline, SYMBOLS } from '../symbols';

// Marks that are laid over a copy of the tiles. DIGIT + n shows a cost of n.
const STAR = 8;
const START = 9;
const GOAL = 10;
const DIGIT = 16;
const MARKS = {
  [STAR]: '*',
  [START]: 'S',
  [GOAL]: 'G',
  ...Object.fromEntries([...'0123456789'].map((digit, n) => [DIGIT + n, digit])),
};

/** Yields each row as a string, given a character for each value. */
function* rowsOf(
  { width, height, tiles }: Grid,
  symbols: Readonly<Record<number, string>>,
): Generator<string> {
  const codes = new Uint16Array(DIGIT + 10).map((_, value) => symbols[value]?.charCodeAt(0) ?? 0);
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

/** The rows, and under them a key if they do not say everything. read/own-text.ts reads that. */
export function* textLines(maze: Maze, path: Int32Array): Generator<string> {
  const marked = withStars(maze, path);
  const { tiles } = marked;
  for (const goal of goalTiles(maze)) tiles[goal] = GOAL;
  tiles[tileAt(maze, maze.start)] = START;
  const [isRough, isShaped] = [tiles.includes(ROUGH), tiles.includes(OUTSIDE)];
  if (isRough) {
    tiles.forEach((kind, tile) => {
      const cost = kind === ROUGH ? costAt(maze, tile) : kind === MUD ? MUD_COST : Infinity;
      if (cost <= 9) tiles[tile] = DIGIT + cost;
    });
  }
  // A solved maze is only for looking at, so its key omits the ground under the ends.
  const facts = factsOf(maze, tiles, path.length === 0);
  const isPlainShape = (): boolean =>
    (tiles.includes(FLOOR) || tiles.includes(STAR)) && showsOutline(maze);
  const hasKey = isRough || facts.size > 0 || (isShaped && !isPlainShape());
  // Spaces at the edge of a maze would be taken for an indent, or trimmed by an editor.
  const floor = hasClosedBorder(maze) && !hasKey && !isShaped ? ' ' : '.';
  for (const row of rowsOf(marked, { ...SYMBOLS, ...MARKS, [FLOOR]: floor })) yield `${row}\n`;
  if (!hasKey) return;
  const digits = isRough ? '; a digit is the cost of a step' : '';
  const blanks = isShaped ? '; a blank is outside' : '';
  yield `key: ${maze.width}x${maze.height} tiles${digits}${blanks}\n`;
  for (const [fact, places] of facts) yield `${fact} at x,y: ${places.join(' ')}\n`;
}

/** What the rows do not show, each with the places where it holds. */
function factsOf(maze: Maze, shown: Uint8Array, underMarks: boolean): Map<string, string[]> {
  const facts = new Map<string, string[]>();
  const add = (fact: string, tile: number): void => {
    if (!facts.has(fact)) facts.set(fact, []);
    facts.get(fact)?.push(formatPosition(positionOf(maze, tile)));
  };
  const addGround = (tile: number): void => {
    const kind = maze.tiles[tile];
    if (kind === ROUGH) add(`cost ${costAt(maze, tile)}`, tile);
    else if (kind !== FLOOR) add(TERRAIN[kind].name, tile);
  };
  if (underMarks) {
    const start = tileAt(maze, maze.start);
    const goals = goalTiles(maze);
    new Set([start, ...goals]).forEach(addGround);
    // In a maze of one open tile, the goal can be nowhere else.
    const hasRoom = (): boolean => maze.tiles.some((kind, at) => at !== start && !isSolid(kind));
    if (goals.includes(start) && hasRoom()) add('goal', start);
  }
  for (let tile = -1; (tile = shown.indexOf(ROUGH, tile + 1)) >= 0;) addGround(tile);
  return facts;
}

/** What a matrix writes for each kind of tile, and how we say what that loses. */
const IN_MATRIX: [kind: number, value: string, loss?: string][] = [
  [FLOOR, '0'],
  [WALL, '1'],
  [MUD, '0', 'no mud, so mud is written as floor'],
  [ROUGH, '0', 'no costs, so rough ground is written as floor'],
  [WATER, '1', 'no water, so water is written as wall'],
  [OUTSIDE, '1', 'no outside, so what lies round the shape is written as wall'],
];

export function* matrixLines(maze: Maze, path: Int32Array): Generator<string> {
  const symbols = { ...Object.fromEntries(IN_MATRIX), [STAR]: '*' };
  for (const row of rowsOf(withStars(maze, path), symbols)) yield `${row.split('').join(', ')}, \n`;
}

/** What a matrix cannot hold of these tiles, if anything. */
export function matrixLoss({ tiles }: Grid): string | undefined {
  const losses = IN_MATRIX.filter(([kind, , loss]) => loss && tiles.includes(kind));
  return losses.map(([, , loss]) => `A matrix has ${loss}.`).join(' ') || undefined;
}

export function* jsonLines(maze: Maze, path: Int32Array): Generator<string> {
  const { width, height, tiles, seed, grade, start, goal, goals } = maze;
  const steps = path.length > 0 ? Array.from(path, (tile) => positionOf(maze, tile)) : undefined;
  const isRough = tiles.includes(ROUGH);
  const fields = {
    format: JSON_FORMAT,
    // The oldest version that holds the maze, so that older programs read all that they can.
    version: isRough || tiles.includes(OUTSIDE) ? JSON_VERSION : 1,
    width,
    height,
    seed,
    grade,
    start,
    goal,
    goals,
    path: steps,
  };
  yield '{\n';
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) yield `  "${name}": ${JSON.stringify(value)},\n`;
  }
  if (isRough) yield* jsonList('costs', roughCosts(maze), height, ',');
  yield* jsonList('rows', rowsOf(maze, SYMBOLS), height, '');
  yield '}\n';
}

/** For each row, the costs of its rough tiles. */
function* roughCosts(grid: Grid): Generator<number[]> {
  for (let from = 0; from < grid.tiles.length; from += grid.width) {
    const costs = [];
    for (let tile = from; tile < from + grid.width; tile++)
      if (grid.tiles[tile] === ROUGH) costs.push(costAt(grid, tile));
    yield costs;
  }
}

function* jsonList(
  name: string,
  items: Iterable<unknown>,
  count: number,
  after: string,
): Generator<string> {
  yield `  "${name}": [\n`;
  for (const item of items) yield `    ${JSON.stringify(item)}${--count > 0 ? ',' : ''}\n`;
  yield `  ]${after}\n`;
}
