import type { Command } from 'commander';
import { FORMATS } from '../formats/write/write';
import { choice } from './flags';

export function outputFlags(command: Command): Command {
  return command
    .addOption(choice('format', 'format', FORMATS, "default: by -o's extension, or text"))
    .option('-o, --output <file>', 'write to a file');
}
