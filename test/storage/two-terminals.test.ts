// Two games at once on one data folder, under random keys, quits, kills and short writes.
// Time is simulated, so that "two seconds behind" is a count and not a race.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { fingerprint } from '../../src/game/fingerprint';
import { Random } from '../../src/maze/random';
import { Theme } from '../../src/tui/draw/theme';
import { MODES } from '../../src/tui/modes';
import { Navigator } from '../../src/tui/navigator';
import { App } from '../../src/tui/shell/app';
import { openDaily, openWalk } from '../../src/tui/walk/open';
import { newFolder } from '../support/files';
import { storeIn } from '../support/store';

const EVENTS = Number(process.env.SAVE_EVENTS ?? 260);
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

const mazeOf = (item) => (item.level ?? item.puzzle).maze;
/** A game that has gone on from another begins with the same text. */
const stateOf = (item) =>
  `${item.kind} ${fingerprint(mazeOf(item))} ${item.log?.map(({ move }) => `${move} `).join('') ?? ''}`;

test.each([1, 2])(
  'no game that should be kept is ever lost (%i)',
  async (round) => {
    jest.useFakeTimers({
      doNotFake: ['setImmediate', 'clearImmediate', 'nextTick', 'queueMicrotask', 'performance'],
    });
    const random = new Random(`${process.env.TEST_SEED ?? 1} ${round}`);
    // New mazes take their seeds from here.
    jest.spyOn(Math, 'random').mockImplementation(random.next);
    const home = newFolder();
    /** For each game seen on a screen, its states and when they came. */
    const histories = new Map<object, { at: number; state: string; isWorthKeeping: boolean }[]>();
    const owed = new Map<object, string>();
    const finished: string[] = [];
    /** The game that each resumed one went on from, which it may replace. */
    const resumedFrom = new Map<object, string>();
    const counts = { kills: 0, killsInAWrite: 0, shortWrites: 0, quits: 0, resumes: 0, checks: 0 };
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
        saved
          ? MODES[saved.kind]().resume!(saved)
          : random.below(4)
            ? openWalk({})
            : openDaily('2026-12-31'),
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
      if (isSave && Date.now() < shortUntil) {
        counts.shortWrites++;
        throw Object.assign(new Error('Short write'), { code: 'ENOSPC' });
      }
      writing++;
      const dies = isSave && game?.diesInNextWrite && !game.isDead;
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
        await store.saves.queue;
      }
    }

    function observe({ app, items, isDead }) {
      const [base] = app.screens;
      items.add(base.walking?.walk ?? base.chasing?.chase ?? base.lab.editor.drawing);
      for (const item of isDead ? [] : items) {
        const history = histories.get(item) ?? [];
        const state = stateOf(item);
        const isWorthKeeping = item.kind === 'lab' ? item.edits > 0 : item.log.length >= 20;
        if (history.at(-1)?.state !== state)
          histories.set(item, [...history, { at: Date.now(), state, isWorthKeeping }]);
      }
    }

    function owe({ items }, asOf: number) {
      for (const item of items) {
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
      const { saves, notices } = storeIn(home);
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
        counts.checks++;
      }
      expect(notices).toEqual([]);
    }

    for (let event = 0; event < EVENTS; event++) {
      await settle();
      const game = random.pick(games);
      const roll = random.below(100);
      if (roll < 3) shortUntil = Date.now() + 1000;
      else if (roll < 6) game.kill();
      else if (roll < 9) game.diesInNextWrite = true;
      else if (roll < 13 && Date.now() >= shortUntil) {
        game.app.quit(0);
        expect(await game.app.ended).toMatchObject({ status: 0, error: undefined });
        if (!game.isDead) owe(game, Date.now());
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
    expect(Object.entries(counts).filter(([, count]) => count === 0)).toEqual([]);
  },
  120000 + 200 * EVENTS,
);
