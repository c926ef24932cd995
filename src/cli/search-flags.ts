// The flags that set the rules of a search.
import type { Command, Option } from 'commander';
import { HEURISTIC_NAMES } from '../solve/heuristics';
import { TIE_ORDERS } from '../solve/search';
import { SOLVER_NAMES } from '../solve/solvers';
import { choice } from './flags';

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
