// Two games at once on one data folder, under random keys, quits, kills and short writes.
// Time is simulated, so that "two seconds behind" is a count and not a race.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { solve } from '../../src';
import { daysAfter } from '../../src/game/daily';
import { toLetters } from '../../src/game/engine/actions';
import { fingerprint } from '../../src/game/fingerprint';
import { Random } from '../../src/maze/random';
import { chaseRecords, starsAt } from '../../src/storage/chase-records';
import type { Store } from '../../src/storage/store';
import { openChase } from '../../src/tui/chase/open';
import { Theme } from '../../src/tui/draw/theme';
import { openCourse } from '../../src/tui/learn/lesson-screen';
import { LESSONS } from '../../src/tui/learn/lessons';
import { isDone } from '../../src/tui/learn/progress';
import { Navigator, resumeSave } from '../../src/tui/navigator';
import { App } from '../../src/tui/shell/app';
import { openDaily, openRung, openWalk } from '../../src/tui/walk/open';
import { newFolder } from '../support/files';
import { keysAlong } from '../support/mazes';
import { storeIn } from '../support/store';

const EVENTS = Number(process.env.SAVE_EVENTS ?? 600);
const TICK_MS = 250;
const LAG_MS = 2000;
const KEYS = [...'wasdwasd']
  .flatMap((key) => [key, key.repeat(4)])
  .concat([...'nge\t\t\tux. f'], ['da'.repeat(12), 'sw'.repeat(12), '.'.repeat(7), 'sx']);

/** Stands in for the disk: it may cut a write short, or kill the game in the middle of one. */
let mockDisk: (path: string, data: Buffer, write: () => Promise<void>) => Promise<void>;
jest.mock('../../src/storage/replace', () => {
  const real = jest.requireActual('../../src/storage/replace');
  return {
    ...real,
    replaceFile: (path, data) => mockDisk(path, data, () => real.replaceFile(path, data)),
  };
});

// Real locks wait by the real clock, and are tested in processes.slow.test.ts.
const mockLocks = new Map<string, Promise<void>>();
jest.mock('../../src/storage/lock', () => ({
  async lock(path: string) {
    const name = path.replace(/.*\//, '');
    const held = mockLocks.get(name);
    let release;
    mockLocks.set(name, new Promise((resolve) => (release = resolve)));
    await held;
    return async () => release();
  },
}));

const solveWalk = (screen) => keysAlong(solve(screen.sourcedMaze.maze).path);
const dayOf = (n: number) => daysAfter('2020-01-01', n);

/** What can be earned: the screen that gives the nth, the keys to press, and how to find it. */
const PRIZES = {
  record: (n: number) => ({
    opening: openWalk({ options: { seed: `prize ${n}`, width: 4, height: 4 } }),
    keys: solveWalk,
    isIn: ({ records }: Store) =>
      records.read().walks.some(({ source }) => source.recipe?.seed === `prize ${n}`),
  }),
  stars: (n: number) => ({
    opening: openChase(
      undefined,
      { seed: 'prize', number: 1 + (n % 20) },
      { fog: false, realtime: false },
    ),
    keys: (screen) => toLetters(screen.chaseController.chase.level.solution),
    isIn: (store: Store) =>
      starsAt(chaseRecords(store).read(), 1 + (n % 20)) > 0 &&
      store.records.read().highestLevel > 1 + (n % 20),
  }),
  streak: (n: number) => ({
    opening: openDaily(dayOf(n)),
    keys: solveWalk,
    isIn: ({ records }: Store) => records.read().days.includes(dayOf(n)),
  }),
  rung: (n: number) => ({
    opening: openRung(1 + (n % 5)),
    keys: solveWalk,
    isIn: ({ settings }: Store) => settings.get('ladder.won', 0) > n % 5,
  }),
  lesson(n: number) {
    // A lesson with a drawing cannot be opened at its last step.
    const plain = LESSONS.filter(({ steps }) => !steps.some(({ task }) => task));
    const lesson = LESSONS.indexOf(plain[n % plain.length]);
    return {
      opening: openCourse({ lesson, step: LESSONS[lesson].steps.length - 1 }),
      keys: () => '',
      isIn: ({ settings }: Store) => isDone(settings, lesson),
    };
  },
};

const mazeOf = (item) => (item.level ?? item.sourcedMaze).maze;
/** A game that has gone on from another begins with the same text. */
const stateOf = (item) =>
  `${item.kind} ${fingerprint(mazeOf(item))} ${item.log?.map(({ move }) => `${move} `).join('') ?? ''}`;

test(
  'no game that should be kept, and nothing that was earned, is ever lost',
  async () => {
    jest.useFakeTimers({
      doNotFake: ['setImmediate', 'clearImmediate', 'nextTick', 'queueMicrotask', 'performance'],
    });
    const random = new Random(process.env.TEST_SEED ?? '1');
    // New mazes take their seeds from here.
    jest.spyOn(Math, 'random').mockImplementation(random.next);
    const home = newFolder();
    /** For each game seen on a screen, its states and when they came. */
    const histories = new Map<object, { at: number; state: string; isWorthKeeping: boolean }[]>();
    const owed = new Map<object, string>();
    const finished: string[] = [];
    /** The game that each resumed one went on from, which it may replace. */
    const resumedFrom = new Map<object, string>();
    const counts = {
      ...{ kills: 0, killsInAWrite: 0, shortSaves: 0, shortRecords: 0, quits: 0, resumes: 0 },
      ...{ saves: 0, record: 0, stars: 0, streak: 0, rung: 0, lesson: 0 },
    };
    const prizes = Object.keys(PRIZES);
    const earned: { name: string; game: object; at: number; isIn; isOwed?: boolean }[] = [];
    let shortUntil = 0;
    let writing = 0;

    function open() {
      // Each game reaches the folder by a link of its own. To kill it, the link is turned away.
      const link = join(newFolder(), 'home');
      fs.symlinkSync(home, link);
      const store = storeIn(link);
      const input = new PassThrough();
      const output = Object.assign(new Writable({ write: (_, __, done) => done() }), {
        columns: 80,
        rows: 24,
      });
      const app = new App(
        { input, output },
        {
          store,
          theme: new Theme('ascii', false),
          now: Date.now,
          shared: (host) => new Navigator(host),
        },
      );
      const files = store.saves.list();
      const saved =
        files.length > 0 && random.below(3) > 0
          ? store.saves.load(files[random.below(Math.min(3, files.length))])
          : undefined;
      if (saved) resumedFrom.set(saved, stateOf(saved));
      counts.resumes += Number(saved !== undefined);
      app.start(
        saved ? resumeSave(saved) : random.below(4) ? openWalk({}) : openDaily('2026-12-31'),
      );
      const items = new Set<object>();
      const game = {
        app,
        input,
        store,
        link,
        items,
        isDead: false,
        diesInNextWrite: false,
        kill() {
          fs.unlinkSync(link);
          fs.symlinkSync(newFolder(), link);
          game.isDead = true;
          counts.kills++;
        },
      };
      const { changed, finished: finish } = store.saves;
      store.saves.changed = (item) => (items.add(item), changed.call(store.saves, item));
      store.saves.finished = (item) => (
        game.isDead || finished.push(stateOf(item)),
        finish.call(store.saves, item)
      );
      return game;
    }

    const games = [open(), open()];
    mockDisk = async (path, data, write) => {
      const game = games.find(({ link }) => path.startsWith(link));
      const isSave = path.includes('/saves/');
      if (Date.now() < shortUntil) {
        counts[isSave ? 'shortSaves' : 'shortRecords']++;
        throw Object.assign(new Error('Short write'), { code: 'ENOSPC' });
      }
      writing++;
      const dies = game?.diesInNextWrite && !game.isDead;
      if (dies && random.below(2))
        fs.writeFileSync(join(dirname(path), `.${writing}.tmp`), data.subarray(0, 99));
      else await write();
      writing--;
      if (dies) counts.killsInAWrite++;
      if (dies) game.kill();
    };

    /** Waits for the screens and for the writes that have begun, but starts none. */
    async function settle() {
      for (const { app, store } of games) {
        while (!app.isSettled) await new Promise(setImmediate);
        await Promise.all(store.pending);
        await Promise.all(store.folder.writer.attempts.values());
      }
    }

    function observe({ app, items, isDead }) {
      const [base] = app.screens;
      const shown =
        base.walkController?.walk ?? base.chaseController?.chase ?? base.lab?.editor.drawing;
      if (shown) items.add(shown);
      for (const item of isDead ? [] : items) {
        const history = histories.get(item) ?? [];
        const state = stateOf(item);
        const isWorthKeeping = item.kind === 'lab' ? item.edits > 0 : item.log.length >= 20;
        if (history.at(-1)?.state !== state)
          histories.set(item, [...history, { at: Date.now(), state, isWorthKeeping }]);
      }
    }

    async function earn(game) {
      const name = prizes[earned.length % prizes.length];
      const { opening, keys, isIn } = PRIZES[name](Math.floor(earned.length / prizes.length));
      game.app.launch(opening);
      await settle();
      game.input.emit('data', keys(game.app.screens[0]));
      earned.push({ name, game, at: Date.now(), isIn });
      await settle();
      observe(game);
      game.app.launch(openWalk({}));
    }

    function owe(game, asOf: number) {
      for (const prize of earned) prize.isOwed ||= prize.game === game && prize.at <= asOf;
      for (const item of game.items) {
        const then = histories.get(item)?.findLast(({ at }) => at <= asOf);
        if (then?.isWorthKeeping) owed.set(item, then.state);
      }
    }

    /** A drawing has no log, so its later states are those that it, or one resumed from it, came to. */
    function laterStates(state: string, known = new Set([state])) {
      for (const [item, history] of histories) {
        const states = [resumedFrom.get(item), ...history.map((then) => then.state)];
        for (const later of states.includes(state) ? states.slice(states.indexOf(state)) : [])
          if (!known.has(later!)) laterStates(later!, known.add(later!));
      }
      return known;
    }

    const states = new Map<string, string>();
    function check() {
      const store = storeIn(home);
      const { saves, notices } = store;
      const kept = saves
        .list()
        .map(
          (file) =>
            states.get(file.name) ??
            states.set(file.name, stateOf(saves.load(file))).get(file.name)!,
        );
      for (const state of owed.values()) {
        const wanted = state.startsWith('lab') ? [...laterStates(state)] : [state];
        const isKept = [...kept, ...finished].some((found) =>
          wanted.some((any) => found.startsWith(any)),
        );
        expect([state, isKept]).toEqual([state, true]);
        counts.saves++;
      }
      for (const { name, isIn } of earned.filter(({ isOwed }) => isOwed)) {
        expect([name, isIn(store)]).toEqual([name, true]);
        counts[name]++;
      }
      expect(notices).toEqual([]);
    }

    // It goes on until everything has happened, so that no seed passes by luck.
    for (let event = 0; event < EVENTS || Object.values(counts).includes(0); event++) {
      await settle();
      const game = random.pick(games);
      const roll = random.below(100);
      if (roll < 4) shortUntil = Date.now() + 1000;
      if (roll < 4 || roll > 93) await earn(game);
      else if (roll < 7) game.kill();
      else if (roll < 12) game.diesInNextWrite = true;
      else if (roll < 17) {
        game.app.quit(0);
        const { status, error } = await game.app.ended;
        // Status 0 promises that everything is saved, even on a full disk.
        expect([error, status === 0 || Date.now() < shortUntil]).toEqual([undefined, true]);
        if (!game.isDead && status === 0) owe(game, Date.now());
        game.isDead = true;
        counts.quits++;
      } else game.input.emit('data', random.pick(KEYS));
      await settle();
      games.forEach(observe);
      jest.advanceTimersByTime(TICK_MS);
      await settle();
      for (const [i, any] of games.entries()) {
        // A full disk cannot be written to, so it is owed only once there has been room for a while.
        if (!any.isDead && Date.now() - LAG_MS >= shortUntil) owe(any, Date.now() - LAG_MS);
        if (!any.isDead) continue;
        any.app.quit(0);
        expect((await any.app.ended).error).toBeUndefined();
        games[i] = open();
      }
      check();
    }
    for (const { app } of games) app.quit(0);
    await Promise.all(games.map(({ app }) => app.ended));
    jest.useRealTimers();
  },
  120000 + 200 * EVENTS,
);
