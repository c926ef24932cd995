import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { formatMaze, generate, parseMaze, solve } from '../../src';
import { startChase, takeTurn } from '../../src/game/chase/chase';
import { makeLevel } from '../../src/game/chase/level';
import { isWon, MOVES } from '../../src/game/chase/rules';
import { run, startWalk, step, stepsOf, undo } from '../../src/game/walk';
import { finish } from '../../src/maze/work';
import {
  decodeGame,
  encodeMaze,
  encodeProgress,
  mazeOf,
  type Game,
} from '../../src/storage/save-format';
import { Store } from '../../src/storage/store';
import { fileWith, fixture, newFolder, ROOT } from '../support/files';
import { keysAlong } from '../support/mazes';

function storeIn(home = newFolder()) {
  const notices: string[] = [];
  return Object.assign(new Store((notice) => notices.push(notice), home), { home, notices });
}

function walked(seed: string, keys?: string) {
  const maze = generate({ width: 5, height: 4, seed, loops: 30, mud: 10 });
  const walk = startWalk({ maze, source: {} });
  for (const key of keys ?? keysAlong(solve(maze).path)) step(walk, 'adws'.indexOf(key));
  return walk;
}

async function reopened<T extends Game>(game: T) {
  const maze = JSON.parse((await encodeMaze(mazeOf(game))).toString());
  return decodeGame(
    JSON.parse(JSON.stringify({ version: 1, ...(await encodeProgress(game)), maze })),
  ) as T;
}

/** Runs code in a process of its own, with `store` and the built library at hand. */
function child(home: string, code: string) {
  const prelude = `const { generate } = require('./dist'); const { startWalk, step } = require('./dist/game/walk');
    const store = new (require('./dist/storage/store').Store)(console.error, ${JSON.stringify(home)});`;
  return spawn(process.execPath, ['-e', `${prelude} (async () => { ${code} })()`], { cwd: ROOT });
}

describe('saving and resuming at any turn ends the same as playing straight through', () => {
  test('in a walk', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.nat(8), { maxLength: 40, size: 'max' }), async (moves) => {
        const straight = Object.assign(walked('a', ''), { elapsed: 1234.5, fog: true });
        let resumed = await reopened(straight);
        for (const move of moves) {
          for (const walk of [straight, resumed])
            (move === 8 ? undo : move < 4 ? step : run)(walk, move % 4);
          resumed = await reopened(resumed);
        }
        expect(resumed).toEqual(straight);
      }),
      { numRuns: 15 },
    ));

  test('in a chase', async () => {
    const level = finish(makeLevel({ seed: 'save', number: 6 }));
    const strays = fc.sample(fc.constantFrom(...MOVES), 150);
    for (const moves of [level.solution, strays]) {
      const straight = startChase(level, { fog: true, realtime: true });
      let resumed = await reopened(straight);
      for (const move of moves) {
        if (resumed.state.lives > 0) resumed = await reopened(resumed);
        expect(takeTurn(resumed, move)).toEqual(takeTurn(straight, move));
      }
      expect(resumed).toEqual(straight);
      expect(isWon(level, resumed.state)).toBe(moves === level.solution);
    }
  });
});

test('a kill in the middle of a write leaves the old or the new save, never half', async () => {
  const home = newFolder();
  for (let delay = 0; delay < 24; delay += 3) {
    const writer = child(
      home,
      `const walk = startWalk({ maze: generate({ width: 700, height: 700, seed: 1 }), source: {} });
      for (;;) { walk.elapsed++; store.saves.changed(walk); await store.saves.flush(); console.log('saved'); }`,
    );
    await once(writer.stdout, 'data');
    setTimeout(() => writer.kill('SIGKILL'), delay);
    await once(writer, 'exit');
    const store = storeIn(home);
    expect(store.saves.load()!.elapsed).toBeGreaterThan(0);
    expect(store.notices).toEqual([]);
  }
});

test('several games that finish at once all keep their records', async () => {
  const home = newFolder();
  const games = [0, 1, 2, 3, 4, 5].map((game) =>
    child(
      home,
      `console.log('ready'); await require('events').once(process.stdin.resume(), 'end');
      for (let i = 1; i <= 4; i++) await store.records.addWalk(startWalk({ maze: generate({ seed: '${game}/' + i }), source: {} }), 1);`,
    ),
  );
  await Promise.all(games.map((game) => once(game.stdout, 'data')));
  await Promise.all(games.map((game) => game.stdin.end() && once(game, 'exit')));
  expect(storeIn(home).records.read().walks).toHaveLength(24);
});

/** For each file, something that makes the store write it. */
const WRITES = {
  'save.json': (store: Store) => store.saves.changed(walked('a', 'ds')),
  'records.json': (store: Store) => store.track(store.records.addWalk(walked('a'), 1)),
  'settings.json': (store: Store) => store.rememberTheme('light'),
};

describe.each(Object.entries(WRITES))('%s', (name, write) => {
  async function writeOver(content: string) {
    const store = storeIn();
    writeFileSync(join(store.home, name), content);
    for (let i = 0; i < 2; i++) {
      write(store);
      await store.close();
    }
    return store;
  }

  test.each(['{"version": 1, "wal', '', 'null', '{"version": 1}'])(
    'when damaged (%j) is set aside with a message',
    async (content) => {
      const { home, notices } = await writeOver(content);
      const aside = readdirSync(home).find((file) => file.includes('damaged'))!;
      expect(readFileSync(join(home, aside), 'utf8')).toBe(content);
      expect(notices).toEqual([expect.stringContaining(aside)]);
      expect(JSON.parse(readFileSync(join(home, name), 'utf8')).version).toBe(1);
    },
  );

  test('from a newer version is left untouched', async () => {
    const { home, notices } = await writeOver('{"version": 2}');
    expect([readdirSync(home), readFileSync(join(home, name), 'utf8')]).toEqual([
      [name],
      '{"version": 2}',
    ]);
    expect(notices).toEqual([expect.stringContaining('newer')]);
  });
});

test('a save that no game could have made counts as damaged', async () => {
  const store = storeIn();
  WRITES['save.json'](store);
  await store.close();
  const path = join(store.home, 'save.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), trail: 'WWW' }));
  expect([store.saves.load(), store.notices]).toEqual([
    undefined,
    [expect.stringContaining('damaged')],
  ]);
});

test('a folder that cannot be written costs one notice', async () => {
  const store = storeIn(join(fileWith('a file, not a folder'), 'home'));
  for (const write of [...Object.values(WRITES), ...Object.values(WRITES)]) {
    write(store);
    await store.close();
  }
  expect(store.notices).toEqual([expect.stringMatching(/Cannot save.*MAZE_TUI_HOME/)]);
});

test('a finished game removes its own save, and no other', async () => {
  const [mine, theirs] = [walked('a', 'ds'), walked('b', 'ds')];
  const store = storeIn();
  const other = storeIn(store.home);
  for (const [owner, game] of [
    [store, mine],
    [other, theirs],
  ] as const) {
    owner.saves.changed(game);
    await owner.close();
  }
  store.saves.finished(mine);
  await store.close();
  expect(store.saves.load()!.id).toBe(theirs.id);
  other.saves.finished(theirs);
  await other.close();
  expect(readdirSync(store.home)).toEqual([]);
});

test('of quick changes of theme, the last is remembered', async () => {
  const store = storeIn();
  for (const theme of ['light', 'colorblind', 'ascii']) store.rememberTheme(theme);
  await store.close();
  expect(storeIn(store.home).rememberedTheme()).toBe('ascii');
});

describe('records', () => {
  test('keep the fewest steps and the best time of a maze, and ignore a run with help', async () => {
    const { records } = storeIn();
    const attempt = (elapsed: number, extra: number, helped = false) => {
      const walk = Object.assign(walked('a'), { elapsed, helped });
      walk.trail.unshift(...new Array(extra).fill(0));
      return records.addWalk(walk, 1).then(({ beaten }) => beaten);
    };
    expect([
      await attempt(900, 2),
      await attempt(950, 4),
      await attempt(500, 6),
      await attempt(990, 0),
      await attempt(1, 0, true),
    ]).toEqual([true, false, true, true, false]);
    expect(records.read().walks).toMatchObject([{ steps: stepsOf(walked('a')), ms: 500 }]);
  });

  test('judge a level by turns against par; help opens the next level but sets none', async () => {
    const { records } = storeIn();
    const attempt = (seed: string, over: number, helped = false) => {
      const chase = Object.assign(
        startChase(finish(makeLevel({ seed, number: 2 })), { fog: false, realtime: false }),
        { helped },
      );
      chase.state.turn = chase.level.solution.length + over;
      return records.addLevel(chase).then(({ beaten }) => beaten);
    };
    expect([await attempt('a', 0, true), records.read().highestLevel]).toEqual([false, 3]);
    expect([await attempt('a', 5), await attempt('b', 6), await attempt('c', -1)]).toEqual([
      true,
      false,
      true,
    ]);
    expect(records.read().levels).toMatchObject([{ level: 2, seed: 'c' }]);
  });
});

test('winning the last level opens no level that a save could not hold', async () => {
  const { records } = storeIn();
  const level = { ...finish(makeLevel({ seed: 'a', number: 1 })), number: 9999 };
  await records.addLevel(startChase(level, { fog: false, realtime: false }));
  expect(records.read().highestLevel).toBe(9999);
});

describe('files of version 1 open', () => {
  function sample(save: string) {
    const store = storeIn();
    cpSync(fixture('data-v1'), store.home, { recursive: true });
    cpSync(join(store.home, save), join(store.home, 'save.json'));
    return store;
  }

  test('a walk, the records and the settings', () => {
    const store = sample('save-walk.json');
    const walk = store.saves.load() as ReturnType<typeof startWalk>;
    expect(formatMaze(walk.puzzle.maze)).toBe(readFileSync(fixture('data-v1/maze.txt'), 'utf8'));
    expect(walk).toMatchObject({ kind: 'walk', fog: true, elapsed: 4200, moves: [1, 2] });
    expect(stepsOf(walk)).toBe(2);
    expect(store.records.read()).toMatchObject({
      highestLevel: 5,
      days: ['2026-12-31'],
      walks: [{ ms: 4200 }],
      levels: [{ level: 4, seed: 'sample' }],
    });
    expect([store.rememberedTheme(), store.notices]).toEqual(['light', []]);
  });

  test('a chase, which its stored solution still wins', () => {
    const chase = sample('save-chase.json').saves.load() as ReturnType<typeof startChase>;
    expect(chase.state.turn).toBe(30);
    expect(
      chase.level.solution
        .slice(30)
        .map((move) => takeTurn(chase, move).event)
        .at(-1),
    ).toBe('won');
  });

  test('a JSON maze', () => {
    expect(formatMaze(parseMaze(readFileSync(fixture('data-v1/maze.json'), 'utf8')))).toBe(
      readFileSync(fixture('data-v1/maze.txt'), 'utf8'),
    );
  });
});
