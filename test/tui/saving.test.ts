// Saves, records and the daily maze, through the real screens.
import { toLetters } from '../../src/game/engine/actions';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, solve } from '../../src';
import { dailyRecipe, utcDate } from '../../src/game/daily';
import { LADDER } from '../../src/game/ladder';
import { startWalk, stepsOf } from '../../src/game/walk';
import { markDone } from '../../src/tui/learn/progress';
import { openDaily, openRace, openRung, resumeWalk } from '../../src/tui/walk/open';
import { cli, fileWith, newFolder, until } from '../support/files';
import { keysAlong } from '../support/mazes';
import { chase, KEY, lab, menu, show, walk } from '../support/screen';
import { savedIn, storeIn } from '../support/store';

const SEEDED = { seed: 'test', generator: 'binary-tree' };
const winningKeys = (recipe) => keysAlong(solve(generate(recipe)).path);
const recordsIn = (home: string) => storeIn(home).records.read();
const walksIn = (home: string) => savedIn(home).filter((item) => item.kind === 'walk');
const resume = (home: string, options = {}) => {
  const store = storeIn(home);
  return show((host) => resumeWalk(host.store.saves.load(store.saves.list()[0]))(host), {
    home,
    ...options,
  });
};

describe('a walk', () => {
  test('is saved without waiting for the end, and resumes as it was', async () => {
    const screen = await (await walk(SEEDED, { fog: true })).type('ddddaa');
    await until(() => savedIn(screen.home).length > 0);
    const resumed = await resume(screen.home);
    expect(resumed.picture.slice(1, -2)).toEqual(screen.picture.slice(1, -2));
    expect((await resumed.type('u')).text).toContain('Steps 5');
  });

  test.each(['nds', 'gds', 'ewasd', '\t.', '\t\tsx\tds'])('outlives %j', async (keys) => {
    const screen = await (await walk(SEEDED)).type('da'.repeat(20) + keys);
    await screen.close();
    expect(savedIn(screen.home).length).toBeGreaterThan(1);
    expect(walksIn(screen.home).map(stepsOf)).toContain(40);
  });

  test('that idles in another terminal neither overwrites nor outranks the newer one', async () => {
    const idle = await (await walk(SEEDED)).type('dd');
    await until(() => savedIn(idle.home).length > 0);
    await (await (await resume(idle.home)).type('ddd')).close();
    await (await idle.type('\t\t\tm?')).close();
    expect(savedIn(idle.home).map(stepsOf)).toEqual([5]);
  });

  test('writes nothing at all until there is a move', async () => {
    const screen = await (await walk({})).type(' fn');
    await screen.close();
    expect(readdirSync(screen.home)).toEqual([]);
  });

  test('that is won loses its save and sets a record, which a better run beats', async () => {
    const home = newFolder();
    const keys = winningKeys(SEEDED);
    const first = await (await walk(SEEDED, { home })).type('da');
    await until(() => savedIn(home).length > 0);
    await (await first.type(keys)).close();
    expect(savedIn(home)).toEqual([]);
    await (
      await (await walk(SEEDED, { home })).type(keys)
    ).waitFor(`New record! It was ${keys.length + 2} steps`);
    expect(cli('scores', { env: { MAZE_TUI_HOME: home } }).out).toMatch(
      new RegExp(`test +${keys.length} `),
    );
  });

  test('keeps its record though the game is quit while a large win is being scored', async () => {
    const options = { ...SEEDED, width: 250, height: 250, mud: 5 };
    const keys = winningKeys(options);
    const screen = await walk(options);
    screen.send(keys);
    await screen.close();
    const [record] = recordsIn(screen.home).walks;
    expect([record.steps, record.best, savedIn(screen.home)]).toEqual([
      keys.length,
      keys.length,
      [],
    ]);
  });

  test('that was killed before it was scored is scored when it is resumed', async () => {
    const screen = await walk(SEEDED);
    screen.app.store.records.file.write = () => Promise.reject(new Error('Killed'));
    await (await screen.type(winningKeys(SEEDED))).close();
    await (await (await resume(screen.home)).waitFor('New record')).close();
    expect([recordsIn(screen.home).walks.length, savedIn(screen.home)]).toEqual([1, []]);
  });

  test.each([' ', 'i', 'px', ` ${'g'.repeat(8)}`, `${KEY.backTab}>\t`, `${KEY.backTab}ssdx>u\t`])(
    'sets no record after %j',
    async (help) => {
      const screen = await (await walk(SEEDED)).type(help + winningKeys(SEEDED));
      await (await screen.waitFor('With help')).close();
      expect(recordsIn(screen.home).walks).toEqual([]);
    },
  );

  test('keeps the help of the lab, even if the game is quit there', async () => {
    const screen = await (await walk(SEEDED)).type(`dd${KEY.backTab}>`);
    await screen.close();
    expect(walksIn(screen.home)).toMatchObject([{ helped: true }]);
  });

  test('that cannot be saved goes on, and ends with a message and a failing status', async () => {
    const screen = await (await walk(SEEDED, { home: join(fileWith(''), 'home') })).type('da');
    await screen.waitFor('Cannot save');
    expect((await screen.type('da')).text).toContain('Steps 4');
    expect(await screen.close()).toMatchObject({
      status: 2,
      notices: [expect.stringContaining('Cannot save')],
    });
  });
});

describe('the daily maze', () => {
  const DATE = utcDate(Date.now());
  const keys = winningKeys(dailyRecipe(DATE));
  const sitting = async (home: string, typed: string, date = DATE) =>
    (await (await (await show(openDaily(date), { home })).type(typed)).close()).exitMessages.join(
      '\n',
    );

  test('builds a streak, gives a line to share, and goes on where it was left', async () => {
    const home = newFolder();
    let farewell;
    for (const date of ['2026-12-31', '2027-01-01']) {
      const route = winningKeys(dailyRecipe(date));
      await sitting(home, route.slice(0, 5), date);
      farewell = await sitting(home, route.slice(5), date);
    }
    expect(farewell).toMatch(
      /^maze-tui daily 2027-01-01: (\d+) steps \(best \1\) in 0:\d\d, streak 2$/m,
    );
  });

  test.each(['', keys[0]])(
    'counts if version 1 began it with %j, however soon it is won',
    async (trail) => {
      const home = newFolder();
      const store = storeIn(home);
      const source = { recipe: dailyRecipe(DATE), daily: DATE };
      store.saves.changed(startWalk({ maze: generate(source.recipe), source }));
      await store.flush();
      const saved = JSON.parse(readFileSync(join(home, store.saves.list()[0].name), 'utf8'));
      rmSync(join(home, 'saves'), { recursive: true });
      const old = { ...saved, version: 1, begun: undefined, trail: trail.toUpperCase() };
      writeFileSync(join(home, 'save.json'), JSON.stringify(old));
      expect(await sitting(home, keys.slice(trail.length))).toContain('streak 1');
    },
  );

  test('stays the first attempt when it is restarted, with the steps so far', async () => {
    expect(await sitting(newFolder(), `${keys.slice(0, 3)}\x12${keys}`)).toMatch(
      new RegExp(`${keys.length + 3} steps .* streak 1`),
    );
  });

  test('is not forfeited by one slip onto Space', async () => {
    expect(await sitting(newFolder(), ` ${keys}`)).toContain('streak 1');
  });

  test.each([
    ['quitting', (home) => sitting(home, '  ')],
    ['replaying', (home) => sitting(home, `  ${keys}`)],
    ['a detour through the lab', (home) => sitting(home, `${KEY.backTab}>`)],
    ['other ends', (home) => sitting(home, 'e ')],
    [
      'its seed in the lab',
      async (home) => (await (await lab(dailyRecipe(DATE), {}, { home })).type('>')).close(),
    ],
  ])('does not forget help by %s', async (_, helped) => {
    const home = newFolder();
    await helped(home);
    expect(await sitting(home, keys)).toContain(', with help');
    expect(recordsIn(home)).toMatchObject({ days: [], walks: [] });
  });

  test('shares the first attempt, with the steps taken back, and not a better one', async () => {
    const home = newFolder();
    const line = `${keys.length + 1} steps (best ${keys.length})`;
    expect(await sitting(home, `${keys[0]}u${keys}`)).toContain(line);
    expect(await sitting(home, keys)).toContain(line);
  });

  test('counts the game that was begun first, of two in two terminals', async () => {
    const home = newFolder();
    const [first, second] = [
      await show(openDaily(DATE), { home }),
      await show(openDaily(DATE), { home }),
    ];
    await first.type(`${keys[0]}u`);
    await until(() => savedIn(home).length > 0);
    await (await second.type(keys)).waitFor('Practice');
    await (await first.type(keys)).waitFor('Daily streak: 1 day');
  });

  test('warns once before help costs a streak', async () => {
    const home = newFolder();
    await sitting(home, winningKeys(dailyRecipe('2026-12-30')), '2026-12-30');
    const screen = await (await show(openDaily('2026-12-31'), { home })).type(' ');
    expect([screen.count('*'), screen.text]).toEqual([
      0,
      expect.stringContaining('will not count'),
    ]);
    expect((await screen.type(' ')).count('*')).toBeGreaterThan(20);
  });

  test('is warned for in the lab too, before any search', async () => {
    const screen = await (await show(openDaily(DATE))).type(KEY.backTab);
    expect(screen.text).toMatch(/Round 0[^]*will not count for your streak/);
  });

  test("holds a friend's ghost back until the player's own first attempt is over", async () => {
    const [, code] = (await sitting(newFolder(), keys)).match(/--ghost (\S+)/)!;
    const screen = await show(openRace(code));
    expect(screen.text).toMatch(new RegExp(`Daily ${DATE}[^]*the ghost waits`));
    expect((await screen.type(keys.slice(0, 3))).count('&')).toBe(0);
    await (await screen.type(keys.slice(3))).waitFor('Daily streak');
    await (await screen.type('r')).waitFor("Race a friend's ghost");
  });
});

describe('a ghost', () => {
  const keys = winningKeys(SEEDED);
  let time = 0;
  const now = () => time;
  async function pace(screen, typed: string, ms: number) {
    for (const key of typed) {
      screen.send(key);
      time += ms;
    }
    return screen.type('x');
  }

  test('of the best run races the next, which is told how it stands', async () => {
    const screen = await (await pace(await walk(SEEDED, { now }), keys, 200)).waitFor('New record');
    await (await screen.type('r')).waitFor('Race your ghost');
    await pace(screen, keys.slice(0, 21), 100);
    expect([screen.lines[0], screen.count('&')]).toEqual([
      expect.stringMatching(/1\.\ds ahead/),
      1,
    ]);
    time += 5000;
    expect((await screen.type('x')).lines[0]).toMatch(/\ds behind/);
    await (await pace(screen, keys.slice(21), 0)).waitFor('You beat the ghost by');
  });

  test('is shared by a command that is printed on quitting, and shown whole', async () => {
    const screen = await (await pace(await walk(SEEDED, { now }), keys, 200)).waitFor('New record');
    const shown = (await screen.type('c')).lines
      .map((line) => line.trimEnd())
      .join('\n')
      .replaceAll('\\\n', '');
    const [, code] = (await screen.close()).exitMessages
      .join('\n')
      .match(/^maze-tui --ghost (\S+)$/m)!;
    expect(shown).toMatch(new RegExp(`maze-tui --ghost +${code}\n`));
    const friend = await (await show(openRace(code))).type('dd');
    expect(friend.lines[0]).toContain('Seed test');
    await friend.close();
    expect((await (await resume(friend.home)).type('x')).text).toContain("Race a friend's ghost");
  });
});

test('scores and the records screen show which lessons are done', async () => {
  const store = storeIn();
  const env = { MAZE_TUI_HOME: store.home };
  for (const lesson of [0, 2]) markDone(store.settings, lesson);
  await store.flush();
  expect(cli('scores', { env }).out).toMatch(
    /course: 2 of 8 lessons done[^]*1 .* yes\n +2 .* no\n/,
  );
  expect(JSON.parse(cli('scores --json', { env }).out).course).toMatchObject({
    done: 2,
    complete: false,
    lessons: { 1: { lesson: 2, done: false }, 2: { lesson: 3, done: true } },
  });
  const screen = await (await menu({ home: store.home })).pick('Records');
  expect(screen.text).toMatch(/Course[^]*2( of |\/)8[^]*2 of 8 lessons done/);
});

test('the ladder climbs with each win that had no help, and remembers how far', async () => {
  const screen = await show(openRung(1));
  const win = (before = '') =>
    screen.type(before + keysAlong(solve(screen.base.sourcedMaze.maze).path));
  await win();
  expect((await screen.type('\r')).lines[0]).toContain(`Rung 2/${LADDER.length}`);
  await win(' ');
  expect((await screen.type('\r')).lines[0]).toContain('Rung 2/');
  await screen.close();
  expect(storeIn(screen.home).settings.get('ladder.won', 0)).toBe(1);
});

test.each([1, 5, 14])('rung %i opens', async (rung) => {
  expect((await show(openRung(rung))).text).toContain(LADDER[rung - 1].name);
});

test('a new chase tells of a run that waits, even if another game was played since', async () => {
  const first = await chase({ seed: 'eve', number: 1 });
  await (
    await first.type(toLetters(first.base.chaseController.chase.level.solution))
  ).waitFor('complete');
  await first.close();
  await (await (await walk(SEEDED, { home: first.home })).type('dd')).close();
  expect((await chase({}, { home: first.home })).words).toMatch(/Your run of \d+ points/);
});
