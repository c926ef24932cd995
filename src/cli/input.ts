// The maze that a command works on: from its FILE, or made by its flags.
import { recipeFrom } from '../generate/generate';
import { generateSourcedMaze, type SourcedMaze } from '../game/sourced-maze';
import { checkPosition } from '../maze/checks';
import { MazeError } from '../maze/errors';
import { moveEnds } from '../solve/ends';
import { loadMazeFile, type LoadedMaze, type LoadOptions } from '../storage/maze-file';
import { RECIPE_FLAGS, type MazeFlags } from './maze-flags';
import { printNote } from './output';
import { withProgress } from './progress';
import type { ReadFlags } from './read-flags';

export interface MazeInput {
  sourcedMaze: SourcedMaze;
  /** See `LoadedMaze`. */
  pixels?: LoadedMaze['pixels'];
}

async function openFile(
  file: string,
  flags: MazeFlags & LoadOptions,
): Promise<MazeInput & { notes: string[] }> {
  const misplaced = RECIPE_FLAGS.find((name) => flags[name] !== undefined);
  if (misplaced)
    throw new MazeError(
      `--${misplaced} is for a generated maze, and a file was given. Leave out one of them.`,
    );
  const work = await loadMazeFile(file === '-' ? process.stdin : file, flags);
  const { maze, notes, pixels } = withProgress('Reading', work);
  // The command that brings this maze back gives its ends by position.
  const start = flags.startSymbol ? maze.start : flags.start;
  const goal = flags.goalSymbol ? maze.goal : flags.goal;
  const floor =
    flags.goalSymbol && maze.goals
      ? [flags.floor ?? [], flags.goalSymbol].flat().join()
      : flags.floor;
  const source = { file, wall: flags.wall, floor, start, goal, pixels: flags.pixels };
  return { sourcedMaze: { maze, source }, notes, pixels };
}

/** For the games. The note is for the message line. */
export async function readMazeRequest(
  file: string,
  flags: MazeFlags & ReadFlags,
): Promise<{ sourcedMaze: SourcedMaze; note?: string }> {
  const { sourcedMaze, notes } = await openFile(file, flags);
  return { sourcedMaze, note: notes.join(' ') || undefined };
}

/** Refuses the flags that describe a file, where there is none. */
export function checkNoReadFlags(flags: ReadFlags): void {
  if (flags.startSymbol) checkPosition('start', flags.startSymbol);
  if (flags.goalSymbol) checkPosition('goal', flags.goalSymbol);
  const misplaced = (['wall', 'floor', 'pixels'] as const).find(
    (name) => flags[name] !== undefined,
  );
  if (misplaced)
    throw new MazeError(`--${misplaced} says how to read a file. Name one, or leave it out.`);
}

/** For the printing commands. What the user did not choose is reported on standard error. */
export async function loadSourcedMaze(
  file: string | undefined,
  flags: MazeFlags & ReadFlags,
): Promise<SourcedMaze> {
  return (await loadInput(file, flags)).sourcedMaze;
}

export async function loadInput(
  file: string | undefined,
  flags: MazeFlags & LoadOptions,
): Promise<MazeInput> {
  if (file !== undefined) {
    const { notes, ...input } = await openFile(file, { ...flags, needsEnds: true });
    notes.forEach(printNote);
    return input;
  }
  checkNoReadFlags(flags);
  const recipe = recipeFrom(flags);
  const { maze } = withProgress('Building', generateSourcedMaze({ recipe }));
  const source = { recipe, start: flags.start, goal: flags.goal };
  const sourcedMaze = { maze: moveEnds(maze, flags), source };
  if (flags.seed === undefined) printNote(`Seed: ${recipe.seed}`);
  return { sourcedMaze };
}
