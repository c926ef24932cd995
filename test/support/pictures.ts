import { Readable } from 'node:stream';
import type { Maze } from '../../src';
import { finish } from '../../src/maze/work';
import { loadMazeFile, type LoadOptions } from '../../src/storage/maze-file';

/** Reads a file as `solve` does. */
export const load = async (bytes: Uint8Array | string, options: LoadOptions = {}) =>
  finish(
    await loadMazeFile(Readable.from([Buffer.from(bytes)]), {
      needsEnds: true,
      keepsPixels: true,
      ...options,
    }),
  );

const shown = ({ width, tiles, costs, start, goal, goals }: Maze) => ({
  width,
  tiles: tiles.join(''),
  costs: costs?.join(),
  start,
  goals: goals ?? [goal],
});

export async function expectMaze(bytes: Uint8Array, maze: Maze, options: LoadOptions = {}) {
  expect(shown((await load(bytes, options)).maze)).toEqual(shown(maze));
}
