import { startChase } from '../../src/game/chase/chase';
import { makeLevel } from '../../src/game/chase/level';
import { finish } from '../../src/maze/work';
import { resumeChase } from '../../src/tui/chase/open';
import { TURN_MS } from '../../src/tui/chase/pacer';
import { until } from '../support/files';
import { layoutOf } from '../support/chase';
import { chase, show, type Options } from '../support/screen';

const solution = (seed: string, number: number) =>
  finish(makeLevel({ seed, number })).solution.join('');
const turnOf = (screen) => Number(screen.text.match(/Turn (\d+)/)[1]);
const someTurns = () => new Promise((done) => setTimeout(done, 3 * TURN_MS));

function chaseOn(
  map: string,
  {
    fog = false,
    realtime = false,
    ...options
  }: Options & { fog?: boolean; realtime?: boolean } = {},
) {
  const level = { ...layoutOf(map), seed: 'map', number: 1, solution: [] };
  return show(resumeChase(startChase(level, { fog, realtime })), options);
}

test('level 1 fits 80×24 and teaches itself', async () => {
  const screen = await chase({ seed: '1' });
  expect(screen.lines[0]).toMatch(/Level 1 +Lives 3 +Stun ready +Keys 0\/1.*Seed 1/);
  expect(['@', 'M', 'k', 'G'].map((mark) => screen.count(mark))).toEqual([1, 1, 1, 1]);
  expect(screen.text).toContain('Take the key, then reach the exit');
});

test.each([1, 5, 14])(
  'typing the solution of level %i completes it on par, and Enter leads on',
  async (number) => {
    const screen = await (await chase({ seed: 'win', number })).type(solution('win', number));
    expect(screen.text).toMatch(
      new RegExp(`Level ${number} complete[^]*on par[^]*chase --seed win --level ${number}`),
    );
    await screen.waitFor('New record');
    await screen.type(`\r${solution('win', number + 1)}`);
    expect(screen.text).toContain(`Level ${number + 1} complete`);
  },
);

test('a long seed stays in view at 80 columns', async () => {
  expect((await chase({ seed: 'a rather long seed indeed', number: 12 })).lines[0]).toMatch(
    /Turn 0 +Seed a rath/,
  );
});

test('a catch costs a life, and losing offers a retry', async () => {
  const screen = await (await chaseOn('@.....M.G')).type('......');
  expect(screen.text).toMatch(/Lives 2[^]*Caught by a hunter/);
  expect((await screen.type('.'.repeat(12))).text).toMatch(/Lives 0[^]*Retry/);
  expect((await screen.type('\r')).text).toMatch(/Lives 3.*Turn 0/);
});

test('the status shows when the stun is ready again', async () => {
  const screen = await (await chaseOn('@...M.G')).type('.');
  expect(screen.text).toContain('x stuns it');
  expect((await screen.type('xd')).text).toMatch(/Stun in 23[^]*Stunned for 4 more/);
  expect((await screen.type('x')).text).toMatch(/Turn 3[^]*ready in 23 turns/);
});

test("Space draws each monster's plan in its colour", async () => {
  const screen = await (await chaseOn('M...@............A.G')).type(' ');
  const [left, y] = screen.find('M', true)!;
  const colours = (x: number) => screen.cell(left + 2 * x, y);
  expect([colours(1).text, colours(1).ink, colours(16).text, colours(16).ink]).toEqual([
    '*',
    colours(0).fill,
    '*',
    colours(17).fill,
  ]);
  expect(colours(0).fill).not.toBe(colours(17).fill);
});

test('p plays on from where the hero stands, or says that it sees no way', async () => {
  const screen = await (await chaseOn('@....M.G')).type('.p');
  await screen.waitFor('Level 1 complete');
  expect(screen.text).toContain('no record');
  expect((await (await chaseOn('@........M.G')).type('xp')).words).toContain('sees no way');
});

test('in fog, a monster that is near but unseen is heard, and neither plans nor map give it away', async () => {
  const screen = await chaseOn('@..\n##.\nG.M\nk##', { fog: true });
  expect((await screen.type(' ')).text).toContain('You hear a monster');
  await screen.type('m');
  expect(['M', 'k', 'G', '*'].map((mark) => screen.count(mark))).toEqual([0, 0, 0, 0]);
  expect((await screen.type('f')).count('M')).toBe(1);
});

test('r, n and g can be taken back', async () => {
  const screen = await (await chase({ seed: '1', number: 2 })).type('...');
  for (const key of 'rng') {
    expect(turnOf(await screen.type(key))).toBe(0);
    expect((await screen.type('u')).lines[0]).toMatch(/Turn 3 +Seed 1/);
  }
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
    const { state } = screen.base.chasing.chase;
    await until(() => state.turn > 0);
    await leave(screen);
    const { turn } = state;
    await someTurns();
    expect([(await comeBack(screen)).text, state.turn]).toEqual([
      expect.stringContaining('Paused'),
      turn,
    ]);
  });
});
