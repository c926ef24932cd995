import { fromLetters, toLetters } from '../../src/game/engine/actions';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dailyRequest, startChase } from '../../src/game/chase/chase';
import { makeLevel } from '../../src/game/chase/maker/make-level';
import { finish } from '../../src/maze/work';
import { openDailyChase, resumeChase } from '../../src/tui/chase/open';
import { TURN_MS } from '../../src/tui/chase/pacer';
import { chaseScores } from '../../src/words/chase-scores';
import { layoutOf } from '../support/chase';
import { fixture, newFolder, until } from '../support/files';
import { chase, KEY, menu, show, type Options } from '../support/screen';
import { storeIn } from '../support/store';

const solution = (seed: string, number: number) =>
  toLetters(finish(makeLevel({ seed, number })).solution);
const turnOf = (screen) => Number(screen.text.match(/Turn (\d+)/)[1]);
const someTurns = () => new Promise((done) => setTimeout(done, 3 * TURN_MS));
const scoresIn = (home: string) => chaseScores(storeIn(home)).json as Record<string, object[]>;

/** The rows of a little map's board, without the banner and the legend. */
function boardOf(screen) {
  const { y, height } = screen.base.chasing.view.placement.box;
  return screen.lines
    .slice(y, y + height)
    .map((line) => line.replace(/^[ |]+|[ |]+$/g, ''))
    .join('\n');
}

let clock = 0;
const now = () => clock;

function chaseOn(
  map: string,
  { fog = false, realtime = false, par = '', stakes = undefined, ...options }: Options = {},
) {
  const level = { ...layoutOf(map), seed: 'map', number: 1, solution: fromLetters(par) };
  return show(resumeChase(startChase(level, { fog, realtime }, stakes)), { now, ...options });
}

/** Presses a key once a catch has been in sight for a while. */
function later(screen, keys: string) {
  clock += 1000;
  return screen.type(keys);
}

function resume(home: string) {
  return show((host) => resumeChase(host.store.saves.load(host.store.saves.list()[0]))(host), {
    home,
  });
}

test('level 1 fits 80×24 and teaches itself', async () => {
  const screen = await chase({ seed: '1' });
  expect(screen.lines[0]).toMatch(/Level 1 +Lives 3 +Turn 0 +Par \d+ +Score 0 .*Esc menu/);
  expect(screen.text).toMatch(/The Hedges 1\/4 +Keys 0\/1 .*Seed 1[^]*M +hunter[^]*Take the key/);
});

test('the par and the score stay in view in a narrow terminal', async () => {
  expect((await chase({ seed: '1' }, { size: [40, 12] })).text).toMatch(/Par \d+ +Score 0/);
});

test.each([4, 7, 10, 13, 17])(
  'typing the solution of level %i earns three stars, and the run goes on',
  async (number) => {
    const screen = await (await chase({ seed: 'win', number })).type(solution('win', number));
    expect(screen.text).toMatch(new RegExp(`Level ${number} complete[^]*\\* \\* \\*[^]*on par`));
    await screen.waitFor('New record');
    await screen.type(`\r${solution('win', number + 1)}`);
    expect(screen.text).toMatch(new RegExp(`Score 1400[^]*Level ${number + 1} complete`));
  },
);

test('a run survives quitting between two levels, and its stars are in the menu', async () => {
  const screen = await (await chase({ seed: '1' })).type(solution('1', 1));
  await screen.close();
  const { home } = screen;
  expect(storeIn(home).saves.list()).toHaveLength(1);
  expect((await resume(home)).lines[0]).toMatch(/Level 2 +Lives 3 +Turn 0 .*Score 700/);
  expect((await chase({}, { home })).text).toMatch(/Level 2 [^]*Your run of 700 points/);
  const page = await (await menu({ home })).pick('Chase');
  expect(page.text).toMatch(/ 1 \*\*\* +\[ 2 ---\] +3 \.\.\./);
  expect((await page.clickOn('3 ...')).text).toContain('Level 2 comes first');
  expect((await page.clickOn('1 ***')).lines[0]).toMatch(/Level 1 .*Score 0/);
});

test('the last level leads to the ending, and that to the endless levels', async () => {
  const screen = await (await chase({ seed: '1', number: 20 })).type(`${solution('1', 20)}\r`);
  await screen.waitFor('Your best run');
  expect(screen.text).toContain('You have outwitted A*');
  expect((await screen.type('\r')).text).toMatch(/Level 21 .*Score 700[^]*Endless/);
});

test("the ending's sparks keep off its table of stars", async () => {
  const screen = await chase({ seed: '1', number: 20 }, { theme: 'classic', effects: true, now });
  await (await screen.type(`${solution('1', 20)}\r`)).waitFor('3 of 60');
  const [left, top] = screen.find('The Hedges')!;
  const table = () => screen.lines.slice(top, top + 5).map((line) => line.slice(left, left + 34));
  const [first, frames] = [table(), new Set()];
  for (let frame = 0; frame < 17; frame++) {
    clock += 500;
    frames.add((await screen.type('.')).text);
    expect(table()).toEqual(first);
  }
  expect(frames.size).toBeGreaterThan(10);
});

describe('a catch', () => {
  test('freezes the board, whatever keys are queued or held', async () => {
    const screen = await (await chaseOn('@k....M.G')).type(`${'d'.repeat(20)}\r x`);
    for (let repeats = 0; repeats < 5; repeats++) {
      clock += 500;
      await screen.type('d');
    }
    expect(screen.text).toMatch(
      /Lives 2 +Turn 3[^]*XX[^]*Caught by the hunter! You drop the key you took last/,
    );
    await screen.type('\r');
    expect([turnOf(screen), boardOf(screen)]).toEqual([3, expect.stringMatching(/^@ k /)]);
  });

  test('is dismissed by a new press, which is not a move', async () => {
    const screen = await later(await (await chaseOn('@.....M.G')).type('ddd'), 'd');
    expect([turnOf(screen), screen.text.includes('Caught')]).toEqual([3, false]);
  });

  test('leaves one star and no record, however quick the win', async () => {
    const screen = await (await chaseOn('G@..M', { par: '.'.repeat(50) })).type('dd');
    expect((await later(screen, '\ra')).text).toMatch(/1 life lost +\+0/);
    await screen.close();
    expect(scoresIn(screen.home)).toMatchObject({ stars: [{ level: 1, stars: 1 }], levels: [] });
  });
});

test('the last life ends the run, which enters the ten best and can be watched again', async () => {
  const screen = await (
    await chaseOn('@$....M.G', { stakes: { lives: 1, score: 500 } })
  ).type('dddd\r');
  await screen.waitFor('Your best run');
  expect(screen.text).toMatch(/Game over[^]*Score 700[^]*1 gem[^]*Caught by the hunter/);
  await (await screen.type('v')).waitFor('Caught by the hunter.');
  expect((await screen.type(KEY.left)).lines[0]).toMatch(/REPLAY.*Lives 1 +Turn 2/);
  expect((await later(screen, '\r\r')).lines[0]).toMatch(/Level 1 +Lives 3 +Turn 0 .*Score 0/);
  await screen.close();
  expect(scoresIn(screen.home).runs).toMatchObject([{ score: 700 }]);
});

test.each([
  ['in play', 'd'],
  ['after a win', 'dd'],
])('a retry %s asks first, and ends the score', async (_, moves) => {
  const screen = await (await chaseOn('@$G')).type(`${moves}r`);
  expect(screen.text).toContain('A retry ends this run');
  expect((await screen.type('yu')).lines[0]).toMatch(/Level 1 .*Turn 0 .*Score 0/);
  await screen.close();
  expect([scoresIn(screen.home).runs.length, storeIn(screen.home).saves.list()]).toEqual([1, []]);
});

test('plans point the way that they go, danger is marked, and Space hides the plans', async () => {
  const screen = await chaseOn('M...@G...Y');
  expect(boardOf(screen)).toMatch(/^M ! > > @ GO< ! ! Y$/);
  expect(boardOf(await screen.type(' '))).not.toMatch(/[<>]/);
});

test("the stun's reach shows when it matters, and then its countdown", async () => {
  const screen = await (await chaseOn('G..@.....M')).type(' ');
  expect(boardOf(screen)).not.toContain(':');
  expect([boardOf(await screen.type('...')), screen.text]).toEqual([
    expect.stringMatching(/^GO: : @ : ! M$/),
    expect.stringContaining('x stuns it'),
  ]);
  expect((await screen.type('xd')).text).toMatch(/m4[^]*stunned for 4 more[^]*Stun in 23/);
  expect((await screen.type('x')).text).toMatch(/Turn 5[^]*ready in 23 turns/);
});

test('a shut door shows the blows left, and the coach says what A* chose', async () => {
  const screen = await (await chaseOn('G@+M')).type('c');
  expect(screen.text).toMatch(/@ \+9M[^]*will break the door/);
});

test('a raised pick marks the walls that it can dig, or the coach says that there is none', async () => {
  const screen = await (await chaseOn('#######\n@T..#.G\n#######')).type('de');
  expect([screen.count('%%'), screen.text]).toEqual([0, expect.stringContaining('no thin wall')]);
  await screen.type('dde');
  expect([screen.count('%%'), screen.text]).toEqual([1, expect.stringContaining('marked wall')]);
});

test.each(['classic', 'ascii'] as const)(
  'each kind of monster has its own shape in the %s theme',
  async (theme) => {
    const screen = await (await chaseOn('@G#M#A#Z#Y#H', { theme, colour: false })).type('.');
    const shapes = boardOf(screen).split(/##|▒▒/).slice(1);
    expect(new Set(shapes.map((shape) => shape.trim())).size).toBe(5);
  },
);

test('a monster off the screen has a marker of its own kind', async () => {
  expect(boardOf(await chaseOn(`@G${'.'.repeat(60)}A`))).toMatch(/A>$/);
});

test('a run stops short of danger', async () => {
  const screen = await (await chaseOn('@...........MG')).type(KEY.runRight);
  expect((await screen.type('zzzz')).text).toMatch(/Lives 3[^]*would get you caught/);
});

test('p plays on from where the hero stands, or says that it sees no way', async () => {
  const screen = await (await chaseOn('@....M.G')).type('.p');
  await screen.waitFor('Level 1 complete');
  expect(screen.text).toContain('no record');
  expect((await (await chaseOn('@........M.G')).type('xp')).words).toContain('sees no way');
});

test('in fog, a monster that is near but unseen is heard, and neither plans nor map give it away', async () => {
  const screen = await (await chaseOn('@..\n##.\nG..\nk#M', { fog: true })).type('m');
  expect(screen.text).toContain('You hear a monster');
  expect(boardOf(screen)).not.toMatch(/[MkG<^!]/);
  expect(boardOf(await screen.type('f'))).toContain('M');
});

test('r, n and g can be taken back while there is no score', async () => {
  const screen = await (await chase({ seed: '1', number: 2 })).type('...');
  for (const key of 'rng') {
    expect(turnOf(await screen.type(key))).toBe(0);
    expect((await screen.type('u')).text).toMatch(/Turn 3 [^]*Seed 1 /);
  }
});

test('a save brings back doors, tools and trails as they were', async () => {
  const moves = solution('save', 25);
  const screen = await (await chase({ seed: 'save', number: 25 })).type(moves.slice(0, -3));
  await screen.close();
  const resumed = await resume(screen.home);
  expect(resumed.base.chasing.chase.state).toEqual(screen.base.chasing.chase.state);
  expect((await resumed.type(moves.slice(-3))).text).toContain('Level 25 complete');
});

test('a chase that version 1 saved is won by the rest of its solution, and its records are kept', async () => {
  const [home, fixtures] = [newFolder(), fixture('data-v1')];
  copyFileSync(join(fixtures, 'save-chase.json'), join(home, 'save.json'));
  copyFileSync(join(fixtures, 'records.json'), join(home, 'records.json'));
  const { level, state } = JSON.parse(readFileSync(join(home, 'save.json'), 'utf8'));
  const rest = level.solution.slice(state.turn);
  await (await (await resume(home)).type(rest.slice(0, 50))).close();
  const screen = await (await resume(home)).type(rest.slice(50));
  expect(screen.text).toMatch(/Lives 3 +Turn 185[^]*Level 4 complete/);
  await screen.close();
  expect(scoresIn(home).levels).toContainEqual({
    level: 4,
    seed: 'sample',
    turns: 185,
    par: 185,
    date: '2026-12-31',
  });
});

describe('the daily chase', () => {
  const DATE = '2027-01-04';
  const { seed, number } = dailyRequest(DATE);

  test('counts its first attempt, across a quit, and gives a line to paste', async () => {
    const moves = solution(seed, number);
    const first = await (await show(openDailyChase(DATE))).type(moves.slice(0, 5));
    await first.close();
    const screen = await (
      await show(openDailyChase(DATE), { home: first.home })
    ).type(moves.slice(5));
    await screen.waitFor('Streak: 1 day');
    expect((await screen.close()).farewells).toContain(
      `maze-tui daily chase ${DATE}: ★★★ ${moves.length} turns (par ${moves.length}), score 700, streak 1`,
    );
  });

  test('says that it is the daily, also after a move', async () => {
    const screen = await (await show(openDailyChase(DATE))).type('.');
    expect(screen.text).toMatch(/Daily .* Their speed/);
  });

  test('is only practice after a retry', async () => {
    const screen = await (await show(openDailyChase(DATE))).type(`.ry${solution(seed, number)}`);
    await screen.waitFor('Practice');
    expect((await screen.close()).farewells.join()).toContain('gave up after 1 turn');
  });
});

describe('in real time', () => {
  const LONG = `@${'.'.repeat(200)}G`;

  test('it waits for the first key, and then the hero keeps going', async () => {
    const screen = await chaseOn('@....G', { realtime: true });
    await someTurns();
    expect(turnOf(screen)).toBe(0);
    await (await screen.type('d')).waitFor('Level 1 complete');
  });

  test('a burst of keys is not a burst of turns', async () => {
    const screen = await (await chaseOn(LONG, { realtime: true })).type(`${'d'.repeat(50)}\r`);
    expect(turnOf(screen)).toBe(0);
  });

  test.each([
    ['on a key', (screen) => screen.type('\r'), (screen) => screen],
    ['under help', (screen) => screen.type('?'), (screen) => screen.type('z')],
    ['on a tiny terminal', (screen) => screen.resize(10, 4), (screen) => screen.resize(80, 24)],
  ])('it pauses %s', async (_, leave, comeBack) => {
    const screen = await (await chaseOn(LONG, { realtime: true })).type('d');
    const { chase } = screen.base.chasing;
    await until(() => chase.state.turn > 0);
    await leave(screen);
    const { turn } = chase.state;
    await someTurns();
    expect([(await comeBack(screen)).text, chase.state.turn]).toEqual([
      expect.stringContaining('Paused'),
      turn,
    ]);
  });
});
