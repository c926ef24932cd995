// Each way to start a walk: a new maze, a save, a rung, the daily and a ghost race.
import { dailyOfSource, dailyRecipe, streakOn, utcDate } from '../../game/daily';
import { packRun } from '../../game/ghost-run';
import { fingerprint } from '../../game/fingerprint';
import { LADDER, rungMaze } from '../../game/ladder';
import { generateSourcedMaze } from '../../game/sourced-maze';
import { findRoute } from '../../game/route';
import { heroOf, startWalk, type Walk } from '../../game/walk';
import type { Recipe } from '../../generate/generate';
import { plural } from '../../maze/wording';
import type { Work } from '../../maze/work';
import { readGhostCode } from '../../storage/ghost-code';
import { fillsTerminal, mazeFor, type MazeRequest } from '../play/mazes';
import { immediateScreen, type Host, type ScreenFactory } from '../shell/screen';
import { WalkScreen } from './walk-screen';

const WELCOME_BACK = 'Welcome back. The clock waits for your next move.';

export function openWalk(
  request: MazeRequest,
  fog: boolean = false,
  isPlayersChoice: boolean = false,
): ScreenFactory {
  return function* (host) {
    const walk = startWalk(yield* mazeFor(host, request), fog);
    if (request.sourcedMaze && !(yield* findRoute(walk.sourcedMaze.maze, heroOf(walk))))
      host.say('This maze has no path from its start to its goal.', 'warning');
    const isFresh = !request.sourcedMaze && request.options?.seed === undefined;
    return new WalkScreen(host, walk, { fills: fillsTerminal(request), isFresh, isPlayersChoice });
  };
}

/** From the menu, where the size and the seed are settled already. */
export function openChosenWalk(recipe: Recipe, fog: boolean, fills: boolean): ScreenFactory {
  return function* (host) {
    return new WalkScreen(host, startWalk(yield* generateSourcedMaze({ recipe }), fog), { fills });
  };
}

export function resumeWalk(walk: Walk): ScreenFactory {
  return immediateScreen((host) => {
    host.say(WELCOME_BACK, 'accent');
    return new WalkScreen(host, walk);
  });
}

export function openRung(rung: number): ScreenFactory {
  return function* (host) {
    return new WalkScreen(host, startWalk(yield* rungMaze(rung), LADDER[rung - 1].fog), {
      isFresh: true,
    });
  };
}

/** Resumes that date's maze if it was begun. */
export function openDaily(date: string, fog: boolean = false): ScreenFactory {
  return function* (host) {
    return new WalkScreen(host, yield* dailyWalk(host, date, fog), { fills: true });
  };
}

function* dailyWalk(host: Host, date: string, fog: boolean): Work<Walk> {
  const { store } = host;
  const daily = { kind: 'walk', date } as const;
  const [saved] = store.saves.attemptsAt(daily);
  if (saved?.kind === 'walk') {
    host.say(WELCOME_BACK, 'accent');
    return saved;
  }
  const { outcome, helped } = store.records.attemptAt(daily);
  const streak = `Streak: ${plural(streakOn(date, store.records.read().days), 'day')}.`;
  if (outcome) host.say(`${streak} Your first attempt is over, so this is practice.`);
  else if (helped) host.say(`${streak} A* has shown you this maze, so today will not count.`);
  else host.say(`${streak} Your first attempt counts, if you solve it without help.`);
  return startWalk(yield* generateSourcedMaze({ recipe: dailyRecipe(date), daily: date }), fog);
}

export function openRace(code: string, inFog: boolean = false): ScreenFactory {
  return function* (host) {
    const { sourcedMaze, fog, ghost } = yield* readGhostCode(code);
    const rival = packRun(sourcedMaze.maze, ghost)?.toString('base64');
    const daily = dailyOfSource(sourcedMaze.source);
    // The ghost would show the way through a daily that the player has yet to try.
    const isOpen =
      daily && daily.date >= utcDate(Date.now()) && !host.store.records.attemptAt(daily).outcome;
    if (!isOpen) return new WalkScreen(host, { ...startWalk(sourcedMaze, fog || inFog), rival });
    host.say(
      'This is the daily maze, so the ghost waits until your own first attempt is over.',
      'ghost',
    );
    const walk = yield* dailyWalk(host, daily.date, inFog);
    const isSame = fingerprint(walk.sourcedMaze.maze) === fingerprint(sourcedMaze.maze);
    return new WalkScreen(host, walk, { waitingRival: isSame ? rival : undefined });
  };
}
