// The flags that say what the symbols in a maze file mean.
import type { Command } from 'commander';

export type { ReadOptions as ReadFlags } from '../formats/read/reading';

export function readFlags(command: Command): Command {
  return command
    .optionsGroup('Reading a file:')
    .option('--wall <chars>', 'these characters or values are walls (default: found from the file)')
    .option('--floor <chars>', 'these characters or values are floor')
    .optionsGroup('Options:');
}
