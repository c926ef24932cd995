// A game in progress as JSON, and back. docs/data.md describes the format.
import type { Chase } from '../game/chase/chase';
import { extendTrail, startWalk, type Walk } from '../game/walk';
import { checkEnd } from '../maze/checks';
import { positionOf, type Maze } from '../maze/maze';
import { FLOOR, MUD, WALL, WATER } from '../maze/terrain';
import { directionBetween, MOVE_LETTERS } from '../maze/steps';
import { TileSet } from '../maze/tile-set';

export type Game = Walk | Chase;

export function mazeOf(game: Game): Maze {
  return game.kind === 'walk' ? game.puzzle.maze : game.level.maze;
}

/** Deflates on another thread, so that keys are not kept waiting. */
function pack(bytes: Uint8Array): Promise<string> {
  const { deflate, constants } = require('node:zlib') as typeof import('node:zlib');
  // Walls are close to noise, so looking for repeats costs much and gains little. A large chunk
  // saves trips to the main thread.
  const options = { strategy: constants.Z_RLE, chunkSize: Math.max(1024, bytes.length >> 2) };
  return new Promise((resolve, reject) =>
    deflate(bytes, options, (error, packed) =>
      error ? reject(error) : resolve(packed.toString('base64')),
    ),
  );
}

function unpack(text: string, length: number): Uint8Array {
  const { inflateSync } = require('node:zlib') as typeof import('node:zlib');
  const bytes = inflateSync(Buffer.from(text, 'base64'), { maxOutputLength: length });
  if (bytes.length !== length) throw new Error('Packed data has the wrong length');
  return new Uint8Array(bytes);
}

/** The maze as JSON. It is large and never changes, so it is encoded apart from the rest. */
export async function encodeMaze({
  width,
  height,
  start,
  goal,
  goals,
  seed,
  tiles,
}: Maze): Promise<Buffer> {
  const fields = JSON.stringify({ width, height, start, goal, goals, seed }).slice(0, -1);
  return Buffer.concat([
    Buffer.from(fields),
    Buffer.from(`,"tiles":"${await pack(tiles)}"}`, 'latin1'),
  ]);
}

/** Everything but the maze, as it stands at the moment of the call. */
export async function encodeProgress(game: Game): Promise<object> {
  const { kind, id, elapsed, helped, fog } = game;
  const own =
    game.kind === 'walk'
      ? { source: game.puzzle.source, trail: encodeTrail(game) }
      : encodeChase(game);
  return { kind, id, elapsed, helped, fog, ...own, seen: await pack(game.seen.bits.slice()) };
}

function encodeChase({ realtime, level, state }: Chase): object {
  const { seed, number, source, keys, posts, pace, solution } = level;
  return {
    realtime,
    level: { seed, number, source, keys, posts, pace, solution: solution.join('') },
    state: structuredClone(state),
  };
}

/** A letter a step. A capital begins a move, and small letters go on with a run. */
function encodeTrail({ trail, moves, puzzle }: Walk): string {
  const letters = Buffer.alloc(trail.length - 1);
  for (let i = 1; i < trail.length; i++) {
    letters[i - 1] = MOVE_LETTERS.charCodeAt(directionBetween(puzzle.maze, trail[i - 1], trail[i]));
  }
  for (const length of moves) letters[length - 1] -= 32;
  return letters.toString('latin1');
}

/** Throws if the data is not a game that could have been played. */
export function decodeGame(json: unknown): Game {
  const { parseSave } = require('./schemas') as typeof import('./schemas');
  const data = parseSave(json);
  const maze = { ...data.maze, tiles: unpack(data.maze.tiles, data.maze.width * data.maze.height) };
  for (let i = 0; i < maze.tiles.length; i++) {
    const tile = maze.tiles[i];
    if (tile !== FLOOR && tile !== WALL && tile !== MUD && tile !== WATER)
      throw new Error('Unknown tile');
  }
  for (const end of [maze.start, maze.goal, ...(maze.goals ?? [])]) checkEnd('end', end, maze);
  const { id, elapsed, helped, fog } = data;
  const session = { id, elapsed, helped, fog, seen: new TileSet(maze.tiles.length) };
  session.seen.bits.set(unpack(data.seen, session.seen.bits.length));

  if (data.kind === 'chase') {
    const { level, state, realtime } = data;
    const pieces = [
      state.hero,
      ...level.keys,
      ...level.posts.map(({ tile }) => tile),
      ...state.monsters.flatMap(({ tile, post }) => [tile, post]),
    ];
    for (const tile of pieces) checkEnd('piece', positionOf(maze, tile), maze);
    if (state.keysLeft >= 1 << level.keys.length) throw new Error('Unknown key');
    return { kind: 'chase', ...session, level: { ...level, maze }, state, realtime };
  }
  const walk = { ...startWalk({ maze, source: data.source }), ...session };
  for (const letter of data.trail) {
    const direction = MOVE_LETTERS.indexOf(letter.toLowerCase());
    if (letter !== MOVE_LETTERS[direction]) walk.moves.push(walk.trail.length);
    if (direction < 0 || !extendTrail(walk, direction)) throw new Error('Illegal step');
  }
  return walk;
}
