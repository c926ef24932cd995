// The door to the interactive commands. blessed and the saved data are loaded only behind it.
import { MazeError } from '../maze/errors';
import type { Store } from '../storage/store';
import type { MazeRequest, Plan } from '../tui/play';
import { type ScreenFlags } from './flags';
import { SHAPE_FLAGS, type MazeFlags } from './maze-flags';
import { readPuzzle } from './input';
import { tell, write } from './output';
import { report } from './report';

type Tui = typeof import('../tui/play');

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
  return file !== undefined || [...SHAPE_FLAGS, 'start', 'goal'].some((name) => name in flags);
}

export async function requestFor(file: string | undefined, flags: MazeFlags): Promise<MazeRequest> {
  if (file === '-')
    throw new MazeError(
      'A game reads its keys from standard input, so it cannot read a maze there. Name a file.',
    );
  const read = file === undefined ? {} : await readPuzzle(file, flags);
  return { ...read, flags, source: { start: flags.start, goal: flags.goal } };
}

export async function runScreen(
  { theme }: ScreenFlags,
  plan: (tui: Tui, store: Store) => Plan,
): Promise<never> {
  const tui = require('../tui/play') as Tui;
  const { status, error, notices, farewell } = await tui.play(theme, (store) => plan(tui, store));
  notices.forEach(tell);
  if (farewell) await write(`${farewell}\n`);
  // The signal handlers and the terminal's stream would keep the process alive.
  process.exit(error === undefined ? status : report(error));
}
