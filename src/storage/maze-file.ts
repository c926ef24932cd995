// Opens a user's maze, whether text or picture.
import type { Readable } from 'node:stream';
import { readMaze } from '../formats/read/read';
import type { ReadOptions } from '../formats/read/reading';
import type { Maze } from '../maze/maze';
import type { Work } from '../maze/work';
import { placeEnds, type EndOptions } from '../solve/ends';
import { aboutFile, readText } from './files';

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
  const text = await readText(source).catch((error) => {
    throw aboutFile(name, error);
  });
  return (function* (): Work<LoadedMaze> {
    try {
      yield 0;
      const { maze, note } = placeEnds(readMaze(text, options), options);
      return { maze, notes: note ? [`${note} --start and --goal choose others.`] : [] };
    } catch (error) {
      throw aboutFile(name, error);
    }
  })();
}
