import { MazeError } from '../maze/errors';
import { printNote } from './output';

/** The status for a fault of ours, as in sysexits.h. */
const BUG = 70;

/** Tells the user of an error, and returns the exit status for it. */
export function reportError(error: unknown): number {
  if (error instanceof MazeError) {
    printNote(`maze-tui: ${error.message}`);
    return 2;
  }
  printNote(
    `maze-tui: this is a bug, and not your doing.\n${error instanceof Error ? error.stack : error}`,
  );
  return BUG;
}
