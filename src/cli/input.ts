// The maze that a command works on: from its FILE, or made by its flags.
import { readMaze } from '../formats/read/read';
import { recipeFrom } from '../generate/generate';
import { generatePuzzle, type Puzzle } from '../game/puzzle';
import { MazeError } from '../maze/errors';
import { placeEnds } from '../solve/ends';
import { aboutFile, readText } from '../storage/files';
import { SHAPE_FLAGS, type MazeFlags } from './maze-flags';
import { tell } from './output';
import { withProgress } from './progress';

/** Reads a file, or standard input for `-`, and names it in any error. */
export async function readFile<T>(file: string, parse: (text: string) => T): Promise<T> {
  try {
    return parse(await readText(file === '-' ? process.stdin : file));
  } catch (error) {
    throw aboutFile(file === '-' ? 'standard input' : file, error);
  }
}

export async function readPuzzle(
  file: string,
  flags: MazeFlags,
): Promise<{ puzzle: Puzzle; note?: string }> {
  const shape = SHAPE_FLAGS.find((name) => flags[name] !== undefined);
  if (shape)
    throw new MazeError(
      `--${shape} is for a generated maze, and a file was given. Leave out one of them.`,
    );
  const { maze, note } = await readFile(file, (text) => placeEnds(readMaze(text), flags));
  return { puzzle: { maze, source: { file, start: flags.start, goal: flags.goal } }, note };
}

/** For the printing commands. What the user did not choose is reported on standard error. */
export async function loadPuzzle(file: string | undefined, flags: MazeFlags): Promise<Puzzle> {
  if (file !== undefined) {
    const { puzzle, note } = await readPuzzle(file, flags);
    if (note) tell(`${note} --start and --goal choose others.`);
    return puzzle;
  }
  const recipe = recipeFrom(flags);
  const puzzle = withProgress(
    'Building',
    generatePuzzle({ recipe, start: flags.start, goal: flags.goal }),
  );
  if (flags.seed === undefined) tell(`Seed: ${recipe.seed}`);
  return puzzle;
}
