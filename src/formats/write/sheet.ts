// A maze with its caption: a picture for SVG and PNG, or a figure for a page.
import type { Maze } from '../../maze/maze';
import { defaultCaption, wrapCaption, type Caption } from './caption';
import { COLOURS } from './colours';
import type { Box, Figure, Label } from './figure';
import { MARGIN } from './sheet-sizes';
import { mazeFigure, type MazeStyle } from './maze-figure';
import type { Page } from './page';

/** The largest at which a caption fits into the margin is used. */
const CAPTION_SIZES = [22, 18, 15, 13, 11];
const SIZE_BELOW_MARGIN = 15;
const CAPTION_HEIGHT = 37;
const CAPTION_GAP = 3;
const LINE_HEIGHT = 1.2;

/** The picture reader expects the tiles and a margin, so the picture grows only if it must. */
export function sheetFor(
  maze: Maze,
  path: Int32Array,
  caption: Caption = defaultCaption(maze),
): Figure {
  const figure = mazeFigure(maze, path);
  const fullWidth = figure.width - 1.5 * MARGIN;
  // An end in the bottom row may have an arrow under it.
  const lowEnds = [maze.start, maze.goal].filter(({ y }) => y === maze.height - 1);
  const freeWidth = Math.min(
    fullWidth,
    ...lowEnds.map(({ x }) => ((figure.width - 2 * MARGIN) * x) / maze.width - MARGIN / 2),
  );
  const heightOf = (size: number, width: number): number =>
    wrapCaption(caption, size, width).length * LINE_HEIGHT * size;
  const inMargin = CAPTION_SIZES.find((size) => heightOf(size, freeWidth) <= CAPTION_HEIGHT);
  const [size, width, top] = inMargin
    ? [inMargin, freeWidth, figure.height - CAPTION_HEIGHT - CAPTION_GAP]
    : [SIZE_BELOW_MARGIN, fullWidth, figure.height];
  const labels = wrapCaption(caption, size, width).map((text, i): Label => ({
    text,
    x: MARGIN,
    y: top + (i + 0.5) * LINE_HEIGHT * size,
    size,
  }));
  return {
    ...figure,
    height: inMargin ? figure.height : Math.ceil(top + heightOf(size, width) + CAPTION_GAP),
    layers: [...figure.layers, { name: 'caption', colour: COLOURS.note, labels }],
  };
}

/** The margin round a maze in a box of a page, which its arrows fill, in points. */
export function arrowRoomIn([, , width, height]: Box): number {
  return Math.min(30, Math.min(width, height) / 13);
}

/** Draws a maze as large as fits a box. Its arrows keep one size, however fine the maze is. */
export function placeMaze(
  page: Page,
  box: Box,
  maze: Maze,
  path: Int32Array,
  style: MazeStyle = {},
): void {
  const bare = mazeFigure(maze, path, { margin: 0 });
  const room = arrowRoomIn(box);
  const scale = Math.min(1, (box[2] - 2 * room) / bare.width, (box[3] - 2 * room) / bare.height);
  page.place(mazeFigure(maze, path, { ...style, margin: Math.round(room / scale) }), box, scale);
}
