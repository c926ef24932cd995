// puzzles.json: the rooms that are solved, and the unfinished attempts.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Level } from '../game/engine/level';
import { formatLevel } from '../game/engine/level-text';
import type { AttemptLog, RoomResult } from '../game/puzzles/attempt';
import type { DataFile, DataFormat } from './data-file';
import { count, validEntries } from './schemas';
import type { Store } from './store';

const solved = v.object({ room: v.string(), turns: count, atPar: v.boolean() });
const attempt = v.object({
  room: v.string(),
  moves: v.string(),
  played: count,
  catches: count,
  restarts: count,
  hints: count,
  undos: count,
});

/** The fewest turns of any win, and whether one was at par with no hint. */
export type SolvedRoom = v.InferOutput<typeof solved>;

export interface PuzzleProgress {
  solved: SolvedRoom[];
  attempts: v.InferOutput<typeof attempt>[];
  /** The campaign's room that was last opened. */
  current?: string;
}

const PUZZLES_FILE: DataFormat<PuzzleProgress> = {
  name: 'puzzles.json',
  version: 1,
  decode(json, onLoss): PuzzleProgress {
    if (![json.solved, json.attempts].some(Array.isArray)) throw new Error('Not progress');
    return {
      solved: validEntries(solved, json.solved, onLoss),
      attempts: validEntries(attempt, json.attempts, onLoss),
      current: typeof json.current === 'string' ? json.current : undefined,
    };
  },
  empty: () => ({ solved: [], attempts: [] }),
};

export function puzzleProgress(store: Store): DataFile<PuzzleProgress> {
  return store.file(PUZZLES_FILE);
}

/** Names a room by its board, so that progress outlives a change of title or of order. */
export function roomKey(level: Level): string {
  return createHash('sha256').update(formatLevel(level).join('\n')).digest('hex').slice(0, 16);
}

export function isAtPar({ turns, par, hints }: RoomResult): boolean {
  return turns === par && hints === 0;
}

export function savedAttempt(store: Store, room: string): AttemptLog | undefined {
  return puzzleProgress(store)
    .read()
    .attempts.find((any) => any.room === room);
}

export function saveAttempt(store: Store, room: string, log: AttemptLog): void {
  void puzzleProgress(store).update((progress) => {
    // A hint that was taken in another terminal still counts.
    const hints = Math.max(log.hints, progress.attempts.find(isFor(room))?.hints ?? 0);
    progress.attempts = [...without(progress.attempts, room), { room, ...log, hints }];
  });
}

/** Keeps the better of this win and any earlier one, and ends the attempt. */
export function saveWin(store: Store, room: string, result: RoomResult): void {
  void puzzleProgress(store).update((progress) => {
    const before = progress.solved.find(isFor(room));
    const turns = Math.min(result.turns, before?.turns ?? Infinity);
    const atPar = isAtPar(result) || (before?.atPar ?? false);
    progress.solved = [...without(progress.solved, room), { room, turns, atPar }];
    progress.attempts = without(progress.attempts, room);
  });
}

function isFor(room: string): (entry: { room: string }) => boolean {
  return (entry) => entry.room === room;
}

function without<Entry extends { room: string }>(entries: Entry[], room: string): Entry[] {
  return entries.filter((entry) => entry.room !== room);
}
