// Opens the chase screen: a new run, a saved one, or the daily.
import { MAX_ARENA } from '../../game/chase/maker/arena';
import { dailyRequest, startChase, type Chase } from '../../game/chase/chase';
import { makeLevel, seedFor, type LevelRequest } from '../../game/chase/maker/make-level';
import { streakOn } from '../../game/daily';
import { generateSourcedMaze, type SourcedMaze } from '../../game/sourced-maze';
import { MazeError } from '../../maze/errors';
import { plural } from '../../maze/wording';
import { mazeFor, type MazeRequest } from '../play/mazes';
import type { Host, ScreenFactory } from '../shell/screen';
import { ChaseScreen } from './chase-screen';
import { undoWarning } from './coach';

/** How far back to look for a run that is waiting. Reading every save would slow the start. */
const RECENT_SAVES = 25;

/** Without a request, the chase plays its own levels. */
export function openChase(
  request: MazeRequest | undefined,
  levelRequest: Partial<LevelRequest>,
  options: Pick<Chase, 'fog' | 'realtime'>,
): ScreenFactory {
  return function* (host) {
    const sourcedMaze = request && (yield* mazeFor(host, request));
    const number =
      levelRequest.number ?? (sourcedMaze ? 1 : host.store.records.read().highestLevel);
    const level = yield* makeLevel({
      seed: levelRequest.seed ?? seedFor(sourcedMaze),
      number,
      sourcedMaze,
    });
    if (sourcedMaze && sourcedMaze.maze.tiles.length > level.maze.tiles.length)
      host.say(
        `This maze is large, so the chase is set in the ${MAX_ARENA} tiles a side round its start.`,
      );
    if (!sourcedMaze && levelRequest.number === undefined) remindOfRun(host);
    return new ChaseScreen(host, startChase(level, { ...options, sourcedMaze }));
  };
}

/** A player who starts a new run may not know that an earlier one is saved with its score. */
function remindOfRun(host: Host): void {
  const score = host.store.saves
    .summaries(RECENT_SAVES)
    .find(({ summary: { kind, daily, progress } }) => kind === 'chase' && !daily && progress.score)
    ?.summary.progress.score;
  if (score)
    host.say(`This is a new run. Your run of ${score} points is under Esc, then Continue.`);
}

/** For Tab. If no level fits the maze that Tab carries, it opens a regular level. */
export function enterChase(sourcedMaze: SourcedMaze | undefined): ScreenFactory {
  const options = { fog: false, realtime: false };
  return function* (host) {
    try {
      if (sourcedMaze) return yield* openChase({ sourcedMaze }, {}, options)(host);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      host.say(`${error.message} Here is a regular level instead.`, 'warning');
    }
    return yield* openChase(undefined, {}, options)(host);
  };
}

export function resumeChase(chase: Chase): ScreenFactory {
  return function* (host) {
    const { source, maze } = chase.level;
    // Version 1 saved only the part of a large maze that the level is set in.
    if (source?.recipe && chase.sourcedMaze?.maze === maze)
      chase.sourcedMaze = yield* generateSourcedMaze({ ...source, recipe: source.recipe });
    const next = chase.state.turn > 0 ? 'Nothing moves until you do.' : 'Your run goes on.';
    // A notice would cover the warning.
    if (!undoWarning(chase)) host.say(`Welcome back. ${next}`, 'accent');
    return new ChaseScreen(host, chase);
  };
}

/** Goes on with that date's level if it was begun. */
export function openDailyChase(date: string, fog: boolean = false): ScreenFactory {
  return function* (host) {
    const { saves, records } = host.store;
    const daily = { kind: 'chase', date } as const;
    const [saved] = saves.attemptsAt(daily);
    if (saved?.kind === 'chase') return yield* resumeChase(saved)(host);
    const { outcome, helped } = records.attemptAt(daily);
    const streak = `Streak: ${plural(streakOn(date, records.read().days), 'day')}.`;
    if (outcome) host.say(`${streak} Your first attempt is over, so this is practice.`);
    else if (helped) host.say(`${streak} You have had help with this level, so it will not count.`);
    else host.say(`${streak} Your first attempt counts, if you win it without help.`);
    const level = yield* makeLevel(dailyRequest(date));
    return new ChaseScreen(host, startChase(level, { fog, realtime: false, daily: date }));
  };
}
