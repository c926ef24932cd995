// Each screen has one table of commands. Its keys, buttons, help page and manual all come from it.
import { capitalised } from '../../maze/wording';
import { DOWN, LEFT, RIGHT, UP, type Direction } from '../../maze/steps';
import type { Button } from '../draw/frame';
import type { Design } from '../draw/tiles';

export interface Command<Target> {
  keys: string[];
  /** How the keys are written, if not as the first of them. */
  label?: string;
  help: string;
  /** When this returns false, the command has no key, no button and no line in the help. */
  when?(target: Target): boolean;
  /** The text of its button. A function can return undefined to hide the button. */
  button?: string | ((target: Target) => string | undefined);
  /** Whether its button is highlighted. */
  lit?(target: Target): boolean;
  run(target: Target, key: string): void;
}

const DIRECTIONS = new Map<string, Direction>(
  (
    [
      [LEFT, 'left a h'],
      [RIGHT, 'right d l'],
      [UP, 'up w k'],
      [DOWN, 'down s j'],
    ] as const
  ).flatMap(([direction, keys]) => keys.split(' ').map((key) => [key, direction] as const)),
);

/** The number pad moves as in roguelikes, on screens where digits mean nothing else. */
const NUMBER_PAD: Record<string, string> = { 8: 'up', 2: 'down', 4: 'left', 6: 'right', 5: '.' };
const isDigit = (key: string): boolean => /^\d$/.test(key);

export const MOVE_KEYS = [...DIRECTIONS.keys()];
export const SHIFTED_ARROWS = ['S-left', 'S-right', 'S-up', 'S-down'];
export const MOVE_LABEL = '←↑↓→';

export function directionOf(key: string): Direction {
  return DIRECTIONS.get(key.replace('S-', '')) ?? RIGHT;
}

export function labelOf({ keys: [key], label }: Pick<Command<never>, 'keys' | 'label'>): string {
  return label ?? (key.length > 1 ? capitalised(key) : key);
}

/** What the marks on a board mean. */
export type Legend = [Design, string][];

/** A table of commands, bound to what they act on. */
export interface Controls {
  /** Runs the key's command. Returns false if there is none. */
  press(key: string): boolean;
  buttons(): Button[];
  help(): [label: string, help: string][];
  legend(): Legend;
}

export function buttonsFor<Target>(commands: Command<Target>[], target: Target): Button[] {
  return commands.flatMap((command) => {
    if (command.when?.(target) === false) return [];
    const text = typeof command.button === 'function' ? command.button(target) : command.button;
    const key = command.keys === MOVE_KEYS ? undefined : command.keys[0];
    return text ? [{ label: labelOf(command), text, key, lit: command.lit?.(target) }] : [];
  });
}

/** Binds commands to their target. `others` get keys and help, but no buttons. */
export function bind<Target>(
  target: Target,
  commands: Command<Target>[],
  {
    others = [],
    legend = (): Legend => [],
  }: { others?: Command<Target>[]; legend?: () => Legend } = {},
): Controls {
  const usable = (): Command<Target>[] =>
    [...commands, ...others].filter((command) => command.when?.(target) !== false);
  return {
    press(pressed: string): boolean {
      const isPad = isDigit(pressed) && !usable().some(({ keys }) => keys.some(isDigit));
      const key = (isPad && NUMBER_PAD[pressed]) || pressed;
      const command = usable().find(({ keys }) => keys.includes(key));
      command?.run(target, key);
      return command !== undefined;
    },
    buttons: (): Button[] => buttonsFor(commands, target),
    help: (): [string, string][] => usable().map((command) => [labelOf(command), command.help]),
    legend,
  };
}

export const NO_CONTROLS = bind(undefined, []);
