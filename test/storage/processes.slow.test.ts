// Real processes, real kills and real locks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { newFolder, ROOT } from '../support/files';
import { read, resumed, save, savesIn, storeIn, walked } from '../support/store';

/** Runs code in a process of its own, with `store` and the built library at hand. */
function child(home: string, code: string, shell = '') {
  const prelude = `const { generate } = require('./dist'); const { startWalk } = require('./dist/game/walk');
    const store = new (require('./dist/storage/store').Store)(console.error, ${JSON.stringify(home)});`;
  const node = [process.execPath, '-e', `${prelude} (async () => { ${code} })()`];
  return spawn('bash', ['-c', `${shell} exec "$@"`, 'bash', ...node], { cwd: ROOT });
}

/** The first text that a child prints. It fails, rather than waits, if the child ends with none. */
const firstText = (stream: Readable) =>
  new Promise<string>((resolve, reject) =>
    stream
      .once('data', (data) => resolve(`${data}`))
      .once('end', () => reject(new Error('No output'))),
  );

test('a kill in the middle of a write leaves the old or the new save, never half', async () => {
  for (let delay = 0; delay < 20; delay += 7) {
    const home = newFolder();
    const writer = child(
      home,
      `const walk = startWalk({ maze: generate({ width: 300, height: 300, seed: 1 }), source: {} });
      for (;;) { walk.elapsed++; store.saves.changed(walk); await store.saves.flush(); console.log('saved'); }`,
    );
    await firstText(writer.stdout);
    setTimeout(() => writer.kill('SIGKILL'), delay);
    await once(writer, 'exit');
    const store = storeIn(home);
    expect([store.saves.list().length, resumed(store).elapsed > 0, store.notices]).toEqual([
      1,
      true,
      [],
    ]);
  }
});

test('on a disk that cuts writes short, the save and the records stay as they were', async () => {
  const store = storeIn();
  await save(store, walked('a', 'da'.repeat(400)));
  for (let i = 0; i < 15; i++) await store.records.addWalk(walked(String(i)), 1);
  const before = [read(savesIn(store.home)[0]), read(store.home, 'records.json')];
  const game = child(
    store.home,
    `const walk = store.saves.load(store.saves.list()[0]); store.saves.changed(walk); await store.flush();
    await store.records.addWalk(walk, 1); console.log(store.folder.writer.dirty.length + ' unsaved');`,
    'ulimit -f 1;',
  );
  const [out, err] = await Promise.all([
    firstText(game.stdout),
    firstText(game.stderr),
    once(game, 'exit'),
  ]);
  expect([out, err]).toEqual(['2 unsaved\n', expect.stringContaining('Cannot save (EFBIG)')]);
  expect([
    ...savesIn(store.home).map((path) => read(path)),
    read(store.home, 'records.json'),
  ]).toEqual(before);
});

test('several games that finish at once all keep their records', async () => {
  const home = newFolder();
  const games = [0, 1, 2, 3].map((game) =>
    child(
      home,
      `console.log('ready'); await require('events').once(process.stdin.resume(), 'end');
      for (let i = 1; i <= 4; i++) await store.records.addWalk(startWalk({ maze: generate({ seed: '${game}/' + i }), source: {} }), 1);`,
    ),
  );
  await Promise.all(games.map((game) => firstText(game.stdout)));
  await Promise.all(games.map((game) => game.stdin.end() && once(game, 'exit')));
  expect(storeIn(home).records.read().walks).toHaveLength(16);
});

describe('a lock that looks old', () => {
  function lockedStore() {
    const store = storeIn();
    const lock = join(store.home, 'settings.json.lock');
    fs.mkdirSync(lock, { recursive: true });
    fs.utimesSync(lock, 0, 0);
    store.settings.set('theme', 'light');
    return { store, lock };
  }

  test('is waited on, since the clock of the disk may be behind', async () => {
    const { store, lock } = lockedStore();
    await new Promise((resolve) => setTimeout(resolve, 100));
    fs.writeFileSync(join(store.home, 'settings.json'), '{"version":2,"effects":false}');
    fs.rmdirSync(lock);
    await store.flush();
    const { settings } = storeIn(store.home);
    expect([settings.get('theme', ''), settings.get('effects', true)]).toEqual(['light', false]);
  });

  test('is taken over if nobody gives it back', async () => {
    const { store } = lockedStore();
    await store.flush();
    expect([storeIn(store.home).settings.get('theme', ''), store.notices]).toEqual(['light', []]);
  });
});

test("a dead game's lock expires, though the clock was set back since", async () => {
  const store = storeIn();
  const lock = join(store.home, 'settings.json.lock');
  const later = new Date(Date.now() + 3600_000);
  fs.mkdirSync(lock, { recursive: true });
  fs.utimesSync(lock, later, later);
  store.settings.set('theme', 'light');
  expect(await store.close()).toBeUndefined();
  expect(storeIn(store.home).settings.get('theme', '')).toBe('light');
});
