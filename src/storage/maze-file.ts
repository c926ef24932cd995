// Opens a user's maze, whether text or picture.
import type { Readable } from 'node:stream';
import { isPicture, readPicture } from '../formats/picture/read';
import { readMaze } from '../formats/read/read';
import type { Reading, ReadOptions } from '../formats/read/reading';
import type { Maze } from '../maze/maze';
import type { Work } from '../maze/work';
import { placeEnds, type EndOptions, type Placed } from '../solve/ends';
import { doubtsAbout, withRival } from './doubts';
import { aboutFile, readBytes } from './files';
import { decodeText } from './text-file';

export interface LoadedMaze {
  maze: Maze;
  /** A sentence or two each: how the file was read, and what the user should check. */
  notes: string[];
}

/** Reads a file or a stream, and returns the work of finding the maze in it. Errors name the file. */
export async function loadMazeFile(
  source: string | Readable,
  options: ReadOptions & EndOptions = {},
): Promise<Work<LoadedMaze>> {
  const name = typeof source === 'string' ? source : 'standard input';
  const bytes = await readBytes(source).catch((error) => {
    throw aboutFile(name, error);
  });
  return findMaze(name, bytes, options);
}

function* findMaze(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions & EndOptions,
): Work<LoadedMaze> {
  try {
    return yield* withEndsAndNotes(yield* read(bytes, options), options);
  } catch (error) {
    throw aboutFile(name, error);
  }
}

function* read(bytes: Uint8Array, options: ReadOptions): Work<Reading> {
  if (!isPicture(bytes)) return readMaze(decodeText(bytes), options);
  const { grid, note } = yield* readPicture(bytes, options);
  return { ...grid, notes: [note] };
}

function* withEndsAndNotes(reading: Reading, options: EndOptions): Work<LoadedMaze> {
  let placed: Placed;
  try {
    placed = placeEnds(reading, options);
  } catch (error) {
    throw yield* withRival(error, reading, options);
  }
  const { maze, note } = placed;
  // Doubts come first, because a game's message line may be too short for all.
  const notes = [...(yield* doubtsAbout(reading, maze, options)), ...(reading.notes ?? [])];
  if (reading.endsNote && !(options.start && options.goal)) notes.push(reading.endsNote);
  if (note) notes.push(`${note} --start and --goal choose others.`);
  return { maze, notes };
}
