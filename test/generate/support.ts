import { createHash } from 'node:crypto';
import { OUTSIDE, WALL, type Maze } from '../../src';
import { build, Carving, recipeFrom, type GenerateOptions } from '../../src/generate/generate';
import { finish } from '../../src/maze/work';
import { floodCosts } from '../support/mazes';

export const make = (options: GenerateOptions) => finish(build(recipeFrom(options)));

export const isOpen = (kind: number) => kind !== WALL && kind !== OUTSIDE;

/** Of the tiles and the ends, so that it does not depend on how a maze is written. */
export const fingerprint = ({ tiles, start, goal }: Maze) =>
  createHash('sha256')
    .update(tiles)
    .update(`${[start.x, start.y, goal.x, goal.y]}`)
    .digest('hex')
    .slice(0, 12);

export function deadEnds({ tiles, width }: Maze) {
  const walls = (tile: number) =>
    [-1, 1, -width, width].filter((step) => tiles[tile + step] === WALL).length;
  return tiles.filter((kind, tile) => isOpen(kind) && walls(tile) === 3).length;
}

/** A row of text for each row of cells: `#` for a cell of the maze, `.` for one outside it. */
export function cellRows({ width, height, tiles }: Maze) {
  return Array.from({ length: height >> 1 }, (_, row) =>
    Array.from({ length: width >> 1 }, (_, column) =>
      tiles[(2 * row + 1) * width + 2 * column + 1] === OUTSIDE ? '.' : '#',
    ).join(''),
  );
}

/** Every cell can be reached, and one wall runs round them all. Returns the number of loops. */
export function expectSound(maze: Maze) {
  const { width, height, tiles } = maze;
  const open = tiles.filter(isOpen).length;
  expect(floodCosts(maze).filter(Number.isFinite)).toHaveLength(open);
  const steps = [-width, 0, width].flatMap((down) => [down - 1, down, down + 1]);
  const misplaced = tiles.filter((kind, tile) => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const around = steps.map((step) => tiles[tile + step] ?? WALL);
    if (kind === WALL) return (x % 2 === 1 && y % 2 === 1) || !around.some(isOpen);
    const isFixed = x === 0 || y === 0 || x === width - 1 || y === height - 1 || (x | y) % 2 === 0;
    return isOpen(kind) && (isFixed || around.includes(OUTSIDE));
  });
  expect(misplaced).toHaveLength(0);
  const cells = cellRows(maze).join('').replaceAll('.', '').length;
  return open - (2 * cells - 1);
}

export function expectCarvedAlike(options: GenerateOptions) {
  const carving = new Carving(recipeFrom(options));
  while (!carving.done) {
    const { round } = carving;
    carving.run(1);
    expect(carving.round - round).toBeLessThanOrEqual(1);
  }
  expect(carving.round).toBeGreaterThan(15);
  expect(carving.builder.tiles).toEqual(make(options).tiles);
}
