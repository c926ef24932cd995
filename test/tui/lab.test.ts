import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatMaze, generate, solve } from '../../src';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { SOLVER_NAMES } from '../../src/solve/solvers';
import { newFolder } from '../support/files';
import { KEY, lab, mouse, type Screen } from '../support/screen';

/** Where a tile of the classic board has its top left character at 80×24. */
const corner = (x: number, y: number): [number, number] => [2 + 8 * x, 3 + 3 * y];
function tile(screen: Screen, x: number, y: number) {
  const [left, top] = corner(x, y);
  return screen.lines.slice(top, top + 2).map((line) => line.slice(left, left + 7));
}
const drawn = (screen: Screen) => formatMaze(screen.base.puzzle!.maze).trim().split('\n');
const drag = (button: number, ...tiles: [number, number][]) =>
  tiles.map((at, i) => mouse(i === 0 ? button : button + 32, ...corner(...at))).join('') +
  mouse(button, ...corner(...tiles.at(-1)!), 'm');
const MAZE = { width: 40, height: 25, seed: 'lab', loops: 40, generator: 'backtracker' };

test('it opens the classic board, whole and paused: green start, red goal, purple wall', async () => {
  const screen = await lab();
  expect(screen.text).toMatch(/Round 0[^]*╭[^]*Open 1[^]*Closed 0[^]*╯/);
  expect([corner(1, 2), corner(4, 3), corner(3, 1)].map((at) => screen.cell(...at).fill)).toEqual([
    41, 160, 98,
  ]);
});

test('a round shows F, G, H and the parent on each tile, lists Open in order, and tells why', async () => {
  const screen = await (await lab(undefined, { ties: 'oldest' })).type('.');
  expect([tile(screen, 0, 2), tile(screen, 1, 3)]).toEqual([
    ['6    ○→', '1     5'],
    ['4    ○↑', '1     3'],
  ]);
  expect(screen.lines.slice(4, 8).map((line) => line.slice(60).trim().replace(/ +/g, ' '))).toEqual(
    ['2,2 4 1 3', '1,3 4 1 3', '0,2 6 1 5', '1,1 6 1 5'],
  );
  expect(screen.words).toContain('Took 1,2, the only open tile. Added 0,2 2,2 1,1 and 1,3.');
  expect((await screen.type('.')).words).toContain(
    'Took 2,2: it ties with 1,3 for the lowest F (4), and is the oldest. Added 2,1 and 2,3. Skipped 1,2 (closed) and 3,2 (wall).',
  );
  expect((await screen.type('.')).words).toContain('2,3 (no cheaper)');
});

test('the story tells of a tile that was improved', async () => {
  const screen = await lab(undefined, { diagonal: true });
  const told = [];
  for (let i = 0; i < 10; i++) told.push((await screen.type('.')).words);
  expect(told.join()).toMatch(/Improved \d,\d \(G [\d.]+ to [\d.]+\)/);
});

test('open, closed and current tiles differ with colour and without', async () => {
  const places = [
    [0, 2],
    [1, 3],
    [2, 3],
  ] as const;
  const [coloured, plain] = [await lab(), await lab(undefined, {}, { colour: false })];
  for (const screen of [coloured, plain]) await screen.type('...');
  expect(new Set(places.map((at) => coloured.cell(...corner(...at)).fill)).size).toBe(3);
  expect(places.map((at) => tile(plain, ...at)[0][5])).toEqual(['○', '·', '◆']);
});

test('the end traces red stars, or says that there is no path', async () => {
  const screen = await (await lab(undefined, { ties: 'oldest' })).type(KEY.end);
  expect(screen.words).toMatch(/Round 13 .*6 steps, cost 6/);
  expect([screen.count('★'), screen.cell(corner(2, 2)[0] + 5, corner(2, 2)[1]).ink]).toEqual([
    7, 160,
  ]);
  expect((await (await lab('@.#G')).type('>')).words).toContain('there is no path');
});

test('Space runs to the end, at a speed that + changes', async () => {
  const screen = await (await lab()).type('++++++ ');
  expect(screen.text).toContain('60/s');
  await screen.waitFor('cost 6');
});

test.each([
  ['the classic board', undefined, ''],
  ['a view that follows the search', MAZE, ''],
  ['the same, zoomed in', MAZE, 'z'],
  ['a race', MAZE, 'c '],
  ['a carving', MAZE, 'b '],
])('going back shows exactly the earlier screen: %s', async (_, maze, keys) => {
  const screen = await (await lab(maze)).type(keys);
  const stride = maze ? 25 : 1;
  const pictures = [];
  for (let i = 0; i < 9; i++) {
    pictures.push(screen.picture);
    await screen.type('.'.repeat(stride));
  }
  expect(new Set(pictures.map(String)).size).toBe(9);
  for (const picture of pictures.toReversed())
    expect((await screen.type(','.repeat(stride))).picture).toEqual(picture);
  expect((await screen.type(`>${KEY.home}`)).picture).toEqual(pictures[0]);
});

test.each(SOLVER_NAMES)('%s ends with the numbers that solve gives', async (solver) => {
  const screen = await (await lab(MAZE, { solver })).type('...>');
  const { expanded, cost } = solve(generate(MAZE), { solver });
  expect(screen.words).toMatch(new RegExp(`Round ${expanded} .*cost ${cost}\\.`));
});

test('zoomed out, the view follows the search and the cursor inspects any tile', async () => {
  const screen = await (await lab(MAZE)).type('.'.repeat(300));
  expect(screen.count('◆')).toBe(1);
  expect((await (await lab()).type('.zd')).text).toContain(
    'Cursor 2,2: floor, open, F 4 = G 1 + H 3, parent 1,2',
  );
});

test('z typed ahead of the screen zooms in on the new maze, not out of the old one', async () => {
  expect((await (await lab()).type('nz.')).text).toContain('┼');
});

test('zoomed out, a board with no wall round it still shows where it ends', async () => {
  expect((await (await lab()).type('z')).text).toContain(`╭${'─'.repeat(14)}╮`);
});

test('settings change by key or click, and the screen says when the best path is in doubt', async () => {
  const screen = await lab();
  expect((await screen.clickOn('no diagonals')).text).toMatch(/octile.*diagonals/);
  expect(screen.text).not.toContain('not guaranteed');
  expect((await screen.type('222')).text).toContain('Manhattan overestimates');
  expect((await screen.type('311')).text).not.toContain('not guaranteed');
  expect((await screen.type('dv')).text).toContain('breadth-first ignores the cost of mud');
  expect((await screen.type('1')).text).toContain('depth-first');
  expect((await screen.type('1')).text).toContain('greedy ignores');
  expect((await screen.type('11.>')).words).toContain('Jump point search cannot handle mud');
  expect((await screen.type('4')).text).toContain('ties oldest');
});

test('c races two solvers, with tiles expanded and cost under each', async () => {
  const screen = await (await lab(MAZE)).type('c>');
  const [first, second] = (['astar', 'dijkstra'] as const).map((solver) =>
    solve(generate(MAZE), { solver }),
  );
  expect(screen.words).toContain(
    `A* Dijkstra ${first.expanded} tiles expanded, cost ${first.cost} ${second.expanded} tiles expanded, cost ${second.cost}`,
  );
  expect((await screen.type('5')).words).toContain('A* Breadth-first');
});

test('b shows each generator carving, with its frontier, and ends in the maze', async () => {
  const screen = await (await lab({ seed: 'b' }, {}, { theme: 'ascii' })).type('b ');
  for (const generator of GENERATOR_NAMES) {
    await screen.type(`<${'.'.repeat(8)}`);
    expect([screen.lines[0], screen.count('o ') > 0]).toEqual([
      expect.stringContaining(generator),
      true,
    ]);
    const rows = (await screen.type('>')).lines
      .slice(1, -2)
      .map((line) => line.trim().replace(/(.)./g, '$1'));
    expect(`${rows.join('\n')}\n`).toBe(formatMaze(generate({ seed: 'b', generator })));
    await screen.type('g');
  }
});

describe('the editor', () => {
  test('draws and erases by cursor, updates the search at once, and undoes', async () => {
    const screen = await (await lab()).type('>dds');
    expect((await screen.type('x')).words).toContain('4 steps, cost 4');
    expect((await screen.type('v')).words).toContain('6 steps, cost 6');
    await screen.type(`sx${KEY.runRight}www]aaaa[`);
    expect(drawn(screen)).toEqual(['.......', 'S..#G..', '...#...', '...~...', '...##..']);
    expect(drawn(await screen.type('uuuuuu'))).toEqual([
      '.......',
      '...#...',
      '.S.#...',
      '...#G..',
      '.......',
    ]);
  });

  test('draws by dragging, fills in what a fast mouse skips, and undoes a drag as one', async () => {
    const screen = await lab();
    await screen.type(
      drag(0, [0, 0], [6, 0]) +
        drag(0, [3, 1], [3, 2]) +
        drag(2, [0, 4], [1, 4]) +
        drag(0, [1, 2], [0, 1]) +
        drag(0, [4, 3], [6, 4]),
    );
    expect(drawn(screen)).toEqual(['#######', 'S......', '.......', '...#...', '~~....G']);
    expect(drawn(await screen.type('uuuu'))[0]).toBe('#######');
    expect(drawn(await screen.type('u'))[0]).toBe('.......');
  });

  test('never walls in an end', async () => {
    const screen = await (await lab()).type(`x${drag(0, [0, 2], [2, 2])}`);
    expect(drawn(screen)[2]).toBe('#S##...');
  });

  test('starts from a blank board of any size, and refuses a bad one', async () => {
    const screen = await lab();
    expect((await screen.type('00x3\r')).words).toContain('from 1 to 4096');
    expect(drawn(await screen.type('\x156 x 2\r'))).toEqual(['......', '.S..G.']);
  });

  test.each([
    ['d[', true],
    ['d]', true],
    ['e', false],
  ])('after %j, the ends count as unsaved work: %s', async (keys, unsaved) => {
    expect((await (await lab()).type(keys)).lines[0].includes('not saved')).toBe(unsaved);
  });

  test('asks before unsaved work is dropped, but not once it is saved', async () => {
    const screen = await (await lab()).type('dx');
    const edited = drawn(screen);
    for (const key of ['n', '0', 'q', '\x03']) {
      expect((await screen.type(key)).text).toContain('Are you sure?');
      expect(drawn(await screen.type('n'))).toEqual(edited);
    }
    const file = join(newFolder(), 'mine.txt');
    await screen.type(`o${file}.png\r`);
    expect(screen.lines[0]).toContain('not saved');
    await screen.type(`o${file}\r`);
    expect(readFileSync(file, 'utf8')).toBe(`${edited.join('\n')}\n`);
    expect((await screen.type('n')).text).toContain('Seed');
  });
});
