// The flags that several commands share. Their values are checked as commander reads them.
import { Option, type Command } from 'commander';
import { checkName } from '../maze/checks';
import { textFromHex } from '../formats/plain-word';
import { THEME_NAMES, type ThemeName } from '../tui/draw/palettes';

export interface ScreenFlags {
  theme?: ThemeName;
  fog?: boolean;
}

export function choiceOption(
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
  return choiceOption('theme', 'theme', THEME_NAMES, 'default: the last chosen with t');
}

export function screenFlags(command: Command): Command {
  return command.option('--fog', 'see only what is in sight').addOption(themeFlag());
}

/** `--seed-hex 37` is `--seed 7`. Printed commands use it for text that would need quoting. */
class HexOption extends Option {
  constructor(private readonly plain: Option) {
    super(`--${plain.name()}-hex <digits>`, `the ${plain.name()} as UTF-8 bytes, for any shell`);
    this.helpGroupHeading = plain.helpGroupHeading;
    this.hideHelp(plain.name() !== 'seed');
    this.argParser((digits, previous) => {
      const text = textFromHex(plain.name(), digits);
      return plain.parseArg ? plain.parseArg(text, previous) : text;
    });
  }

  override attributeName(): string {
    return this.plain.attributeName();
  }
}

/** Gives each flag that takes free text a twin that takes hex. */
export function addHexFlags(command: Command): void {
  for (const option of [...command.options]) {
    if (['seed', 'shape', 'wall', 'floor'].includes(option.name()))
      command.addOption(new HexOption(option));
  }
}

export function addExamples(command: Command, lines: string[]): Command {
  return command.addHelpText(
    'after',
    `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`,
  );
}
