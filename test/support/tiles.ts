// Square mazes as rectangles in an SVG, which librsvg draws.
import sharp from 'sharp';
import { solve, type Maze, type Position } from '../../src';
import { WALL } from '../../src/maze/terrain';
import { load } from './pictures';

export type Fills = [Position, string][];

/** Odd rows and columns are `cell` pixels wide, and even ones `pen`. `over` is more SVG. */
export function picture(
  maze: Maze,
  fills: Fills,
  { cell = 12, pen = cell, floor = '#fff', wall = '#000', over = '' } = {},
) {
  const edge = (tile: number) => (tile >> 1) * (cell + pen) + (tile % 2) * pen;
  const walls = [...maze.tiles].flatMap((kind, tile): Fills =>
    kind === WALL ? [[{ x: tile % maze.width, y: Math.floor(tile / maze.width) }, wall]] : [],
  );
  const rects = [...walls, ...fills].map(
    ([{ x, y }, fill]) =>
      `<rect x="${edge(x)}" y="${edge(y)}" width="${edge(x + 1) - edge(x)}" height="${edge(y + 1) - edge(y)}" fill="${fill}"/>`,
  );
  const size = `width="${edge(maze.width)}" height="${edge(maze.height)}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="${floor}"/>${rects.join('')}${over}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
export const costOf = async (png: Promise<Buffer>) => solve((await load(await png)).maze).cost;
export const floorOf = ({ width, tiles }: Maze) =>
  [...tiles].flatMap((kind, tile) =>
    kind === WALL ? [] : { x: tile % width, y: Math.floor(tile / width) },
  );
export const fill = (places: Position[], colour: string): Fills => places.map((it) => [it, colour]);
