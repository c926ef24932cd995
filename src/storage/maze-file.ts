// Opens a user's maze, whether text or picture.
import type { Readable } from 'node:stream';
import { coarseMaze } from '../formats/picture/pixels/coarse';
import { decodePicture, isPicture } from '../formats/picture/image/decode';
import type { PixelReading } from '../formats/picture/pixels/pixel-maze';
import { preparePicture, type Prepared } from '../formats/picture/image/prepare';
import { readPicture, type PictureOptions } from '../formats/picture/read';
import { readMaze } from '../formats/read/read';
import type { Reading } from '../formats/read/reading';
import { MazeError } from '../maze/errors';
import { contains, formatPosition, type Maze } from '../maze/maze';
import type { Work } from '../maze/work';
import { placeEnds, type EndOptions, type Placed } from '../solve/ends';
import { fileError, readBytes } from './files';
import { decodeText } from './text-file';
import { warningsAbout, withSwappedAdvice } from './warnings';

export interface LoadOptions extends PictureOptions, EndOptions {
  /** Refuse a picture that does not show its ends, or text that puts one in a wall. A game may choose some, but an answer may not. */
  needsEnds?: boolean;
  /** The caller answers on the pixels of a picture without a grid, and needs no coarser tiles. */
  keepsPixels?: boolean;
}

export interface LoadedMaze {
  maze: Maze;
  /** A sentence or two each: how the file was read, and what the user should check. */
  notes: string[];
  /** With `keepsPixels`, for a picture without a grid. `maze` is then this reading's. */
  pixels?: PixelReading;
}

/** Reads a file or a stream, and returns the work of finding the maze in it. Errors name the file. */
export async function loadMazeFile(
  source: string | Readable,
  options: LoadOptions = {},
): Promise<Work<LoadedMaze>> {
  const name = typeof source === 'string' ? source : 'standard input';
  function* namingErrors(work: Work<LoadedMaze>): Work<LoadedMaze> {
    try {
      return yield* work;
    } catch (error) {
      throw fileError(name, error);
    }
  }
  try {
    const bytes = await readBytes(source);
    return namingErrors(
      isPicture(bytes)
        ? fromPicture(await preparePicture(await decodePicture(bytes)), options)
        : fromText(bytes, options),
    );
  } catch (error) {
    throw fileError(name, error);
  }
}

function* fromText(bytes: Uint8Array, options: LoadOptions): Work<LoadedMaze> {
  const reading = readMaze(decodeText(bytes), options);
  if (options.pixels)
    throw new MazeError('--pixels is for a picture, and this is text. Leave it out.');
  return yield* withEnds(reading, options);
}

function* fromPicture(picture: Prepared, options: LoadOptions): Work<LoadedMaze> {
  if (options.startSymbol ?? options.goalSymbol)
    throw new MazeError('a picture has no symbols. Give --start and --goal as x,y.');
  const reading = yield* readPicture(picture, options);
  const notes = [reading.note];
  if ('pixels' in reading) {
    const { pixels } = reading;
    if (options.keepsPixels) return { maze: pixels.maze, notes, pixels };
    const maze = coarseMaze(pixels);
    const size = `${maze.width}×${maze.height} tiles`;
    // A player has no use for positions in pixels.
    return {
      maze,
      notes: options.needsEnds
        ? [...notes, `Shrunk it to ${size}.`]
        : [`Shrunk the picture to ${size}.`],
    };
  }
  const { grid } = reading;
  if ([options.start, options.goal].some((end) => end && !contains(grid, end.x, end.y)))
    throw new MazeError(
      `this picture shows a grid of ${grid.width}×${grid.height} tiles. Give --start and --goal in tiles, counted from 0, or add --pixels.`,
    );
  const loaded = yield* withEnds({ ...grid, notes }, options);
  const hasEnds = (options.start ?? grid.start) && (options.goal ?? grid.goals[0]);
  if (hasEnds || !options.needsEnds) return loaded;
  const [start, goal] = [loaded.maze.start, loaded.maze.goal].map((end) =>
    formatPosition(end, options.rowFirst),
  );
  throw new MazeError(
    `the start and the goal cannot be told in this picture of ${grid.width}×${grid.height} tiles. Give them in tiles, such as --start "${start}" --goal "${goal}".`,
  );
}

function* withEnds(reading: Reading, options: LoadOptions): Work<LoadedMaze> {
  let placed: Placed;
  try {
    if (reading.endsError && options.needsEnds) throw new MazeError(reading.endsError);
    placed = placeEnds(reading, options);
  } catch (error) {
    throw yield* withSwappedAdvice(error, reading, options);
  }
  const { maze, note } = placed;
  // Warnings come first, because a game's message line may be too short for all.
  const notes = [...(yield* warningsAbout(reading, maze, options)), ...(reading.notes ?? [])];
  if (reading.endsNote && !(options.start && options.goal)) notes.push(reading.endsNote);
  if (note) notes.push(`${note} --start and --goal choose others.`);
  return { maze, notes };
}
