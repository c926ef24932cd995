// The flags that several commands share. Their values are checked as commander reads them.
import { Option, type Command } from 'commander';
import { checkName } from '../maze/checks';
import { THEME_NAMES, type ThemeName } from '../tui/draw/palettes';

export interface ScreenFlags {
  theme?: ThemeName;
  fog?: boolean;
}

export function choice(
  flag: string,
  kind: string,
  names: readonly string[],
  note: string = 'default: the first',
): Option {
  return new Option(`--${flag} <name>`, `${names.join(', ')} (${note})`).argParser((value) =>
    checkName(kind, value, names),
  );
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
