import { fromLetters, toLetters } from '../../src/game/engine/actions';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startChase } from '../../src/game/chase/chase';
import { openDailyChase, resumeChase } from '../../src/tui/chase/open';
import { TURN_MS } from '../../src/tui/chase/turn-clock';
import { chaseScores } from '../../src/words/chase-scores';
import { layoutOf } from '../support/chase';
import { fixture, newFolder, until } from '../support/files';
import { chase, KEY, menu, show, type Options } from '../support/screen';
import { storeIn } from '../support/store';

// Most tests play on a map, and would each make the same next level in the background.
jest.mock('../../src/game/chase/maker/make-level', () => {
  const real = jest.requireActual('../../src/game/chase/maker/make-level');
  const made = new Map();
  function* makeLevel(request) {
    const key = request.sourcedMaze ?? `${request.seed} ${request.number}`;
    if (!made.has(key)) made.set(key, yield* real.makeLevel(request));
    return made.get(key);
  }
  return { ...real, makeLevel };
});

const solutionOf = (screen) => toLetters(screen.base.chaseController.chase.level.solution);
const win = (screen) => screen.type(solutionOf(screen));
const turnOf = (screen) => Number(screen.text.match(/Turn (\d+)/)[1]);
const someTurns = () => new Promise((done) => setTimeout(done, 2 * TURN_MS));
const scoresIn = (home: string) => chaseScores(storeIn(home)).json as Record<string, object[]>;

/** The rows of a little map's board, without the header and the legend. */
function boardOf(screen) {
  const { y, height } = screen.base.chaseController.view.placement.box;
  return screen.lines
    .slice(y, y + height)
    .map((line) => line.replace(/^[ |]+|[ |]+$/g, ''))
    .join('\n');
}

let clock = 0;
const now = () => clock;

function chaseOn(
  map: string,
  {
    fog = false,
    realtime = false,
    par = '',
    number = 1,
    stakes = undefined,
    ...options
  }: Options = {},
) {
  const level = { ...layoutOf(map), seed: 'map', number, solution: fromLetters(par) };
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

test('typing the solution earns three stars, and the run goes on into the next world', async () => {
  const screen = await win(await chase({ seed: 'win', number: 4 }));
  expect(screen.text).toMatch(/Level 4 complete[^]*\* \* \*[^]*on par/);
  await screen.waitFor('New record');
  await win(await screen.type('\r'));
  expect(screen.text).toMatch(/Score 1400[^]*Level 5 complete/);
});

test('a run survives quitting between two levels, and its stars are in the menu', async () => {
  const screen = await win(await chase({ seed: '1' }));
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
  const screen = await (await chaseOn('@G', { number: 20, par: 'd' })).type('d\r');
  await screen.waitFor('Your best run');
  expect(screen.text).toContain('You have outwitted A*');
  expect((await screen.type('\r')).text).toMatch(/Level 21 .*Score 700[^]*Endless/);
});

test("the ending's sparks keep off its table of stars", async () => {
  const screen = await chaseOn('@G', { number: 20, par: 'd', theme: 'classic', effects: true });
  await (await screen.type('d\r')).waitFor('3 of 60');
  const [left, top] = screen.find('The Hedges')!;
  const table = () => screen.lines.slice(top, top + 5).map((line) => line.slice(left, left + 34));
  const [first, frames] = [table(), new Set()];
  for (let frame = 0; frame < 8; frame++) {
    clock += 1000;
    frames.add((await screen.type('.')).text);
    expect(table()).toEqual(first);
  }
  expect(frames.size).toBeGreaterThan(5);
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

describe('undo', () => {
  const LAST_LIFE = { stakes: { lives: 1, score: 500 }, par: 'aa' };

  test('takes back a catch, and says what playing on would cost', async () => {
    const screen = await (await chaseOn('G.@...M')).type('ddu');
    expect(screen.text).toMatch(/Lives 3 +Turn 1 [^]*forfeits this run's ranking/);
    expect((await screen.type('y')).text).toMatch(/Lives 2 +Turn 2 [^]*Caught/);
  });

  test('shows its price at a catch, and marks the run once that is paid', async () => {
    const screen = await (await chaseOn('G.@...M')).type('dd');
    expect(screen.text).toContain("Playing on after u or i forfeits this run's ranking");
    expect((await screen.type('uud')).text).not.toContain('Unranked');
    expect((await screen.type('a')).text).toContain('Unranked');
  });

  test('can be redone past a catch, and play goes on at once', async () => {
    const screen = await later(await (await chaseOn('G.@...M')).type('dd'), '\r.uuyy.');
    expect(screen.text).toMatch(/Lives 2 +Turn 4 /);
  });

  test('costs nothing if it is redone', async () => {
    const screen = await (await chaseOn('G.@...M', { par: 'aa' })).type('auya');
    expect(screen.text).toContain('* * *');
  });

  test.each(['du|aa', 'dua|a'])('leaves one star and no rank, across a quit: %s', async (keys) => {
    const [before, after] = keys.split('|');
    const first = await (await chaseOn('G.@...M', { par: 'aa' })).type(before);
    await first.close();
    const second = await (await resume(first.home)).type(after);
    expect(second.text).toMatch(/With undo, so one star[^]*not ranked/);
    await second.close();
    const third = await (await resume(first.home)).type('.ry');
    await third.close();
    expect(scoresIn(first.home)).toMatchObject({ stars: [{ stars: 1 }], levels: [], runs: [] });
  });

  test('takes back the last life, and the place among the ten best with it', async () => {
    const screen = await (await chaseOn('G.@...M', LAST_LIFE)).type('dd');
    await screen.waitFor('Your best run');
    expect((await screen.type('u')).text).not.toContain('Game over');
    await screen.close();
    expect(scoresIn(screen.home).runs).toEqual([]);
    const resumed = await resume(screen.home);
    expect(resumed.text).toMatch(/Lives 1 +Turn 1 [^]*forfeits this run's ranking/);
    await (await resumed.type('y')).waitFor('Your best run');
  });

  test('is offered at a catch, back to the last turn with a known win', async () => {
    const screen = await (await chaseOn('@......M.G')).type('.x.....');
    await screen.waitFor('Back to turn 1, where a win is known');
    expect((await screen.type('i')).lines[0]).toMatch(/Lives 3 +Turn 1 /);
    expect((await screen.type('...xddddddddd')).text).toContain('Level 1 complete');
  });

  test('is left out of the replay', async () => {
    const screen = await (await chaseOn('G.@')).type('.uaav');
    expect(screen.text).toMatch(/move \d of 2/);
  });

  test('reaches the game before once every turn is taken back', async () => {
    const screen = await (await chaseOn('G.@')).type('...r.u');
    expect([turnOf(screen), turnOf(await screen.type('u'))]).toEqual([0, 3]);
  });
});

test('the header counts down to an extra step, and tells of a new recharge time', async () => {
  const screen = await (await chaseOn(`H${'.'.repeat(20)}@G`)).type('..');
  expect(screen.words).toContain('H extra step in 8');
  expect((await screen.type('.......')).words).toContain('H extra step next');
  expect((await chase({ seed: '1', number: 5 })).text).toContain('New: a stun per 80 turns');
  expect((await chase({ seed: '7', number: 9 })).lines[1]).toMatch(/a stun per 60 .*rests next/);
});

test.each([24, 14])('the time to a catch is told, in %i rows', async (rows) => {
  const screen = await chaseOn(`G@......M${'\n#########'.repeat(8)}`, { size: [80, rows] });
  expect(screen.text).toContain('gets you in 7');
  expect((await screen.type('.')).text).toContain('gets you in 6');
});

test.each([24, 13, 12])('Danger shows whenever waiting is a catch, in %i rows', async (rows) => {
  const screen = await chaseOn(`G@.M${'\n####'.repeat(8)}`, { size: [80, rows] });
  expect(screen.text).not.toContain('Danger');
  expect((await screen.type('.b')).text).toMatch(/Danger[^]*no decoy/);
});

test('the legend of a crowded level has its mud and its exit', async () => {
  const screen = await chase({ seed: 'h1', number: 40 });
  for (const name of ['hound', 'mud', 'exit']) expect(screen.text).toContain(` ${name} `);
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

test('plans show where and when, and Space hides the plans', async () => {
  const screen = await chaseOn('M...@G...Y');
  expect(boardOf(screen)).toMatch(/^M >1>2>3@ GO<2<1<1Y$/);
  expect(boardOf(await screen.type(' '))).not.toMatch(/[<>]/);
});

test("the stun's reach shows when it matters, and then its countdown", async () => {
  const screen = await (await chaseOn('G..@.....M')).type(' ');
  expect(boardOf(screen)).not.toContain(':');
  expect([boardOf(await screen.type('...')), screen.text]).toEqual([
    expect.stringMatching(/^GO: : @ : : M$/),
    expect.stringContaining('x stuns it'),
  ]);
  expect((await screen.type('xd')).text).toMatch(/m4[^]*stunned for 4 more[^]*Stun in 23/);
  expect((await screen.type('x')).text).toMatch(/Turn 5[^]*ready in 23 turns/);
});

test('a shut door shows the blows left, and the coach says what A* chose', async () => {
  const screen = await (await chaseOn('G.@+M')).type('c');
  expect(screen.text).toContain('will break the door');
  expect((await screen.type('a')).text).toMatch(/\+8M/);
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

test('p plays on from where the hero stands, or says that there is no way', async () => {
  const screen = await (await chaseOn('@....M.G')).type('.p');
  await screen.waitFor('Level 1 complete');
  expect(screen.text).toContain('no record');
  expect((await (await chaseOn('@........M.G')).type('xp')).words).toContain('cannot be won');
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

  test('counts its first attempt, across a quit, and gives a line to paste', async () => {
    const first = await show(openDailyChase(DATE));
    const moves = solutionOf(first);
    await (await first.type(moves.slice(0, 5))).close();
    const screen = await (
      await show(openDailyChase(DATE), { home: first.home })
    ).type(moves.slice(5));
    await screen.waitFor('Streak: 1 day');
    expect((await screen.close()).exitMessages).toContain(
      `maze-tui daily chase ${DATE}: ★★★ ${moves.length} turns (par ${moves.length}), score 700, streak 1`,
    );
  });

  test('says that it is the daily, also after a move', async () => {
    const screen = await (await show(openDailyChase(DATE))).type('.');
    expect(screen.text).toMatch(/Daily .* Keys/);
  });

  test('has no undo until its first attempt is over', async () => {
    const screen = await (await show(openDailyChase(DATE), { now })).type('.u');
    expect(screen.text).toMatch(/Turn 1 [^]*no undo in the daily's first attempt/);
    await (await screen.type('.'.repeat(99))).waitFor('Caught');
    expect((await screen.type('ui')).text).toMatch(/Lives 2[^]*no undo/);
    await later(screen, 'ry');
    expect((await screen.type('..u')).text).toMatch(/Turn 1 [^]*forfeits this level's record/);
  });

  test('is only practice after a retry', async () => {
    const screen = await win(await (await show(openDailyChase(DATE))).type('.ry'));
    await screen.waitFor('Practice');
    expect((await screen.close()).exitMessages.join()).toContain('gave up after 1 turn');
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

  test('there is no undo', async () => {
    const screen = await (await chaseOn('@M.G', { realtime: true })).type('d');
    await screen.waitFor('Caught');
    expect((await screen.type('u')).text).toMatch(/Lives 2[^]*no undo in real time/);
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
    const { chase } = screen.base.chaseController;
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

test("a far plan's numbers stay on their tiles from turn to turn", async () => {
  const screen = await chase({ seed: '7', number: 9 });
  // The hero's island, which the hunters are far from.
  const places = () =>
    screen.lines
      .slice(3, 17)
      .map((line) => line.slice(0, 38).replace(/\d\d/g, 'NN').replace(/[^N]/g, ' '));
  const first = places();
  expect(first.join('')).toContain('NN');
  for (let turn = 0; turn < 3; turn++) {
    await screen.type('.');
    expect(places()).toEqual(first);
  }
});
