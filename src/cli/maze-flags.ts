// The flags that say which maze to make.
import type { Command } from 'commander';
import { decodePicture } from '../formats/picture/image/decode';
import { DEFAULT_SIZE, MAX_CELLS, type Recipe } from '../generate/generate';
import { GENERATOR_NAMES } from '../generate/generators';
import { GRADE_NAMES } from '../generate/grades';
import { SHAPE_NAMES } from '../generate/shapes';
import { outlineOf } from '../generate/silhouette';
import { checkPercent, checkPosition, checkWhole } from '../maze/checks';
import { MazeError } from '../maze/errors';
import { quoted } from '../maze/escape';
import type { Position } from '../maze/maze';
import { fileError, readBytes, tryStat } from '../storage/files';
import { choiceOption } from './flags';

export interface MazeFlags extends Partial<Recipe> {
  start?: Position;
  goal?: Position;
  diagonal?: boolean;
}

/** The flags that only a generated maze has, and so cannot go with a file. */
export const RECIPE_FLAGS = [
  'width',
  'height',
  'difficulty',
  'shape',
  'generator',
  'loops',
  'mud',
] as const;

/** `varied` is for a book, which chooses for itself whatever is left out. */
export function mazeFlags(command: Command, varied?: { maxCells: number }): Command {
  const maxCells = varied?.maxCells ?? MAX_CELLS;
  const usually = (value: string): string => `default: ${varied ? 'it varies' : value}`;
  const sizeHelp = (cells: number): string =>
    `1 to ${maxCells} (${usually(`${cells}, or the terminal's`)})`;
  return command
    .optionsGroup('The maze:')
    .option('--width <cells>', sizeHelp(DEFAULT_SIZE.width), (value) =>
      checkWhole('width', value, maxCells),
    )
    .option('--height <cells>', sizeHelp(DEFAULT_SIZE.height), (value) =>
      checkWhole('height', value, maxCells),
    )
    .option('--seed <text>', 'the same seed gives the same maze (default: random)')
    .addOption(choiceOption('difficulty', 'difficulty', GRADE_NAMES, usually('ungraded')))
    .option('--shape <name|file>', `${SHAPE_NAMES.join(', ')}, or the dark part of a picture`)
    .addOption(choiceOption('generator', 'generator', GENERATOR_NAMES, usually('the first')))
    .option('--loops <percent>', 'share of dead ends to open', (value) =>
      checkPercent('loops', value),
    )
    .option('--mud <percent>', 'share of floor to turn to mud, which costs 5', (value) =>
      checkPercent('mud', value),
    )
    .option('--start <x,y>', 'the start, in tiles from 0,0 at the top left', (value) =>
      checkPosition('start', value),
    )
    .option('--goal <x,y>', 'the goal', (value) => checkPosition('goal', value))
    .optionsGroup('Options:')
    .hook('preAction', (hooked, running) => (hooked === running ? readShape(running) : undefined));
}

/** Where `--shape` names a picture, adds its outline to the flags. */
async function readShape(command: Command): Promise<void> {
  const { shape } = command.opts<MazeFlags>();
  if (shape === undefined || SHAPE_NAMES.some((name) => name === shape.toLowerCase())) return;
  if (/^[\w-]*$/.test(shape) && !tryStat(shape)) {
    throw new MazeError(
      `There is no shape or file ${quoted(shape)}. Name a picture, or one of: ${SHAPE_NAMES.join(', ')}.`,
    );
  }
  try {
    command.setOptionValue('outline', outlineOf(await decodePicture(await readBytes(shape))));
  } catch (error) {
    throw fileError(shape, error);
  }
}
