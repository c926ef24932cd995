import { search, solve } from '../../src';
import { boardOf } from '../../src/tui/learn/course';
import { LESSONS } from '../../src/tui/learn/lessons';
import { cli } from '../support/files';
import { click, KEY, learn, menu, type Screen } from '../support/screen';

/** Clicks on a tile of a lesson's board at 80×24. */
const on = (x: number, y: number) => click(4 + 8 * x, 2 + 3 * y);
const text = (screen: Screen) => screen.lines.slice(17, 22).join(' ').replace(/\s+/g, ' ');

async function goOn(screen: Screen) {
  if (screen.text.includes('Skip ahead')) await screen.type('\r');
  return screen.type('\r');
}

// Worked out from the boards, not from the search. Each answer comes after a wrong one.
const ANSWERS = [
  [
    ['3', '2'],
    [on(2, 1), on(1, 3)],
  ],
  [
    ['4', '5'],
    [on(0, 2), on(2, 2)],
    ['4', '2'],
  ],
  [
    [on(1, 1), on(2, 2)],
    ['1', '2'],
    ['2', '4'],
    ['8', '6'],
    [on(0, 3), on(2, 2)],
    [on(2, 4), on(2, 2)],
  ],
  [
    [on(2, 2), on(0, 2)],
    ['4', '8'],
    ['6', '2'],
    ['8', '10'],
  ],
  [
    ['10', '14'],
    ['50', '38'],
    [on(2, 4), on(1, 4)],
    ['28', '20'],
  ],
  [[on(1, 2), on(1, 2) + on(5, 2)]],
  [
    [on(1, 1), on(1, 3)],
    ['80', '62'],
  ],
  [
    [on(0, 1), on(1, 2)],
    [on(5, 3), on(1, 2)],
  ],
];

test('a student can take the whole course at 80×24, and it leads into the chase', async () => {
  const screen = await learn();
  const answer = (keys: string) => screen.type(/^\d/.test(keys) ? `${keys}\r` : keys);
  for (const [i, answers] of ANSWERS.entries()) {
    const left = [...answers];
    while (screen.lines[0].includes(`LEARN ${i + 1}/`)) {
      // The whole board, with its last line, and the whole text.
      expect(screen.lines[16]).toMatch(/^ [╰┗].*[╯┛]/);
      if (!screen.text.includes('Show me')) {
        await goOn(screen);
        continue;
      }
      const [wrong, right] = left.shift()!;
      expect([wrong, text(await answer(wrong))]).toEqual([
        wrong,
        expect.not.stringContaining('Right'),
      ]);
      expect(screen.lines[16]).toMatch(/^ [╰┗].*[╯┛]/);
      expect([right, text(await answer(right))]).toEqual([
        right,
        expect.stringContaining('✓ Right.'),
      ]);
    }
    expect(left).toEqual([]);
  }
  expect(screen.lines[0]).toMatch(/CHASE .*Level 1/);
  await screen.close();
  const again = await (await menu({ home: screen.home })).pick('Learn');
  expect(again.text).toContain('8 of 8');
});

test('Space alone shows every answer, and what the lessons claim is what the search does', async () => {
  const screen = await learn();
  const told = new Set<string>();
  while (screen.lines[0].includes('LEARN')) told.add(text(await screen.type(' ')));
  for (const claim of [
    'it needs 23 rounds',
    'A* needs 9 rounds where Dijkstra needed 23',
    'Going round costs 6. The straight way has fewer steps, but costs 16',
    'costs 10 + 10 = 20, which beats its G of 28',
    "Greedy's path (★) costs 11, where the best (☆) costs 9",
    'Its path costs 9. No wall can fool it',
    'H guesses 80, but the way from 1,3 is 3 diagonal steps at 14 and 2 straight at 10',
    'a path that costs 72 looked worse than one that costs 78',
    'finds the path that costs 72',
    'It needs 12 steps now, and not 8',
  ])
    expect([...told]).toContainEqual(expect.stringContaining(claim));
});

test('lesson 7 praises only tiles whose guess is too high', () => {
  const maze = boardOf(LESSONS[6]);
  const stepper = search(maze, LESSONS[6].rules);
  const { cost } = stepper.solution();
  const best = (ends: object) => solve(maze, { stepCosts: [10, 14], ...ends }).cost!;
  const praised = stepper
    .open()
    .map(({ x, y, h }) => ({
      h,
      before: best({ goal: { x, y } }),
      rest: best({ start: { x, y } }),
    }))
    .filter(({ before, rest }) => before + rest < cost!);
  expect(praised.length).toBeGreaterThan(0);
  for (const { h, rest } of praised) expect(h).toBeGreaterThan(rest);
});

test('a full-width digit counts as the digit', async () =>
  expect(text(await (await learn(5)).type('１４\r'))).toContain('✓ Right.'));

test('an answer is nowhere on the screen until it is given', async () => {
  const screen = await learn(5);
  expect(screen.lines.slice(1, 17).join()).not.toContain('14');
  expect((await screen.type('14\r')).lines.slice(1, 17).join()).toContain('14');
  // The tile whose parent changes still has its old G and arrow.
  await screen.type('\r \r');
  const tile = () => screen.lines.slice(14, 16).map((line) => line.slice(10, 17));
  expect(tile()).toEqual(['76   ○↗', '28   48']);
  await screen.type(on(1, 4));
  expect(tile()).toEqual(['68   ○↑', '20   48']);
});

test('taking a tile does not show the number that is asked next', async () => {
  const screen = await (await learn(2)).type('\r5\r\r ');
  expect(screen.text).toContain('Round 1');
});

test('it goes on from where it was left, and a step back is possible', async () => {
  const screen = await (await learn(4)).type(' \r8\r');
  expect(text(screen)).toContain('What is the H of 3,2?');
  await screen.close();
  const resumed = await learn(undefined, { home: screen.home });
  expect(resumed.words).toMatch(/LEARN 4.*What is the H of 3,2/);
  expect(text(await resumed.type(',,'))).toContain('Not every step costs the same');
  expect((await resumed.type(',')).text).toContain('LEARN 3');
});

test('a search runs by itself to the round of its step, and stops there', async () => {
  const screen = await (await learn()).type('\r');
  await screen.waitFor('Round 1 Esc');
  expect(screen.text).toContain('Go on');
});

test('walling the goal in is explained, and can be taken back', async () => {
  const screen = await goOn(await learn(6));
  expect(text(await screen.type(on(0, 1) + on(1, 2) + on(0, 3)))).toContain('no path at all');
  expect(text(await screen.type(`${KEY.up}\r`))).toContain('Pick an empty tile');
  expect(text(await screen.type(on(0, 1)))).toContain('costs 9, and so does the best');
});

test('a lesson that does not exist is refused', () => {
  expect(cli('learn 9').err).toContain(`from 1 to ${LESSONS.length}`);
});

test.each([
  [80, 23, false],
  [60, 20, true],
])(
  'at %i×%i, that part of the board is out of sight is said only if it is',
  async (width, height, isCut) => {
    const { text } = await learn(undefined, { size: [width, height] });
    expect([text.includes('out of sight'), text.includes(' goal  ')]).toEqual([isCut, !isCut]);
  },
);
