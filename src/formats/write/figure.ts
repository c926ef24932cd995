// A picture as plain shapes on white, in pixels, which SVG, PNG and GIF all paint.
import { positionOf, type Grid } from '../../maze/maze';

export type Box = [x: number, y: number, width: number, height: number];

/** It is drawn with round ends, so one of no length is a disc. */
export type Line = [fromX: number, fromY: number, toX: number, toY: number];

export interface Label {
  text: string;
  x: number;
  /** Of the middle of a capital letter. */
  y: number;
  size: number;
  /** The part of the text that lies at `x`. By default its start. */
  anchor?: 'middle' | 'end';
  bold?: boolean;
}

/** Shapes of one colour, which is written `#rrggbb`. */
export type Layer = { name: string; colour: string } & (
  { boxes: Iterable<Box> } | { lines: Iterable<Line>; pen: number } | { labels: Iterable<Label> }
);

export interface Figure {
  title: string;
  width: number;
  height: number;
  /** Later layers cover earlier ones. */
  layers: Layer[];
}

export const WHITE = '#ffffff';

/** The colours that a maze has in every picture. */
export const COLOURS = {
  wall: '#2d1b4e',
  mud: '#e3cba5',
  cost: '#8a6a3b',
  water: '#bcdcf5',
  rule: '#c9c4d4',
  path: '#e5384f',
  start: '#178a45',
  goal: '#c81e3a',
  note: '#666666',
};

/** Where the line before each column, and above each row, lies. */
export interface Ruler {
  x(column: number): number;
  y(row: number): number;
}

/** A box for each run of chosen tiles in a row. */
export function* runsOf(
  { width, height }: Pick<Grid, 'width' | 'height'>,
  ruler: Ruler,
  isChosen: (tile: number) => boolean,
): Generator<Box> {
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [ruler.y(y), ruler.y(y + 1)];
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && isChosen(y * width + x)) x++;
      if (x > from) yield [ruler.x(from), top, ruler.x(x) - ruler.x(from), bottom - top];
    }
  }
}

export function centreOf(grid: Grid, ruler: Ruler, tile: number): [x: number, y: number] {
  const { x, y } = positionOf(grid, tile);
  return [(ruler.x(x) + ruler.x(x + 1)) / 2, (ruler.y(y) + ruler.y(y + 1)) / 2];
}

/** A line for each straight stretch of a path. */
export function* linesAlong(grid: Grid, ruler: Ruler, path: Int32Array): Generator<Line> {
  for (let from = 0, i = 1; i < path.length; i++) {
    const [a, b, c] = [path[i - 1], path[i], path[i + 1]].map((tile) => positionOf(grid, tile));
    // A long slanting line would be slow to paint, so diagonal steps stay apart.
    const goesOn = (a.x === b.x && b.x === c.x) || (a.y === b.y && b.y === c.y);
    if (goesOn && i + 1 < path.length) continue;
    yield [...centreOf(grid, ruler, path[from]), ...centreOf(grid, ruler, path[i])];
    from = i;
  }
}
