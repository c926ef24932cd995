import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generate, solve } from '../../src';
import { makeLevel } from '../../src/game/chase/level';
import { dailyRecipe } from '../../src/game/daily';
import { finish } from '../../src/maze/work';
import { Store } from '../../src/storage/store';
import { THEME_NAMES } from '../../src/tui/draw/palettes';
import { Theme } from '../../src/tui/draw/theme';
import { openDaily, openSaved } from '../../src/tui/openings';
import { cli, fileWith, newFolder, until } from '../support/files';
import { keysAlong } from '../support/mazes';
import { chase, KEY, lab, show, walk } from '../support/screen';

const SEEDED = { seed: 'test', generator: 'binary-tree' };
const saved = (home: string) => new Store(() => {}, home).saves.load();
const winningKeys = (recipe) => keysAlong(solve(generate(recipe)).path);
const body = (screen) => screen.lines.slice(1, -2);

describe('Tab', () => {
  test('goes from a walk to the levels, to the lab on that maze, and back to the walk as it was', async () => {
    const screen = await (await walk(SEEDED)).type('dd');
    const before = body(screen);
    expect((await screen.type('\t')).lines[0]).toMatch(/CHASE +Level 1/);
    expect(body(screen)[0].trim()).toBe('');
    expect((await screen.type('\t')).lines[0]).toMatch(/LAB.*Seed test/);
    expect(body(await screen.type('\t'))).toEqual(before);
  });

  test("carries the lab's maze into a walk and a chase", async () => {
    const screen = await (await lab({ seed: 'carry', loops: 50 })).type('sdx');
    const { tiles } = screen.base.puzzle!.maze;
    expect((await screen.type('\t')).app.deck.mode.game.puzzle.maze.tiles).toBe(tiles);
    expect((await screen.type('\t')).app.deck.mode.game.level.maze.tiles).toBe(tiles);
    expect((await screen.type('q')).text).toContain('not saved');
  });

  test('says so when no level fits the maze', async () => {
    expect((await (await lab('@.G')).type(KEY.backTab)).words).toContain('No fair level fits');
  });

  test('a look at the solution in the lab counts as help', async () => {
    const screen = await (await walk(SEEDED)).type(`${KEY.backTab}>\t${winningKeys(SEEDED)}`);
    expect(screen.text).toContain('With help');
  });
});

test.each([walk, chase, lab])('help fits 80×24 and closes on a key (%#)', async (open) => {
  const screen = await (await open({ seed: '1' })).type('?');
  expect(screen.text).toMatch(/next theme[^]*quit/);
  expect(screen.text).not.toContain(' more ');
  expect((await screen.type('\x1bz')).text).not.toContain('next theme');
});

describe('themes', () => {
  test('t cycles, and the choice is remembered', async () => {
    const screen = await walk(SEEDED, { theme: 'classic' });
    expect((await screen.type('tt')).text).toContain('Theme: colorblind');
    await screen.close();
    expect(new Store(() => {}, screen.home).rememberedTheme()).toBe('colorblind');
  });

  test.each(['', '?', '\t ', '\t\t..', '\t\tzc>', 'm'])(
    'ascii draws only ASCII after %j',
    async (keys) => {
      expect((await (await walk(SEEDED)).type(keys)).text).toMatch(/^[ -~\n]*$/);
    },
  );

  test.each(THEME_NAMES)(
    '%s paints every cell, so the background of the terminal cannot matter',
    async (theme) => {
      const screen = await walk(SEEDED, { theme, size: [90, 30] });
      for (const keys of ['', '\t', '\t.'])
        expect((await screen.type(keys)).picture.join(' ')).not.toMatch(/,-1,(true|false)/);
    },
  );

  test('without colour, no colour is drawn', async () => {
    const screen = await walk(SEEDED, { theme: 'classic', colour: false });
    for (const keys of ['dd ', '?', 'z\t', '\t..'])
      expect((await screen.type(keys)).picture.join(' ')).not.toMatch(/,\d+,(-?\d+,)?(true|false)/);
  });

  test.each(THEME_NAMES)('%s keeps everything in a game distinct without colour', (name) => {
    const { looks } = new Theme(name, false);
    const things = [
      'wall',
      'floor',
      'mud',
      'trail',
      'retraced',
      'star',
      'start',
      'goal',
      'key',
      'hero',
      'hunter',
      'ambusher',
      'guard',
      'asleep',
      'stunned',
    ];
    expect(
      new Set(things.map((thing) => `${looks[thing].text}${looks[thing].attributes}`)).size,
    ).toBe(things.length);
  });
});

describe('saving', () => {
  test('a move is saved without waiting for the end, and resumes as it was', async () => {
    const screen = await (await walk(SEEDED, { fog: true })).type('ddddaa');
    await until(() => saved(screen.home));
    const resumed = await show(openSaved(saved(screen.home)!));
    expect(resumed.picture.slice(1, -2)).toEqual(screen.picture.slice(1, -2));
    expect((await resumed.type('u')).text).toContain('Steps 5');
  });

  test('a new maze left without a move keeps the saved game, and mentions it', async () => {
    const first = await (await walk(SEEDED)).type('dd');
    await first.close();
    for (const open of [
      () => walk({}, { home: first.home }),
      () => chase({}, { home: first.home }),
    ]) {
      const screen = await open();
      expect(screen.text).toContain('maze-tui resume');
      await (await screen.type(' fn')).close();
    }
    expect(saved(first.home)!.puzzle.source.recipe.seed).toBe('test');
  });

  test('a damaged save is reported on the opening screen, not offered', async () => {
    const screen = await walk(SEEDED, { home: dirname(fileWith('{', 'save.json')) });
    expect(screen.text).toContain('save.json was damaged');
    expect(screen.text).not.toContain('resume');
  });

  test('opening a game and leaving writes nothing at all', async () => {
    const screen = await walk({});
    await screen.close();
    expect(readdirSync(screen.home)).toEqual([]);
  });

  test('a win removes the save and sets a record, which a better run beats', async () => {
    const home = newFolder();
    const keys = winningKeys(SEEDED);
    const first = await (await walk(SEEDED, { home })).type('da');
    await until(() => saved(home));
    await (await first.type(keys)).close();
    expect(saved(home)).toBeUndefined();
    await (
      await (await walk(SEEDED, { home })).type(keys)
    ).waitFor(`New record! It was ${keys.length + 2} steps`);
    expect(cli('scores', { env: { MAZE_TUI_HOME: home } }).out).toMatch(
      new RegExp(`test +${keys.length} `),
    );
  });

  test.each([' ', 'i', 'pz'])('a run that used %j sets no record', async (help) => {
    const screen = await (await walk(SEEDED)).type(help + winningKeys(SEEDED));
    expect(screen.text).toContain('Solved');
    await screen.close();
    expect(
      JSON.parse(cli('scores --json', { env: { MAZE_TUI_HOME: screen.home } }).out).walks,
    ).toEqual([]);
  });

  test('the chase goes on from the highest level reached', async () => {
    const screen = await (
      await chase({ seed: 'a', number: 2 })
    ).type(finish(makeLevel({ seed: 'a', number: 2 })).solution.join(''));
    await screen.close();
    expect((await chase({}, { home: screen.home })).text).toContain('Level 3');
    expect((await chase({ number: 1 }, { home: screen.home })).text).toContain('Level 1');
  });

  test('a folder that cannot be written costs a notice, not the game', async () => {
    const screen = await (await walk(SEEDED, { home: join(fileWith(''), 'home') })).type('da');
    await screen.waitFor('Cannot save');
    expect((await screen.type(winningKeys(SEEDED))).text).toContain('Solved');
    expect((await screen.close()).notices).toEqual([]);
  });

  test('the daily maze builds a streak, gives a line to share, and goes on where it was left', async () => {
    const home = newFolder();
    const lines = [];
    for (const date of ['2026-12-31', '2027-01-01']) {
      const keys = winningKeys(dailyRecipe(date));
      await (await (await show(openDaily(date, false), { home })).type(keys.slice(0, 5))).close();
      lines.push(
        (await (await (await show(openDaily(date, false), { home })).type(keys.slice(5))).close())
          .farewell,
      );
    }
    expect(lines[1]).toMatch(
      /^maze-tui daily 2027-01-01: (\d+) steps \(best \1\) in 0:\d\d, streak 2$/,
    );
  });
});

test('long work shows progress, and q still quits', async () => {
  const screen = await walk({ width: 3, height: 3 });
  screen.app.act(() =>
    screen.app.work(
      'Endless',
      (function* () {
        for (;;) yield 0.5;
      })(),
      () => {},
    ),
  );
  screen.send('dd');
  await screen.waitFor('Endless');
  screen.send('q');
  expect((await screen.app.ended).status).toBe(0);
});
