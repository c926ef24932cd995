import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatMaze, generate, solve } from '../../src';
import { cli, newFolder } from '../support/files';
import { keysAlong } from '../support/mazes';
import { click, KEY, walk } from '../support/screen';

const FORK = `
  #########
  #@....#G#
  ###.#.#.#
  #...#...#
  #########`;
const SEEDED = { width: 19, height: 10, seed: 'test' };
const board = (screen) =>
  screen.lines
    .slice(1, -2)
    .map((line) => line.trim())
    .filter(Boolean);

test('it opens straight into the maze, with its status and main keys in view', async () => {
  const screen = await walk(SEEDED);
  const rows = formatMaze(generate(SEEDED)).replace('S', '@').trim().split('\n');
  expect(board(screen)).toEqual(
    rows.map((row) => row.replace(/./g, (mark) => (mark === '#' ? '##' : `${mark} `))),
  );
  expect(screen.lines[0]).toMatch(/Steps 0 +Time 0:00 +Seed test +prim.*Esc menu.*\? help.*q quit/);
  expect(screen.lines[22]).toMatch(/z: .*puzzles.*Space helps, but then no record/);
  expect(screen.lines[23]).toMatch(/move.*Puzzles.*A\* search.*New maze.*Generator.*Ends/);
});

test.each([
  [[80, 24], '19x10'],
  [[200, 50], '49x23'],
])('with no size and no seed, the maze fills a terminal of %j', async (size, cells) => {
  expect((await walk({}, { size })).lines[0]).toContain(cells);
});

test('a seed alone means the same maze on any terminal', async () => {
  expect(board(await walk({ seed: 'test' }, { size: [90, 40] }))).toEqual(
    board(await walk(SEEDED)),
  );
});

test.each([
  'ddssaadd',
  'DDSSAADD',
  'lljjhhll',
  KEY.right.repeat(2) + '\x1bOB\x1bOB' + KEY.left.repeat(2) + KEY.right.repeat(2),
])('the keys %j leave a trail, and tiles walked twice look different', async (keys) => {
  const screen = await (await walk(FORK)).type(keys);
  expect(board(screen).slice(1, 4)).toEqual([
    '##S . .     ##G ##',
    '######. ##  ##  ##',
    '##: : @ ##      ##',
  ]);
  expect(screen.text).toContain('Steps 8');
});

test('z leads to the puzzles', async () => {
  expect((await (await walk(SEEDED)).type('z')).lines[0]).toMatch(/Turn 0 +Par \d/);
});

test('the number pad moves the hero', async () => {
  expect(board(await (await walk(FORK)).type('6622448'))).toEqual(
    board(await (await walk(FORK)).type('ddssaaw')),
  );
});

describe('y', () => {
  test('redoes steps and whole runs in order, until another move is made', async () => {
    const screen = await (await walk(FORK)).type(`${KEY.runRight}ss`);
    const before = board(screen);
    expect(board(await screen.type('uuuyyy'))).toEqual(before);
    expect(screen.lines[0]).toMatch(/Steps 4 +\+4/);
    expect((await screen.type('y')).text).toContain('nothing to redo');
    expect((await screen.type('uudy')).text).toMatch(/Steps 3[^]*nothing to redo/);
  });

  test('comes back to the maze that too many undos have left', async () => {
    const screen = await (await walk(FORK)).type('ddun');
    const next = board(screen);
    expect(board(await screen.type('uuyy'))).toEqual(next);
  });
});

test.each(['\x12', KEY.home])('%j restarts the maze, and u brings the walk back', async (key) => {
  const screen = await walk(FORK);
  const start = board(screen);
  expect(board(await screen.type(`ddsu${key}`))).toEqual(start);
  expect(screen.lines[0]).toMatch(/Steps 0 +Time 0:00/);
  expect((await screen.type('u')).lines[0]).toMatch(/Steps 2 +\+1/);
});

test.each([
  ['macOS', (path: string) => `${path.replace(/[ '(]/g, '\\$&')} `],
  ['Linux', (path: string) => `'${path.replace("'", "'\\''")}' `],
  ['Windows', (path: string) => `"${path}"`],
])('o takes a path as a terminal on %s drops it', async (_, dropped) => {
  const path = join(newFolder(), "Ann's maze (1).txt");
  await (await walk(FORK)).type(`o${dropped(path)}\r`);
  expect(readFileSync(path, 'utf8')).toContain('#########');
});

test('o writes a PDF', async () => {
  const path = join(newFolder(), 'maze.pdf');
  await (await (await walk(SEEDED)).type(`o${path}\r`)).waitFor('Saved');
  expect(readFileSync(path, 'latin1')).toMatch(/^%PDF[^]*%%EOF/);
});

test('no key is lost, however the reads are cut, and whatever comes between', async () => {
  const screen = await walk(FORK);
  const keys = `${KEY.right}${click(0, 9)}${KEY.left}da`.repeat(100);
  for (let at = 0, size = 1; at < keys.length; at += size, size = (size % 13) + 1)
    screen.send(keys.slice(at, at + size));
  expect((await screen.settle()).text).toContain('Steps 400');
});

test('keys typed while a large maze is built are kept', async () => {
  const screen = await walk({
    width: 500,
    height: 500,
    seed: 'a',
    generator: 'binary-tree',
    loops: 100,
  });
  await screen.type(`n${'da'.repeat(5)}ds`);
  expect(screen.text).toMatch(/Steps 1[12]/);
});

test('Shift+arrow runs, r makes every move a run, and u undoes', async () => {
  const screen = await walk(FORK);
  expect((await screen.type(KEY.runRight)).text).toContain('Steps 2');
  expect((await screen.type('rs')).text).toContain('Steps 6');
  expect((await screen.type('u')).text).toContain('Steps 2');
});

test('Space shows the best path in red from where the hero stands, as the hero moves', async () => {
  const screen = await (await walk(FORK)).type(' ');
  expect(screen.text).toContain(
    `10 steps, ${solve(screen.base.sourcedMaze!.maze).expanded} tiles searched`,
  );
  expect(screen.cell(...screen.find('*', true)!).ink).toBe(196);
  expect([
    screen.count('*'),
    (await screen.type('dd')).count('*'),
    (await screen.type('ss')).count('*'),
  ]).toEqual([9, 7, 9]);
  expect((await screen.type('uu')).text).toContain('8 steps');
  expect((await screen.type(' ')).count('*')).toBe(0);
});

test('the stars take another way when the hero strays toward it', async () => {
  const screen = await (await walk('.@..\n.##.\n...G')).type(' as');
  expect(screen.text).toContain('4 steps');
});

test('a hint shows only the next few steps', async () => {
  expect((await (await walk(SEEDED)).type('i')).count('*')).toBe(8);
});

test('a maze with no path says so when it opens, and on Space', async () => {
  const screen = await walk('@#G');
  expect(screen.text).toContain('This maze has no path');
  expect((await screen.type(' ')).text).toContain('no path from here');
});

test('p walks to the goal, and counts as help', async () => {
  const screen = await (await walk(FORK)).type('p');
  await screen.waitFor('With help');
  expect(screen.text).toMatch(/Solved[^]*Steps 10, best possible 10/);
});

test('any key takes control back from the autopilot', async () => {
  const screen = await walk(SEEDED);
  expect((await screen.type('p')).text).toContain('autopilot is walking');
  expect((await screen.type('x')).text).not.toContain('autopilot is walking');
});

test.each(['n', 'g', 'e'])(
  '%s changes the maze, and u brings it back with its trail',
  async (key) => {
    const screen = await (await walk({ ...SEEDED, generator: 'binary-tree' })).type('dd');
    const before = board(screen);
    expect(board(await screen.type(key))).not.toEqual(before);
    expect(screen.text).toContain('Steps 0');
    expect(board(await screen.type('u'))).toEqual(before);
  },
);

test('the buttons do the same by mouse', async () => {
  const screen = await walk(SEEDED);
  expect((await screen.clickOn('Generator')).lines[0]).toMatch(/Seed test +backtracker/);
  expect((await screen.clickOn('A* search')).count('*')).toBeGreaterThan(20);
  expect((await screen.clickOn('New maze')).lines[0]).not.toContain('Seed test');
  const before = screen.find('G ', true);
  const hero = screen.find('@', true);
  await screen.clickOn('Ends');
  expect([screen.find('G ', true), screen.find('@', true)]).not.toEqual([before, hero]);
});

test('the win screen scores the walk, leaves the maze in view, and prints a command for this very maze', async () => {
  // The ends are random, and with these short flags the command fits a line wherever they fall.
  const screen = await (await walk({ ...SEEDED, generator: 'eller', loops: 5 })).type('e');
  const { maze } = screen.base.sourcedMaze!;
  const { path, steps } = solve(maze);
  await screen.type(keysAlong([path[0], path[1], ...path]));
  await screen.waitFor('New record');
  expect(screen.text).toMatch(
    new RegExp(`Solved[^]*Steps ${steps + 2}, best possible ${steps}[^]*Time 0:0.*No help used`),
  );
  expect(screen.count('*')).toBeGreaterThanOrEqual(steps - 1);
  const shown = screen.lines[22].trim();
  expect(cli(shown.replace(/maze-tui |"/g, '')).out).toBe(formatMaze(maze));
  expect((await screen.type('\r')).text).toContain('Steps 0');
  expect((await screen.close()).exitMessages.join().split('\n')).toContain(shown);
});

test.each([
  ['a', 'prim', [80, 24]],
  ['b', 'backtracker', [80, 24]],
  ['c', 'backtracker', [60, 30]],
  ['d', 'hunt-and-kill', [120, 40]],
])('the panel hides none of the route (%s, %s, %j)', async (seed, generator, size) => {
  const options = { ...SEEDED, seed, generator, width: size[0] < 80 ? 14 : 19 };
  const { path } = solve(generate(options));
  const screen = await (
    await (await walk(options, { size })).type(keysAlong(path))
  ).waitFor('New record');
  // The panel has three stars of its own, and the hero and the start hide two of the route's.
  expect([screen.count('*'), screen.count('@')]).toEqual([path.length + 1, 1]);
});

test.each([
  ['ddddssddww', true],
  ['ddduddssddww', false],
  ['daddddssddww', false],
  ['iddddssddww', false],
])('after %j, Perfect is %s', async (keys, isPerfect) => {
  const screen = await (await (await walk(FORK)).type(keys)).waitFor('best possible 10');
  expect(screen.text.includes('Perfect')).toBe(isPerfect);
});

test('a step taken back counts toward the record', async () => {
  const screen = await (await (await walk(FORK)).type('ddsuddssddww')).waitFor('New record');
  expect(screen.app.store.records.read().walks).toMatchObject([{ steps: 11, best: 10 }]);
});

test.each([
  [[80, 24], 2],
  [[160, 48], 6],
])(
  'in %j, a click walks along a straight line or the trail, and nowhere else',
  async (size, pitch) => {
    const screen = await walk(FORK, { size });
    const [x, y] = screen.find('@', true)!;
    expect((await screen.type(click(x + 4 * pitch, y))).text).toContain('Steps 4');
    expect((await screen.type(click(x + 6 * pitch, y))).text).toMatch(
      /Steps 4[^]*Click a tile on your trail/,
    );
    expect((await screen.type(`ssd${click(x + pitch, y)}`)).text).toContain('Steps 13');
    expect((await screen.type('u')).text).toContain('Steps 7');
  },
);

test.each([
  [[80, 24], 78, 21],
  [[120, 40], 116, 31],
  [[200, 50], 156, 42],
])('in %j the default maze is drawn %i by %i', async (size, width, height) => {
  const rows = board(await walk(SEEDED, { size }));
  expect([rows[0].length, rows.length]).toEqual([width, height]);
});

describe('effects', () => {
  test('Space shows the search spreading, then the stars, and then the game is idle', async () => {
    let time = 0;
    const screen = await (await walk(SEEDED, { effects: true, now: () => time })).type(' ');
    const at = async (ms: number) => {
      time = ms;
      await screen.type('x');
      return [screen.count('. ') + screen.count('o '), screen.count('*')];
    };
    const [early, late, landing, end] = [
      await at(100),
      await at(400),
      await at(600),
      await at(999),
    ];
    expect([early[0] > 0, late[0] > early[0], early[1] + late[1]]).toEqual([true, true, 0]);
    expect([landing[1] > 0, end[1] > landing[1], end[0]]).toEqual([true, true, 0]);
    const { bytes } = screen;
    await new Promise((done) => setTimeout(done, 150));
    expect(screen.bytes).toBe(bytes);
  });

  test('hold up no key', async () => {
    const screen = await (await walk(FORK, { effects: true, now: () => 0 })).type(' dd');
    expect([screen.lines[0], screen.count('*')]).toEqual([expect.stringContaining('Steps 2'), 7]);
    expect((await screen.type('ddssddww\r')).text).toContain('Steps 0');
  });
});

test('a maze of one cell is solved at once', async () => {
  expect((await walk({ width: 1, height: 1 })).text).toContain('Solved');
});

describe('in a maze larger than the terminal', () => {
  const CORRIDOR = { width: 100, height: 1, seed: 'a' };

  test('the camera moves seldom, and the hero stays in view', async () => {
    const screen = await walk(CORRIDOR);
    let scrolls = 0;
    for (let i = 0; i < 120; i++) {
      const [x] = screen.find('@', true)!;
      if ((await screen.type('d')).find('@', true)![0] !== x + 2) scrolls++;
    }
    expect(scrolls).toBeGreaterThan(2);
    expect(scrolls).toBeLessThan(9);
  });

  test('an arrow points toward the goal, and m shows it all', async () => {
    const screen = await walk(CORRIDOR);
    expect([screen.find('>>', true)![0], screen.count('G')]).toEqual([78, 0]);
    await screen.type('m');
    expect([screen.count('@'), screen.count('G')]).toEqual([1, 1]);
  });
});

test('fog hides what is out of sight, on the map too, and remembers walls dimly', async () => {
  const screen = await walk(FORK, { fog: true, size: [40, 10] });
  expect([screen.count('G'), (await screen.type('m')).count('G')]).toEqual([0, 0]);
  await screen.type('m');
  const corner = screen.find('##', true)!;
  const lit = screen.cell(...corner).ink;
  await screen.type('ddddssdd');
  expect([screen.count('G'), screen.cell(...corner).text]).toEqual([1, '#']);
  expect(screen.cell(...corner).ink).not.toBe(lit);
  expect((await screen.type('f')).cell(...corner).ink).toBe(lit);
});

test('a tiny terminal gets a message and loses nothing', async () => {
  const screen = await (await walk(FORK)).type('dd');
  const before = board(screen);
  expect((await screen.resize(20, 6)).words).toContain('Too small');
  await screen.type('dn');
  await screen.resize(1, 1);
  expect(board(await screen.resize(80, 24))).toEqual(before);
});

test('an idle game draws nothing', async () => {
  const screen = await walk(FORK);
  const { bytes } = screen;
  await new Promise((done) => setTimeout(done, 1200));
  expect(screen.bytes).toBe(bytes);
});

test.each(['{red-fg}x{/}', '\x1b[31mx', '🐭', '迷路'])('the seed %j stays text', async (seed) => {
  const screen = await walk({ seed }, { size: [120, 24] });
  const shown = { '\x1b[31mx': '\\u{1b}[31mx', '🐭': '\\u{1f42d}' }[seed] ?? seed;
  expect(screen.lines[0]).toContain(`Seed ${shown}  prim`);
});

describe('o', () => {
  test('saves a picture with the stars, or the maze itself', async () => {
    const folder = newFolder();
    await (await walk(SEEDED)).type(` o${folder}/q.svg\ro${folder}/m.txt\r`);
    expect(readFileSync(join(folder, 'q.svg'), 'utf8')).toContain('class="path"');
    expect(readFileSync(join(folder, 'm.txt'), 'utf8')).toBe(formatMaze(generate(SEEDED)));
  });

  test('asks before it overwrites, and says when it cannot write', async () => {
    const file = join(newFolder(), 'm.txt');
    writeFileSync(file, 'mine');
    const screen = await walk(SEEDED, { size: [140, 24] });
    expect((await screen.type(`o${file}\r`)).text).toContain('exists already');
    await screen.type('n');
    expect(readFileSync(file, 'utf8')).toBe('mine');
    await screen.type(`o${file}\ry`);
    expect(readFileSync(file, 'utf8')).toContain('#S');
    expect((await screen.type(`o${file}.d/m.txt\r`)).words).toContain('no such file or folder');
    expect((await screen.type(`o${file}.jpg\r`)).words).toContain('No format');
    expect(existsSync(`${file}.jpg`)).toBe(false);
  });
});

test('a map at half size still shows every wall, as a dot of braille', async () => {
  const recipe = { width: 50, height: 25, seed: 'fine' };
  const { width, tiles } = generate(recipe);
  const screen = await (await walk(recipe, { theme: 'classic' })).type('m');
  const [left, top] = screen.find('•', true)!;
  const bits = screen.lines[top + 5].charCodeAt(left + 7) - 0x2800;
  const walls = [1, 8, 2, 16, 4, 32, 64, 128].map((bit) => Number((bits & bit) > 0));
  expect(walls).toEqual(walls.map((_, i) => tiles[(20 + (i >> 1)) * width + 14 + (i % 2)]));
});

test('the first undo says that it counts', async () => {
  const screen = await (await walk('@...G')).type('ddu');
  expect(screen.text).toMatch(/Steps 1 +\+1[^]*take back still count/);
  expect((await screen.type('u')).text).not.toContain('still count');
});

test('a narrow terminal is still invited to the puzzles and the chase', async () => {
  expect((await walk('@...G', { size: [60, 20] })).text).toContain('z: puzzles. Tab: the chase.');
});
