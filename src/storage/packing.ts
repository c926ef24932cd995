// Mazes and other large arrays as JSON: deflated, then base64.
import { deflate, inflateSync, constants } from 'node:zlib';
import * as v from 'valibot';
import { checkTiles } from '../maze/check-grid';
import { checkEnd } from '../maze/checks';
import { MAX_SIDE, type Maze } from '../maze/maze';
import { count, position } from './schemas';

/** Deflates on another thread, so that keys are not kept waiting. */
export function pack(bytes: Uint8Array): Promise<string> {
  // Walls are close to noise, so looking for repeats costs much and gains little. A large chunk
  // saves trips to the main thread.
  const options = { strategy: constants.Z_RLE, chunkSize: Math.max(1024, bytes.length >> 2) };
  return new Promise((resolve, reject) =>
    deflate(bytes, options, (error, packed) =>
      error ? reject(error) : resolve(packed.toString('base64')),
    ),
  );
}

export function unpack(text: string, length: number): Uint8Array {
  const bytes = inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: length });
  if (bytes.length !== length) throw new Error('Packed data has the wrong length');
  return new Uint8Array(bytes);
}

const packedMazes = new WeakMap<Maze, Promise<object>>();

/** A maze never changes, so it is packed once however often its game is saved. */
export function packMaze(maze: Maze): Promise<object> {
  const { width, height, start, goal, goals, seed, grade } = maze;
  const packed =
    packedMazes.get(maze) ??
    Promise.all([pack(maze.tiles), maze.costs && pack(maze.costs)]).then(([tiles, costs]) => {
      return { width, height, start, goal, goals, seed, grade, tiles, costs };
    });
  packedMazes.set(maze, packed);
  return packed;
}

const side = v.pipe(count, v.minValue(1), v.maxValue(MAX_SIDE));
const packedMaze = v.object({
  width: side,
  height: side,
  start: position,
  goal: position,
  goals: v.optional(v.array(position)),
  seed: v.optional(v.string()),
  grade: v.optional(v.string()),
  tiles: v.string(),
  costs: v.optional(v.string()),
});

/** Throws if the data is not a maze. */
export function unpackMaze(json: unknown): Maze {
  const { costs: packedCosts, ...data } = v.parse(packedMaze, json);
  const tiles = unpack(data.tiles, data.width * data.height);
  const costs = packedCosts === undefined ? undefined : unpack(packedCosts, tiles.length);
  const maze = { ...data, tiles, ...(costs && { costs }) };
  checkTiles(maze);
  for (const end of [maze.start, maze.goal, ...(maze.goals ?? [])]) checkEnd('end', end, maze);
  return maze;
}
