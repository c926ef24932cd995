// The flags that say how to read a maze file.
import type { Command } from 'commander';
import type { ReadOptions } from '../formats/read/reading';
import { checkPosition } from '../maze/checks';

export interface ReadFlags extends ReadOptions {
  pixels?: boolean;
}

const ENDS = ['start', 'goal'];

/** Two numbers, however they are joined, are a position or a slip in one. */
const isSymbol = (text: unknown): boolean =>
  typeof text === 'string' && !/\p{Nd}\P{Nd}+\p{Nd}|^$/u.test(text);

/** Add these after the maze's flags. An end that is a symbol moves to `startSymbol` or `goalSymbol`. */
export function readFlags(command: Command): Command {
  for (const option of command.options.filter((each) => ENDS.includes(each.name()))) {
    option.description += '; or a symbol of the file';
    option.argParser((text) => (isSymbol(text) ? text : checkPosition(option.name(), text)));
  }
  return command
    .optionsGroup('Reading a file:')
    .option(
      '--wall <chars>',
      'these characters or values are walls; in a picture dark, light or paint',
    )
    .option('--floor <chars>', 'these characters or values are floor')
    .option('--pixels', 'read a picture pixel by pixel, even if it shows a grid')
    .optionsGroup('Options:')
    .hook('preAction', (hooked, running) => {
      for (const end of hooked === running ? ENDS : []) {
        const value = running.getOptionValue(end);
        if (isSymbol(value))
          running.setOptionValue(`${end}Symbol`, value).setOptionValue(end, undefined);
      }
    });
}
