import { stripVTControlCharacters } from 'node:util';
import { formatMaze, generate, solve } from '../../src';
import { utcDate } from '../../src/game/daily';
import { parsePack } from '../../src/game/puzzles/pack';
import { roomCommand } from '../../src/storage/room-code';
import { THEME_NAMES } from '../../src/tui/draw/palettes';
import { MODES } from '../../src/tui/modes';
import { calendarLines } from '../../src/tui/daily/calendar';
import { Theme } from '../../src/tui/draw/theme';
import { fileWith, newFolder } from '../support/files';
import { keysAlong } from '../support/mazes';
import { chase, click, KEY, lab, menu, walk } from '../support/screen';
import { savedIn, storeIn, walked } from '../support/store';

const SEEDED = { seed: 'test', generator: 'binary-tree' };
const PAGES = Object.keys(MODES)
  .filter((name) => name !== 'continue')
  .map((name) => name[0].toUpperCase() + name.slice(1));

test.each([walk, chase, lab])(
  'Esc leads from a game to the menu and back, and loses nothing (%#)',
  async (open) => {
    let time = 0;
    const screen = await (
      await open({ seed: '1' }, ...(open === lab ? [{}] : []), { now: () => time })
    ).type('dsds');
    const { text } = screen;
    expect(text).toContain('Esc menu');
    expect((await screen.type(KEY.escape)).text).toMatch(
      /Puzzles[^]*Walk[^]*Chase[^]*Daily[^]*Editor[^]*Learn[^]*Lab[^]*Records[^]*Settings/,
    );
    time += 60000;
    expect((await screen.type(KEY.escape)).text).toBe(text);
  },
);

describe.each([[[80, 24]], [[120, 36]]])('in %j', (size) => {
  test.each(PAGES)('%s opens by keys and by mouse, and Esc leads back', async (name) => {
    const screen = await menu({ size });
    expect(screen.text).not.toContain('Continue');
    const title = new RegExp(`^ ${name.toUpperCase()} .*Esc (menu|back)`);
    expect((await screen.pick(name)).lines[0]).toMatch(title);
    expect((await screen.type(KEY.escape)).lines[0]).toContain('MAZE-TUI');
    expect((await screen.clickOn(name)).lines[0]).toMatch(title);
  });
});

test.each(THEME_NAMES)('%s paints every cell of every page', async (theme) => {
  const screen = await menu({ theme });
  for (const name of PAGES) {
    await screen.pick(name);
    expect(screen.picture.join(' ')).not.toMatch(/,-1,(true|false)/);
    if (theme === 'ascii') expect(screen.text).toMatch(/^[ -~\n]*$/);
    await screen.type(KEY.escape);
  }
});

test('the title is alive, unless effects are off', async () => {
  for (const effects of [true, false]) {
    let time = 0;
    const screen = await menu({ effects, now: () => time });
    const before = screen.text;
    time += 2500;
    expect((await screen.type('z')).text !== before).toBe(effects);
  }
});

test('a pasted puzzle code is played, and one that was cut short is refused', async () => {
  const command = roomCommand(parsePack('title: A gift\n#####\n#@.G#\n#####')[0]);
  const screen = await menu();
  const paste = (text: string) => screen.type(`\x1b[200~${text}\x1b[201~`);
  expect((await paste('needs')).words).toContain('Pasted text is ignored');
  expect((await paste(command.slice(0, -3))).words).toMatch(/MAZE-TUI.* code /);
  expect((await paste(`Try this: ${command}\n`)).words).toMatch(/Par 2.*A gift/);
});

describe('Continue', () => {
  async function withGames(count: number) {
    const store = storeIn();
    for (let i = 1; i <= count; i++) store.saves.changed(walked('a', 'da'.repeat(10 + i)));
    await store.flush();
    return (await menu({ home: store.home })).pick('Continue');
  }

  test('lists the game that was just left, with a picture, and goes on with it', async () => {
    const screen = await (await (await walk(SEEDED)).type(`ddd${KEY.escape}`)).pick('Continue');
    expect(screen.text).toMatch(/Walk[^]*##S \. \. @ [^]*3 steps[^]*seed test/);
    await (await screen.type('\rd')).close();
    expect(savedIn(screen.home).map(({ log }) => log.length)).toEqual([4]);
  });

  test('turns pages, and takes a click', async () => {
    const screen = await withGames(8);
    expect(screen.text).toMatch(/1 of 8 games[^]*36 steps/);
    await screen.type(KEY.down + KEY.down);
    await screen.clickOn('22 steps');
    expect((await screen.clickOn('22 steps')).text).toContain('Steps 22');
  });

  test('deletes a game only when told twice', async () => {
    const screen = await withGames(2);
    expect((await screen.type('xn')).text).toContain('1 of 2');
    expect((await screen.type('xy')).text).toMatch(/1 of 1 game[^]*22 steps/);
    expect((await screen.type(`xy${KEY.escape}`)).text).not.toContain('Continue');
    expect(savedIn(screen.home)).toEqual([]);
  });

  test('gives up a daily that is deleted, so that a second try is practice', async () => {
    const screen = await (await (await menu()).pick('Daily')).pick("Today's maze");
    await (await screen.type(`dsds${KEY.escape}`)).pick('Daily');
    expect(screen.text).toContain('under way');
    await (await (await screen.type(KEY.escape)).pick('Continue')).type(`xy${KEY.escape}`);
    expect((await (await screen.pick('Daily')).pick("Today's maze")).text).toContain('practice');
  });
});

describe('Walk', () => {
  test('makes the maze that was chosen, and remembers each choice', async () => {
    const home = newFolder();
    const screen = await (await menu({ home })).pick('Walk');
    await screen.pick('Size', '\r8x6\r');
    await screen.pick('Generator', KEY.right + KEY.right);
    await screen.pick('Mud', KEY.left);
    await screen.pick('Seed', '\rapple\r');
    await screen.type(click(...screen.find('Loops')!));
    await screen.close();
    const again = await (await menu({ home })).pick('Walk');
    const maze = generate({
      width: 8,
      height: 6,
      seed: 'apple',
      generator: 'kruskal',
      mud: 40,
      loops: 10,
    });
    const row = formatMaze(maze)
      .split('\n')[2]
      .replace(/./g, (mark) => mark + mark);
    expect(again.text).toContain(row);
    expect(
      (await (await again.pick('Fog')).pick('Walk this')).base.walkController.walk,
    ).toMatchObject({
      fog: true,
      sourcedMaze: { maze },
    });
  });

  test('says why a choice makes no maze', async () => {
    const screen = await (await menu()).pick('Walk');
    expect((await screen.pick('Size', '\r0x3\r')).words).toContain('from 1 to 2000');
    await (await screen.type('\x152x2\r')).pick('Shape');
    expect((await screen.pick('Walk this')).words).toMatch(/Size .*too small/);
  });

  test('opens a file, and says what is wrong with one', async () => {
    const screen = await (await menu()).pick('Walk');
    expect((await screen.pick('Open a file', '\rnowhere\r')).text).toContain('no such file');
    expect((await screen.type(`\x15${fileWith('hello')}\r`)).words).toContain('maze.txt:');
    expect((await screen.type(`\x15'${fileWith('S.G')}'\rdd`)).text).toMatch(
      /Solved.*File maze.txt/,
    );
  });

  test('offers only the rungs that have been reached', async () => {
    const screen = await (await (await menu()).pick('Walk')).pick('Climb');
    expect((await screen.type(`${KEY.down}\r`)).text).toContain('Rung 1 comes first');
    expect((await screen.type(`${KEY.up}\r`)).text).toContain('Rung 1/');
  });
});

test('Daily and Records show the streak and the records', async () => {
  const store = storeIn();
  await store.records.addWalk({ ...walked('a'), elapsed: 61500 }, 12);
  await store.records.endDaily(
    { kind: 'walk', date: utcDate(Date.now()) },
    { helped: false, outcome: 'won', result: { steps: 9, best: 8, ms: 1000 } },
    true,
  );
  const screen = await (await menu({ home: store.home })).pick('Daily');
  await screen.type(KEY.down);
  expect(screen.text).toMatch(/Streak 1 day[^]*won[^]*9 steps \(best 8\)/);
  expect((await (await screen.type(KEY.escape)).pick('Records')).text).toMatch(
    /1, best 1[^]*12 +1:01.5/,
  );
});

test('a record leads to a race against its ghost', async () => {
  const recipe = { seed: 'again', width: 4, height: 3 };
  const screen = await (await walk(recipe)).type(keysAlong(solve(generate(recipe)).path));
  await (await screen.type(KEY.escape)).waitFor('Records');
  await (await screen.pick('Records')).type('\r');
  expect(screen.words).toMatch(/Seed again.*Race your ghost/);
});

test('a ghost code or a file that will not open stays in its prompt, to be mended', async () => {
  const screen = await (await menu()).pick('Walk');
  await (await screen.pick('Race a friend')).type('nonsense\rq');
  await screen.waitFor('> nonsenseq');
  const file = fileWith('hello', 'not-a-maze.txt');
  await (
    await (await screen.type(KEY.escape)).pick('Open a file')
  ).type(`${file.slice(0, -9)}\t\r`);
  await screen.waitFor('not-a-maze.txt:');
  expect(screen.text).toContain('Complete');
});

test('the calendar puts each day under its weekday', () => {
  const records = { days: ['2027-02-02'], dailies: [{ date: '2027-02-03', outcome: 'lost' }] };
  const lines = calendarLines(new Theme('classic', false), '2027-02-01', '2027-03-09', records);
  expect(lines.slice(1).map((line) => stripVTControlCharacters(line).trimEnd())).toEqual([
    ' Mo   Tu   We   Th   Fr   Sa   Su',
    '  1    2★   3·   4    5    6    7',
    '  8    9   10   11   12   13   14',
    ' 15   16   17   18   19   20   21',
    ' 22   23   24   25   26   27   28',
  ]);
});

test('Settings changes the theme at once, and keeps both choices', async () => {
  const screen = await (await menu({ theme: 'classic', effects: true })).pick('Settings');
  await (await screen.pick('Theme', KEY.right)).pick('Effects');
  expect(screen.cell(0, 5).fill).toBe(231);
  await screen.close();
  const { settings } = storeIn(screen.home);
  expect([settings.get('theme', ''), settings.get('effects', true)]).toEqual(['light', false]);
});
