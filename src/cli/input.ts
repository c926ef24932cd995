// The maze that a command works on: from its FILE, or made by its flags.
import { recipeFrom } from '../generate/generate';
import { generatePuzzle, type Puzzle } from '../game/puzzle';
import { MazeError } from '../maze/errors';
import { moveEnds } from '../solve/ends';
import { loadMazeFile } from '../storage/maze-file';
import { RECIPE_FLAGS, type MazeFlags } from './maze-flags';
import { tell } from './output';
import { withProgress } from './progress';
import type { ReadFlags } from './read-flags';

async function openFile(
  file: string,
  flags: MazeFlags & ReadFlags,
): Promise<{ puzzle: Puzzle; notes: string[] }> {
  const misplaced = RECIPE_FLAGS.find((name) => flags[name] !== undefined);
  if (misplaced)
    throw new MazeError(
      `--${misplaced} is for a generated maze, and a file was given. Leave out one of them.`,
    );
  const work = await loadMazeFile(file === '-' ? process.stdin : file, flags);
  const { maze, notes } = withProgress('Reading', work);
  const { wall, floor, start, goal } = flags;
  return { puzzle: { maze, source: { file, wall, floor, start, goal } }, notes };
}

/** For the games. The note is for the message line. */
export async function readPuzzle(
  file: string,
  flags: MazeFlags & ReadFlags,
): Promise<{ puzzle: Puzzle; note?: string }> {
  const { puzzle, notes } = await openFile(file, flags);
  return { puzzle, note: notes.join(' ') || undefined };
}

/** Refuses --wall and --floor where there is no file for them to describe. */
export function checkNoReadFlags(flags: ReadFlags): void {
  const misplaced = (['wall', 'floor'] as const).find((name) => flags[name] !== undefined);
  if (misplaced)
    throw new MazeError(`--${misplaced} says how to read a file. Name one, or leave it out.`);
}

/** For the printing commands. What the user did not choose is reported on standard error. */
export async function loadPuzzle(
  file: string | undefined,
  flags: MazeFlags & ReadFlags,
): Promise<Puzzle> {
  if (file !== undefined) {
    const { puzzle, notes } = await openFile(file, flags);
    notes.forEach(tell);
    return puzzle;
  }
  checkNoReadFlags(flags);
  const recipe = recipeFrom(flags);
  const { maze } = withProgress('Building', generatePuzzle({ recipe }));
  const source = { recipe, start: flags.start, goal: flags.goal };
  const puzzle = { maze: moveEnds(maze, flags), source };
  if (flags.seed === undefined) tell(`Seed: ${recipe.seed}`);
  return puzzle;
}
