// The flags that set the rules of a search.
import { Option, type Command } from 'commander';
import { checkNumber, checkPosition } from '../maze/checks';
import { MazeError } from '../maze/errors';
import { quoted } from '../maze/escape';
import { formatPosition } from '../maze/maze';
import { HEURISTIC_NAMES } from '../solve/heuristics';
import { parseNeighbours } from '../solve/neighbours';
import { checkStepCosts, STOP_RULES, TIE_ORDERS } from '../solve/rules';
import type { SearchSettings } from '../solve/solve';
import { SOLVER_NAMES } from '../solve/solvers';
import { choiceOption } from './flags';

/** `settingsFrom` makes settings of these. */
export interface SearchFlags extends Partial<SearchSettings> {
  rowFirst?: boolean;
  round?: number;
}

const ENDS = ['start', 'goal'];

export function roundFlag(description: string): Option {
  return new Option('--round <n>', description).argParser((value) => {
    if (/^\d+$/.test(value)) return Number(value);
    throw new MazeError(`The round cannot be ${quoted(value)}. Give a whole number from 0.`);
  });
}

/** Add these after the maze's flags. The action gets --start and --goal as x and y, however typed. */
export function searchFlags(command: Command, withSolver: boolean = true): Command {
  // --row-first may come after the ends, so they are read only once every flag is known.
  for (const option of command.options)
    if (ENDS.includes(option.name())) option.argParser((text) => text);
  command.hook('preAction', readEnds).optionsGroup('The search:');
  if (withSolver) command.addOption(choiceOption('solver', 'solver', SOLVER_NAMES));
  return command
    .option('--diagonal', 'eight directions')
    .option('--cut-corners', 'eight directions, and a diagonal step may pass a wall')
    .option(
      '--step-costs <s[,d]>',
      'of a straight and a diagonal step, such as 10,14; d allows diagonals (default: 1,√2)',
      checkStepCosts,
    )
    .addOption(
      choiceOption(
        'heuristic',
        'heuristic',
        HEURISTIC_NAMES,
        'default: manhattan, or octile with diagonals',
      ),
    )
    .option('--weight <w>', 'F = G + w × H (default: 1)', (value) =>
      checkNumber('weight', value, 0, 1000),
    )
    .addOption(choiceOption('ties', 'tie order', TIE_ORDERS))
    .option(
      '--neighbours <order>',
      'the order in which they are met, of four or all eight; also --neighbors (default: left,right,up,down)',
      parseNeighbours,
    )
    .addOption(new Option('--neighbors <order>').hideHelp())
    .on('option:neighbors', (order) => command.setOptionValue('neighbours', parseNeighbours(order)))
    .addOption(
      choiceOption('stop', 'stop rule', STOP_RULES, 'what ends it at the goal; default: the first'),
    )
    .option('--row-first', 'type and show positions as row,column')
    .optionsGroup('Options:');
}

function readEnds(command: Command): void {
  const flags = command.opts();
  for (const name of ENDS.filter((end) => flags[end] !== undefined)) {
    // An end that was written before the command's name has been read as x,y already.
    const typed = typeof flags[name] === 'string' ? flags[name] : formatPosition(flags[name]);
    command.setOptionValue(name, checkPosition(name, typed, flags.rowFirst));
  }
}
