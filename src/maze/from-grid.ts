// Turns a game's own rows of values into tiles.
import { MazeError } from './errors';
import { quoted } from './escape';
import { guessEnd } from './guess-end';
import { MAX_SIDE, positionOf, type Grid, type Maze } from './maze';
import { isCost, kindForCost, MAX_COST, ROUGH, WALL } from './terrain';

/** The cost of a step onto a tile: a whole number from 1 to 255, or Infinity for a wall. */
export type CostOf<T> = (value: T, x: number, y: number) => number;

/** Makes a maze of a game's own `rows[y][x]`. Without `costOf`, 0 is floor and all else is wall. */
export function fromGrid<T>(
  rows: readonly ArrayLike<T>[],
  costOf: CostOf<T> = (value): number => (value === 0 ? 1 : Infinity),
): Maze {
  const grid = gridOf(rows, costOf);
  const [start] = guessEnd(grid, 'first', new Set()).tiles;
  const [goal] = guessEnd(grid, 'last', new Set([start])).tiles;
  return { ...grid, start: positionOf(grid, start), goal: positionOf(grid, goal) };
}

function gridOf<T>(rows: readonly ArrayLike<T>[], costOf: CostOf<T>): Grid {
  if (typeof costOf !== 'function') {
    throw new MazeError(
      `costOf cannot be ${quoted(costOf)}. Give a function from a tile's value to its cost.`,
    );
  }
  const { width, height } = sizeOf(rows);
  const tiles = new Uint8Array(width * height);
  const costs = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    for (let x = 0, tile = y * width; x < width; x++, tile++) {
      const cost = costOf(row[x], x, y);
      if (!isCost(cost)) {
        throw new MazeError(
          `costOf gave the ${typeof cost} ${quoted(cost)} for ${quoted(row[x])} at ${x},${y}. Return a whole number from 1 to ${MAX_COST}, or Infinity for a wall.`,
        );
      }
      tiles[tile] = kindForCost(cost);
      if (tiles[tile] === ROUGH) costs[tile] = cost;
    }
  });
  if (tiles.every((kind) => kind === WALL))
    throw new MazeError('Every tile is a wall. Give costOf to say which values can be walked on.');
  return { width, height, tiles, ...(tiles.includes(ROUGH) && { costs }) };
}

function sizeOf(rows: readonly ArrayLike<unknown>[]): { width: number; height: number } {
  const width = Array.isArray(rows) ? rows[0]?.length : 0;
  if (!width) throw new MazeError('The rows must be a list of lists, such as [[0, 1], [0, 0]].');
  const height = rows.length;
  if (Math.max(width, height) > MAX_SIDE)
    throw new MazeError(`The rows make ${width}×${height} tiles. The limit is ${MAX_SIDE} a side.`);
  const odd = rows.findIndex((row) => row?.length !== width);
  if (odd < 0) return { width, height };
  throw new MazeError(
    `The rows must be equally long, but rows[0] has length ${width} and rows[${odd}] has ${rows[odd]?.length ?? 'none'}.`,
  );
}
