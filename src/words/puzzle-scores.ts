import { campaign } from '../game/puzzles/campaign';
import { puzzleProgress, roomKey } from '../storage/puzzle-progress';
import type { Store } from '../storage/store';
import type { Section } from './table';

interface ChapterScore {
  chapter: string;
  rooms: number;
  solved: number;
  /** Solved at par, with no hint. */
  atPar: number;
}

function chapterScores(store: Store): ChapterScore[] {
  const wins = puzzleProgress(store).read().solved;
  return campaign().map(({ name, rooms }) => {
    const keys = rooms.map(({ level }) => roomKey(level));
    const solved = wins.filter(({ room }) => keys.includes(room));
    const atPar = solved.filter((win) => win.atPar).length;
    return { chapter: name, rooms: rooms.length, solved: solved.length, atPar };
  });
}

/** The campaign's rooms that are solved, and how many it has. */
export function puzzlesSolved(store: Store): { earned: number; total: number } {
  const chapters = chapterScores(store);
  const sum = (field: 'solved' | 'rooms'): number =>
    chapters.reduce((total, chapter) => total + chapter[field], 0);
  return { earned: sum('solved'), total: sum('rooms') };
}

export function puzzleScores(store: Store): { sections: Section[]; json: object } {
  const begun = chapterScores(store).filter(({ solved }) => solved > 0);
  const head = ['chapter', 'solved', 'at par'];
  const rows = begun.map(({ chapter, rooms, solved, atPar }) => [
    chapter,
    `${solved} of ${rooms}`,
    String(atPar),
  ]);
  return {
    sections:
      rows.length > 0 ? [{ title: 'Puzzles', table: { head, rows, right: head.slice(1) } }] : [],
    json: { puzzles: begun },
  };
}
