import { inspect } from 'node:util';
import { THEME_NAMES } from '../../src/tui/draw/palettes';
import { Theme } from '../../src/tui/draw/theme';
import { chase, KEY, lab, menu, walk } from '../support/screen';
import { storeIn } from '../support/store';

const SEEDED = { seed: 'test', generator: 'binary-tree' };
const body = (screen) => screen.lines.slice(1, -2);
const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

describe('Tab', () => {
  test('goes from a walk to the levels, to the lab on that maze, and back to the walk as it was', async () => {
    const screen = await (await walk(SEEDED)).type('dd');
    const before = body(screen);
    expect((await screen.type('\t')).lines[0]).toMatch(/CHASE +Level 1/);
    expect((await screen.type('\t')).lines[0]).toMatch(/LAB.*Seed test/);
    expect(body(await screen.type('\t'))).toEqual(before);
  });

  test('comes round to the run that it left, and walks a real maze on the way', async () => {
    const screen = await (await chase({ seed: 'round', number: 2 })).type('..');
    const before = screen.text;
    expect((await screen.type('\t\t')).lines[0]).toMatch(/WALK.*Seed/);
    expect((await screen.type('\t')).text).toBe(before);
  });

  test("carries the lab's maze into a walk and a chase", async () => {
    const screen = await (await lab({ seed: 'carry', loops: 50 })).type('sdx');
    const { tiles } = screen.base.sourcedMaze!.maze;
    expect((await screen.type('\t')).base.sourcedMaze.maze.tiles).toBe(tiles);
    expect((await screen.type('\t')).base.sourcedMaze.maze.tiles).toBe(tiles);
    expect(screen.lines[0]).toContain('CHASE');
  });

  test('says so when no level fits the maze', async () => {
    expect((await (await lab('@.G')).type(KEY.backTab)).words).toContain('No fair level fits');
  });
});

test.each([walk, chase, lab])('help fits 80×24 and closes on a key (%#)', async (open) => {
  const screen = await (await open({ seed: '1' })).type('?');
  expect(screen.text).toMatch(/next theme[^]*quit/);
  expect(screen.text).not.toContain(' more ');
  expect((await screen.type('x')).text).not.toContain('next theme');
});

describe('themes', () => {
  test('t cycles, and the choice is remembered', async () => {
    const screen = await walk(SEEDED, { theme: 'classic' });
    expect((await screen.type('tt')).text).toContain('Theme: colorblind');
    await screen.close();
    expect(storeIn(screen.home).settings.get('theme', '')).toBe('colorblind');
  });

  test.each(['', '?', '\t ', '\t\t..', '\t\tzc>', 'm', KEY.escape])(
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
      'hero',
      'ghost',
    ];
    expect(
      new Set(things.map((thing) => `${looks[thing].text}${looks[thing].attributes}`)).size,
    ).toBe(things.length);
  });
});

describe('only a key that was pressed is a command', () => {
  test('a paste is ignored with a word, but is text in a prompt', async () => {
    const screen = await (await walk(SEEDED)).type(`dd${paste('needs q')}`);
    expect(screen.text).toMatch(/Steps 2 .*Seed test[^]*Pasted text is ignored/);
    expect((await screen.type(`o${paste('my\x1b maze.txt\n')}`)).text).toContain(
      '> my\\u{1b} maze.txt',
    );
  });

  test('a focus report does nothing, and Alt+key leaves a prompt open', async () => {
    const screen = await (await walk(SEEDED)).type('d\x1b[O\x1b[Id');
    expect((await screen.type('oone two\x1b\x7f\x1bbnew')).text).toMatch(
      /Steps 2 .*Seed test[^]*> one new/,
    );
  });

  test('a terminal whose marks are two columns wide gets ascii, and keeps its choice of theme', async () => {
    const screen = await (await walk(SEEDED, { theme: 'classic' })).type('\x1b[1;99R');
    expect((await screen.type('t')).text).toMatch(/^[ -~\n]*only the ascii theme[ -~\n]*$/);
    await screen.close();
    expect(storeIn(screen.home).settings.get('theme', 'none')).toBe('none');
  });
});

test('a long notice covers no part of the board', async () => {
  const screen = await walk(SEEDED);
  const before = body(screen);
  screen.app.act(() => screen.app.say('word '.repeat(80)));
  expect([body(await screen.settle()), screen.lines[23]]).toEqual([
    before,
    expect.stringContaining('word'),
  ]);
});

test.each([walk, chase, lab, () => menu()])('drawing again changes nothing (%#)', async (open) => {
  const screen = await (await open({ seed: '1', width: 40, height: 30 })).type('ds');
  screen.app[inspect.custom] = () => 'the shell';
  const state = () => inspect(screen.base, { depth: 6, maxArrayLength: 5 });
  const [before, { picture }] = [state(), screen];
  screen.app.terminal.render();
  expect([state(), (await screen.settle()).picture.slice(1)]).toEqual([before, picture.slice(1)]);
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
