// The flags that several commands share. Their values are checked as commander reads them.
import { Option, type Command } from 'commander';
import { FORMATS } from '../formats/write/write';
import { MAX_CELLS, type Recipe } from '../generate/generate';
import { GENERATOR_NAMES } from '../generate/generators';
import { checkName, checkPercent, checkPosition, checkWhole } from '../maze/checks';
import type { Position } from '../maze/maze';
import { HEURISTIC_NAMES } from '../solve/heuristics';
import { TIE_ORDERS } from '../solve/search';
import { SOLVER_NAMES } from '../solve/solvers';
import { THEME_NAMES, type ThemeName } from '../tui/draw/palettes';

export interface MazeFlags extends Partial<Recipe> {
  start?: Position;
  goal?: Position;
  diagonal?: boolean;
}

export interface ScreenFlags {
  theme?: ThemeName;
  fog?: boolean;
}

/** The flags that shape a generated maze, and so cannot go with a file. */
export const SHAPE_FLAGS = ['width', 'height', 'generator', 'loops', 'mud'] as const;

function choice(
  flag: string,
  kind: string,
  names: readonly string[],
  note: string = 'default: the first',
): Option {
  return new Option(`--${flag} <name>`, `${names.join(', ')} (${note})`).argParser((value) =>
    checkName(kind, value, names),
  );
}

export function mazeFlags(command: Command): Command {
  return command
    .optionsGroup('The maze:')
    .option('--width <cells>', `1 to ${MAX_CELLS} (default: 19, or the terminal's)`, (value) =>
      checkWhole('width', value, MAX_CELLS),
    )
    .option('--height <cells>', `1 to ${MAX_CELLS} (default: 10, or the terminal's)`, (value) =>
      checkWhole('height', value, MAX_CELLS),
    )
    .option('--seed <text>', 'the same seed gives the same maze (default: random)')
    .addOption(choice('generator', 'generator', GENERATOR_NAMES))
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
    .optionsGroup('Options:');
}

export function solverFlag(): Option {
  return choice('solver', 'solver', SOLVER_NAMES);
}

export function searchFlags(command: Command, withSolver: boolean = true): Command {
  command.optionsGroup('The search:');
  if (withSolver) command.addOption(solverFlag());
  return command
    .option('--diagonal', 'eight directions; no corner is cut')
    .addOption(
      choice(
        'heuristic',
        'heuristic',
        HEURISTIC_NAMES,
        'default: manhattan, or octile with --diagonal',
      ),
    )
    .addOption(choice('ties', 'tie order', TIE_ORDERS))
    .optionsGroup('Options:');
}

export function outputFlags(command: Command): Command {
  return command
    .addOption(choice('format', 'format', FORMATS, "default: by -o's extension, or text"))
    .option('-o, --output <file>', 'write to a file');
}

export function themeFlag(): Option {
  return choice('theme', 'theme', THEME_NAMES, 'default: the last chosen with t');
}

export function screenFlags(command: Command): Command {
  return command.option('--fog', 'see only what is in sight').addOption(themeFlag());
}

export function examples(command: Command, lines: string[]): Command {
  return command.addHelpText(
    'after',
    `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`,
  );
}
