import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  distances,
  formatMaze,
  fromGrid,
  generate,
  MazeError,
  parseMaze,
  prepare,
  reachable,
  ROUGH,
  search,
  setCost,
  smooth,
  solve,
  WALL,
} from '../src';
import { parseNeighbours } from '../src/solve/neighbours';
import { cli, ROOT } from './support/files';
import { some } from './support/mazes';

test('the main entry loads no terminal code', () => {
  const script = `const m = require('.'); m.formatMaze(m.generate({}), { format: 'svg' }); console.log(Object.keys(require.cache).join())`;
  const loaded = execFileSync(process.execPath, ['-e', script], { cwd: ROOT, encoding: 'utf8' });
  expect(loaded).toMatch(/seedrandom/);
  expect(loaded).not.toMatch(/blessed|chalk|commander|dist.(tui|cli|storage)/);
});

test('solve changes no maze, and its results outlast later calls', () => {
  const maze = generate({ seed: 1, loops: 20, mud: 10 });
  const before = formatMaze(maze, { format: 'json' });
  const first = solve(maze);
  const copy = JSON.stringify(first);
  solve(maze, { start: maze.goal, goal: { x: 3, y: 3 }, diagonal: true });
  expect([
    JSON.stringify(first),
    JSON.stringify(solve(maze)),
    formatMaze(maze, { format: 'json' }),
  ]).toEqual([copy, copy, before]);
});

test('solve sees a tile that the caller has changed', () => {
  const maze = parseMaze('S.G');
  expect(solve(maze).cost).toBe(2);
  maze.tiles[1] = 1;
  expect(solve(maze).found).toBe(false);
});

test('after setCost, a maze answers as one that was made so', () => {
  const costs = [1, 1, 1, 1];
  const maze = fromGrid([costs], Number);
  const before = distances(maze);
  for (const [x, cost] of [
    [1, 50],
    [2, 5],
    [1, Infinity],
    [1, 255],
    [2, 7],
    [1, 1],
    [2, 1],
  ]) {
    setCost(maze, { x, y: 0 }, (costs[x] = cost));
    const made = fromGrid([costs], Number);
    expect([maze.tiles, solve(maze)]).toEqual([made.tiles, solve(made)]);
    expect(distances(maze).cost(maze.start)).toBe(solve(made).cost);
    expect(before.cost(maze.start)).toBe(3);
  }
});

test('it agrees with the command line', () => {
  const maze = generate({ width: 9, height: 4, seed: 'same', generator: 'wilson', loops: 30 });
  const flags = '--width 9 --height 4 --seed same --generator wilson --loops 30';
  expect(cli(`solve ${flags}`).out).toBe(formatMaze(maze, { path: solve(maze).path }));
  expect(JSON.parse(cli(`solve ${flags} --diagonal --format json`).out)).toEqual(
    solve(maze, { diagonal: true }),
  );
});

test('a path between other ends is drawn with those ends', () => {
  const maze = parseMaze('S....G');
  expect(
    formatMaze(maze, { path: solve(maze, { start: { x: 4, y: 0 }, goal: { x: 1, y: 0 } }).path }),
  ).toBe('.G**S.\n');
});

test.each(
  some(2, [
    [() => generate({ width: 7.5 }), 'generate --width 7.5'],
    [() => generate({ mud: 101 }), 'generate --mud 101'],
    [() => generate({ generator: 'prime' }), 'generate --generator prime'],
    [() => solve(generate({ seed: 1 }), { start: { x: 0, y: 0 } }), 'solve --seed 1 --start 0,0'],
    [() => solve(generate({ seed: 1 }), { solver: 'toString' }), 'solve --solver toString'],
  ]),
)('bad arguments throw what the command line prints (%#)', (call, args) => {
  expect(call).toThrow(new MazeError(cli(args).err.replace('maze-tui: ', '').trim()));
});

const room = () => parseMaze('S..\n..G');
const withTile = (value: number) => ({ ...room(), tiles: Uint8Array.of(0, 0, 0, value, 0, 0) });

test.each([
  [() => solve(undefined), /not a maze/],
  [() => solve([[0, 0]]), /not a maze.*fromGrid/],
  [() => solve({ ...room(), width: 1.5, height: 4 }), /width.*1\.5/],
  [() => solve({ ...room(), width: '3' }), /width.*string "3"/],
  [() => solve({ ...room(), height: 3 }), /tiles.*9/],
  [() => solve({ ...room(), tiles: [0, 0, 0, 0, 0, 0] }), /tiles.*Uint8Array/],
  [() => solve({ ...room(), costs: new Uint8Array(2) }), /costs/],
  [() => solve(withTile(9)), /0,1 is 9/],
  [() => solve(withTile(ROUGH)), /0,1 is ROUGH/],
  [() => search(withTile(9)), /0,1 is 9/],
  [() => prepare(withTile(9)), /0,1 is 9/],
  [() => formatMaze(withTile(9)), /0,1 is 9/],
  [() => solve({ ...room(), goals: [null] }), /goals.*\{ x, y \}/],
  [() => prepare({ ...room(), goals: [room().goal, { x: 7, y: 0 }] }), /goals.*inside/],
  [() => formatMaze({ ...room(), seed: 7 }, { format: 'svg' }), /seed.*number "7"/],
  [() => formatMaze({ ...room(), grade: 7 }, { format: 'svg' }), /grade/],
  [() => solve(room(), { start: [0, 0] }), /start.*list.*position is \{ x, y \}/],
  [() => solve(room(), { neighbours: ['up', 'down'] }), /neighbours.*once each/],
  [() => solve(room(), { neighbors: 'up,up,left,right' }), /neighbours/],
  [() => solve(room(), null), /options of solve/],
  [() => solve(room(), { diagonals: true }), /"diagonals".*diagonal/],
  [() => solve(room(), { goal: { x: 1.5, y: 1 } }), /goal.*1\.5/],
  [() => solve(room(), { goal: [1, 1] }), /goal.*\{ x, y \}/],
  [() => solve(room(), { goal: { x: 3, y: 0 }, nearest: true }), /goal.*outside/],
  [() => solve(room(), { diagonal: 'no' }), /diagonal/],
  [() => solve(room(), { nearest: 1 }), /nearest/],
  [() => solve(room(), { weight: -1 }), /weight/],
  [() => solve(room(), { weight: NaN }), /weight/],
  [() => solve(room(), { stop: 'never' }), /stop/],
  [() => solve(room(), { solver: Object.create(null) }), /solver/],
  [() => solve(room(), { stepCosts: 10 }), /step costs/],
  [() => solve(room(), { stepCosts: [0, 1] }), /straight step cost/],
  [() => solve(room(), { stepCosts: [14, 10] }), /diagonal step cost/],
  [() => solve(room(), { goal: room().goal, goals: [] }), /goal or goals/],
  [() => solve(room(), { goals: room().goal }), /goals must be a list/],
  [() => solve(withTile(WALL), { goals: [{ x: 0, y: 1 }] }), /goal 0,1 is in a wall/],
  [() => solve(room(), { avoid: [{ x: 3, y: 0 }] }), /avoid 3,0 is outside/],
  [() => solve(room(), { maxCost: -1 }), /maxCost/],
  [() => solve(room(), { size: 1.5 }), /size/],
  [() => solve(room(), { size: 3 }), /size 3 does not fit/],
  [() => solve(room(), { solver: 'jps', avoid: [room().start] }), /cannot avoid/],
  [() => distances(withTile(9)), /0,1 is 9/],
  [() => distances(withTile(ROUGH)), /0,1 is ROUGH/],
  [() => distances(room(), { goal: room().goal }), /"goal".*goals/],
  [() => distances(room()).next([0, 0]), /position is \{ x, y \}/],
  [() => distances(room()).cost({ x: 3, y: 0 }), /outside/],
  [() => reachable(withTile(9)), /0,1 is 9/],
  [() => reachable(room(), { maxCost: NaN }), /maxCost/],
  [() => smooth(room(), solve(room())), /path must be a list/],
  [() => smooth(withTile(9), []), /0,1 is 9/],
  [() => setCost(room(), { x: 0, y: 2 }, 1), /outside/],
  ...[0, 256, 1.5, '2', undefined].map((cost) => [
    () => setCost(room(), room().goal, cost),
    /cost/,
  ]),
  [() => search(room(), { rounds: 1 }), /"rounds"/],
  [() => search(room()).step(-1), /rounds/],
  [() => search(room()).inspect({ x: 9, y: 0 }), /position.*outside/],
  [() => prepare(room(), { solver: 'bfs' }), /"solver"/],
  [() => prepare(room()).solve({ diagonal: true }), /"diagonal"/],
  [() => prepare(withTile(WALL)).solve({ start: { x: 0, y: 1 } }), /start.*wall/],
  [() => generate(null), /options of generate/],
  [() => generate({ widht: 3 }), /"widht"/],
  [() => generate({ seed: {} }), /seed/],
  [() => fromGrid([]), /rows/],
  [() => fromGrid([0, 1]), /rows/],
  [() => fromGrid([[0, 0], [0]]), /rows\[1\]/],
  [() => fromGrid([new Uint8Array(5000)]), /limit/],
  [() => fromGrid([[0]], {}), /costOf/],
  [() => fromGrid(['..', '..']), /every tile.*costOf/i],
  ...[0, 256, 1.5, '2', undefined].map((cost) => [
    () => fromGrid([[7]], () => cost),
    /costOf.*"7" at 0,0/,
  ]),
  [() => parseMaze(Buffer.from('#')), /text/],
  [() => parseMaze('S.G', { wall: 1 }), /wall/],
  [() => parseMaze('S.G', { walls: '#' }), /"walls"/],
  [() => formatMaze(room(), { format: 'png' }), /format/],
  [() => formatMaze(room(), null), /options of formatMaze/],
  [() => formatMaze(generate(), { path: [{ x: 0, y: 0 }] }), /path/],
])('a bad argument is named: %#', (call, message) => {
  expect(call).toThrow(MazeError);
  expect(call).toThrow(message);
});

test('whatever is put in a field or an option, the only error is a MazeError', () => {
  const nested = Array.from({ length: 1e5 }).reduce((inner) => [inner], []);
  const odd = [null, undefined, 7, 1n, 'text', Symbol(), () => 1, {}, { toString: 1 }, nested];
  const values = odd.flatMap((value) => [value, [value], [value, value], { x: value, y: value }]);
  const withOptions = (names: string, call) =>
    names.split(' ').map((name) => (value) => call({ [name]: value }));
  const onMaze = [
    solve,
    (maze) => search(maze).solution(),
    (maze) => prepare(maze).solve(),
    (maze) => distances(maze).path({ x: 0, y: 0 }),
    reachable,
    (maze) => smooth(maze, solve(room()).path),
    (maze) => setCost(maze, { x: 1, y: 0 }, 9),
    ...['text', 'matrix', 'json', 'svg'].map((format) => (maze) => formatMaze(maze, { format })),
  ];
  const calls = [
    ...onMaze,
    ...onMaze.flatMap((call) =>
      withOptions('width height tiles costs start goal goals seed grade', (field) =>
        call({ ...room(), ...field }),
      ),
    ),
    ...withOptions(
      'start goal nearest diagonal cutCorners stepCosts solver heuristic weight ties neighbours stop goals avoid size maxCost',
      (options) => solve(room(), options),
    ),
    ...withOptions('start goal nearest', (options) => prepare(room()).solve(options)),
    ...withOptions('format path', (options) => formatMaze(room(), options)),
    ...withOptions('wall floor', (options) => parseMaze('S.G', options)),
    ...withOptions('width height seed generator loops mud difficulty shape outline', generate),
    ...withOptions('goals avoid size maxCost', (options) => distances(room(), options)),
    ...withOptions('start avoid size maxCost', (options) => reachable(room(), options)),
    (value) => smooth(room(), value),
    (value) => setCost(room(), value, value),
    fromGrid,
    (value) => fromGrid([[0]], () => value),
  ];
  for (const call of calls) {
    for (const value of [...values, new Array(2)]) {
      try {
        call(value);
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
      }
    }
  }
  expect(() => solve(room(), { start: nested })).toThrow(MazeError);
});

test('the order of neighbours decides between equal paths', () => {
  const second = (options) => solve(parseMaze('S.\n.G'), { ties: 'oldest', ...options }).path[1];
  const order = ['up', 'down', 'left', 'right'];
  expect(second({})).toEqual({ x: 1, y: 0 });
  expect(second({ neighbours: order })).toEqual({ x: 0, y: 1 });
  expect(second({ neighbors: order })).toEqual({ x: 0, y: 1 });
  const all = parseNeighbours('n,North-East,e,se, s down-left，w,upleft');
  expect(all.join()).toBe('up,up-right,right,down-right,down,down-left,left,up-left');
  expect(second({ neighbours: all })).toEqual({ x: 1, y: 1 });
});

test.each(['--neighbours down,up,right,left', '--neighbors d,u,r,l'])('%s', (flag) => {
  const maze = generate({ seed: 3, loops: 90 });
  const expected = solve(maze, {
    neighbours: ['down', 'up', 'right', 'left'],
    start: { x: 3, y: 1 },
  });
  const { out } = cli(`solve --seed 3 --loops ９０ --start ３，1 --format json ${flag}`);
  expect(JSON.parse(out)).toEqual(expected);
});

test('solve names a tile that was spoiled after an earlier call', () => {
  const maze = parseMaze('S.G');
  solve(maze);
  for (const value of [6, 8, 16, 32, 33, 255]) {
    maze.tiles[1] = value;
    for (const options of [{}, { diagonal: true }, { ties: 'lowest-h' }, { maxCost: 5 }])
      expect(() => solve(maze, options)).toThrow(`1,0 is ${value}`);
    expect(() => reachable(maze)).toThrow(`1,0 is ${value}`);
  }
});

test('fromGrid takes any values at any cost', () => {
  expect(
    solve(
      fromGrid([
        [0, 1, 0],
        [0, 0, 0],
      ]),
      { goal: { x: 2, y: 0 } },
    ).cost,
  ).toBe(4);
  const seen: string[] = [];
  const maze = fromGrid(['ab', 'c#'], (value, x, y) => {
    seen.push(`${value}${x}${y}`);
    return { a: 1, b: 255, c: 5 }[value] ?? Infinity;
  });
  expect(seen).toEqual(['a00', 'b10', 'c01', '#11']);
  expect([solve(maze).cost, solve(maze, { goal: { x: 1, y: 0 } }).cost]).toEqual([5, 255]);
});

test('searches that take turns, with solve in between, give what solve gives', () => {
  const maze = generate({ seed: 2, loops: 30, mud: 10 });
  const options = [
    {},
    { diagonal: true },
    { solver: 'bidirectional' },
    { goal: { x: 0, y: 0 }, nearest: true },
  ];
  const searches = options.map((option) => search(maze, option));
  while (!searches.map((one) => one.step(7)).every(Boolean)) solve(maze);
  expect(searches.map((one) => one.solution())).toEqual(
    options.map((option) => solve(maze, option)),
  );
});

test("a search shows its tiles in the user's units", () => {
  const running = search(room(), { stepCosts: [10, 14], weight: 2 });
  expect([running.step(), running.done, running.round]).toEqual([false, false, 1]);
  const head = { x: 1, y: 1, g: 14, h: 10, f: 34, closed: false, parent: { x: 0, y: 0 } };
  expect(running.open()).toHaveLength(3);
  expect([running.open(1), running.inspect(head)]).toEqual([[head], head]);
  expect(running.inspect({ x: 0, y: 0 })).toMatchObject({ closed: true, parent: null });
  expect(running.inspect({ x: 2, y: 0 })).toBeUndefined();
  expect([running.solution().cost, running.done]).toEqual([24, true]);
});

test('search and prepare keep their own copy of the maze', () => {
  const maze = fromGrid([[1, 7, 1]], Number);
  const [running, prepared] = [search(maze), prepare(maze)];
  maze.tiles[2] = WALL;
  maze.costs![1] = 2;
  maze.goal.x = 0;
  expect([running.solution().cost, prepared.solve().cost]).toEqual([8, 8]);
});

test('the examples in the manual print what it says', () => {
  const page = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
  const examples = [...page.matchAll(/```js\n([^]*?)```\n\n```text\n([^]*?)```/g)];
  expect(examples).toHaveLength(page.split('```js').length - 1);
  for (const [, script, printed] of examples)
    expect(
      execFileSync(process.execPath, ['--input-type=module', '-e', script], {
        cwd: ROOT,
        encoding: 'utf8',
      }),
    ).toBe(printed);
});
