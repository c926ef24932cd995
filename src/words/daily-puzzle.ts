import { plural } from '../maze/wording';
import type { PuzzleDay } from '../storage/daily-puzzles';

/** The first solve of a daily puzzle, to paste to friends. It says nothing of the room or the moves. */
export function dailyPuzzleLine(day: PuzzleDay, streak: number): string | undefined {
  return day.result && `maze-tui daily puzzle ${day.date}: ${puzzleSummary(day, streak)}`;
}

export function puzzleSummary({ helped, result }: PuzzleDay, streak: number): string | undefined {
  if (!result) return undefined;
  const { turns, par, catches, restarts, isLate } = result;
  const parts = [
    `${turns === par && !helped ? '★ ' : ''}${plural(turns, 'turn')} (par ${par})`,
    `${catches} ${catches === 1 ? 'catch' : 'catches'}`,
    plural(restarts, 'restart'),
    helped && 'with a hint',
    isLate ? 'played later' : !helped && streak > 0 && `streak ${streak}`,
  ];
  return parts.filter(Boolean).join(', ');
}
