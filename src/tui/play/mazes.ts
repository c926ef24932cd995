// Where a screen gets a maze from: the command line, a file, or the keys n, g and e.
import {
  generateSourcedMaze,
  withRandomEnds,
  type SourcedMaze,
  type Source,
} from '../../game/sourced-maze';
import { MAX_CELLS, recipeFrom, type GenerateOptions, type Recipe } from '../../generate/generate';
import { GENERATOR_NAMES } from '../../generate/generators';
import { clamp } from '../../maze/clamp';
import { MazeError } from '../../maze/errors';
import type { Size } from '../../maze/maze';
import { Random, randomSeed } from '../../maze/random';
import { nextOf } from '../../maze/tables';
import type { Work } from '../../maze/work';
import { pathCompletions, tryStat } from '../../storage/files';
import { loadMazeFile, type LoadedMaze } from '../../storage/maze-file';
import { pathFrom, promptForWork } from '../shell/dialogs';
import type { Host } from '../shell/screen';

/** The smallest side of a maze, however small the terminal. */
const MIN_CELLS = 5;

/** A maze that is already loaded, or options to make one from. */
export interface MazeRequest {
  sourcedMaze?: SourcedMaze;
  /** Says how a file was read. */
  note?: string;
  options?: GenerateOptions;
  ends?: Pick<Source, 'start' | 'goal'>;
}

/** With no size and no seed, a maze is as large as the terminal. */
export function fillsTerminal({ options = {} }: MazeRequest): boolean {
  return (options.width ?? options.height ?? options.seed) === undefined;
}

/** The most cells that fit the screen, leaving `inset` free beside and below them. */
export function cellsToFill({ area }: Host, inset: Size = { width: 0, height: 0 }): Size {
  const cells = (tiles: number): number => clamp(Math.floor((tiles - 1) / 2), MIN_CELLS, MAX_CELLS);
  return {
    width: cells((area.width - inset.width) >> 1),
    height: cells(area.height - inset.height),
  };
}

export function* mazeFor(host: Host, request: MazeRequest, inset?: Size): Work<SourcedMaze> {
  const { sourcedMaze, note, options, ends } = request;
  if (note) host.say(note);
  if (sourcedMaze) return sourcedMaze;
  const recipe = recipeFrom({
    ...options,
    ...(fillsTerminal(request) && cellsToFill(host, inset)),
  });
  return yield* generateSourcedMaze({ ...ends, recipe });
}

/** A recipe like another, with a new seed. It is sized for the screen if it `fills`, or is the first. */
export function nextRecipe(
  host: Host,
  like: Recipe | undefined,
  fills: boolean,
  inset?: Size,
): Recipe {
  return recipeFrom({
    ...like,
    seed: randomSeed(),
    ...((fills || !like) && cellsToFill(host, inset)),
  });
}

export function withNextGenerator(recipe: Recipe): Recipe {
  return { ...recipe, generator: nextOf(GENERATOR_NAMES, recipe.generator) };
}

export function makeMaze(
  host: Host,
  recipe: Recipe,
  then: (sourcedMaze: SourcedMaze) => void,
): void {
  host.work('Building the maze', generateSourcedMaze({ recipe }), then);
}

export function pickEnds(
  host: Host,
  sourcedMaze: SourcedMaze,
  then: (sourcedMaze: SourcedMaze) => void,
): void {
  host.work('Choosing the ends', withRandomEnds(sourcedMaze, new Random(randomSeed())), then);
}

/** Asks for the name of a maze file or a picture, and reads it. */
export function askForFile(host: Host, then: (request: MazeRequest) => void): void {
  const question = {
    title: 'Open a file',
    hint: 'A maze as text, JSON or a picture. You can drop it here.',
    completions: (typed: string): string[] => pathCompletions(pathFrom(typed)),
  };
  const load = (typed: string): Promise<Work<LoadedMaze>> => {
    const file = pathFrom(typed);
    // A pipe or a device might never answer.
    if (!tryStat(file)?.isFile()) throw new MazeError('There is no such file. Check the name.');
    return loadMazeFile(file, {});
  };
  promptForWork(host, question, load, ({ maze, notes }, typed) =>
    then({ sourcedMaze: { maze, source: { file: pathFrom(typed) } }, note: notes.join(' ') }),
  );
}
