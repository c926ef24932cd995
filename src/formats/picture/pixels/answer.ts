// Shows the answer to a maze that was read from its pixels.
import { positionsOf, type Position } from '../../../maze/maze';
import { isSolid } from '../../../maze/terrain';
import { boxAt } from '../../mask';
import { COLOURS, parseColour } from '../../write/colours';
import { isInside } from '../board';
import { pictureOf, type Picture } from '../image/decode';
import { sideOf } from '../layout';
import type { PixelReading } from './pixel-maze';

/** A path of the maze's tiles as pixels of the picture, each next to the one before. */
export function pathInPixels(
  reading: PixelReading,
  tiles: Int32Array,
  diagonal: boolean,
): Position[] {
  const { scale, given, picture, columns, rows } = reading;
  const [left, top, side] = [columns[0].from, rows[0].from, columns[0].to - columns[0].from];
  const stops = smoothed(reading, tiles).map(({ x, y }) => ({
    x: Math.min(picture.width - 1, Math.floor((left + (x + 0.5) * side) * scale)),
    y: Math.min(picture.height - 1, Math.floor((top + (y + 0.5) * side) * scale)),
  }));
  // An end outside the maze stood for the gap beside it, and a line from there could cross a wall.
  const isInMaze = ({ x, y }: Position): boolean =>
    isInside(reading, boxAt({ x: Math.floor(x / scale), y: Math.floor(y / scale) }));
  if (given.start && isInMaze(given.start)) stops.unshift(given.start);
  if (given.goal && isInMaze(given.goal)) stops.push(given.goal);
  const path = [stops[0]];
  for (const stop of stops) {
    for (let { x, y } = path[path.length - 1]; x !== stop.x || y !== stop.y; path.push({ x, y })) {
      const [dx, dy] = [stop.x - x, stop.y - y];
      if (diagonal || Math.abs(dx) >= Math.abs(dy)) x += Math.sign(dx);
      if (diagonal || Math.abs(dx) < Math.abs(dy)) y += Math.sign(dy);
    }
  }
  return path;
}

/** Moves each tile to the mean of those round it in the path, unless that would touch a wall. */
function smoothed({ maze, passage }: PixelReading, tiles: Int32Array): Position[] {
  const places = positionsOf(maze, tiles);
  const result = places.map((_, i) => {
    const reach = Math.min(Math.floor(passage / 3), i, places.length - 1 - i);
    const near = places.slice(i - reach, i + reach + 1);
    const mean = (axis: 'x' | 'y'): number =>
      near.reduce((sum, place) => sum + place[axis], 0) / near.length;
    return { x: mean('x'), y: mean('y') };
  });
  const isOpen = (x: number, y: number): boolean =>
    !isSolid(maze.tiles[Math.round(y) * maze.width + Math.round(x)]);
  const staysOpen = ({ x, y }: Position, i: number): boolean => {
    const last = result[Math.max(0, i - 1)];
    return (
      isOpen(x, y) &&
      isOpen(last.x, y) &&
      isOpen(x, last.y) &&
      Math.hypot(x - last.x, y - last.y) < 1.5
    );
  };
  return result.every(staysOpen) ? result : places;
}

/** The user's picture with the path on it, from a green dot to a red one. */
export function drawPath(
  { picture, passage, columns, scale }: PixelReading,
  path: Position[],
): Picture {
  const { width, height } = picture;
  const colours = picture.colours.slice();
  const dot = (centre: Position, radius: number, hex: string): void => {
    const colour = parseColour(hex);
    const reach = Math.floor(radius);
    for (let y = Math.max(0, centre.y - reach); y <= Math.min(height - 1, centre.y + reach); y++)
      for (let x = Math.max(0, centre.x - reach); x <= Math.min(width - 1, centre.x + reach); x++)
        if ((x - centre.x) ** 2 + (y - centre.y) ** 2 <= radius ** 2)
          colours[y * width + x] = colour;
  };
  const pen = Math.min(Math.max(width, height) / 150, (passage * sideOf(columns) * scale) / 8);
  path.forEach((pixel, i) => i % Math.ceil(pen / 4) === 0 && dot(pixel, pen, COLOURS.path));
  dot(path[0], 2.2 * pen, COLOURS.start);
  dot(path[path.length - 1], 2.2 * pen, COLOURS.goal);
  return pictureOf({ width, height, colours });
}

/** The bit of each dot of a Braille character, by row and column. */
const DOTS = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]]; // prettier-ignore

/** Lines of Braille dots that fit a terminal. `paint` colours the path, which is otherwise stars. */
export function preview(
  { maze, drawnWalls: walls }: PixelReading,
  path: Int32Array,
  room: { columns: number; rows: number },
  paint?: (text: string) => string,
): string[] {
  const zoom = Math.min((2 * room.columns) / maze.width, (4 * room.rows) / maze.height, 2);
  const [columns, rows] = [Math.ceil((maze.width * zoom) / 2), Math.ceil((maze.height * zoom) / 4)];
  const [wallDots, pathDots] = [0, 1].map(() => new Uint8Array(columns * rows));
  const cellOf = (x: number, y: number): number => (y >> 2) * columns + (x >> 1);
  const wallShare = walls.data.reduce((sum, wall) => sum + wall, 0) / walls.data.length;
  const span = (dot: number, limit: number): number[] => [
    Math.floor(dot / zoom),
    Math.min(limit, Math.max(Math.floor(dot / zoom) + 1, Math.floor((dot + 1) / zoom))),
  ];
  for (let y = 0; y < 4 * rows; y++) {
    for (let x = 0; x < 2 * columns; x++) {
      const [[left, right], [top, bottom]] = [span(x, maze.width), span(y, maze.height)];
      let count = 0;
      for (let v = top; v < bottom; v++)
        for (let u = left; u < right; u++) count += walls.data[v * maze.width + u];
      // A dot is set where there is more wall than is usual in this maze.
      if (count > 0 && count > wallShare * (right - left) * (bottom - top))
        wallDots[cellOf(x, y)] |= DOTS[y & 3][x & 1];
    }
  }
  const dotOf = (tile: number): number[] =>
    [(tile % maze.width) + 0.5, Math.floor(tile / maze.width) + 0.5].map((at) =>
      Math.floor(at * zoom),
    );
  for (const [x, y] of Array.from(path, dotOf)) pathDots[cellOf(x, y)] |= DOTS[y & 3][x & 1];
  const [start, goal] = [path[0], path[path.length - 1]].map(dotOf).map(([x, y]) => cellOf(x, y));
  const braille = (dots: number): string => (dots ? String.fromCharCode(0x2800 + dots) : ' ');
  const cells = Array.from(wallDots, (dots, cell) => {
    if (cell === start || cell === goal) return cell === start ? 'S' : 'G';
    return pathDots[cell] ? (paint?.(braille(pathDots[cell])) ?? '*') : braille(dots);
  });
  return Array.from({ length: rows }, (_, y) =>
    cells
      .slice(y * columns, (y + 1) * columns)
      .join('')
      .trimEnd(),
  );
}
