// A picture as plain shapes on white, in pixels, which SVG, PNG, GIF and PDF all draw.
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
  /** In a PDF, a wider text is set smaller. */
  maxWidth?: number;
}

/** From the middle of a capital down to the baseline, as a share of the type's size. */
export const HALF_CAPITAL = 0.36;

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

/** The pixel positions of the left edge of each column, and the top edge of each row. */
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

/** A box for each run of two or more chosen tiles in a column. */
export function* verticalRunsOf(
  { width, height }: Pick<Grid, 'width' | 'height'>,
  ruler: Ruler,
  isChosen: (tile: number) => boolean,
): Generator<Box> {
  for (let x = 0; x < width; x++) {
    const [left, right] = [ruler.x(x), ruler.x(x + 1)];
    for (let y = 0; y < height; y++) {
      const from = y;
      while (y < height && isChosen(y * width + x)) y++;
      if (y > from + 1) yield [left, ruler.y(from), right - left, ruler.y(y) - ruler.y(from)];
    }
  }
}

/** A shaft and a head, from the tail to the tip. */
export function arrowLines([tailX, tailY, tipX, tipY]: Line, headShare: number): Line[] {
  const [dx, dy] = [headShare * (tailX - tipX), headShare * (tailY - tipY)];
  return [
    [tailX, tailY, tipX, tipY],
    [tipX, tipY, tipX + dx + 0.8 * dy, tipY + dy - 0.8 * dx],
    [tipX, tipY, tipX + dx - 0.8 * dy, tipY + dy + 0.8 * dx],
  ];
}

/** The four edges of a box: inside it or, if their thickness is negative, outside. */
export function outline([x, y, width, height]: Box, thickness: number): Box[] {
  if (thickness < 0)
    return outline(
      [x + thickness, y + thickness, width - 2 * thickness, height - 2 * thickness],
      -thickness,
    );
  return [
    [x, y, width, thickness],
    [x, y + height - thickness, width, thickness],
    [x, y, thickness, height],
    [x + width - thickness, y, thickness, height],
  ];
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
