// The layout of a printed maze, as plain shapes that SVG and PNG both paint.
import { positionOf, type Grid, type Maze, type Position } from '../../maze/maze';
import { MUD, WALL, WATER } from '../../maze/terrain';

export type Box = [x: number, y: number, width: number, height: number];

/** Boxes of one colour. Later layers cover earlier ones. */
export interface Layer {
  name: string;
  colour: string;
  boxes: Iterable<Box>;
}

export interface Sheet {
  width: number;
  height: number;
  margin: number;
  layers: Layer[];
}

/** Pixels along the longer side that a picture aims for: A4 at about 200 dots an inch. */
const TARGET = 2000;
const LETTERS = {
  start: [' ### ', '#   #', '#    ', ' ### ', '    #', '#   #', ' ### '],
  goal: [' ### ', '#   #', '#    ', '# ###', '#   #', '#   #', ' ### '],
};

export function sheetFor(maze: Maze, path: Int32Array): Sheet {
  // Thin walls leave room for a pencil, but only a maze of cells and walls can have them.
  const thin = isLattice(maze);
  const pair = Math.max(
    2,
    Math.min(thin ? 96 : 192, Math.floor((2 * TARGET) / Math.max(maze.width, maze.height))),
  );
  const even = thin ? Math.max(1, Math.round(pair / 8)) : Math.floor(pair / 2);
  const odd = thin ? pair - even : even;
  const margin = 48;
  const edge = (index: number): number =>
    margin + Math.ceil(index / 2) * even + Math.floor(index / 2) * odd;
  const centre = (index: number): number => Math.floor((edge(index) + edge(index + 1)) / 2);

  function* runs(kind: number): Generator<Box> {
    const { width, height, tiles } = maze;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const from = x;
        while (x < width && tiles[y * width + x] === kind) x++;
        if (x > from) yield [edge(from), edge(y), edge(x) - edge(from), edge(y + 1) - edge(y)];
      }
    }
  }

  /** Without rules, nobody could count the tiles of an open board or see where it ends. */
  function* rules(): Generator<Box> {
    const { width, height } = maze;
    const isRuled = (index: number, last: number): boolean =>
      !thin && (odd >= 16 || index === 0 || index === last);
    for (let x = 0; x <= width; x++)
      if (isRuled(x, width)) yield [edge(x) - 1, margin, 2, edge(height) - margin];
    for (let y = 0; y <= height; y++)
      if (isRuled(y, height)) yield [margin, edge(y) - 1, edge(width) - margin, 2];
  }

  function* line(): Generator<Box> {
    const pen = Math.max(Math.min(odd, 5), Math.round(odd / 5));
    const dot = (x: number, y: number, width: number = 0, height: number = 0): Box => [
      x - (pen >> 1),
      y - (pen >> 1),
      width + pen,
      height + pen,
    ];
    for (let i = 1; i < path.length; i++) {
      const [a, b] = [path[i - 1], path[i]].map((tile) => positionOf(maze, tile));
      const [x, y] = [centre(a.x), centre(a.y)];
      const [dx, dy] = [centre(b.x) - x, centre(b.y) - y];
      if (dx === 0 || dy === 0)
        yield dot(Math.min(x, x + dx), Math.min(y, y + dy), Math.abs(dx), Math.abs(dy));
      else
        for (let t = 0; t <= Math.abs(dx); t++)
          yield dot(x + t * Math.sign(dx), y + Math.round((t * dy) / Math.abs(dx)));
    }
  }

  /** A badge with a letter on it, so that the ends differ on a black and white printer too. */
  function badge(name: 'start' | 'goal', colour: string, ends: readonly Position[]): Layer[] {
    const dot = Math.max(1, Math.floor(odd / 11));
    const size = Math.min(odd, 9 * dot);
    const box = (end: Position, x: number, y: number, side: number): Box => [
      centre(end.x) - (size >> 1) + x,
      centre(end.y) - (size >> 1) + y,
      side,
      side,
    ];
    const dots =
      size < 9
        ? []
        : LETTERS[name].flatMap((row, y) =>
            [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])),
          );
    return [
      { name, colour, boxes: ends.map((end) => box(end, 0, 0, size)) },
      {
        name: `${name}-letter`,
        colour: '#ffffff',
        boxes: ends.flatMap((end) =>
          dots.map(({ x, y }) => box(end, (x + 2) * dot, (y + 1) * dot, dot)),
        ),
      },
    ];
  }

  // Where tiles are tiny, a patch under the walls shows where the ends are.
  const halos = [maze.start, maze.goal].map(({ x, y }): Box => [
    centre(x) - 24,
    centre(y) - 24,
    48,
    48,
  ]);

  return {
    width: edge(maze.width) + margin,
    height: edge(maze.height) + margin,
    margin,
    layers: [
      { name: 'mud', colour: '#e3cba5', boxes: runs(MUD) },
      { name: 'water', colour: '#bcdcf5', boxes: runs(WATER) },
      { name: 'rules', colour: '#c9c4d4', boxes: rules() },
      { name: 'halos', colour: '#ffd94a', boxes: odd < 12 ? halos : [] },
      { name: 'walls', colour: '#2d1b4e', boxes: runs(WALL) },
      { name: 'path', colour: '#e5384f', boxes: line() },
      ...badge('goal', '#c81e3a', maze.goals ?? [maze.goal]),
      ...badge('start', '#178a45', [maze.start]),
    ],
  };
}

/** Whether cells lie at odd positions, with a post at each even one. */
function isLattice({ width, height, tiles }: Grid): boolean {
  if (width % 2 === 0 || height % 2 === 0 || width < 3 || height < 3) return false;
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) {
      if ((tiles[y * width + x] === WALL) !== (y % 2 === 0)) return false;
    }
  }
  return true;
}
