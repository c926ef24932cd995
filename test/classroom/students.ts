// A* as four students might write it. They share no code with src/, and each breaks ties its own way.
import type { Maze } from '../../src';

export interface Rules {
  /** Of a diagonal step, where a straight one costs 1. */
  diagonal?: number;
  guess(dx: number, dy: number): number;
}

type Tile = [x: number, y: number];
type Student = (maze: Maze, rules: Rules) => Tile[];

const isOpen = ({ width, height, tiles }: Maze, x: number, y: number) =>
  x >= 0 && y >= 0 && x < width && y < height && tiles[y * width + x] !== 1;

function stepsFrom(maze: Maze, { diagonal }: Rules, [x, y]: Tile): [Tile, number][] {
  return [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]))
    .filter(([dx, dy]) => (dx && dy ? diagonal : dx || dy))
    .filter(
      ([dx, dy]) =>
        isOpen(maze, x + dx, y + dy) && isOpen(maze, x + dx, y) && isOpen(maze, x, y + dy),
    )
    .map(([dx, dy]) => {
      const ground = maze.tiles[(y + dy) * maze.width + x + dx] === 2 ? 5 : 1;
      return [[x + dx, y + dy], ground * (dx && dy ? diagonal! : 1)];
    });
}

const guessAt = ({ goal }: Maze, { guess }: Rules, [x, y]: Tile) =>
  guess(Math.abs(x - goal.x), Math.abs(y - goal.y));
const isGoal = ({ goal }: Maze, [x, y]: Tile) => x === goal.x && y === goal.y;

/** Keeps every offer in a sorted queue, and skips the stale ones. */
const withQueue =
  (tieKey: (tile: Tile, g: number) => number): Student =>
  (maze, rules) => {
    const queue = [{ tile: [maze.start.x, maze.start.y] as Tile, g: 0, f: 0 }];
    const taken = new Map<string, Tile>();
    while (queue.length > 0) {
      const { tile, g } = queue
        .sort((a, b) => a.f - b.f || tieKey(a.tile, a.g) - tieKey(b.tile, b.g))
        .shift()!;
      if (taken.has(`${tile}`)) continue;
      taken.set(`${tile}`, tile);
      if (isGoal(maze, tile)) break;
      for (const [next, cost] of stepsFrom(maze, rules, tile))
        queue.push({ tile: next, g: g + cost, f: g + cost + guessAt(maze, rules, next) });
    }
    return [...taken.values()];
  };

/** Scans a plain list, and changes its entries in place. */
const withList =
  (takesLast: boolean): Student =>
  (maze, rules) => {
    const open = [{ tile: [maze.start.x, maze.start.y] as Tile, g: 0 }];
    const closed: Tile[] = [];
    while (open.length > 0 && !closed.some((tile) => isGoal(maze, tile))) {
      const fs = open.map(({ tile, g }) => g + guessAt(maze, rules, tile));
      const [{ tile, g }] = open.splice(
        fs[takesLast ? 'lastIndexOf' : 'indexOf'](Math.min(...fs)),
        1,
      );
      closed.push(tile);
      for (const [next, cost] of stepsFrom(maze, rules, tile).reverse()) {
        const known = open.find((entry) => `${entry.tile}` === `${next}`);
        if (known) known.g = Math.min(known.g, g + cost);
        else if (!closed.some((done) => `${done}` === `${next}`))
          open.push({ tile: next, g: g + cost });
      }
    }
    return closed;
  };

export const STUDENTS: Record<string, Student> = {
  'ties by position': withQueue(([x, y]) => 100 * x + y),
  'ties by the highest G': withQueue((_, g) => -g),
  'the first in a list': withList(false),
  'the last in a list': withList(true),
};
