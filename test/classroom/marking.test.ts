import fc from 'fast-check';
import type { Maze } from '../../src';
import { readAnswer } from '../../src/classroom/answer';
import { firstMistake } from '../../src/classroom/marking';
import { settingsFrom } from '../../src/solve/solve';
import { writeTrace } from '../../src/trace/trace';
import { mazeOf } from '../support/mazes';
import { STUDENTS, type Rules } from './students';

type Options = Parameters<typeof settingsFrom>[0];

const CLASSIC = mazeOf('.......\n...#...\n.@.#...\n...#G..\n.......');
const RIGHT = '1,2 1,3 2,3 2,2 2,4 3,4 4,4 4,3';

function mark(text: string, options: Options & { isPath?: boolean } = {}, maze = CLASSIC) {
  const { isPath = false } = options;
  const answer = readAnswer(text, { start: maze.start, isPath });
  return firstMistake({ maze, settings: settingsFrom(options) }, answer, isPath);
}

const boards = fc
  .array(fc.constantFrom(...'......#~'), { minLength: 35, maxLength: 35 })
  .map((tiles): Maze => {
    const rows = tiles.with(7, '@').with(26, 'G').join('').match(/.{7}/g)!;
    return mazeOf(rows.join('\n'));
  });

const octile = (slant: number) => (dx: number, dy: number) =>
  Math.max(dx, dy) + (slant - 1) * Math.min(dx, dy);

describe.each<[Options, Rules]>([
  [{}, { guess: (dx, dy) => dx + dy }],
  [{ diagonal: true }, { diagonal: Math.SQRT2, guess: octile(Math.SQRT2) }],
  [
    { stepCosts: [10, 14], heuristic: 'manhattan' },
    { diagonal: 1.4, guess: (dx, dy) => dx + dy },
  ],
  [{ heuristic: 'euclidean', weight: 2 }, { guess: (dx, dy) => 2 * Math.hypot(dx, dy) }],
  [{ solver: 'dijkstra' }, { guess: () => 0 }],
])('under %j', (options, rules) => {
  test.each(Object.keys(STUDENTS))('%s is right, and wrong if it stops early', (name) =>
    fc.assert(
      fc.property(boards, (maze) => {
        const tiles = STUDENTS[name](maze, rules);
        expect(mark(tiles.join('\n'), options, maze)).toBeUndefined();
        expect(mark(tiles.slice(0, -1).join('\n'), options, maze)?.round).toBe(tiles.length);
      }),
      { numRuns: 10 },
    ),
  );
});

test('exactly the orders that some way of breaking ties gives are right', () => {
  const maze = mazeOf('@..\n.#.\n..G');
  const sides = [
    ['1,0', '2,0', '2,1'],
    ['0,1', '0,2', '1,2'],
  ];
  const others = sides.flat();
  fc.assert(
    fc.property(fc.shuffledSubarray(others), (order) => {
      // Every tile has F 4, so each side must only be taken in turn, and one of them to its end.
      const taken = sides.map((side) => order.filter((tile) => side.includes(tile)));
      const isRight =
        taken.every((tiles, i) => `${tiles}` === `${sides[i].slice(0, tiles.length)}`) &&
        taken.some((tiles) => tiles.length === 3);
      expect(mark(['0,0', ...order, '2,2'].join('\n'), {}, maze) === undefined).toBe(isRight);
    }),
    { numRuns: 300 },
  );
});

test.each<[string, number, string, Options?]>([
  [
    '1,2 1,1',
    2,
    '1,1 has F 6 (G 1 + H 5), but 2,2 is open with F 4 (G 1 + H 3). The lowest F goes first.',
  ],
  ['1,2 1,1', 2, '1,1 has H 5, but 2,2 is open with H 3', { solver: 'greedy' }],
  [
    '1,2 1,3',
    2,
    '1,3 has F 4 (G 1 + H 3), but 2,2 is open with F ≈3.41 (G 1 + H 2.41)',
    { diagonal: true },
  ],
  ['1,2 2,2 1,2', 3, '1,2 is closed: it was taken in round 1.'],
  ['1,2 2,3', 2, '2,3 is not open'],
  ['1,2 2,2 3,2', 3, '3,2 is a wall.'],
  ['1,2 -1,2', 2, '-1,2 is off the board, which ends at 6,4.'],
  ['1,2 1,3', 3, 'It stops early: the goal, 4,3, has not been taken'],
  [`${RIGHT} 5,4`, 9, 'the search ended in round 8, when the goal, 4,3, was taken.'],
  [RIGHT, 8, 'ended in round 7, when the goal, 4,3, was added.', { stop: 'added' }],
  [RIGHT.replace(/(\d),(\d)/g, '$2,$1'), 1, 'With rows and columns swapped, it would be right.'],
  [RIGHT.replace(/\d/g, (digit) => `${+digit + 1}`), 1, 'Counted from 0'],
  [RIGHT.slice(4), 1, 'With the start put first'],
  ['', 1, 'There are no tiles in it.'],
  ['1,2 13 2,3', 2, 'Line 2, "13", is not a tile'],
])('%s is wrong in round %i: %s', (tiles, round, reason, options = {}) =>
  expect(mark(tiles.replaceAll(' ', '\n'), options)).toEqual({
    round,
    reason: expect.stringContaining(reason),
  }),
);

test('where there is no path, an answer ends when nothing is open', () => {
  const maze = mazeOf('@.#G');
  expect([mark('0,0 1,0', {}, maze), mark('no path', { isPath: true }, maze)]).toEqual([
    undefined,
    undefined,
  ]);
  expect(mark('0,0', {}, maze)?.round).toBe(2);
});

describe('a path', () => {
  const markPath = (text: string, options: Options = {}, maze = CLASSIC) =>
    mark(text, { ...options, isPath: true }, maze);

  test.each(['1,2 2,2 2,3 2,4 3,4 4,4 4,3', '1,2 1,3 1,4 2,4 3,4 4,4 4,3'])(
    '%s is a best one',
    (path) => expect(markPath(path)).toBeUndefined(),
  );

  test.each([
    [
      '1,2 2,2 2,1 2,0 3,0 4,0 4,1 4,2 4,3',
      3,
      'It costs 8 in 8 steps, and the best path 6. It goes astray from 2,2 to 2,1.',
    ],
    ['1,2 2,3', 2, 'diagonal steps are not allowed'],
    ['1,2 1,4', 2, 'they are not neighbours'],
    ['1,2 1,3', 3, 'It ends at 1,3, but the goal is 4,3.'],
    ['4,3 4,4 3,4 2,4 2,3 2,2 1,2', 1, 'In the reverse order'],
  ])('%s is wrong', (path, round, reason) =>
    expect(markPath(path)).toEqual({ round, reason: expect.stringContaining(reason) }),
  );

  test('that is not the best is right only under rules that can give it', () => {
    const maze = mazeOf('@~G\n...');
    expect(markPath('0,0 1,0 2,0', { solver: 'greedy' }, maze)).toBeUndefined();
    expect(markPath('0,0 1,0 2,0', { weight: 1.1 }, maze)?.reason).toContain('the best path 4');
  });
});

test.each(['text', 'markdown', 'csv', 'json'] as const)(
  'our own trace as %s is right',
  (format) => {
    for (const rowFirst of [false, true]) {
      const options = { stepCosts: [10, 14] } as const;
      const chunks = writeTrace({
        maze: CLASSIC,
        settings: settingsFrom(options),
        format,
        rowFirst,
      });
      expect(mark([...chunks].join(''), options)).toBeUndefined();
    }
  },
);
