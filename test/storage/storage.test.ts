import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { formatMaze, parseMaze } from '../../src';
import { makeMove } from '../../src/game/game';
import { stepsOf, walkMove, type Walk } from '../../src/game/walk';
import type { Store } from '../../src/storage/store';
import { cli, fileWith, fixture } from '../support/files';
import {
  read,
  resumed,
  save,
  savedIn,
  savesIn,
  stepped,
  stepsIn,
  storeIn,
  walked,
} from '../support/store';

test('saving and resuming a walk at any move ends the same as playing straight through', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...'wasdu', 'dd', 'ssd'), { minLength: 5, maxLength: 20 }),
      async (moves) => {
        const store = storeIn();
        const straight = Object.assign(walked('a', ''), { fog: true, helped: true, begun: 7 });
        let again = { ...walked('a', ''), fog: true, helped: true, begun: 7 };
        for (const move of moves) {
          for (const walk of [straight, again])
            makeMove(walkMove, Object.assign(walk, { elapsed: walk.elapsed + 33.5 }), move);
          await save(store, again);
          again = resumed(store);
        }
        expect([again, savesIn(store.home).length]).toEqual([straight, 1]);
      },
    ),
    { numRuns: 6 },
  ));

describe('each game has a save of its own', () => {
  test('listed by its last change, and removed when it is finished', async () => {
    const store = storeIn();
    const [first, second, third] = [walked('a', 'd'), walked('b', 'dd'), walked('c', 'ddd')];
    await save(store, first, second, third, first);
    expect(stepsIn(store.home)).toEqual([1, 3, 2]);
    await store.saves.finished(third);
    expect(stepsIn(store.home)).toEqual([1, 2]);
  });

  test('so two terminals that go on from one save keep both results', async () => {
    const one = storeIn();
    const two = storeIn(one.home);
    const mine = walked('a', 'dd');
    await save(one, mine);
    const theirs = resumed(two);
    await save(one, stepped(mine, 'dddd'));
    await save(two, stepped(theirs, 'a'));
    expect(stepsIn(one.home).sort()).toEqual([3, 6]);
    await two.saves.finished(theirs);
    expect(stepsIn(one.home)).toEqual([6]);
  });

  test('and only games of under 20 moves are dropped, beyond the newest 20', async () => {
    const store = storeIn();
    await save(store, walked('long', 'da'.repeat(10)), walked('oldest', 'd'.padEnd(19, 'ad')));
    for (let i = 0; i < 20; i++) await save(store, walked(String(i), 'd'));
    expect(stepsIn(store.home)).toEqual([...new Array(20).fill(1), 20]);
  });

  test('which a kill between writing and removing neither doubles nor revives', async () => {
    const store = storeIn();
    const walk = walked('a', 'd');
    await save(store, walk);
    const [older] = savesIn(store.home);
    const text = read(older);
    await save(store, stepped(walk, 'd'));
    fs.writeFileSync(older, text);
    expect(stepsIn(store.home)).toEqual([2]);
    await store.saves.finished(walk);
    expect(savesIn(store.home)).toEqual([]);
  });

  test('and the newest opens without a look into the others', async () => {
    const store = storeIn();
    await save(store, walked('a', 'd'));
    for (let i = 1; i <= 1000; i++)
      fs.writeFileSync(join(store.home, `saves/${i}_t${i}_new_kept.json`), 'never read');
    expect([store.saves.summaries(1).length, stepsOf(resumed(store)), store.notices]).toEqual([
      1,
      1,
      [],
    ]);
  });
});

describe('nothing is deleted on the word of a name or a clock', () => {
  afterEach(() => jest.restoreAllMocks());

  /** A save of two steps, beside the one that it follows. */
  async function parentAndChild() {
    const store = storeIn();
    const walk = walked('a', 'd');
    await save(store, walk);
    const [parent] = savesIn(store.home);
    const text = read(parent);
    await save(store, stepped(walk, 'd'));
    const [child] = savesIn(store.home);
    fs.writeFileSync(parent, text);
    return { home: store.home, child, whole: read(child) };
  }

  test.each([
    ['cut short', (text: string) => text.slice(0, 99)],
    ['unplayable', (text: string) => text.replace('"d d"', '"w w"')],
    ['from a newer version', (text: string) => text.replace('"version":2', '"version":3')],
  ])('a child that is %s does not replace its parent, until it is whole', async (_, spoil) => {
    const { home, child, whole } = await parentAndChild();
    fs.writeFileSync(child, spoil(whole));
    const store = storeIn(home);
    const other = walked('b', 'ddd');
    await save(store, other);
    await store.saves.finished(other);
    expect([stepsIn(home), read(child)]).toEqual([[1], spoil(whole)]);
    fs.writeFileSync(child, whole);
    expect(stepsIn(home)).toEqual([2]);
  });

  test('the game just played is the newest, though the clock was set back', async () => {
    const store = storeIn();
    await save(store, ...Array.from({ length: 20 }, (_, i) => walked(String(i), 'd')));
    const earlier = Date.now() - 3600_000;
    jest.spyOn(Date, 'now').mockReturnValue(earlier);
    await save(storeIn(store.home), walked('last', 'dd'));
    expect(stepsIn(store.home)).toEqual([2, ...new Array(19).fill(1)]);
  });

  test('a long game named as a short one is kept, and so is the old file of another program', async () => {
    const store = storeIn();
    await save(store, walked('long', 'da'.repeat(10)));
    const [path] = savesIn(store.home);
    fs.renameSync(path, path.replace('_kept', '_short'));
    const [theirs, ours] = ['.sync.tmp', '.maze-tui-1-a.tmp'].map((name) => join(path, '..', name));
    for (const file of [theirs, ours]) fs.writeFileSync(file, '');
    for (const file of [theirs, ours]) fs.utimesSync(file, 1, 1);
    await save(store, ...Array.from({ length: 21 }, (_, i) => walked(String(i), 'd')));
    expect(stepsIn(store.home).at(-1)).toBe(20);
    expect([theirs, ours].map(fs.existsSync)).toEqual([true, false]);
  });

  test('a highest level past the last one is the last one', () => {
    const store = storeIn();
    const records = {
      version: 2,
      highestLevel: 100000,
      walks: [],
      levels: [],
      days: [],
      dailies: [],
    };
    fs.writeFileSync(join(store.home, 'records.json'), JSON.stringify(records));
    expect(store.records.read().highestLevel).toBe(9999);
  });
});

describe('a new kind of data file', () => {
  const TALLY = {
    name: 'tally.json',
    version: 1,
    decode: ({ n }) => ({ n }),
    empty: () => ({ n: 0 }),
  };

  test('shows each change at once, and makes it once, however often the write fails', async () => {
    const blocker = fileWith('a file, not a folder');
    const store = storeIn(join(blocker, 'home'));
    const add = () => store.file(TALLY).update((tally) => ++tally.n);
    expect([await add(), await add(), store.file(TALLY).read()]).toEqual([1, 2, { n: 2 }]);
    fs.rmSync(blocker);
    await storeIn(store.home)
      .file(TALLY)
      .update((tally) => (tally.n += 10));
    const writing = add();
    while (store.file(TALLY).isDirty) {
      expect(store.file(TALLY).read()).toEqual({ n: 13 });
      await new Promise(setImmediate);
    }
    expect([await writing, await store.close(), store.notices.length]).toEqual([13, undefined, 1]);
    expect(read(store.home, 'tally.json')).toBe('{"version":1,"n":13}\n');
  });

  test('keeps the save of a finished game until it is written, but not of a deleted one', async () => {
    const store = storeIn();
    const [won, unwanted] = [walked('a', 'd'), walked('b', 'dd')];
    await save(store, won, unwanted);
    fs.mkdirSync(join(store.home, 'tally.json'));
    await store.file(TALLY).update((tally) => tally.n++);
    await Promise.all([store.saves.finished(won), store.saves.delete(unwanted)]);
    expect([store.saves.list(), stepsIn(store.home)]).toEqual([[], [1]]);
    expect(await store.close()).toContain('tally.json');
    fs.rmdirSync(join(store.home, 'tally.json'));
    expect([await store.close(), stepsIn(store.home)]).toEqual([undefined, []]);
  });
});

test('resume --list numbers the games, newest first, as text and as JSON', async () => {
  const store = storeIn();
  const env = { MAZE_TUI_HOME: store.home };
  expect([cli('resume --list', { env }).status, cli('resume --list --json', { env }).out]).toEqual([
    0,
    '[]\n',
  ]);
  const [first, second] = [walked('a', 'd'), walked('b', 'dd')];
  first.sourcedMaze.source = { file: 'my\x1b[31m.txt' };
  second.sourcedMaze.source = { daily: '2026-12-31' };
  await save(store, first, second);
  expect(cli('resume --list', { env }).out).toMatch(
    /\n1 +walk +daily 2026-12-31 +2 steps +\d{4}-.*\n2 +walk +my\\u\{1b\}\[31m.txt +1 step /,
  );
  expect(JSON.parse(cli('resume --list --json', { env }).out)[1]).toMatchObject({
    number: 2,
    mode: 'walk',
    file: 'my\x1b[31m.txt',
    steps: 1,
  });
});

/** For each shared file, something that makes the store write it. */
const WRITES = {
  'records.json': (store: Store) => store.track(store.records.addWalk(walked('a'), 1)),
  'settings.json': (store: Store) => store.settings.set('theme', String(Math.random())),
};

describe.each(Object.entries(WRITES))('%s', (name, write) => {
  async function writeOver(content: string) {
    const store = storeIn();
    fs.writeFileSync(join(store.home, name), content);
    for (let i = 0; i < 2; i++) {
      write(store);
      await store.flush();
    }
    return store;
  }

  test.each(['{"version": 1, "wal', '', 'null', '{}'])(
    'when damaged (%j) is set aside with a message',
    async (content) => {
      const { home, notices } = await writeOver(content);
      const aside = fs.readdirSync(home).find((file) => file.includes('damaged'))!;
      expect([read(home, aside), notices]).toEqual([content, [expect.stringContaining(aside)]]);
      expect(JSON.parse(read(home, name)).version).toBe(2);
    },
  );

  test('from a newer version is left untouched', async () => {
    const { home, notices } = await writeOver('{"version": 3}');
    expect([fs.readdirSync(home), read(home, name)]).toEqual([[name], '{"version": 3}']);
    expect(notices).toEqual([expect.stringContaining('newer')]);
  });
});

test.each([
  [{ moves: 'w w' }, 'damaged'],
  [{ kind: 'toString' }, 'damaged'],
  [{ version: 3 }, 'newer'],
])('a save with %j is told of and kept, and costs no other', async (change, notice) => {
  const store = storeIn();
  await save(store, walked('a', 'dd'), walked('b', 'd'));
  const path = join(store.home, store.saves.list()[0].name);
  fs.writeFileSync(path, JSON.stringify({ ...JSON.parse(read(path)), ...change }));
  expect([resumed(store), store.notices]).toEqual([undefined, [expect.stringContaining(notice)]]);
  expect([stepsIn(store.home), savesIn(store.home).length]).toEqual([[2], 2]);
});

test('a folder that cannot be written costs one notice, and a save is tried again', async () => {
  const blocker = fileWith('a file, not a folder');
  const store = storeIn(join(blocker, 'home'));
  for (const write of Object.values(WRITES)) write(store);
  await save(store, walked('a', 'd'));
  expect(store.notices).toEqual([expect.stringMatching(/Cannot save.*MAZE_TUI_HOME/)]);
  fs.rmSync(blocker);
  await store.flush();
  expect(stepsIn(store.home)).toEqual([1]);
});

test('changing one setting keeps the others, even those changed in another terminal', async () => {
  const one = storeIn();
  const two = storeIn(one.home);
  for (const theme of ['light', 'ascii']) one.settings.set('theme', theme);
  two.settings.set('effects', false);
  one.settings.raise('rung', 5);
  two.settings.raise('rung', 2);
  await Promise.all([one.flush(), two.flush()]);
  const { settings } = storeIn(one.home);
  expect([
    settings.get('theme', ''),
    settings.get('effects', true),
    settings.get('rung', 0),
    settings.get('theme', 9),
  ]).toEqual(['ascii', false, 5, 9]);
});

describe('records', () => {
  test('keep the fewest steps, the best time, and the ghost of the fastest', async () => {
    const { records } = storeIn();
    const attempt = async (elapsed: number, takenBack: number) =>
      (await records.addWalk({ ...walked('a'), elapsed, takenBack }, 1, `ghost ${elapsed}`)).beaten;
    expect([
      await attempt(900, 2),
      await attempt(950, 4),
      await attempt(500, 6),
      await attempt(990, 1),
    ]).toEqual([true, false, true, true]);
    expect(records.read().walks).toMatchObject([
      { steps: stepsOf(walked('a')) + 1, ms: 500, ghost: 'ghost 500' },
    ]);
  });

  test.each(['walks', 'levels', 'days'])('lose a bad entry in %s, and nothing else', (list) => {
    const store = storeIn();
    const sound = JSON.parse(read(fixture('data-v1/records.json')));
    fs.writeFileSync(
      join(store.home, 'records.json'),
      JSON.stringify({ ...sound, [list]: [{ steps: -1 }, ...sound[list], null] }),
    );
    expect(store.records.read()).toMatchObject({
      walks: sound.walks,
      levels: sound.levels,
      days: sound.days,
      highestLevel: 5,
    });
    expect(store.notices).toEqual([expect.stringContaining('damaged entry')]);
  });
});

describe.each([1, 2])('files of version %i open', (version) => {
  function sample() {
    const store = storeIn();
    fs.cpSync(fixture(`data-v${version}`), store.home, { recursive: true });
    if (version === 1)
      fs.renameSync(join(store.home, 'save-walk.json'), join(store.home, 'save.json'));
    return store;
  }

  test('a walk, which then goes on in a save of its own', async () => {
    const store = sample();
    const walk = store.saves
      .list()
      .map((file) => store.saves.load(file))
      .find((item) => item?.kind === 'walk')!;
    expect(formatMaze(walk.sourcedMaze.maze)).toBe(read(fixture('data-v1/maze.txt')));
    expect(walk).toMatchObject({
      fog: true,
      elapsed: 4200,
      undoPoints: [1, 2],
      sourcedMaze: { source: { recipe: { seed: 'sample' } } },
    });
    const count = store.saves.list().length;
    await save(store, stepped(walk, 'd'));
    expect([resumed(store), store.saves.list().length, store.notices]).toEqual([walk, count, []]);
    expect(fs.existsSync(join(store.home, 'save.json'))).toBe(false);
  });

  test('the records and the settings, which a change leaves whole', async () => {
    const store = sample();
    await store.records.addWalk(walked('a'), 1);
    store.settings.set('effects', false);
    await store.flush();
    const { records, settings, notices } = storeIn(store.home);
    expect(records.read()).toMatchObject({
      highestLevel: 5,
      days: ['2026-12-31'],
      dailies: [{ date: '2026-12-31', outcome: 'won', result: { steps: 86 } }],
      walks: [{ ms: 4200 }, {}],
      levels: [{ level: 4, seed: 'sample' }],
    });
    expect([settings.get('theme', ''), notices]).toEqual(['light', []]);
  });
});

describe('the one save of version 1', () => {
  function sample() {
    const store = storeIn();
    fs.cpSync(fixture('data-v1/save-walk.json'), join(store.home, 'save.json'));
    return store;
  }

  test('is not touched by other games, nor listed twice after a kill', async () => {
    const store = sample();
    for (let i = 0; i < 22; i++) await save(store, walked(String(i), 'd'));
    const path = join(store.home, 'save.json');
    expect(read(path)).toBe(read(fixture('data-v1/save-walk.json')));
    const walk = store.saves.load(store.saves.list().at(-1)!) as Walk;
    fs.linkSync(path, `${path}.kept`);
    await save(store, stepped(walk, 'd'));
    fs.renameSync(`${path}.kept`, path);
    expect(stepsIn(store.home).filter((steps) => steps > 1)).toEqual([3]);
  });

  test('is left if the last release has put another game there meanwhile', async () => {
    const store = sample();
    const walk = resumed(store);
    const path = join(store.home, 'save.json');
    const { mtime } = fs.statSync(path);
    fs.writeFileSync(path, JSON.stringify({ ...JSON.parse(read(path)), elapsed: 1 }));
    fs.utimesSync(path, mtime, mtime);
    await save(store, stepped(walk, 'd'));
    expect(stepsIn(store.home)).toEqual([3, 2]);
  });
});

test('a JSON maze of version 1 opens', () => {
  expect(formatMaze(parseMaze(read(fixture('data-v1/maze.json'))))).toBe(
    read(fixture('data-v1/maze.txt')),
  );
});

test('a lab board of version 2 opens, with its costs and its rules', () => {
  const { home } = storeIn();
  fs.cpSync(fixture('data-v2'), home, { recursive: true });
  const {
    sourcedMaze: sourcedMaze,
    edits,
    settings,
  } = savedIn(home).find(({ kind }) => kind === 'lab');
  expect([sourcedMaze.maze.costs[16], sourcedMaze.maze.tiles[23], edits]).toEqual([3, 1, 2]);
  expect(settings).toMatchObject({ stepCosts: [10, 14], diagonal: true, rowFirst: true });
});
