// What the interactive commands share. blessed and the saved data are loaded only when one runs.
import { MazeError } from '../maze/errors';
import type { Store } from '../storage/store';
import type { MazeRequest } from '../tui/play/mazes';
import type { ScreenFactory } from '../tui/shell/screen';
import type { ScreenFlags } from './flags';
import { checkNoReadFlags, readMazeRequest } from './input';
import { RECIPE_FLAGS, type MazeFlags } from './maze-flags';
import { printNote, write } from './output';
import type { ReadFlags } from './read-flags';
import { reportError } from './report';

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

export function needTerminal(command: string): void {
  if (hasTerminal()) return;
  throw new MazeError(
    `${command} needs a terminal. Run it in one, with no pipe; generate and solve work without.`,
  );
}

/** Whether the user asked for a maze of their own. A seed alone does not. */
export function choosesMaze(file: string | undefined, flags: MazeFlags): boolean {
  return file !== undefined || [...RECIPE_FLAGS, 'start', 'goal'].some((name) => name in flags);
}

export async function requestFor(
  file: string | undefined,
  flags: MazeFlags & ReadFlags,
): Promise<MazeRequest> {
  if (file === '-')
    throw new MazeError(
      'A game reads its keys from standard input, so it cannot read a maze there. Name a file.',
    );
  if (file !== undefined) return readMazeRequest(file, flags);
  checkNoReadFlags(flags);
  return { options: flags, ends: { start: flags.start, goal: flags.goal } };
}

/** Runs the screen that `choose` picks, prints what it leaves to say, and exits. */
export async function runScreen(
  { theme }: ScreenFlags,
  choose: (store: Store) => ScreenFactory,
): Promise<never> {
  const { launch } = await import('../tui/launch');
  const { status, error, notices, exitMessages } = await launch(theme, choose);
  notices.forEach(printNote);
  for (const text of exitMessages) await write(`${text}\n`);
  // The signal handlers and the terminal's stream would keep the process alive.
  process.exit(error === undefined ? status : reportError(error));
}
