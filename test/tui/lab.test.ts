import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { formatMaze, generate, parseMaze, solve } from '../../src';
import { LAB } from '../../src/tui/lab/mode';
import { openLab } from '../../src/tui/lab/open';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { SOLVER_NAMES } from '../../src/solve/solvers';
import { cli, newFolder } from '../support/files';
import { runs, some } from '../support/mazes';
import { KEY, lab, menu, mouse, show, type Screen } from '../support/screen';
import { savedIn } from '../support/store';

/** Where a tile of the classic board has its top left character at 80×24. */
const corner = (x: number, y: number): [number, number] => [2 + 8 * x, 3 + 3 * y];
function tile(screen: Screen, x: number, y: number) {
  const [left, top] = corner(x, y);
  return screen.lines.slice(top, top + 2).map((line) => line.slice(left, left + 7));
}
const drawn = (screen: Screen) => formatMaze(screen.base.sourcedMaze!.maze).trim().split('\n');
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
  expect(told.join()).toMatch(/Improved \d,\d \(G [≈\d.]+ to [≈\d.]+\)/);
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

test.each(
  some(2, [
    ['the classic board', undefined, ''],
    ['a view that follows the search', MAZE, ''],
    ['the same, zoomed in', MAZE, 'z'],
    ['a race', MAZE, 'c '],
    ['a carving', MAZE, 'b '],
  ]),
)('going back shows exactly the earlier screen: %s', async (_, maze, keys) => {
  const screen = await (await lab(maze)).type(keys);
  const stride = maze ? 25 : 1;
  const pictures = [];
  for (let i = 0; i < 6; i++) {
    pictures.push(screen.picture);
    await screen.type('.'.repeat(stride));
  }
  expect(new Set(pictures.map(String)).size).toBe(6);
  for (const picture of pictures.toReversed())
    expect((await screen.type(','.repeat(stride))).picture).toEqual(picture);
  expect((await screen.type(`>${KEY.home}`)).picture).toEqual(pictures[0]);
});

test.each(some(2, SOLVER_NAMES))('%s ends with the numbers that solve gives', async (solver) => {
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
  expect((await (await lab()).type('z')).text).toContain(`╭${'─'.repeat(28)}╮`);
});

test('settings change by key or click, and the screen says when the best path is in doubt', async () => {
  const screen = await lab();
  expect((await screen.clickOn('no diagonals')).text).toMatch(/octile.*diagonals/);
  expect(screen.text).not.toContain('not guaranteed');
  expect((await screen.type('2222')).text).toContain('Manhattan overestimates');
  expect((await screen.type('311')).text).not.toContain('not guaranteed');
  expect((await screen.type('dv')).text).toContain('breadth-first ignores the cost of mud');
  expect((await screen.type('1')).text).toContain('depth-first');
  expect((await screen.type('1')).text).toContain('greedy ignores');
  expect((await screen.type('11.>')).words).toContain('Jump point search cannot handle mud');
  expect((await screen.type('4')).text).toContain('ties oldest');
});

test('c races two solvers, with tiles searched and cost under each', async () => {
  const screen = await (await lab(MAZE)).type('c>');
  const [first, second] = (['astar', 'dijkstra'] as const).map((solver) =>
    solve(generate(MAZE), { solver }),
  );
  expect(screen.words).toContain(
    `A* Dijkstra ${first.expanded} tiles searched, cost ${first.cost} ${second.expanded} tiles searched, cost ${second.cost}`,
  );
  expect((await screen.type('5')).words).toContain('A* Breadth-first');
});

test('b shows each generator carving, with its frontier, and ends in the maze', async () => {
  const screen = await (await lab({ seed: 'b' }, {}, { theme: 'ascii' })).type('b ');
  for (const generator of some(2, GENERATOR_NAMES)) {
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

describe('the field', () => {
  test("shows each tile's cost and arrow, follows edits and the cursor, and gives way to the search", async () => {
    const screen = await (await lab()).type('f');
    const shown = (x: number, y: number) =>
      tile(screen, x, y)
        .map((line) => line.trim())
        .join(' ');
    expect([shown(1, 2), shown(2, 4), shown(6, 3), shown(4, 3)]).toEqual([
      '→ 6',
      '→ 3',
      '← 2',
      'goal 0',
    ]);
    expect((await screen.type('d')).words).toContain('Cursor 2,2: floor, 5 to go, next 2,3');
    await screen.type('dx');
    expect([shown(1, 2), shown(3, 2)]).toEqual(['→ 4', '→ 2']);
    expect((await screen.type('xwwxssssxa')).words).toContain(
      'Cursor 2,4: floor, no way to the goal',
    );
    expect((await screen.type('.')).words).toContain('Took 1,2');
  });

  test('leads to the cheapest of several goals, and outlasts a new maze', async () => {
    const maze = parseMaze('G.S...G');
    const screen = await show(openLab({ sourcedMaze: { maze, source: {} } }), { theme: 'classic' });
    expect((await screen.type('fdd')).words).toContain('Cursor 4,0: floor, 2 to go, next 5,0');
    const { words } = await screen.type('n');
    expect(words).toContain(`Cursor 1,1: floor, ${solve(screen.base.sourcedMaze.maze).cost} to go`);
  });
});

test('rounded numbers are marked, on the board, in the list and under the cursor', async () => {
  const rounded = await (await lab(undefined, { diagonal: true })).type('.ds');
  expect(rounded.words).toMatch(/≈F +≈G +≈H.*numbers are rounded.*F ≈3.41 = G ≈1.41 \+ H 2/);
  expect((await (await lab(undefined, { stepCosts: [1, 1.4] })).type('.ds')).words).not.toMatch(
    /≈|rounded/,
  );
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
  ])('after %j, the board counts as edited: %s', async (keys, edited) => {
    expect((await (await lab()).type(keys)).lines[0].includes('edited')).toBe(edited);
  });

  test('paints any cost, which the search pays, a drag repeats and a file keeps', async () => {
    const screen = await (await lab()).type('>ddsxp3\r');
    expect(screen.words).toContain('6 steps, cost 6');
    expect((await screen.type('p2\r')).words).toContain('4 steps, cost 5');
    expect((await screen.type('p0\r')).words).toContain('from 1 to 255');
    await screen.type(KEY.escape + drag(0, [0, 0], [1, 0]));
    const file = join(newFolder(), 'costs.txt');
    await screen.type(`o${file}\r`);
    const { costs } = parseMaze(readFileSync(file, 'utf8'));
    expect([costs[0], costs[1], costs[24]]).toEqual([2, 2, 2]);
  });

  test('moving the start or one goal keeps the other goals', async () => {
    const maze = parseMaze('G......\n.......\n.S...G.\n.......\n......G');
    const screen = await show(openLab({ sourcedMaze: { maze, source: {} } }), { theme: 'classic' });
    await screen.type(`s[${drag(0, [5, 2], [6, 2], [6, 4], [6, 3])}`);
    expect(drawn(screen)).toEqual(['G......', '.......', '.......', '.S....G', '......G']);
  });

  test('a text file keeps the mud under an end', async () => {
    const file = join(newFolder(), 'mud.txt');
    const screen = await (await lab()).type(`vo${file}\r`);
    expect(parseMaze(readFileSync(file, 'utf8')).tiles).toEqual(screen.base.sourcedMaze.maze.tiles);
  });

  test('only the board that a file holds counts as written', async () => {
    const file = join(newFolder(), 'mine.txt');
    const screen = await (await lab()).type(`dxsxo${file}.png\r`);
    expect(screen.lines[0]).toContain('edited');
    expect((await screen.type(`o${file}\r`)).lines[0]).not.toContain('edited');
    expect(readFileSync(file, 'utf8')).toBe(`${drawn(screen).join('\n')}\n`);
    expect((await screen.type('u')).lines[0]).toContain('edited');
  });

  test('a board outlives a new maze and a quit, and resumes with its rules', async () => {
    const screen = await (await lab(undefined, { rowFirst: true })).type('dx34');
    const edited = drawn(screen);
    await (await screen.type('n')).close();
    const [drawing] = savedIn(screen.home);
    const resumed = await show(LAB.resume(drawing));
    expect(drawn(resumed)).toEqual(edited);
    expect(resumed.words).toMatch(/octile.* 3 diagonals.*ties oldest.*Cursor 2,1/);
  });

  test('keys do the same in a burst as one by one', async () => {
    const keys = fc.array(fc.constantFrom(...'>><..wasdxv[]zmu3i'), { maxLength: 8 });
    const maze = { width: 60, height: 40, seed: 'a' };
    await fc.assert(
      fc.asyncProperty(keys, async (typed) => {
        const [burst, slow] = [await lab(maze), await lab(maze)];
        await burst.type(typed.join(''));
        for (const key of typed) await slow.type(key);
        expect([burst.text, drawn(burst)]).toEqual([slow.text, drawn(slow)]);
      }),
      { ...runs(1), examples: [[[...'>dx']]] },
    );
  });
});

describe("a textbook's rules", () => {
  test('the first lesson goes from 2,1 to 3,4 and ends in round 12', async () => {
    const screen = await lab(undefined, { ties: 'oldest', stop: 'added', rowFirst: true });
    expect(screen.words).toContain('Only the start, 2,1, is open');
    expect((await screen.type('>')).words).toMatch(/Round 12 .*Took 4,4 and added the goal, 3,4/);
  });

  test('are set in a panel, by arrows or by typing, and the board follows at once', async () => {
    const screen = await (await lab()).type('.r');
    await screen.pick('Steps', KEY.right);
    await screen.pick('Step costs', '\r1,1.4\r');
    await screen.pick('Guess', KEY.left);
    expect(tile(screen, 2, 3)).toEqual(['3.4  ○↖', '1.4   2']);
    expect((await screen.pick('Weight', '\rheavy\r')).words).toContain('The weight cannot be');
    await screen.type(`\x152\r${KEY.escape}d`);
    expect(screen.words).toContain('F 7 = G 1 + 2 × H 3');
  });

  test('include the order of neighbours', async () => {
    const screen = await (await lab()).type('.r');
    expect((await screen.pick('Neighbours', KEY.right)).words).toContain('↑ ↓ ← →');
    await screen.type(`\re,s,w,n\r${KEY.escape}`);
    expect(screen.words).toContain('Added 2,2 1,3 0,2 and 1,1.');
  });

  test('are remembered for the lab in the menu, until they are forgotten', async () => {
    const first = await (await lab()).type('r');
    await (await first.pick('Positions')).close();
    const open = async () => (await menu({ home: first.home })).pick('Lab');
    expect((await (await open()).type('\r')).words).toContain('Only the start, 2,1,');
    expect((await (await (await open()).pick('Forget')).pick('The classic')).words).toContain(
      'Only the start, 1,2,',
    );
  });

  test('where they lose the best path, the lab says what it costs and shows it', async () => {
    const trap = readFileSync(join(__dirname, '../../docs/boards/trap.txt'), 'utf8');
    const screen = await lab(trap.replace('S', '@'), { stepCosts: [10, 14], weight: 5 });
    expect((await screen.type('>')).words).toContain('This one costs 102, and the best 96.');
    expect(screen.count('☆')).toBeGreaterThan(1);
    expect((await screen.type('c>')).words).toContain('the best costs 96');
  });

  test('a race has room for its whole warning', async () => {
    const screen = await (await lab(MAZE, { diagonal: true, stop: 'added' })).type('c');
    const right = screen.lines.map((line) => line.slice(40)).join(' ');
    expect(right.replace(/\s+/g, ' ')).toContain('before a cheaper way to the goal can turn up.');
  });

  test.each(some(1, ['svg', 'trace.json', 'png', 'gif', 'md', 'csv', 'trace.txt']))(
    'o writes the .%s that solve --trace does, at the round on screen',
    async (extension) => {
      const [ours, theirs] = ['lab', 'solve'].map((name) =>
        join(newFolder(), `${name}.${extension}`),
      );
      const screen = await lab(undefined, { stepCosts: [10, 14], rowFirst: true });
      await screen.type(`...o${ours}\r`);
      const board = join(__dirname, '../../docs/boards/classic.txt');
      cli(`solve ${board} --step-costs 10,14 --row-first --trace --round 3 -o ${theirs}`);
      expect(readFileSync(ours).equals(readFileSync(theirs))).toBe(true);
    },
  );
});

describe('the quiz', () => {
  test('hides what it asks, explains a wrong answer, and scores first tries', async () => {
    const screen = await (await lab()).type('i');
    expect(screen.words).toContain('What is the G of 2,2?');
    expect([tile(screen, 2, 2), tile(screen, 1, 3)]).toEqual([
      ['     ○←', '?      '],
      ['     ○↑', '       '],
    ]);
    expect((await screen.type('7\r')).words).toMatch(/Not 7\..*The parent, 1,2, has G 0/);
    expect((await screen.type('1\r')).words).toMatch(/Score 0 of 1 .*Which tile is taken next/);
    // In reading order, not in the order of taking.
    expect(screen.lines.slice(4, 8).map((line) => line.slice(61, 64))).toEqual([
      '1,1',
      '0,2',
      '2,2',
      '1,3',
    ]);
    expect((await screen.type(mouse(0, ...corner(1, 1)))).words).toContain(
      '1,1 has F 6, but another open tile has F 4.',
    );
    expect((await screen.type(mouse(0, ...corner(2, 2)))).words).toContain('either would do');
    expect((await screen.type('4\r')).words).toContain('Score 1 of 3');
  });

  test('takes a full-width digit', async () => {
    expect((await (await lab()).type('i１\r')).words).toContain('Score 1 of 1');
  });

  test('ends with the search, and gives the score', async () => {
    const screen = await (await lab()).type('i');
    let asked = 0;
    for (; screen.text.includes('End quiz'); asked++) await screen.type(' ');
    expect(screen.words).toMatch(new RegExp(`cost 6.*Quiz over: 0 of ${asked} right`));
  });

  test('says so where it has nothing to ask', async () => {
    expect((await (await lab(undefined, { solver: 'dfs' })).type('i')).words).toContain(
      'is about A*',
    );
    expect((await (await lab('@#G')).type('i')).words).toContain('too short for a quiz');
  });
});
