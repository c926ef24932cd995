// How each interactive command opens the screen.
import type { GenerateOptions } from '../generate/generate';
import { startChase, type Chase } from '../game/chase/chase';
import { makeLevel, seedFor, type LevelOrder } from '../game/chase/level';
import { dailyRecipe, streakOn } from '../game/daily';
import { classicBoard } from '../game/lab/boards';
import { generatePuzzle, type Puzzle, type Source } from '../game/puzzle';
import { findRoute } from '../game/route';
import { heroOf, startWalk } from '../game/walk';
import { plural } from '../maze/plural';
import type { Work } from '../maze/work';
import { moveEnds } from '../solve/ends';
import type { SearchSettings } from '../solve/solve';
import type { Game } from '../storage/save-format';
import { ChaseMode } from './chase/chase-mode';
import { LabMode } from './lab/lab-mode';
import { LAB_INSET } from './lab/lab-view';
import type { Host, Mode } from './shell/mode';
import { WalkMode } from './walk/walk-mode';

/** Makes the first mode, once the size of the terminal is known. */
export type Opening = (host: Host) => Work<Mode>;

/** The maze that the command line asks for: one that is read already, or flags to make one from. */
export interface MazeRequest {
  puzzle?: Puzzle;
  /** Says how the ends of a file were guessed. */
  note?: string;
  flags: GenerateOptions;
  source: Source;
}

function* puzzleFor(
  host: Host,
  { puzzle, note, flags, source }: MazeRequest,
  inset?: typeof LAB_INSET,
): Work<Puzzle> {
  if (note) host.say(note);
  if (puzzle) return puzzle;
  const sized = host.nextRecipe(undefined, inset);
  return yield* generatePuzzle({
    ...source,
    recipe: { ...sized, seed: String(flags.seed ?? sized.seed) },
  });
}

/** Loading the save for this also spares the first move the check that comes before replacing it. */
function mentionSave(host: Host, saved: Game | undefined): void {
  if (saved) host.say('You have a saved game: maze-tui resume. Your first move here replaces it.');
}

export function openWalk(request: MazeRequest, fog: boolean): Opening {
  return function* (host) {
    const walk = startWalk(yield* puzzleFor(host, request), fog);
    if (request.puzzle && !(yield* findRoute(walk.puzzle.maze, heroOf(walk))))
      host.say('This maze has no path from its start to its goal.', 'warning');
    mentionSave(host, host.store.saves.load());
    return new WalkMode(host, walk);
  };
}

/** Without a request, the chase plays its own levels. */
export function openChase(
  request: MazeRequest | undefined,
  order: Partial<LevelOrder>,
  options: Pick<Chase, 'fog' | 'realtime'>,
): Opening {
  return function* (host) {
    const puzzle = request && (yield* puzzleFor(host, request));
    const number = order.number ?? (puzzle ? 1 : host.store.records.read().highestLevel);
    const level = yield* makeLevel({
      seed: order.seed ?? seedFor(puzzle),
      number,
      puzzle,
    });
    mentionSave(host, host.store.saves.load());
    return new ChaseMode(host, startChase(level, options), puzzle);
  };
}

export function openLab(
  request: MazeRequest,
  isClassic: boolean,
  settings: SearchSettings,
): Opening {
  return function* (host) {
    const classic = (): Puzzle => ({
      maze: moveEnds(classicBoard().maze, request.source),
      source: {},
    });
    return new LabMode(
      host,
      isClassic ? classic() : yield* puzzleFor(host, request, LAB_INSET),
      settings,
    );
  };
}

/** Goes on with that date's maze if it is the saved game. */
export function openDaily(date: string, fog: boolean): Opening {
  return function* (host) {
    const saved = host.store.saves.load();
    if (saved?.kind === 'walk' && saved.puzzle.source.daily === date)
      return yield* openSaved(saved)(host);
    const puzzle = yield* generatePuzzle({ recipe: dailyRecipe(date), daily: date });
    const { days } = host.store.records.read();
    const streak = `Streak: ${plural(streakOn(date, days), 'day')}.`;
    host.say(
      days.includes(date)
        ? `You have solved today's maze. ${streak}`
        : `${streak} Solve today's maze without help to add one.`,
    );
    mentionSave(host, saved);
    return new WalkMode(host, startWalk(puzzle, fog));
  };
}

export function openSaved(game: Game): Opening {
  // eslint-disable-next-line require-yield
  return function* (host) {
    host.say('Welcome back. The clock waits for your next move.', 'accent');
    if (game.kind === 'walk') return new WalkMode(host, game);
    const { maze, source } = game.level;
    return new ChaseMode(host, game, source && { maze, source });
  };
}
